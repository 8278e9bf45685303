package dev.lifekit.internal.rule;

/**
 * Which of the eight cells around a cell are counted. A 3x3 block is a number from 0 to 511, its cells read like a page
 * from the top bit down, as in MAP strings:
 *
 * <pre>
 *   256 128  64
 *    32  16   8
 *     4   2   1
 * </pre>
 */
public enum Neighbourhood {
    MOORE("", 0b111_101_111),
    VON_NEUMANN("V", 0b010_101_010),
    HEXAGONAL("H", 0b110_101_011);

    /** How many 3x3 blocks there are. */
    public static final int BLOCKS = 512;

    public static final int CENTRE = 0b000_010_000;
    public static final int FULL = BLOCKS - 1;

    private final String suffix;
    private final int counted;

    Neighbourhood(String suffix, int counted) {
        this.suffix = suffix;
        this.counted = counted;
    }

    String suffix() {
        return suffix;
    }

    public int size() {
        return Integer.bitCount(counted);
    }

    public int count(int block) {
        return Integer.bitCount(block & counted);
    }

    /** The bit of the cell at an offset from the centre. */
    public static int bit(int dx, int dy) {
        return 1 << (4 - 3 * dy - dx);
    }
}
