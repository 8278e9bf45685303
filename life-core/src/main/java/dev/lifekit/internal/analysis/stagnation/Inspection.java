package dev.lifekit.internal.analysis.stagnation;

import dev.lifekit.Backend;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.run.Settings;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayDeque;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** Looks for an explanation of one moment of a universe, over as many frames as that takes. It can be used again and again. */
public final class Inspection {
    /** The work of one frame. */
    private static final long NANOS_PER_FRAME = 1_000_000;

    /** With more words of cells than this, a job is large. */
    private static final int FEW_WORDS = 1000;

    /** Long enough to join up the pieces of the common shuttles, and short enough to keep passing ships apart. */
    private static final int WINDOW = 32;

    /** Room is made in advance for a board of up to this many words, which is more than 1920x1080 has. */
    private static final int MOST_WORDS_EXPECTED = 1 << 16;

    /** The lists take about 80 bytes for each word, so this makes room in advance from at most a third of the limit. */
    private static final int LIMIT_BYTES_PER_WORD = 256;

    /** Other backends take about as long to step their cells as to list them. HashLife steps any number in no time. */
    private static final long MOST_LISTED_FROM_HASHLIFE = 1 << 21;

    private final int horizon;
    private final Agenda agenda;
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
        final CellList places;
        final Clusters clusters;

        @Nullable
        Solos solos;

        Workspace(Settings settings, int expectedWords) {
            this.settings = settings;
            budget = Budget.ofSearch(settings.memoryLimit());
            attempt = budget.open();
            cells = new CellList(expectedWords, budget);
            places = new CellList(expectedWords, budget);
            clusters = new Clusters(expectedWords, agenda, budget);
        }
    }

    /** Makes its working space now, since touching a few megabytes for the first time would hold a frame up. */
    public Inspection(Driver watched, int horizon) {
        this.horizon = horizon;
        agenda = new Agenda(watched.run()::now);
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
        agenda.allow(NANOS_PER_FRAME);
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
            agenda.charge(NANOS_PER_FRAME); // the copying was this frame's work
        }
        agenda.holdToTheClock(space.cells.size() > FEW_WORDS);
        if (space.settings.dynamics().fillsEmptySpace()) {
            untried.add(this::planAsAWhole); // under B0 no object can be run alone
        } else {
            untried.add(() -> planByObjects(0));
            untried.add(this::planAsAWhole);
            untried.add(() -> planByObjects(Math.min(horizon, WINDOW)));
        }
    }

    private void startWithTrees(Driver watched) {
        Forecast forecast = new Forecast(start);
        agenda.holdToTheClock(true);
        agenda.add(new AsATree(watched, horizon, agenda, forecast, space.attempt)::step);
        agenda.addOnce(() -> result = forecast);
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
        agenda.abandon();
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
            while (agenda.work()) {
                space.attempt.close();
                if (result != null || untried.isEmpty()) {
                    return true;
                }
                agenda.addOnce(untried.remove());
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

    private void planByObjects(int window) {
        Settings settings = space.settings;
        Solos solos = space.solos != null ? space.solos : new Solos(settings, horizon, space.budget);
        space.solos = solos;
        Forecast forecast = new Forecast(start);
        space.clusters.reset(settings.surface(), 2 * settings.dynamics().range());
        // The watched universe moves on meanwhile, so look that much further ahead, up to twice the horizon.
        new ByObjects(rehearse(), space.places, space.clusters, solos, agenda, forecast, space.attempt)
                .plan(window, () -> horizon + Math.min(elapsed, horizon));
        agenda.addOnce(() -> result = forecast);
    }

    private void planAsAWhole() {
        Forecast forecast = new Forecast(start);
        new AsAWhole(rehearse(), space.cells, horizon, agenda, forecast).plan();
        agenda.addOnce(() -> result = forecast);
    }

    private Rehearsal rehearse() {
        return new Rehearsal(space.settings, backend, space.cells, start, agenda, space.attempt);
    }
}
