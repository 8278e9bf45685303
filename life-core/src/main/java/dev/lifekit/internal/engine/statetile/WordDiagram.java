package dev.lifekit.internal.engine.statetile;

import dev.lifekit.internal.rule.Diagram;
import dev.lifekit.internal.support.Account;

/**
 * A decision diagram that steps eight cells in a call. With at most 16 states two neighbours fit in a byte, so it is rebuilt to
 * read them in pairs, which takes 3 or 5 array reads a cell in place of 5 or 9.
 */
final class WordDiagram {
    private static final int MOST_PAIRED_STATES = 16;

    /** A larger table would lose more in cache misses than it saves in reads. */
    private static final int MOST_PAIRED_ENTRIES = 1 << 19;

    private final Diagram diagram;
    private final int stateCount;
    private final boolean readsCorners;
    private final boolean paired;
    private final int[] table;
    private int length;

    WordDiagram(Diagram diagram, Account memory) {
        this.diagram = diagram;
        stateCount = diagram.stateCount();
        readsCorners = diagram.readsCorners();
        int[] entries = diagram.entries();
        long pairedEntries = (long) entries.length * stateCount;
        paired = stateCount <= MOST_PAIRED_STATES
                && pairedEntries <= MOST_PAIRED_ENTRIES
                && Integer.BYTES * pairedEntries <= memory.available() / 16;
        table = paired ? memory.ints(pairedEntries) : entries;
        if (paired) {
            int[] copies = new int[entries.length / stateCount];
            length = stateCount;
            for (int centre = 0; centre < stateCount; centre++) {
                table[centre] = pair(entries[centre], readsCorners ? 4 : 2, copies);
            }
        }
    }

    /** Returns the place in the table of a node that does two steps of the diagram in one. */
    private int pair(int node, int pairsLeft, int[] copies) {
        if (pairsLeft == 0) {
            return node;
        }
        if (copies[node / stateCount] == 0) {
            int copy = length;
            copies[node / stateCount] = copy;
            length += stateCount * stateCount;
            int[] entries = diagram.entries();
            for (int both = 0; both < stateCount * stateCount; both++) {
                table[copy + both] =
                        pair(entries[entries[node + both / stateCount] + both % stateCount], pairsLeft - 1, copies);
            }
        }
        return copies[node / stateCount];
    }

    /** The next states of the word at {@code at}, in an array whose columns are {@code stride} apart. */
    long next(long[] words, int at, int stride) {
        long c = words[at];
        long n = words[at - 1];
        long s = words[at + 1];
        long w = Lanes.west(c, words[at - stride]);
        long e = Lanes.east(c, words[at + stride]);
        if (!readsCorners) {
            return paired ? walk(c, n * stateCount + w, e * stateCount + s) : walk(c, n, w, e, s);
        }
        long nw = Lanes.west(n, words[at - stride - 1]);
        long ne = Lanes.east(n, words[at + stride - 1]);
        long sw = Lanes.west(s, words[at - stride + 1]);
        long se = Lanes.east(s, words[at + stride + 1]);
        if (paired) {
            return walk(c, nw * stateCount + ne, sw * stateCount + se, n * stateCount + w, e * stateCount + s);
        }
        long next = 0;
        for (int lane = 0; lane < Lanes.COUNT; lane++) {
            int node = walk(table, table[Lanes.get(c, lane)], lane, nw, ne);
            node = walk(table, walk(table, node, lane, sw, se), lane, n, w);
            next |= (long) walk(table, node, lane, e, s) << (8 * lane);
        }
        return next;
    }

    // The lanes are written out, because the JIT does not unroll these loops and shifts by a constant are much cheaper.
    private long walk(long c, long p, long q) {
        int[] t = table;
        return lane(t, 0, c, p, q)
                | lane(t, 1, c, p, q)
                | lane(t, 2, c, p, q)
                | lane(t, 3, c, p, q)
                | lane(t, 4, c, p, q)
                | lane(t, 5, c, p, q)
                | lane(t, 6, c, p, q)
                | lane(t, 7, c, p, q);
    }

    private long walk(long c, long p, long q, long r, long s) {
        int[] t = table;
        return lane(t, 0, c, p, q, r, s)
                | lane(t, 1, c, p, q, r, s)
                | lane(t, 2, c, p, q, r, s)
                | lane(t, 3, c, p, q, r, s)
                | lane(t, 4, c, p, q, r, s)
                | lane(t, 5, c, p, q, r, s)
                | lane(t, 6, c, p, q, r, s)
                | lane(t, 7, c, p, q, r, s);
    }

    private static long lane(int[] table, int lane, long centre, long p, long q) {
        return (long) walk(table, table[Lanes.get(centre, lane)], lane, p, q) << (8 * lane);
    }

    private static long lane(int[] table, int lane, long centre, long p, long q, long r, long s) {
        return (long) walk(table, walk(table, table[Lanes.get(centre, lane)], lane, p, q), lane, r, s) << (8 * lane);
    }

    /** Takes two steps from a node. */
    private static int walk(int[] table, int node, int lane, long p, long q) {
        return table[table[node + Lanes.get(p, lane)] + Lanes.get(q, lane)];
    }

    /** The next state of one lane of that word. */
    int next(long[] words, int at, int stride, int lane) {
        int west = lane == 0 ? at - stride : at;
        int east = lane == Lanes.COUNT - 1 ? at + stride : at;
        int westLane = (lane - 1) & (Lanes.COUNT - 1);
        int eastLane = (lane + 1) & (Lanes.COUNT - 1);
        return diagram.next(
                Lanes.get(words[west - 1], westLane),
                Lanes.get(words[at - 1], lane),
                Lanes.get(words[east - 1], eastLane),
                Lanes.get(words[west], westLane),
                Lanes.get(words[at], lane),
                Lanes.get(words[east], eastLane),
                Lanes.get(words[west + 1], westLane),
                Lanes.get(words[at + 1], lane),
                Lanes.get(words[east + 1], eastLane));
    }
}
