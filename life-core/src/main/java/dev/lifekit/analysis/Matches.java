package dev.lifekit.analysis;

import dev.lifekit.Pattern;
import dev.lifekit.Symmetry;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.matching.Copies;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import java.math.BigInteger;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The copies of a target that were found in a pattern. Their positions are kept in a quadtree, so billions of copies
 * can fit in memory.
 *
 * @see Analysis#find
 */
public final class Matches {
    private final Pattern pattern;
    private final PhaseRule rule;
    private final List<Pattern> phases;
    private final Map<Form, Pattern> offsets = new LinkedHashMap<>();

    private record Form(Symmetry orientation, int phase) {}

    Matches(Pattern pattern, Pattern target, PhaseRule rule, int border, List<Symmetry> orientations) {
        this.pattern = pattern;
        this.rule = rule;
        phases = rule.phasesOf(rule.unmarked(target));
        Layers cells = Internals.layersOf(rule.unmarked(pattern));
        Set<Pattern> shapes = new HashSet<>();
        for (int phase = 0; phase < phases.size(); phase++) {
            for (Symmetry orientation : orientations) {
                Pattern turned = phases.get(phase).transform(orientation);
                if (rule.canShow(phase, phases.size()) && shapes.add(turned.moveTo(0, 0))) {
                    Quadtree found = Copies.find(cells, Internals.layersOf(turned), border);
                    if (!found.isEmpty()) {
                        offsets.put(new Form(orientation, phase), Internals.patternOf(found));
                    }
                }
            }
        }
    }

    /**
     * Returns the phases of the target that were sought. Element n is the target after n generations. The list has only
     * one element unless the target is an oscillator or ship that was sought in a universe.
     */
    public List<Pattern> phases() {
        return phases;
    }

    /**
     * Returns the number of copies.
     *
     * @throws ArithmeticException if the number does not fit in a long
     */
    public long count() {
        return offsets.values().stream().mapToLong(Pattern::population).reduce(0, Math::addExact);
    }

    /**
     * Returns the positions of the copies that have this orientation, as the live cells of a pattern. A live cell at
     * (dx, dy) means that {@code target.transform(orientation).translate(dx, dy)} was found. If several orientations
     * give the same shape, its copies are listed only under the first of them that was asked for.
     */
    public Pattern offsets(Symmetry orientation) {
        return offsets(orientation, 0);
    }

    /**
     * Returns the positions of the copies that have this orientation and phase, as the live cells of a pattern. A live
     * cell at (dx, dy) means that {@code phases().get(phase).transform(orientation).translate(dx, dy)} was found. If
     * several phases give the same shape, its copies are listed only under the earliest.
     *
     * @throws IndexOutOfBoundsException if there is no such phase
     */
    public Pattern offsets(Symmetry orientation, int phase) {
        Form form =
                new Form(Objects.requireNonNull(orientation, "orientation"), Objects.checkIndex(phase, phases.size()));
        return offsets.getOrDefault(form, Pattern.EMPTY);
    }

    /**
     * Returns the pattern with each copy of the target replaced. The replacement is rotated, reflected and moved in the
     * same way as the target was for that copy. So give the replacement the position that it should have relative to
     * the target. It overwrites any other cells that are there. If the replacement is an oscillator or ship, a copy of
     * the target in {@linkplain #phases phase} n gets the replacement after n generations.
     *
     * @throws dev.lifekit.LimitExceededException if the replacement is over 500,000,000 cells across, or the heap is
     *     full
     */
    public Pattern replaceWith(Pattern replacement) {
        Objects.requireNonNull(replacement, "replacement");
        List<Pattern> newPhases =
                phases.size() == 1 ? List.of(replacement) : rule.firstGenerationsOf(replacement, phases.size());
        Layers rest = Internals.layersOf(pattern).blend(inPlaceOfEach(phases), Blend.ERASE);
        return Internals.patternOf(rest.blend(inPlaceOfEach(newPhases), Blend.OR));
    }

    private Layers inPlaceOfEach(List<Pattern> shapes) {
        return Analysis.guarded(() -> offsets.entrySet().stream()
                .map(found -> Copies.stamp(
                        Internals.treeOf(found.getValue()),
                        Internals.layersOf(shapes.get(found.getKey().phase).transform(found.getKey().orientation))))
                .reduce(Layers.EMPTY, (all, more) -> all.blend(more, Blend.OR)));
    }

    @Override
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public boolean equals(@Nullable Object other) {
        return other instanceof Matches that
                && pattern.equals(that.pattern)
                && phases.equals(that.phases)
                && offsets.equals(that.offsets);
    }

    @Override
    public int hashCode() {
        return Objects.hash(pattern, phases, offsets);
    }

    /** Returns text that gives the number of copies. The wording may change. */
    @Override
    public String toString() {
        return offsets.values().stream().map(Pattern::exactPopulation).reduce(BigInteger.ZERO, BigInteger::add)
                + " copies";
    }
}
