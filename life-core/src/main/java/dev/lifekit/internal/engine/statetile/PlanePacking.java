package dev.lifekit.internal.engine.statetile;

/**
 * A bit for each cell, for long ranges, which count only state 1. Plane 0 holds the cells in that state. If cells age, further
 * planes hold the bits of (state - 1). A tile is at least twice the range wide, so that much of what it reads is its own.
 */
final class PlanePacking implements Packing {
    private final int side;
    private final int stateCount;
    private final int planes;
    private final int planeLength;

    PlanePacking(int range, int stateCount) {
        this.stateCount = stateCount;
        side = Math.max(Long.SIZE, Integer.highestOneBit(4 * range - 1));
        planes = 1 + Integer.SIZE - Integer.numberOfLeadingZeros(stateCount - 2);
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

    /** A bit for each plane. */
    private static int codeOf(int state) {
        return state <= 1 ? state : (state - 1) << 1;
    }

    @Override
    public int state(long[] words, int start, int x, int y) {
        int code = 0;
        for (int plane = 0; plane < planes; plane++) {
            code |= (int) (words[start + plane * planeLength + x / Long.SIZE * side + y] >>> x & 1) << plane;
        }
        return code <= 1 ? code : (code >> 1) + 1;
    }

    @Override
    public void fill(long[] words, int start, int x, int y, long cells, int state) {
        for (int plane = 0; plane < planes; plane++) {
            write(words, start + plane * planeLength + x / Long.SIZE * side + y, -(codeOf(state) >> plane & 1), cells);
        }
    }

    @Override
    public long cellsIn(int state, long[] words, int start, int x, int y) {
        return cellsIn(state, words, start + x / Long.SIZE * side + y);
    }

    private long cellsIn(int state, long[] words, int at) {
        long cells = -1;
        for (int plane = 0; plane < planes; plane++) {
            cells &= words[at + plane * planeLength] ^ ((codeOf(state) >> plane & 1) - 1L);
        }
        return cells;
    }

    /**
     * Writes the next states of some {@code cells} of the words from {@code start} to {@code end} of a plane, from one buffer to the
     * other. {@code lives} says where the counts allow a birth or a survival, and is left holding the cells that were altered.
     * Returns the union of those.
     */
    long step(long[] words, int from, int to, long[] lives, int start, int end, long cells) {
        long union = 0;
        if (planes == 1) {
            for (int i = start; i < end; i++) {
                lives[i] = write(words, to + i, lives[i], cells);
                union |= lives[i];
            }
        } else {
            for (int i = start; i < end; i++) {
                lives[i] = age(words, from + i, to + i, lives[i], cells);
                union |= lives[i];
            }
        }
        return union;
    }

    private long age(long[] words, int from, int to, long lives, long cells) {
        long dying = ~(words[from] | cellsIn(0, words, from));
        long oldest = cellsIn(stateCount - 1, words, from);
        long altered = write(words, to, lives & ~dying, cells);
        long carry = dying | (words[from] & ~lives);
        for (int offset = planeLength; offset < length(); offset += planeLength) {
            altered |= write(words, to + offset, (words[from + offset] ^ carry) & ~oldest, cells);
            carry &= words[from + offset];
        }
        return altered;
    }

    private static long write(long[] words, int at, long word, long cells) {
        long altered = (words[at] ^ word) & cells;
        words[at] ^= altered;
        return altered;
    }
}
