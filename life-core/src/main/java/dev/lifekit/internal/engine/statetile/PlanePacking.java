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
    public void setState(long[] words, int start, int x, int y, int state) {
        for (int plane = 0; plane < planes; plane++) {
            int at = start + plane * planeLength + x / Long.SIZE * side + y;
            words[at] = (words[at] & ~(1L << x)) | (long) (codeOf(state) >> plane & 1) << x;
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
     * Writes the next states of some {@code cells} of the word at {@code from} to the word at {@code to}, given where the counts
     * allow a birth or a survival. Returns the cells that this alters there.
     */
    long step(long[] words, int from, int to, long lives, long cells) {
        if (planes == 1) {
            return write(words, to, lives, cells);
        }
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
