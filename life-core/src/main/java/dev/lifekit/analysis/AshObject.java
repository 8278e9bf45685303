package dev.lifekit.analysis;

import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.PlacedObject;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * One still life, oscillator or ship at its place. It is in an ash at the first settled generation, or in a pattern as it
 * stands.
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
        return new Census(objects.stream().collect(Collectors.groupingBy(AshObject::apgcode, Collectors.counting())));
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
     * Returns the cells that this object would have after some generations if it were alone. A negative number gives its
     * past. The cells are wrapped round a torus or tube that has no shift, and any other edge is ignored.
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
     * Returns how many generations this object is past its phase 0. Phase 0 is the phase that would have the shortest
     * apgcode if the cells could not be rotated or reflected, and of equally short ones the first in ASCII order. So
     * two objects with the same orientation are synchronised if their phases are equal.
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
    @SuppressWarnings("exports") // JSpecify is not required transitively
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

    /** Returns the name, position, phase and displacement. The wording may change. */
    @Override
    public String toString() {
        return Census.commonName(apgcode()).orElse(apgcode()) + ", " + pattern().bounds() + ", in phase " + phase()
                + ", moving (" + dx() + ", " + dy() + ")";
    }
}
