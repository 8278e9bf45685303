package dev.lifekit.internal.analysis.stagnation;

import dev.lifekit.Bounds;
import dev.lifekit.internal.space.Areas;

/** The explanation that all the cells are back within the horizon, in place or moved along an infinite dimension. */
final class AsAWhole {
    private final Rehearsal rehearsal;
    private final CellList start;
    private final int horizon;
    private final Agenda agenda;
    private final Forecast forecast;
    private boolean backgroundAtStart;
    private Bounds boundsAtStart = Areas.NONE;
    private long dx;
    private long dy;
    private boolean comparing;
    private int wordsMatched;

    /** Each comparison goes on from the word where the last one failed, since that is likely to differ again. */
    private int word;

    AsAWhole(Rehearsal rehearsal, CellList start, int horizon, Agenda agenda, Forecast forecast) {
        this.rehearsal = rehearsal;
        this.start = start;
        this.horizon = horizon;
        this.agenda = agenda;
        this.forecast = forecast;
    }

    /** Puts the work on the agenda, which is abandoned if the explanation fails. Otherwise the forecast is filled in. */
    void plan() {
        agenda.addOnce(() -> {
            backgroundAtStart = rehearsal.isBackgroundAlive();
            boundsAtStart = bounds();
        });
        agenda.add(this::search);
        agenda.addOnce(() -> {
            for (int time = 0; time < rehearsal.time(); time++) {
                forecast.add(rehearsal.time(), time, rehearsal.populationAt(time));
            }
        });
    }

    private boolean search() {
        if (!comparing) {
            step();
        } else if (wordsMatched == start.size()) {
            return true;
        } else if (wordIsBack()) {
            wordsMatched++;
            word = (word + 1) % start.size();
        } else {
            comparing = false;
        }
        return false;
    }

    private void step() {
        if (rehearsal.time() == horizon) {
            agenda.abandon();
            return;
        }
        rehearsal.step();
        wordsMatched = 0;
        comparing = rehearsal.populationAt(rehearsal.time()) == rehearsal.populationAt(0)
                && rehearsal.isBackgroundAlive() == backgroundAtStart;
        if (comparing) {
            Bounds now = bounds();
            dx = rehearsal.surface().width() == 0 ? now.x() - boundsAtStart.x() : 0;
            dy = rehearsal.surface().height() == 0 ? now.y() - boundsAtStart.y() : 0;
        }
    }

    private Bounds bounds() {
        return rehearsal.surface().isFinite()
                ? Areas.NONE
                : rehearsal.engine().bounds().orElse(Areas.NONE);
    }

    private boolean wordIsBack() {
        for (long cells = start.cells(word); cells != 0; cells &= cells - 1) {
            long x = start.x(word) + Long.numberOfTrailingZeros(cells);
            if (rehearsal.state(x + dx, start.y(word) + dy) != start.state(word)) {
                return false;
            }
        }
        return true;
    }
}
