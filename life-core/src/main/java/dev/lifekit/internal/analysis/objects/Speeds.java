package dev.lifekit.internal.analysis.objects;

import java.util.Optional;

/** Compares speeds, and writes them as catalogues do: in terms of c, which is one cell a generation. */
public final class Speeds {
    private Speeds() {}

    /**
     * Compares two velocities exactly. Each is a displacement, packed as in {@link Cells}, and the time that it takes.
     */
    public static boolean areEqual(long shift, int period, long otherShift, int otherPeriod) {
        return (long) Cells.x(shift) * otherPeriod == (long) Cells.x(otherShift) * period
                && (long) Cells.y(shift) * otherPeriod == (long) Cells.y(otherShift) * period;
    }

    /**
     * Returns text such as {@code c/4 diagonal}, {@code 2c/5 orthogonal} or {@code (2,1)c/6 oblique}. Returns nothing
     * if there is no movement.
     */
    public static Optional<String> of(long dx, long dy, long period) {
        long major = Math.max(Math.abs(dx), Math.abs(dy));
        long minor = Math.min(Math.abs(dx), Math.abs(dy));
        if (major == 0) {
            return Optional.empty();
        }
        long common = Divisors.greatestCommon(period, Divisors.greatestCommon(major, minor));
        String fraction = period == common ? "c" : "c/" + period / common;
        if (minor != 0 && minor != major) {
            return Optional.of("(" + major / common + "," + minor / common + ")" + fraction + " oblique");
        }
        return Optional.of(
                (major == common ? "" : major / common) + fraction + (minor == 0 ? " orthogonal" : " diagonal"));
    }
}
