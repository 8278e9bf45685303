package dev.lifekit.internal.engine.hashlife;

/**
 * How the 256 bits of a leaf hold a square of cells, row after row from the low bits of the first word. The more states
 * a rule has, the smaller the square. Branches are the same in every format.
 */
final class LeafFormat {
    /** The format for two states: a leaf is 16x16 cells of one bit. */
    static final LeafFormat BITS = new LeafFormat(4, 0x00FF00FF00FF00FFL);

    /** The format for 3 to 16 states: a leaf is 8x8 cells of four bits. */
    static final LeafFormat NIBBLES = new LeafFormat(3, 0x0000FFFF0000FFFFL);

    /** The format for more than 16 states: a leaf is 4x4 cells of sixteen bits. */
    static final LeafFormat SHORTS = new LeafFormat(2, 0x00000000FFFFFFFFL);

    private final int level;
    private final int cellBits;
    private final int halfRowBits;
    private final long westHalves;

    private LeafFormat(int level, long westHalves) {
        this.level = level;
        this.westHalves = westHalves;
        cellBits = 256 >> (2 * level);
        halfRowBits = cellBits << (level - 1);
    }

    static LeafFormat forStates(int stateCount) {
        return stateCount == 2 ? BITS : stateCount <= 16 ? NIBBLES : SHORTS;
    }

    int level() {
        return level;
    }

    int side() {
        return 1 << level;
    }

    int cellBits() {
        return cellBits;
    }

    boolean hasStates() {
        return cellBits > 1;
    }

    /**
     * Takes the same rows (one word) from each of two leaves that lie side by side. Returns those rows of the leaf
     * halfway between them: the east half of {@code west}, followed by the west half of {@code east}.
     */
    long between(long west, long east) {
        return ((west >>> halfRowBits) & westHalves) | ((east & westHalves) << halfRowBits);
    }

    /**
     * Takes two words of a leaf, and packs the west halves of their rows into one word. The rows are interleaved: if
     * {@code first} holds rows 0 and 1 and {@code second} holds rows 2 and 3, the order is 0, 2, 1, 3.
     *
     * <p>So a leaf's top two words give its NW quadrant here, and its NE quadrant with {@link #east}. The same methods
     * convert back: {@code west(nw, ne)} and {@code east(nw, ne)} are the leaf's top two words again.
     */
    long west(long first, long second) {
        return (first & westHalves) | ((second & westHalves) << halfRowBits);
    }

    long east(long first, long second) {
        return ((first >>> halfRowBits) & westHalves) | (second & ~westHalves);
    }

    /**
     * Takes two words of a leaf, and packs the middle halves of their rows into one word. The rows are interleaved, as
     * in {@link #west}.
     */
    long middle(long first, long second) {
        return west(first >>> (halfRowBits / 2), second >>> (halfRowBits / 2));
    }

    /**
     * The position among a leaf's 256 bits at which the state of a cell starts. The coordinates are taken modulo the
     * side of the leaf.
     */
    int firstBit(long x, long y) {
        return (int) (((y & (side() - 1)) << level) + (x & (side() - 1))) * cellBits;
    }

    /** Reads a cell's state from the word that holds it, given the cell's {@link #firstBit}. */
    int state(long word, int firstBit) {
        return (int) (word >>> firstBit) & ((1 << cellBits) - 1);
    }

    void setState(long[] words, int firstBit, int state) {
        words[firstBit >> 6] ^= (long) (state(words[firstBit >> 6], firstBit) ^ state) << firstBit;
    }
}
