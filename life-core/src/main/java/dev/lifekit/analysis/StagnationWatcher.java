package dev.lifekit.analysis;

import dev.lifekit.Backend;
import dev.lifekit.Patterns;
import dev.lifekit.StepInterruptedException;
import dev.lifekit.Universe;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.objects.RuleChecks;
import dev.lifekit.internal.analysis.stagnation.Forecast;
import dev.lifekit.internal.analysis.stagnation.StagnationCheck;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Stopped;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/**
 * Detects when a universe that is being displayed has only repeating things left, so that the program can start a new
 * one.
 *
 * <pre>{@code
 * StagnationWatcher watcher = StagnationWatcher.of(universe, 120);
 * while (!watcher.isStagnant()) {
 *     universe.step();
 *     draw(universe);
 * }
 * }</pre>
 *
 * <p>The <em>horizon</em> is a number of generations that the caller chooses. The universe is stagnant if it repeats as
 * a whole within the horizon. It is also stagnant if it consists of still lifes, oscillators and ships of up to a few
 * thousand cells each, and none of them disturbs another during the next horizon. So a glider that circles a torus
 * counts as stagnant, unless it is about to hit something.
 *
 * <p>A call normally reads only the population. When the least and greatest population during one horizon are the same
 * as during an earlier one, the watcher checks a copy of the universe. Each call does about a millisecond of that
 * check, or one generation if that takes longer. So on a large board the answer comes some display frames later: 100 to
 * 300 frames at 1920x1080.
 *
 * <p>The watcher keeps within a budget as large as the universe's {@linkplain Universe.Builder#memoryLimit memory
 * limit}. If a list of the cells does not fit in that, or HashLife holds over two million cells, only a repeat of the
 * whole universe is noticed.
 *
 * <p>Frames may be any number of generations apart, and the universe may be edited or reseeded between them. An edit
 * that changes the population is noticed at once, and any other edit is noticed by the next check, which starts within
 * one horizon.
 */
public final class StagnationWatcher {
    private static final int MAX_HORIZON = 1_000_000;

    /**
     * How many earlier population ranges are remembered. Each is the least and greatest population seen during
     * {@link #horizon} generations. Many are needed because a caller that skips generations shows the watcher only some
     * phases of the oscillators, so the same range may take long to come back.
     */
    private static final int RANGES_KEPT = 64;

    private record PopulationRange(long least, long most) {
        PopulationRange including(long population) {
            return population >= least && population <= most
                    ? this
                    : new PopulationRange(Math.min(least, population), Math.max(most, population));
        }

        /**
         * Tells whether any of {@code others} has the same least and greatest population as this. It avoids the
         * record's generated {@code equals}, whose first call takes 20 ms.
         */
        boolean isAmong(Iterable<PopulationRange> others) {
            for (PopulationRange other : others) {
                if (other.least == least && other.most == most) {
                    return true;
                }
            }
            return false;
        }
    }

    private static final PopulationRange NO_RANGE = new PopulationRange(Long.MAX_VALUE, -1);

    private final int horizon;
    private final Deque<PopulationRange> earlierRanges = new ArrayDeque<>();
    private Universe universe;
    private final StagnationCheck check;
    private PopulationRange range = NO_RANGE;
    private long rangeStart;

    /**
     * The predicted population at each future generation, or null if the universe is not stagnant. The universe stops
     * counting as stagnant if its population differs from the prediction.
     */
    private @Nullable Forecast forecast;

    private StagnationWatcher(Universe universe, int horizon) {
        this.universe = universe;
        this.horizon = horizon;
        requireDeterministic(universe);
        check = Analysis.guarded(() -> new StagnationCheck(Internals.driverOf(universe), horizon));
        rangeStart = universe.generation();
    }

    private static void requireDeterministic(Universe universe) {
        RuleChecks.requireCycles(Internals.driverOf(universe).settings().dynamics());
    }

    /**
     * Starts to watch a universe. The watcher never changes it.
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
        warmUp();
        return new StagnationWatcher(universe, horizon);
    }

    /**
     * Loads the classes of the stagnation check, by running it on a tiny pattern that uses all of them. Loading them
     * later would delay a frame of the display by tens of milliseconds.
     */
    private static void warmUp() {
        Driver sample = Internals.driverOf(Universe.builder()
                .backend(Backend.SPARSE)
                .pattern(Patterns.R_PENTOMINO.union(Patterns.BLOCK.translate(0, -9)))
                .build());
        StagnationCheck sampleCheck = new StagnationCheck(sample, 2);
        sampleCheck.start(sample);
        sampleCheck.newFrame();
        try {
            sampleCheck.proceed(sample);
        } catch (Stopped | StepInterruptedException stopped) {
            // The thread's interrupt flag is still set, so the caller's next step will report the interrupt.
        }
    }

    /**
     * Looks at the universe, and tells whether only repeating things are left. Call this once for each frame of the
     * display.
     *
     * @throws ArithmeticException if the generation or population does not fit in a long, or a cell lies beyond the
     *     coordinate range
     * @throws dev.lifekit.LimitExceededException if there is no room for a copy of the universe
     * @throws StepInterruptedException if the thread is interrupted during a check, which is then cancelled
     */
    public boolean isStagnant() {
        long generation = universe.generation();
        long population = universe.population();
        if (generation < rangeStart) {
            forget(generation);
        }
        check.newFrame();
        boolean edited = forecast != null && forecast.atGeneration(generation) != population;
        boolean checkDue = endsARepeatedRange(generation, population);
        if (edited) {
            forecast = null;
        }
        boolean starts = edited || (checkDue && !check.isUnderWay());
        if ((starts || check.isUnderWay()) && Analysis.guarded(() -> continueCheck(starts))) {
            forecast = check.result();
        }
        return forecast != null && forecast.atGeneration(generation) == population;
    }

    /**
     * Tells whether only repeating things are left in {@code current}, like {@link #isStagnant()}, and watches that
     * universe from now on. A program that rebuilds its universe, for another rule or board, can simply pass its
     * present one in each frame. The watcher starts again whenever it is given a different universe.
     *
     * @throws IllegalArgumentException if the rule is probabilistic
     */
    public boolean isStagnant(Universe current) {
        if (!current.equals(universe)) {
            long generation = current.generation();
            requireDeterministic(current);
            universe = current;
            forget(generation);
        }
        return isStagnant();
    }

    /**
     * Does about a millisecond of the stagnation check, and tells whether the check has ended. If {@code afresh} is
     * true, it first starts a new check.
     */
    private boolean continueCheck(boolean afresh) {
        Driver watched = Internals.driverOf(universe);
        if (afresh) {
            if (!universe.topology().isFinite()) {
                universe.bounds(); // throws if a cell is beyond the coordinate range
            }
            check.start(watched);
        }
        return check.proceed(watched);
    }

    /**
     * Records a population, and tells whether it is time to check the universe for stagnation. That is decided once
     * every {@link #horizon} generations. The answer is yes if the least and greatest populations in those generations
     * match those of an earlier interval, or if the universe was already found to be stagnant.
     */
    private boolean endsARepeatedRange(long generation, long population) {
        range = range.including(population);
        if (generation - rangeStart < horizon) {
            return false;
        }
        boolean repeated = forecast != null || range.isAmong(earlierRanges);
        earlierRanges.addFirst(range);
        if (earlierRanges.size() > RANGES_KEPT) {
            earlierRanges.removeLast();
        }
        range = NO_RANGE;
        rangeStart = generation;
        return repeated;
    }

    private void forget(long generation) {
        check.cancel();
        forecast = null;
        range = NO_RANGE;
        rangeStart = generation;
    }
}
