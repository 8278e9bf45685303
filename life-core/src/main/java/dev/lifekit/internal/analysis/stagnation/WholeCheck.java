package dev.lifekit.internal.analysis.stagnation;

import dev.lifekit.internal.analysis.objects.Moment;
import dev.lifekit.internal.analysis.objects.Outline;
import dev.lifekit.internal.analysis.objects.Recurrence;
import dev.lifekit.internal.run.Driver;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Checks whether the whole pattern repeats, in place or moved, with a period of at most {@code horizon}.
 *
 * <p>Normally the starting cells are in a list. Whenever the universe has its starting population and bounding box
 * again, the cells are compared one word at a time, which can be spread over the frames of a display. Cells that are
 * too many to list are kept in a {@link Moment}, and compared as quadtrees all at once.
 */
final class WholeCheck {
    private final LookAhead ahead;
    private final int horizon;
    private final TaskQueue tasks;
    private final Forecast forecast;

    /**
     * The cells at the start of the check, to which later generations are compared. The list is empty if they were too
     * many to list, and then {@link #start} is a {@link Moment} that holds them.
     */
    private final CellList listed;

    private @Nullable Outline start;

    /**
     * The period and displacement that a matching population and bounding box suggest. It is set only while the cells
     * are being compared to confirm it.
     */
    private @Nullable Recurrence candidate;

    private int wordsMatched;

    /**
     * The index in {@link #listed} of the next word (up to 64 of the starting cells) to compare with the present cells.
     * A comparison starts where the last one failed, because that word is likely to differ again.
     */
    private int word;

    WholeCheck(LookAhead ahead, CellList listed, int horizon, TaskQueue tasks, Forecast forecast) {
        this.ahead = ahead;
        this.listed = listed;
        this.horizon = horizon;
        this.tasks = tasks;
        this.forecast = forecast;
    }

    /**
     * Queues the tasks that check whether the whole pattern repeats. If the check fails it clears the queue. Otherwise
     * it fills in the {@link Forecast} of future populations.
     *
     * @param capture records the starting generation, to which later generations are compared
     */
    void schedule(Function<Driver, Outline> capture) {
        tasks.addOnce(() -> start = capture.apply(ahead.universe()));
        tasks.add(this::search);
        tasks.addOnce(() -> {
            for (int time = 0; time < ahead.time(); time++) {
                forecast.add(ahead.time(), time, ahead.populationAt(time));
            }
        });
    }

    /**
     * Does one small piece of the search for a repeat, and is called until it returns true. Normally it advances the
     * {@link LookAhead} by one generation. When the population and bounding box suggest a repeat, the next calls each
     * compare up to 64 of the starting cells instead, until one differs. Returns true once all have matched.
     */
    private boolean search() {
        if (candidate == null) {
            step();
        } else if (wordsMatched == listed.size()) {
            return true;
        } else if (wordIsBack(candidate.dx(), candidate.dy())) {
            wordsMatched++;
            word = (word + 1) % listed.size();
        } else {
            candidate = null;
        }
        return false;
    }

    private void step() {
        if (ahead.time() == horizon) {
            tasks.clear();
            return;
        }
        ahead.step();
        wordsMatched = 0;
        candidate = Objects.requireNonNull(start)
                .recurrenceIn(ahead.universe(), ahead.time())
                .orElse(null);
    }

    private boolean wordIsBack(long dx, long dy) {
        for (long cells = listed.cells(word); cells != 0; cells &= cells - 1) {
            long x = listed.x(word) + Long.numberOfTrailingZeros(cells);
            if (ahead.state(x + dx, listed.y(word) + dy) != listed.state(word)) {
                return false;
            }
        }
        return true;
    }
}
