package dev.lifekit.internal.rule;

/**
 * Which of the eight cells around a cell are counted. A 3x3 block is a number from 0 to 511, with one bit for each cell, row
 * by row from the top bit down, as in MAP strings:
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

    /** Whether the cell at a place in the block is counted. Places run from 0 to 8 in reading order. */
    boolean includes(int cell) {
        return (counted >> (8 - cell) & 1) != 0;
    }

    /** The letters that tell the arrangements of a neighbour count apart, in alphabetical order. */
    String letters(int count) {
        return switch (this) {
            case MOORE -> Hensel.letters(count);
            case HEXAGONAL -> HexagonalLetters.letters(count);
            case VON_NEUMANN -> "";
        };
    }

    char letterOf(int block) {
        return switch (this) {
            case MOORE -> Hensel.letterOf(block);
            case HEXAGONAL -> HexagonalLetters.letterOf(block);
            case VON_NEUMANN -> Hensel.NONE;
        };
    }

    /** The bit of the cell at an offset from the centre. */
    public static int bit(int dx, int dy) {
        return 1 << (4 - 3 * dy - dx);
    }
}
