package dev.lifekit.internal.quadtree;

import dev.lifekit.internal.space.StateVisitor;

/**
 * Turns bit planes back into states. Trees and engines store up to 64 cells of a row as one word of live cells, and one
 * more word for each bit of (state - 1):
 *
 * <pre>
 *   state     0 1 2 3 4
 *   live      0 1 1 1 1
 *   bit 0     0 0 1 0 1
 *   bit 1     0 0 0 1 1
 * </pre>
 */
public final class StateBits {
    /**
     * Reads a word of a bit plane from a store of cells, of type {@code S}. The store is passed as an argument, because
     * a lambda that captured it would have to be allocated.
     */
    public interface WordReader<S> {
        /** Returns bit number {@code bit} of (state - 1) for each cell in one row of a patch, packed into a long. */
        long word(S store, int bit, int patch, int row);
    }

    private StateBits() {}

    /**
     * Returns the state of one live cell in a word of 64. {@code cell} is a mask with only that cell's bit set, and
     * {@code bits[i]} holds bit i of (state - 1) for all 64 cells.
     */
    public static int stateOf(long cell, long[] bits) {
        int state = 1;
        for (int bit = 0; bit < bits.length; bit++) {
            state += Long.bitCount(bits[bit] & cell) << bit;
        }
        return state;
    }

    /**
     * Groups the {@code live} cells of a row by state, and calls the visitor once for each group. {@code bits[i]} holds
     * bit i of (state - 1) for each of the row's 64 cells.
     */
    static void split(long x, long y, long live, long[] bits, StateVisitor visitor) {
        split(x, y, live, bits.length, (words, bit, patch, row) -> words[bit], bits, 0, 0, visitor);
    }

    /**
     * Groups the {@code live} cells of a row by state, and calls the visitor once for each group. {@code reader}
     * fetches the cells' states from {@code store}, one bit plane at a time.
     */
    public static <S> void split(
            long x,
            long y,
            long live,
            int bitCount,
            WordReader<S> reader,
            S store,
            int patch,
            int row,
            StateVisitor visitor) {
        while (live != 0) {
            // Find the state of the first cell, and keep the cells that agree with it in every bit.
            long first = Long.lowestOneBit(live);
            long alike = live;
            int state = 1;
            for (int bit = 0; bit < bitCount; bit++) {
                long word = reader.word(store, bit, patch, row);
                int value = Long.bitCount(word & first);
                alike &= word ^ (value - 1L);
                state += value << bit;
            }
            visitor.visit(x, y, alike, state);
            live ^= alike;
        }
    }
}
