package dev.lifekit.internal.analysis.objects;

import java.util.ArrayList;
import java.util.List;

/**
 * A system of linear inequalities in a few unknowns, solved by Fourier-Motzkin elimination. The coefficients are whole
 * numbers, so that equal terms cancel exactly. If a coefficient overflows, {@link ArithmeticException} is thrown.
 */
final class Inequalities {

    /**
     * The amount by which each inequality is loosened, so that rounding errors cannot lose a solution. Loosening may
     * add false solutions, but the callers check each solution anyway.
     */
    private static final double SLACK = 0.01;

    /** States that the sum of each coefficient times its unknown is at most the bound. */
    @SuppressWarnings("ArrayRecordComponent") // an array in a record breaks equals(), but that is never called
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

    /**
     * Returns the integer values of one unknown for which the system has a solution. The other unknowns may be
     * fractions in that solution.
     */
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

    /**
     * Returns the system without one unknown. That unknown has a value exactly when each of its lower bounds is at most
     * each of its upper bounds, so every such pair gives one new inequality.
     */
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
