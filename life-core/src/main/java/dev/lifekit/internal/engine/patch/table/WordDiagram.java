package dev.lifekit.internal.engine.patch.table;

import dev.lifekit.internal.rule.Diagram;
import dev.lifekit.internal.support.Budget;

/**
 * Steps eight cells in a call, with a rule's decision diagram: a chain of table look-ups, one for the state of the cell
 * and one for each neighbour. If the rule has few states, the tables are rebuilt so that a look-up takes two or three
 * states at once. A cell then needs 5 look-ups in place of 9, or 2 in place of 5 if the rule ignores diagonal
 * neighbours.
 */
final class WordDiagram {
    private static final int MOST_STATES_FOR_TWO_IN_A_BYTE = 16;
    private static final int MOST_STATES_FOR_THREE_IN_A_CHAR = 40;
    private static final long EVEN_LANES = 0x00FF00FF00FF00FFL;

    /**
     * The most entries in a table that reads two neighbours at once. A larger one would lose more in cache misses than
     * it saves in reads.
     */
    private static final int MOST_PAIRED_ENTRIES = 1 << 19;

    private final Diagram diagram;
    private final int stateCount;
    private final boolean readsCorners;
    private final boolean paired;
    private final int[] table;
    private int length;

    WordDiagram(Diagram diagram, Budget memory) {
        this.diagram = diagram;
        stateCount = diagram.stateCount();
        readsCorners = diagram.readsCorners();
        int[] entries = diagram.entries();
        int pairs = stateCount * stateCount;
        long pairedEntries = ((long) entries.length + pairs) * stateCount;
        paired = stateCount <= (readsCorners ? MOST_STATES_FOR_TWO_IN_A_BYTE : MOST_STATES_FOR_THREE_IN_A_CHAR)
                && pairedEntries <= MOST_PAIRED_ENTRIES
                && Integer.BYTES * pairedEntries <= memory.available() / 16;
        table = paired ? memory.ints(pairedEntries) : entries;
        if (paired) {
            int[] copies = new int[entries.length / stateCount];
            length = readsCorners ? stateCount : stateCount * pairs;
            for (int centre = 0; centre < stateCount; centre++) {
                if (readsCorners) {
                    table[centre] = pair(entries[centre], 4, copies);
                } else {
                    fill(centre * pairs, entries[centre], 2, copies);
                }
            }
        }
    }

    /**
     * Merges tables of the rule's decision diagram, so that one look-up handles two neighbours. In the diagram, each
     * table maps one neighbour's state to the next table to use. This method merges the table at index {@code node}
     * with the tables that it leads to, unless that was done before. Returns where the merged table starts in
     * {@link #table}.
     */
    private int pair(int node, int pairsLeft, int[] copies) {
        if (pairsLeft == 0) {
            return node;
        }
        if (copies[node / stateCount] == 0) {
            copies[node / stateCount] = length;
            length += stateCount * stateCount;
            fill(copies[node / stateCount], node, pairsLeft, copies);
        }
        return copies[node / stateCount];
    }

    private void fill(int copy, int node, int pairsLeft, int[] copies) {
        int[] entries = diagram.entries();
        for (int both = 0; both < stateCount * stateCount; both++) {
            table[copy + both] =
                    pair(entries[entries[node + both / stateCount] + both % stateCount], pairsLeft - 1, copies);
        }
    }

    /**
     * Returns the next states of the eight cells in {@code words[at]}. The words to its left and right are
     * {@code stride} elements away.
     */
    long next(long[] words, int at, int stride) {
        if (diagram.order() != Diagram.Order.CORNERS_FIRST) {
            return nextOneByOne(words, at, stride);
        }
        long c = words[at];
        long n = words[at - 1];
        long s = words[at + 1];
        long w = Lanes.west(c, words[at - stride]);
        long e = Lanes.east(c, words[at + stride]);
        if (!readsCorners) {
            return paired ? walkInTwoReads(c, n, w, e, s) : walk(c, n, w, e, s);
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

    /** Looks up eight cells one by one, which works whatever order the diagram reads the neighbours in. */
    private long nextOneByOne(long[] words, int at, int stride) {
        long next = 0;
        for (int lane = 0; lane < Lanes.COUNT; lane++) {
            next |= (long) next(words, at, stride, lane) << (8 * lane);
        }
        return next;
    }

    /**
     * Returns the next states of eight cells, with two table reads for each. It is a separate method so that
     * {@code next} stays short enough for the JIT to inline.
     */
    private long walkInTwoReads(long c, long n, long w, long e, long s) {
        return walkEvenLanes(c, n, w, e, s) | walkEvenLanes(c >>> 8, n >>> 8, w >>> 8, e >>> 8, s >>> 8) << 8;
    }

    // Steps the cells in bytes 0, 2, 4 and 6. Here and in walk(), there is one call for each cell, because the JIT
    // would not unroll a loop. Each call extracts its cell with a constant shift, which is much cheaper than a variable
    // one.
    private long walkEvenLanes(long c, long n, long w, long e, long s) {
        long first = ((c & EVEN_LANES) * stateCount + (n & EVEN_LANES)) * stateCount + (w & EVEN_LANES);
        long second = (e & EVEN_LANES) * stateCount + (s & EVEN_LANES);
        int[] t = table;
        return evenLane(t, 0, first, second)
                | evenLane(t, 16, first, second)
                | evenLane(t, 32, first, second)
                | evenLane(t, 48, first, second);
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

    private static long evenLane(int[] table, int shift, long first, long second) {
        return (long) table[table[(char) (first >>> shift)] + (char) (second >>> shift)] << shift;
    }

    private static long lane(int[] table, int lane, long centre, long p, long q, long r, long s) {
        return (long) walk(table, walk(table, table[Lanes.get(centre, lane)], lane, p, q), lane, r, s) << (8 * lane);
    }

    /**
     * Follows the rule's decision diagram two steps down from {@code node}, and returns where that leads. The cell
     * states that choose the way are byte number {@code lane} of {@code p}, and then of {@code q}.
     */
    private static int walk(int[] table, int node, int lane, long p, long q) {
        return table[table[node + Lanes.get(p, lane)] + Lanes.get(q, lane)];
    }

    /** Returns the next state of one cell: byte number {@code lane} of {@code words[at]}. */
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
