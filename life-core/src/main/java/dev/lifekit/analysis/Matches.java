package dev.lifekit.analysis;

import dev.lifekit.Pattern;
import dev.lifekit.Symmetry;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.matching.Copies;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The copies of a target in a pattern. They are kept as a tree, so there may be billions.
 *
 * @see Analysis#find
 */
public final class Matches {
    private final Pattern pattern;
    private final Pattern target;
    private final Map<Symmetry, Pattern> offsets = new EnumMap<>(Symmetry.class);

    Matches(Pattern pattern, Pattern target, int border, List<Symmetry> orientations) {
        this.pattern = pattern;
        this.target = target;
        List<Pattern> shapes = new ArrayList<>();
        for (Symmetry orientation : orientations) {
            Pattern turned = target.transform(orientation);
            Pattern shape = turned.moveTo(0, 0);
            if (!shapes.contains(shape)) {
                shapes.add(shape);
                Quadtree found = Copies.find(Internals.layersOf(pattern), Internals.layersOf(turned), border);
                if (!found.isEmpty()) {
                    offsets.put(orientation, Internals.patternOf(found));
                }
            }
        }
    }

    /**
     * Returns the number of copies.
     *
     * @throws ArithmeticException if it does not fit in a long
     */
    public long count() {
        return offsets.values().stream().mapToLong(Pattern::population).reduce(0, Math::addExact);
    }

    /**
     * Returns a pattern with a live cell (dx, dy) for each copy that is {@code
     * target.transform(orientation).translate(dx, dy)}. If several orientations give the same shape, its copies are
     * listed only under the first of them that was asked for.
     */
    public Pattern offsets(Symmetry orientation) {
        return offsets.getOrDefault(Objects.requireNonNull(orientation, "orientation"), Pattern.EMPTY);
    }

    /**
     * Returns the pattern with each copy of the target replaced. The replacement is rotated, reflected and moved in the
     * same way as the target was for that copy. So position it relative to the target as you want it to appear. It
     * overwrites any other cells that are there.
     *
     * @throws dev.lifekit.LimitExceededException if the replacement is over 500,000,000 cells across, or the heap is full
     */
    public Pattern replaceWith(Pattern replacement) {
        Objects.requireNonNull(replacement, "replacement");
        Layers rest = Internals.layersOf(pattern).blend(inPlaceOfEach(target), Blend.ERASE);
        return Internals.patternOf(rest.blend(inPlaceOfEach(replacement), Blend.OR));
    }

    private Layers inPlaceOfEach(Pattern shape) {
        return Analysis.guarded(() -> offsets.entrySet().stream()
                .map(found -> Copies.stamp(
                        Internals.treeOf(found.getValue()), Internals.layersOf(shape.transform(found.getKey()))))
                .reduce(Layers.EMPTY, (all, more) -> all.blend(more, Blend.OR)));
    }

    @Override
    @SuppressWarnings("exports") // JSpecify is not required transitively
    public boolean equals(@Nullable Object other) {
        return other instanceof Matches that
                && pattern.equals(that.pattern)
                && target.equals(that.target)
                && offsets.equals(that.offsets);
    }

    @Override
    public int hashCode() {
        return Objects.hash(pattern, target, offsets);
    }

    /** Returns text that gives the number of copies. The wording may change. */
    @Override
    public String toString() {
        return offsets.values().stream().map(Pattern::exactPopulation).reduce(BigInteger.ZERO, BigInteger::add)
                + " copies";
    }
}
