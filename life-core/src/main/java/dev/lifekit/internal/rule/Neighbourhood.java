package dev.lifekit.internal.rule;

/**
 * Which of the eight cells around a cell are counted. A 3x3 block is a number from 0 to 511, with one bit for each
 * cell, row by row from the top bit down, as in MAP strings:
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

    /** The number of different 3x3 blocks of live and dead cells. */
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

    /** Whether a cell of the 3x3 block counts as a neighbour. The cells are numbered from 0 to 8, row by row. */
    boolean includes(int cell) {
        return (counted >> (8 - cell) & 1) != 0;
    }

    /**
     * Whether a rule is one for the hexagonal grid, given a bit mask of the neighbours that can change its result.
     * Those must all be hexagonal neighbours, with at least one on each of the grid's three axes.
     */
    static boolean isHexagonal(int read) {
        return (read & ~(HEXAGONAL.counted | CENTRE)) == 0
                && (read & (bit(-1, 0) | bit(1, 0))) != 0
                && (read & (bit(0, -1) | bit(0, 1))) != 0
                && (read & (bit(-1, -1) | bit(1, 1))) != 0;
    }

    /** The letters that name the different arrangements of {@code count} live neighbours, in alphabetical order. */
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

    /** The bit that stands for the cell at offset (dx, dy) from the centre, in the nine-bit number of a 3x3 block. */
    public static int bit(int dx, int dy) {
        return 1 << (4 - 3 * dy - dx);
    }
}
