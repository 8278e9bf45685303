package dev.lifekit.internal.analysis.objects;

import java.util.ArrayList;
import java.util.List;

/** Divisors and multiples, for working with periods. No argument may be negative. */
public final class Divisors {
    private Divisors() {}

    public static long greatestCommon(long one, long other) {
        return other == 0 ? one : greatestCommon(other, one % other);
    }

    /** Returns the least common multiple, or throws {@link ArithmeticException} if it does not fit in a long. */
    public static long leastCommonMultiple(long one, long other) {
        return Math.multiplyExact(one / greatestCommon(one, other), other);
    }

    /** Returns the distinct prime factors, in ascending order. */
    static List<Long> primesOf(long number) {
        List<Long> primes = new ArrayList<>();
        long rest = number;
        for (long prime = 2; rest > 1; prime = prime * prime > rest ? rest : prime + 1) {
            if (rest % prime == 0) {
                primes.add(prime);
            }
            while (rest % prime == 0) {
                rest /= prime;
            }
        }
        return primes;
    }
}
