package dev.lifekit.analysis;

import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.PlacedObject;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One still life, oscillator or ship, with its position. It belongs to an {@link Ash} or a {@link Composition}.
 *
 * @see Ash#objects()
 * @see Composition#objects()
 */
public final class AshObject {
    private final PlacedObject object;

    AshObject(PlacedObject object) {
        this.object = object;
    }

    static Census censusOf(List<AshObject> objects) {
        return Census.of(objects.stream().map(AshObject::apgcode).toList());
    }

    /** Returns the apgcode under which the census counts this object. */
    public String apgcode() {
        return object.apgcode();
    }

    /**
     * Returns this object's cells at their position in the universe. Their {@linkplain Pattern#bounds() bounds} give
     * that position.
     */
    public Pattern pattern() {
        return patternAfter(0);
    }

    /**
     * Returns the cells that this object would have after some generations if it were alone. A negative number gives
     * its past. On a torus or tube whose edges are joined without a shift, the cells wrap round. The edges of any other
     * board are ignored.
     *
     * @throws ArithmeticException if a ship would leave the coordinate range
     */
    public Pattern patternAfter(long generations) {
        return Internals.patternOf(object.treeAfter(generations));
    }

    /** Returns this object's period, which is 1 for a still life. */
    public long period() {
        return object.period();
    }

    /**
     * Returns how many generations this object is past its phase 0. Phase 0 is the phase with the shortest apgcode when
     * rotations and reflections are not tried. Of equally short codes, the first in ASCII order wins. So two equal
     * objects with the same orientation are synchronised if this number is the same for both.
     */
    public long phase() {
        return object.phase();
    }

    /** Returns how far this object moves to the right in one period. */
    public long dx() {
        return Cells.x(object.shift());
    }

    /** Returns how far this object moves down in one period. */
    public long dy() {
        return Cells.y(object.shift());
    }

    @Override
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public boolean equals(@Nullable Object other) {
        return other instanceof AshObject that
                && apgcode().equals(that.apgcode())
                && phase() == that.phase()
                && object.shift() == that.object.shift()
                && pattern().equals(that.pattern());
    }

    @Override
    public int hashCode() {
        return Objects.hash(apgcode(), phase(), pattern());
    }

    /** Returns text that gives this object's name, position, phase and movement. The wording may change. */
    @Override
    public String toString() {
        return Census.commonName(apgcode()).orElse(apgcode()) + ", " + pattern().bounds() + ", in phase " + phase()
                + ", moving (" + dx() + ", " + dy() + ")";
    }
}
