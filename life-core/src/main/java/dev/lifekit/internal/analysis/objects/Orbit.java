package dev.lifekit.internal.analysis.objects;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All the phases of a pattern that repeats when it is alone on the plane. Coordinates count from the first cell of
 * phase 0, in reading order.
 */
public final class Orbit {
    /**
     * The extent of an orbit along one axis. At any time t, its cells lie between {@code low + d} and {@code high + d},
     * where {@code d = t * shift / period} is the distance travelled.
     */
    public record Extent(int shift, int period, double low, double high) {}

    private final List<Phase> phases;
    private final long shift;
    private final boolean startsOdd;

    // Finding these bounds takes a loop over all the phases, so it is done on first use.
    private @Nullable Extent alongX;
    private @Nullable Extent alongY;

    /**
     * Makes an orbit that moves by {@code shift} in each period, packed as in {@link Cells}. Under a B0 rule whose
     * background is alive at odd generations only, {@code startsOdd} says whether phase 0 is at an odd generation.
     */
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

    /**
     * Tells whether this orbit has the velocity of something that moves by {@code otherShift} in {@code otherPeriod}.
     */
    public boolean hasVelocity(long otherShift, int otherPeriod) {
        return Speeds.areEqual(shift, period(), otherShift, otherPeriod);
    }

    public Extent alongX() {
        if (alongX == null) {
            alongX = extent(true);
        }
        return alongX;
    }

    public Extent alongY() {
        if (alongY == null) {
            alongY = extent(false);
        }
        return alongY;
    }

    public boolean isOddAt(long time) {
        return startsOdd != ((time & 1) == 1);
    }

    /**
     * Returns the phase at any time, past or future. It does not include the distance that a ship travels in whole
     * periods, which {@link #offsetAt} gives.
     */
    public long[] phaseAt(long time) {
        return phaseWithStatesAt(time).cells();
    }

    public Phase phaseWithStatesAt(long time) {
        return phases.get(Math.floorMod(time, period()));
    }

    public long offsetAt(long time) {
        return Math.floorDiv(time, period()) * shift;
    }

    private Extent extent(boolean horizontal) {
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
        return new Extent(distance, period(), low, high);
    }
}
