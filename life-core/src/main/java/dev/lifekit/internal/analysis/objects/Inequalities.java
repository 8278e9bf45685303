package dev.lifekit.internal.analysis.objects;

import java.util.ArrayList;
import java.util.List;

/**
 * Linear inequalities in a few unknowns, solved by Fourier-Motzkin elimination. Coefficients are whole numbers, so that
 * things which keep pace cancel exactly. An {@link ArithmeticException} says that one has overflowed.
 */
final class Inequalities {

    /** Far more than any rounding error. Too much slack is safe, since it only widens a range. */
    private static final double SLACK = 0.01;

    /** The sum of each coefficient times its unknown is at most the bound. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Inequality(long[] coefficients, double bound) {}

    private final List<Inequality> rows = new ArrayList<>();

    void add(double bound, long... coefficients) {
        long divisor = 0;
        for (long coefficient : coefficients) {
            divisor = Divisors.greatestCommon(divisor, Math.absExact(coefficient));
        }
        divisor = Math.max(divisor, 1);
        for (int i = 0; i < coefficients.length; i++) {
            coefficients[i] /= divisor;
        }
        rows.add(new Inequality(coefficients, bound / divisor));
    }

    /** The values of one unknown for which the others can be found, though perhaps not as whole numbers. */
    Solutions solveFor(int unknown) {
        Inequalities reduced = this;
        for (int other = 0; other < rows.get(0).coefficients.length; other++) {
            reduced = other == unknown ? reduced : reduced.without(other);
        }
        double least = Double.NEGATIVE_INFINITY;
        double most = Double.POSITIVE_INFINITY;
        for (Inequality row : reduced.rows) {
            long sign = row.coefficients[unknown];
            if (sign == 0 && row.bound < -SLACK) {
                return Solutions.NONE;
            }
            least = sign < 0 ? Math.max(least, -row.bound) : least;
            most = sign > 0 ? Math.min(most, row.bound) : most;
        }
        return new Solutions((long) Math.ceil(least - SLACK), (long) Math.floor(most + SLACK));
    }

    /** Eliminates an unknown. It has a value exactly when each of its lower bounds is at most each of its upper bounds. */
    private Inequalities without(int unknown) {
        Inequalities rest = new Inequalities();
        for (Inequality upper : rows) {
            if (upper.coefficients[unknown] == 0) {
                rest.rows.add(upper);
            }
            for (Inequality lower : rows) {
                if (upper.coefficients[unknown] > 0 && lower.coefficients[unknown] < 0) {
                    rest.addSum(upper, -lower.coefficients[unknown], lower, upper.coefficients[unknown]);
                }
            }
        }
        return rest;
    }

    private void addSum(Inequality one, long times, Inequality other, long otherTimes) {
        long[] sum = new long[one.coefficients.length];
        for (int i = 0; i < sum.length; i++) {
            sum[i] = Math.addExact(
                    Math.multiplyExact(one.coefficients[i], times),
                    Math.multiplyExact(other.coefficients[i], otherTimes));
        }
        add(one.bound * times + other.bound * otherTimes, sum);
    }
}
