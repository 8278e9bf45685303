package dev.lifekit.internal.analysis.objects;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Every phase of something that repeats when it is alone on the plane. The first cell of phase 0 is (0, 0). */
public final class Orbit {
    /**
     * The course of an orbit along one axis: at any time t, its cells lie from {@code low} to {@code high}, plus t times
     * {@code shift / period}.
     */
    public record Track(int shift, int period, double low, double high) {}

    private final List<Phase> phases;
    private final long shift;
    private final boolean startsOdd;

    // These take a loop over all the phases, so they are computed only when they are first needed.
    private @Nullable Track alongX;
    private @Nullable Track alongY;

    /** Takes the displacement in one period as a cell, and whether phase 0 has the live background of a strobing rule. */
    public Orbit(List<Phase> phases, long shift, boolean startsOdd) {
        this.phases = phases;
        this.shift = shift;
        this.startsOdd = startsOdd;
    }

    public int period() {
        return phases.size();
    }

    public boolean moves() {
        return shift != 0;
    }

    /** Tells whether this orbit has the velocity of something that moves by {@code otherShift} in {@code otherPeriod}. */
    public boolean hasVelocity(long otherShift, int otherPeriod) {
        return Speeds.areEqual(shift, period(), otherShift, otherPeriod);
    }

    public Track alongX() {
        if (alongX == null) {
            alongX = track(true);
        }
        return alongX;
    }

    public Track alongY() {
        if (alongY == null) {
            alongY = track(false);
        }
        return alongY;
    }

    public boolean isOddAt(long time) {
        return startsOdd != ((time & 1) == 1);
    }

    /** The cells at any time, past or future, are this phase moved by {@link #offsetAt}. */
    public long[] phaseAt(long time) {
        return phaseWithStatesAt(time).cells();
    }

    public Phase phaseWithStatesAt(long time) {
        return phases.get(Math.floorMod(time, period()));
    }

    public long offsetAt(long time) {
        return Math.floorDiv(time, period()) * shift;
    }

    private Track track(boolean horizontal) {
        int distance = horizontal ? Cells.x(shift) : Cells.y(shift);
        double low = 0;
        double high = 0;
        for (int time = 0; time < period(); time++) {
            double travelled = (double) distance * time / period();
            for (long cell : phases.get(time).cells()) {
                double position = (horizontal ? Cells.x(cell) : Cells.y(cell)) - travelled;
                low = Math.min(low, position);
                high = Math.max(high, position);
            }
        }
        return new Track(distance, period(), low, high);
    }
}
