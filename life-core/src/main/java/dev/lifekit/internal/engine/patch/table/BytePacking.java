package dev.lifekit.internal.engine.patch.table;

/** Stores a tile with a byte for each cell, for rules that look up the states of their neighbours. */
final class BytePacking implements Packing {
    static final int SIDE = Long.SIZE;
    static final int COLUMNS = SIDE / Lanes.COUNT;

    @Override
    public int side() {
        return SIDE;
    }

    @Override
    public int bitsPerCell() {
        return Byte.SIZE;
    }

    @Override
    public int length() {
        return COLUMNS * SIDE;
    }

    @Override
    public int state(long[] words, int x, int y) {
        return Lanes.get(words[x / Lanes.COUNT * SIDE + y], x % Lanes.COUNT);
    }

    @Override
    public boolean write(long[] words, int x, int y, long cells, long alive) {
        long altered = 0;
        for (int column = firstColumn(cells); column < endColumn(cells); column++) {
            long wrong = (words[column * SIDE + y] & (lanes(cells, column) * 0xFF)) ^ lanes(alive, column);
            words[column * SIDE + y] ^= wrong;
            altered |= wrong;
        }
        return altered != 0;
    }

    @Override
    public void setStateBit(long[] words, int x, int y, long cells, int bit) {
        for (int column = firstColumn(cells); column < endColumn(cells); column++) {
            words[column * SIDE + y] += lanes(cells, column) << bit;
        }
    }

    private static int firstColumn(long cells) {
        return Long.numberOfTrailingZeros(cells) / Lanes.COUNT;
    }

    private static int endColumn(long cells) {
        return COLUMNS - Long.numberOfLeadingZeros(cells) / Lanes.COUNT;
    }

    private static long lanes(long cells, int column) {
        return Lanes.fromBits(cells >>> (Lanes.COUNT * column));
    }

    @Override
    public long differences(long[] words, long[] others, int x, int y) {
        long cells = 0;
        for (int column = 0; column < COLUMNS; column++) {
            int at = column * SIDE + y;
            cells |= Lanes.toBits(Lanes.nonZero(words[at] ^ others[at])) << (Lanes.COUNT * column);
        }
        return cells;
    }

    @Override
    public long cellsIn(int state, long[] words, int x, int y) {
        long cells = 0;
        for (int column = 0; column < COLUMNS; column++) {
            cells |= Lanes.toBits(Lanes.equalTo(words[column * SIDE + y], state)) << (Lanes.COUNT * column);
        }
        return cells;
    }
}
