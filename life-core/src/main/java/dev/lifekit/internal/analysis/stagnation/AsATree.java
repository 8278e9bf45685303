package dev.lifekit.internal.analysis.stagnation;

import dev.lifekit.internal.analysis.objects.Drivers;
import dev.lifekit.internal.analysis.objects.Moment;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;

/** Tries the same explanation as {@link AsAWhole} for cells that are too many to list, by comparing their quadtrees. */
final class AsATree {
    /** A step may cost anything, so it is mostly the clock that ends a frame's work. */
    private static final int NANOS_PER_STEP = 100_000;

    private final Driver copy;
    private final Moment start;
    private final int horizon;
    private final Agenda agenda;
    private final Forecast forecast;
    private final long[] populations;
    private int time;

    /** Copies the watched universe at once. */
    AsATree(Driver watched, int horizon, Agenda agenda, Forecast forecast, Budget budget) {
        this.horizon = horizon;
        this.agenda = agenda;
        this.forecast = forecast;
        populations = new long[horizon];
        start = new Moment(watched, budget);
        copy = Drivers.copyOn(watched.engine().backend(), watched, budget);
    }

    /** Steps once. Returns true, with the forecast filled in, if the cells are back. At the horizon it abandons the agenda. */
    boolean step() {
        if (time == horizon) {
            agenda.abandon();
            return false;
        }
        agenda.charge(NANOS_PER_STEP);
        populations[time++] = copy.population().longValue();
        copy.step(1);
        if (start.recurrenceIn(copy, time).isEmpty()) {
            return false;
        }
        for (int phase = 0; phase < time; phase++) {
            forecast.add(time, phase, populations[phase]);
        }
        return true;
    }
}
