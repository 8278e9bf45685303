package dev.lifekit.analysis;

import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Remains;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One still life, oscillator or ship, as it is at the first settled generation.
 *
 * @see Ash#objects()
 */
public final class AshObject {
    private final Remains.Member member;

    AshObject(Remains.Member member) {
        this.member = member;
    }

    /** Returns the code under which the census counts it. */
    public String apgcode() {
        return member.apgcode();
    }

    /** Returns its cells, where they lie. Their {@linkplain Pattern#bounds() bounds} are its position. */
    public Pattern pattern() {
        return Internals.patternOf(member.tree());
    }

    /** Returns its period, which is 1 for a still life. */
    public long period() {
        return member.period();
    }

    /**
     * Returns how many generations it is past its phase 0. That is the phase whose cells, as they lie, would have the
     * shortest apgcode and then the first in ASCII order. So two objects that lie alike are in step if their phases are equal.
     */
    public long phase() {
        return member.phase();
    }

    /** Returns how far it moves to the right in one period. */
    public long dx() {
        return Cells.x(member.shift());
    }

    /** Returns how far it moves down in one period. */
    public long dy() {
        return Cells.y(member.shift());
    }

    @Override
    @SuppressWarnings("exports") // JSpecify is not required transitively
    public boolean equals(@Nullable Object other) {
        return other instanceof AshObject that
                && apgcode().equals(that.apgcode())
                && phase() == that.phase()
                && member.shift() == that.member.shift()
                && pattern().equals(that.pattern());
    }

    @Override
    public int hashCode() {
        return Objects.hash(apgcode(), phase(), pattern());
    }

    /** Returns the name, position, phase and displacement. The wording may change. */
    @Override
    public String toString() {
        return Census.commonName(apgcode()).orElse(apgcode()) + ", " + pattern().bounds() + ", in phase " + phase()
                + ", moving (" + dx() + ", " + dy() + ")";
    }
}
