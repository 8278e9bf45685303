package dev.lifekit.internal.engine.patch.table;

import dev.lifekit.internal.quadtree.Layers;

/**
 * Stores a tile as bit planes, for long-range rules, which count only neighbours in state 1. Plane 0 holds the cells in
 * that state. If the rule has more than two states, further planes hold the bits of (state - 1).
 */
final class PlanePacking implements Packing {
    private final int side;
    private final int stateCount;
    private final int planes;
    private final int planeLength;

    PlanePacking(int side, int stateCount) {
        this.stateCount = stateCount;
        this.side = side;
        planes = Layers.countFor(stateCount);
        planeLength = side * side / Long.SIZE;
    }

    @Override
    public int side() {
        return side;
    }

    @Override
    public int bitsPerCell() {
        return 1;
    }

    @Override
    public int length() {
        return planes * planeLength;
    }

    /** Returns the bits that store a cell in the given state. Bit i goes in bit plane i. */
    private static int codeOf(int state) {
        return state <= 1 ? state : (state - 1) << 1;
    }

    @Override
    public int state(long[] words, int x, int y) {
        int code = 0;
        for (int plane = 0; plane < planes; plane++) {
            code |= (int) (words[plane * planeLength + x / Long.SIZE * side + y] >>> x & 1) << plane;
        }
        return code <= 1 ? code : (code >> 1) + 1;
    }

    @Override
    public boolean write(long[] words, int x, int y, long cells, long alive) {
        long altered = 0;
        for (int plane = 0; plane < planes; plane++) {
            altered |= replace(words, plane * planeLength + x / Long.SIZE * side + y, plane == 0 ? alive : 0, cells);
        }
        return altered != 0;
    }

    @Override
    public void setStateBit(long[] words, int x, int y, long cells, int bit) {
        int at = x / Long.SIZE * side + y;
        words[at] &= ~cells;
        words[at + (bit + 1) * planeLength] |= cells;
    }

    @Override
    public long differences(long[] words, long[] others, int x, int y) {
        long cells = 0;
        for (int plane = 0; plane < planes; plane++) {
            int at = plane * planeLength + x / Long.SIZE * side + y;
            cells |= words[at] ^ others[at];
        }
        return cells;
    }

    @Override
    public long cellsIn(int state, long[] words, int x, int y) {
        return cellsIn(state, words, x / Long.SIZE * side + y);
    }

    private long cellsIn(int state, long[] words, int at) {
        long cells = -1;
        for (int plane = 0; plane < planes; plane++) {
            cells &= words[at + plane * planeLength] ^ ((codeOf(state) >> plane & 1) - 1L);
        }
        return cells;
    }

    /**
     * Writes the next states of the cells in {@code from} to {@code to}. It steps words {@code start} to
     * {@code end - 1} of each bit plane, and in each word only the bits in the mask {@code cells}.
     *
     * @param lives on entry, marks the cells whose neighbour counts allow a birth or a survival; on return, marks the
     *     cells for which {@code to} held a different state before
     * @return the OR of those words of {@code lives}, on return
     */
    long step(long[] from, long[] to, long[] lives, int start, int end, long cells) {
        long union = 0;
        if (planes == 1) {
            for (int i = start; i < end; i++) {
                lives[i] = replace(to, i, lives[i], cells);
                union |= lives[i];
            }
        } else {
            for (int i = start; i < end; i++) {
                lives[i] = age(from, to, i, lives[i], cells);
                union |= lives[i];
            }
        }
        return union;
    }

    private long age(long[] from, long[] to, int at, long lives, long cells) {
        long dying = ~(from[at] | cellsIn(0, from, at));
        long oldest = cellsIn(stateCount - 1, from, at);
        long altered = replace(to, at, lives & ~dying, cells);
        long carry = dying | (from[at] & ~lives);
        for (int offset = planeLength; offset < length(); offset += planeLength) {
            altered |= replace(to, at + offset, (from[at + offset] ^ carry) & ~oldest, cells);
            carry &= from[at + offset];
        }
        return altered;
    }

    private static long replace(long[] words, int at, long word, long cells) {
        long altered = (words[at] ^ word) & cells;
        words[at] ^= altered;
        return altered;
    }
}
