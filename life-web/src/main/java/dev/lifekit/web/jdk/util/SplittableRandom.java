package dev.lifekit.web.jdk.util;

import java.util.Random;

/**
 * The methods of the JDK's SplittableRandom that life-core uses, since TeaVM lacks that class. The numbers differ from
 * the JDK's, which changes no cell: they only guide the search for a rule's smallest circuit.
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
