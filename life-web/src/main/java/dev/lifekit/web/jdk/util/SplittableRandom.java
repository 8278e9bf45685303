package dev.lifekit.web.jdk.util;

import java.util.Random;

/**
 * The methods of the JDK's SplittableRandom that life-core uses, since TeaVM lacks that class. The numbers differ from
 * the JDK's. That changes no cell, because they only guide a search for the fastest way to compute a rule.
 */
public final class SplittableRandom {
    private final Random random;

    public SplittableRandom(long seed) {
        random = new Random(seed);
    }

    public int nextInt(int bound) {
        return random.nextInt(bound);
    }
}
