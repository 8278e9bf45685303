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

/** Looks for an explanation of one moment of a universe, over as many frames as that takes. It can be used again and again. */
public final class StagnationCheck {
    /** The work of one frame. */
    private static final long NANOS_PER_FRAME = 1_000_000;

    /** With more words of cells than this, a job is large. */
    private static final int FEW_WORDS = 1000;

    /** The most cells that the phases of one object may add up to. */
    private static final int MOST_PHASE_CELLS = 1 << 20;

    private static final long MOST_BYTES_OF_ORBITS = 16 << 20;

    /** Room is made in advance for a board of up to this many words, which is more than 1920x1080 has. */
    private static final int MOST_WORDS_EXPECTED = 1 << 16;

    /** The lists take about 80 bytes for each word, so this makes room in advance from at most a third of the limit. */
    private static final int LIMIT_BYTES_PER_WORD = 256;

    /** Other backends take about as long to step their cells as to list them. HashLife steps any number in no time. */
    private static final long MOST_LISTED_FROM_HASHLIFE = 1 << 21;

    private final int horizon;
    private final TaskQueue tasks;
    private final Queue<Runnable> untried = new ArrayDeque<>();
    private Workspace space;
    private long fewestTooMany = Long.MAX_VALUE; // cells, for the lists to fit the budget
    private boolean listed;
    private Backend backend = Backend.AUTO;
    private long start;
    private long elapsed;
    private boolean underWay;
    private @Nullable Forecast result;

    /** All that is kept from one inspection to the next, within a budget as large as the universe's memory limit. */
    private final class Workspace {
        Settings settings;
        final Budget budget;
        final Budget attempt; // for the explanation that is being tried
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

    /** Makes its working space now, since touching a few megabytes for the first time would hold a frame up. */
    public StagnationCheck(Driver watched, int horizon) {
        this.horizon = horizon;
        tasks = new TaskQueue(watched.run()::now);
        Settings settings = watched.settings();
        // Engines leave margins in their words, so a word has about 50 cells.
        long words = (long) settings.surface().width() * settings.surface().height() / 50;
        long most = Math.min(MOST_WORDS_EXPECTED, settings.memoryLimit() / LIMIT_BYTES_PER_WORD);
        space = new Workspace(settings, (int) Math.min(words, most));
        if (words > 0 && words <= most && settings.dynamics().stateCount() == 2) {
            // Warms the JIT up for copying, the one step that cannot be spread over frames.
            space.cells.copy(watched.engine());
        }
    }

    /** Allows the work of another frame. */
    public void newFrame() {
        tasks.allow(NANOS_PER_FRAME);
    }

    /** Copies the cells, and drops any inspection that is under way. */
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
            tasks.charge(NANOS_PER_FRAME); // the copying was this frame's work
        }
        tasks.limitByClock(space.cells.size() > FEW_WORDS);
        if (space.settings.dynamics().fillsEmptySpace()) {
            untried.add(this::scheduleWholeCheck); // under B0 no object can be run alone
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

    /** Does what is left of this frame's work, and tells whether the inspection has ended. An exception also ends it. */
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

    /** What the inspection that has ended foresees, or null if the universe does more than repeat. */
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
        // The watched universe moves on meanwhile, so look that much further ahead, up to twice the horizon.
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
