package dev.lifekit.internal.engine.patch.table;

/** A byte for each cell, for rules that look up the states of their neighbours. */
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
    public void fill(long[] words, int x, int y, long cells, int state) {
        for (; cells != 0; cells &= cells - 1) {
            int i = Long.numberOfTrailingZeros(cells);
            long change = state ^ state(words, i, y);
            words[i / Lanes.COUNT * SIDE + y] ^= change << (Byte.SIZE * (i % Lanes.COUNT));
        }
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
