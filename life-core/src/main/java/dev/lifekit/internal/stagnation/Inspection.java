package dev.lifekit.internal.stagnation;

import dev.lifekit.Backend;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.run.Settings;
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

    private final int horizon;
    private final Agenda agenda;
    private final CellList cells;
    private final CellList places;
    private final Clusters clusters;
    private final Queue<Runnable> untried = new ArrayDeque<>();
    private Settings settings;
    private @Nullable Solos solos;
    private Backend backend = Backend.AUTO;
    private long start;
    private long elapsed;
    private boolean underWay;
    private @Nullable Forecast result;

    /** Makes its working space now, since touching a few megabytes for the first time would hold a frame up. */
    public Inspection(Driver watched, int horizon) {
        settings = watched.settings();
        this.horizon = horizon;
        agenda = new Agenda(watched.run()::now);
        long area = (long) settings.surface().width() * settings.surface().height();
        int words = (int) Math.min(area / 50, MOST_WORDS_EXPECTED); // engines leave margins in their words
        cells = new CellList(words);
        places = new CellList(words);
        clusters = new Clusters(words, agenda);
        if (area > 0 && area / 50 <= MOST_WORDS_EXPECTED) {
            // Warms the JIT up for copying, the one step that cannot be spread over frames.
            cells.copy(watched.engine());
        }
    }

    /** Allows the work of another frame. */
    public void newFrame() {
        agenda.allow(NANOS_PER_FRAME);
    }

    /** Copies the cells, and drops any inspection that is under way. */
    public void start(Driver watched) {
        cancel();
        cells.copy(watched.engine());
        if (cells.size() > FEW_WORDS) {
            agenda.charge(NANOS_PER_FRAME); // the copying was this frame's work
        }
        agenda.holdToTheClock(cells.size() > FEW_WORDS);
        backend = watched.engine().backend();
        start = watched.run().generation();
        if (!watched.settings().dynamics().equals(settings.dynamics())) {
            solos = null;
        }
        settings = watched.settings();
        if (settings.dynamics().fillsEmptySpace()) {
            untried.add(this::planAsAWhole); // under B0 no object can be run alone
        } else {
            untried.add(() -> planByObjects(0));
            untried.add(this::planAsAWhole);
            untried.add(() -> planByObjects(Math.min(horizon, WINDOW)));
        }
        underWay = true;
    }

    public void cancel() {
        agenda.abandon();
        untried.clear();
        underWay = false;
        result = null;
    }

    public boolean isUnderWay() {
        return underWay;
    }

    /** Does what is left of this frame's work, and tells whether the inspection has ended. An exception also ends it. */
    public boolean proceed(long generation) {
        elapsed = generation - start;
        underWay = false;
        while (agenda.work()) {
            if (result != null || untried.isEmpty()) {
                return true;
            }
            agenda.addOnce(untried.remove());
        }
        underWay = true;
        return false;
    }

    /** What the inspection that has ended foresees, or null if the universe does more than repeat. */
    public @Nullable Forecast result() {
        return result;
    }

    private void planByObjects(int window) {
        if (solos == null) {
            solos = new Solos(settings, horizon);
        }
        Forecast forecast = new Forecast(start);
        clusters.reset(settings.surface(), 2 * settings.dynamics().range());
        // The watched universe moves on meanwhile, so look that much further ahead, up to twice the horizon.
        new ByObjects(rehearse(), places, clusters, solos, agenda, forecast)
                .plan(window, () -> horizon + Math.min(elapsed, horizon));
        agenda.addOnce(() -> result = forecast);
    }

    private void planAsAWhole() {
        Forecast forecast = new Forecast(start);
        new AsAWhole(rehearse(), cells, horizon, agenda, forecast).plan();
        agenda.addOnce(() -> result = forecast);
    }

    private Rehearsal rehearse() {
        return new Rehearsal(settings, backend, cells, start, agenda);
    }
}
