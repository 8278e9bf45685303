package dev.lifekit.analysis;

import dev.lifekit.Universe;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.objects.Drivers;
import dev.lifekit.internal.objects.Moment;
import dev.lifekit.internal.objects.Orbits;
import dev.lifekit.internal.objects.PlaneRule;
import dev.lifekit.internal.objects.Unfolding;
import dev.lifekit.internal.run.Driver;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Tells an endless display when only repeating things are left, so that it can start afresh.
 *
 * <pre>{@code
 * StagnationWatcher watcher = StagnationWatcher.of(universe, 120);
 * while (!watcher.isStagnant()) {
 *     universe.step();
 *     draw(universe);
 * }
 * }</pre>
 *
 * <p>A call normally reads just the population. When that has spanned the same range twice, the watcher checks a copy of
 * the universe, at most once in each horizon. The universe is stagnant if it repeats as a whole within the horizon, or if
 * it is all still lifes, oscillators and ships, and each is where it would be alone one horizon later. So a glider that
 * circles a torus does not keep the display going, unless it is about to hit something.
 *
 * <p>Frames may be any number of generations apart, and the universe may be edited or reseeded between them. An edit that
 * keeps the population in its range is noticed within one horizon, and any other at once.
 */
public final class StagnationWatcher {
    private static final int MAX_HORIZON = 1_000_000;

    /** Frames that are far apart see one phase each, so a range may take many horizons to come round again. */
    private static final int RANGES_KEPT = 64;

    private record Range(long least, long most) {
        Range including(long population) {
            return new Range(Math.min(least, population), Math.max(most, population));
        }

        boolean contains(long population) {
            return population >= least && population <= most;
        }
    }

    private static final Range NO_RANGE = new Range(Long.MAX_VALUE, -1);

    private final Universe universe;
    private final int horizon;
    private final Orbits orbits;
    private final Unfolding board;
    private final Deque<Range> earlierRanges = new ArrayDeque<>();
    private Range range = NO_RANGE;
    private long rangeStart;
    private Range stagnantRange = NO_RANGE;

    private StagnationWatcher(Universe universe, int horizon) {
        this.universe = universe;
        this.horizon = horizon;
        orbits =
                new Orbits(new PlaneRule(Internals.driverOf(universe).settings().dynamics()));
        board = new Unfolding(Internals.surfaceOf(universe.topology()));
        rangeStart = universe.generation();
    }

    /**
     * Starts to watch a universe, which it never changes.
     *
     * @param horizon the longest period that counts as repeating, and how many generations ahead to look. Stagnation is
     *     usually reported two or three horizons after it begins. 120 suits Conway's Life.
     * @throws IllegalArgumentException if the rule is probabilistic, or {@code horizon} is not from 1 to 1,000,000
     */
    public static StagnationWatcher of(Universe universe, int horizon) {
        if (horizon < 1 || horizon > MAX_HORIZON) {
            throw new IllegalArgumentException(
                    "A horizon is from 1 to " + MAX_HORIZON + " generations, not " + horizon);
        }
        return new StagnationWatcher(universe, horizon);
    }

    /**
     * Looks at the universe, and tells whether only repeating things are left. Ask once a frame.
     *
     * @throws ArithmeticException if the generation or population does not fit in a long, or a cell lies beyond the
     *     coordinate range
     */
    public boolean isStagnant() {
        long generation = universe.generation();
        long population = universe.population();
        if (generation < rangeStart) {
            stagnantRange = NO_RANGE;
            startRange(generation);
        }
        if (!range.contains(population)) {
            range = range.including(population);
        }
        if (generation - rangeStart >= horizon) {
            boolean suspect = stagnantRange.contains(population) || earlierRanges.contains(range);
            stagnantRange = suspect && onlyRepeats() ? range : NO_RANGE;
            earlierRanges.addFirst(range);
            if (earlierRanges.size() > RANGES_KEPT) {
                earlierRanges.removeLast();
            }
            startRange(generation);
        } else if (!stagnantRange.equals(NO_RANGE) && !stagnantRange.contains(population)) {
            // Either an edit or a phase that no frame has shown yet.
            stagnantRange = onlyRepeats() ? stagnantRange.including(population) : NO_RANGE;
        }
        return stagnantRange.contains(population);
    }

    private void startRange(long generation) {
        range = NO_RANGE;
        rangeStart = generation;
    }

    private boolean onlyRepeats() {
        Driver copy = Drivers.nearOrigin(Internals.driverOf(Gaps.narrowed(universe, horizon)));
        if (Unfolding.sharesObjectsWithPlane(copy)
                && board.explain(copy, orbits, horizon, false).isPresent()) {
            return true;
        }
        Moment now = new Moment(copy);
        for (int i = 0; i < horizon; i++) {
            copy.step(1);
            if (now.recursIn(copy)) {
                return true;
            }
        }
        return false;
    }
}
