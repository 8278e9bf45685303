package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.rule.Diagram;

/**
 * Does the work of {@link WindowStepper} for two generations, faster, if a rule has at most 16 states and reads no
 * corners. The five cells of a neighbourhood then index one table, and a row of the window is an {@code int}.
 */
final class VonNeumannStepper {
    /** Indexed by the cells south, north, east, centre and west, from the high four bits down. */
    private final byte[] table;

    VonNeumannStepper(Diagram diagram) {
        int states = diagram.stateCount();
        table = new byte[bytesFor(diagram)];
        for (int upright = 0; upright < states * states; upright++) {
            int n = upright % states;
            int s = upright / states;
            for (int across = 0; across < states * states * states; across++) {
                int w = across % states;
                int c = across / states % states;
                int e = across / states / states;
                table[s << 16 | n << 12 | e << 8 | c << 4 | w] = (byte) diagram.next(0, n, 0, w, c, e, 0, s, 0);
            }
        }
    }

    static boolean suits(Diagram diagram) {
        return !diagram.readsCorners() && LeafFormat.forStates(diagram.stateCount()) == LeafFormat.NIBBLES;
    }

    static int bytesFor(Diagram diagram) {
        return diagram.stateCount() << 16;
    }

    /** The block at the centre of a window, two generations later. */
    long centre(long nw, long ne, long sw, long se) {
        int row1 = row(nw, ne, 32);
        int row2 = row(nw, ne, 16);
        int row3 = row(nw, ne, 48);
        int row4 = row(sw, se, 0);
        int row5 = row(sw, se, 32);
        int row6 = row(sw, se, 16);
        int next1 = middleFour(row(nw, ne, 0), row1, row2);
        int next2 = middleSix(row1, row2, row3);
        int next3 = middleSix(row2, row3, row4);
        int next4 = middleSix(row3, row4, row5);
        int next5 = middleSix(row4, row5, row6);
        int next6 = middleFour(row5, row6, row(sw, se, 48));
        return inBlock(middleFour(next1, next2, next3), 0)
                | inBlock(middleFour(next2, next3, next4), 32)
                | inBlock(middleFour(next3, next4, next5), 16)
                | inBlock(middleFour(next4, next5, next6), 48);
    }

    /** The row that starts at the same bit of two blocks, side by side. */
    private static int row(long west, long east, int bit) {
        return ((int) (west >>> bit) & 0xFFFF) | (int) (east >>> bit) << 16;
    }

    private static long inBlock(int middleFour, int bit) {
        return (long) (middleFour >>> 8) << bit;
    }

    private int middleSix(int above, int here, int below) {
        return next(above, here, below, 4) | middleFour(above, here, below) | next(above, here, below, 24);
    }

    private int middleFour(int above, int here, int below) {
        return next(above, here, below, 8)
                | next(above, here, below, 12)
                | next(above, here, below, 16)
                | next(above, here, below, 20);
    }

    /** The next state of the cell that starts at a bit of a row, at that bit. */
    private int next(int above, int here, int below, int bit) {
        return table[(below >>> bit & 0xF) << 16 | (above >>> bit & 0xF) << 12 | (here >>> (bit - 4) & 0xFFF)] << bit;
    }
}
