package dev.lifekit.internal.analysis.stagnation;

import dev.lifekit.Backend;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.analysis.objects.Moment;
import dev.lifekit.internal.analysis.objects.OrbitFinder;
import dev.lifekit.internal.analysis.objects.Outline;
import dev.lifekit.internal.analysis.objects.Unfolding;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.run.Settings;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/**
 * Checks whether a universe, as it was at one generation, only repeats from then on. The work is spread over as many
 * frames of a display as it needs. One instance can be used for many checks, one after another.
 */
public final class StagnationCheck {
    private static final long NANOS_PER_FRAME = 1_000_000;

    /**
     * A universe of up to this many words (of up to 64 cells each) counts as small. When checking it, the work in each
     * display frame is limited by estimates of its cost, and not by the real clock, so that the check is repeatable.
     */
    private static final int FEW_WORDS = 1000;

    /** The limit on the sum of the populations of one object's phases. */
    private static final int MOST_PHASE_CELLS = 1 << 20;

    private static final long MOST_BYTES_OF_ORBITS = 16 << 20;

    /**
     * The largest board, in words of cells, for which the lists of cells are allocated in advance. A board of 1920x1080
     * has fewer words.
     */
    private static final int MOST_WORDS_EXPECTED = 1 << 16;

    /**
     * The memory limit is divided by this number to give the most words of cells that are allocated in advance. A word
     * needs about 80 bytes, so they take less than a third of the limit.
     */
    private static final int LIMIT_BYTES_PER_WORD = 256;

    /**
     * The greatest population that is copied from HashLife into a list. HashLife can hold far more cells than can be
     * listed, so above this its cells are compared as a tree. Direct engines need no such limit, because listing their
     * cells costs about as much as one generation.
     */
    private static final long MOST_LISTED_FROM_HASHLIFE = 1 << 21;

    private final int horizon;
    private final TaskQueue tasks;
    private final Queue<Runnable> untried = new ArrayDeque<>();
    private Workspace space;
    // At this population or more, the cells are copied as a quadtree, because a list of them is not expected to fit in
    // the memory limit.
    private long fewestTooMany = Long.MAX_VALUE;
    private boolean listed;
    private Backend backend = Backend.AUTO;
    private long start;
    private long elapsed;
    private boolean underWay;
    private @Nullable Forecast result;

    /**
     * The memory that is reused from one check to the next. It has its own budget, as large as the watched universe's
     * memory limit.
     */
    private final class Workspace {
        Settings settings;
        final Budget budget;
        final Budget attempt; // the memory of the running ObjectCheck or WholeCheck, released when it ends
        final CellList cells;
        final CellList positions;
        final FloodFill clusters;

        @Nullable
        OrbitFinder orbits;

        Workspace(Settings settings, int expectedWords) {
            this.settings = settings;
            budget = Budget.ofSearch(settings.memoryLimit());
            attempt = budget.open();
            cells = new CellList(expectedWords, budget);
            positions = new CellList(expectedWords, budget);
            clusters = new FloodFill(expectedWords, tasks, budget);
        }
    }

    /**
     * Allocates the working space now, because touching a few megabytes for the first time would delay a frame of the
     * display.
     */
    public StagnationCheck(Driver watched, int horizon) {
        this.horizon = horizon;
        tasks = new TaskQueue(watched.run()::now);
        Settings settings = watched.settings();
        // Estimate how many 64-bit words the board's cells fill. A word holds only about 50 cells of its own, because
        // the engine keeps copies of neighbouring cells in the other bits.
        long words = (long) settings.surface().width() * settings.surface().height() / 50;
        long most = Math.min(MOST_WORDS_EXPECTED, settings.memoryLimit() / LIMIT_BYTES_PER_WORD);
        space = new Workspace(settings, (int) Math.min(words, most));
        if (words > 0 && words <= most && settings.dynamics().stateCount() == 2) {
            // Copy the cells once now, so that the JIT compiles that code early. In a real check, the copying cannot be
            // spread over several frames of the display, so it must be fast.
            space.cells.copy(watched.engine());
        }
    }

    /** Notes that a new frame of the display has begun, which allows the check about another millisecond of work. */
    public void newFrame() {
        tasks.allow(NANOS_PER_FRAME);
    }

    /** Starts a check of the universe as it is now, and drops any check that is under way. */
    public void start(Driver watched) {
        cancel();
        if (!watched.settings().dynamics().equals(space.settings.dynamics())
                || watched.settings().memoryLimit() != space.settings.memoryLimit()) {
            space = new Workspace(watched.settings(), 0);
            fewestTooMany = Long.MAX_VALUE;
        }
        space.settings = watched.settings();
        backend = watched.engine().backend();
        start = watched.run().generation();
        long population = watched.population().longValue();
        listed = population < fewestTooMany && (backend != Backend.HASHLIFE || population <= MOST_LISTED_FROM_HASHLIFE);
        try {
            if (listed) {
                startWithLists(watched);
            } else {
                startWithTrees(watched);
            }
            underWay = true;
        } catch (LimitExceededException noRoom) {
            startAgainWithoutLists(watched, noRoom);
        }
    }

    private void startWithLists(Driver watched) {
        space.cells.copy(watched.engine());
        if (space.cells.size() > FEW_WORDS) {
            // Count the copying of a large universe as all the work that is allowed in this frame of the display.
            tasks.charge(NANOS_PER_FRAME);
        }
        tasks.limitByClock(space.cells.size() > FEW_WORDS);
        if (space.settings.dynamics().fillsEmptySpace()) {
            // Under a B0 rule the empty space comes alive, so no object can be run alone. Check only whether the whole
            // universe repeats.
            untried.add(this::scheduleWholeCheck);
        } else {
            untried.add(() -> scheduleObjectCheck(0));
            untried.add(this::scheduleWholeCheck);
            untried.add(() -> scheduleObjectCheck(Math.min(horizon, Unfolding.SHORT_WINDOW)));
        }
    }

    private void startWithTrees(Driver watched) {
        Forecast forecast = new Forecast(start);
        tasks.limitByClock(true);
        Budget budget = space.attempt;
        new WholeCheck(LookAhead.ofTree(watched, tasks, budget), new CellList(0, budget), horizon, tasks, forecast)
                .schedule(universe -> new Moment(universe, budget));
        tasks.addOnce(() -> result = forecast);
    }

    private void startAgainWithoutLists(Driver watched, LimitExceededException noRoom) {
        if (!listed) {
            throw noRoom;
        }
        fewestTooMany = watched.population().longValue() / 2;
        space = new Workspace(watched.settings(), 0);
        start(watched);
    }

    public void cancel() {
        tasks.clear();
        untried.clear();
        space.attempt.close();
        underWay = false;
        result = null;
    }

    public boolean isUnderWay() {
        return underWay;
    }

    /**
     * Continues the check for the time that is left in this display frame, and tells whether the check has ended. An
     * exception also ends the check.
     */
    public boolean proceed(Driver watched) {
        elapsed = watched.run().generation() - start;
        underWay = false;
        space.budget.checkStop();
        try {
            while (tasks.work()) {
                space.attempt.close();
                if (result != null || untried.isEmpty()) {
                    return true;
                }
                tasks.addOnce(untried.remove());
            }
            underWay = true;
        } catch (LimitExceededException noRoom) {
            startAgainWithoutLists(watched, noRoom);
        }
        return false;
    }

    /**
     * Returns the future populations that the finished check predicts, or null if the universe was not found to be
     * stagnant.
     */
    public @Nullable Forecast result() {
        return result;
    }

    private void scheduleObjectCheck(int window) {
        Settings settings = space.settings;
        OrbitFinder orbits = space.orbits;
        if (orbits == null) {
            Dynamics onPlane = new Dynamics(settings.dynamics().rule(), false);
            orbits = new OrbitFinder(onPlane, MOST_PHASE_CELLS, MOST_BYTES_OF_ORBITS, () -> {}, space.budget);
            space.orbits = orbits;
        }
        Forecast forecast = new Forecast(start);
        space.clusters.reset(settings.surface(), 2 * settings.dynamics().range());
        // The check must look "horizon" generations ahead of the watched universe, which keeps advancing while the
        // check runs. So add the generations that have passed, up to a total of twice the horizon.
        new ObjectCheck(lookAhead(), space.positions, space.clusters, orbits, horizon, tasks, forecast, space.attempt)
                .schedule(window, () -> horizon + Math.min(elapsed, horizon));
        tasks.addOnce(() -> result = forecast);
    }

    private void scheduleWholeCheck() {
        Forecast forecast = new Forecast(start);
        new WholeCheck(lookAhead(), space.cells, horizon, tasks, forecast).schedule(Outline::new);
        tasks.addOnce(() -> result = forecast);
    }

    private LookAhead lookAhead() {
        return LookAhead.ofList(space.settings, backend, space.cells, start, tasks, space.attempt);
    }
}
