package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.support.Memory;

/** The nodes of one kind that outlive a collection, numbered from 1. A survivor's new number is its rank among them. */
final class Survivors {
    private final long[] bits;
    private final int[] earlier; // how many survivors come before each word of bits

    Survivors(int nodes) {
        earlier = Memory.ints(nodes / Long.SIZE + 1);
        bits = Memory.resized(new long[0], earlier.length);
        add(0); // the empty square, which so keeps the number 0
    }

    void add(int number) {
        bits[number >> 6] |= 1L << number;
    }

    boolean contains(int number) {
        return (bits[number >> 6] & (1L << number)) != 0;
    }

    /** Ends the adding, and returns how many there are. */
    int count() {
        int count = 0;
        for (int i = 0; i < bits.length; i++) {
            earlier[i] = count;
            count += Long.bitCount(bits[i]);
        }
        return count - 1;
    }

    int rank(int number) {
        return earlier[number >> 6] + Long.bitCount(bits[number >> 6] & ((1L << number) - 1));
    }
}
