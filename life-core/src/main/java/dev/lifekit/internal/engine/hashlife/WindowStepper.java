package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.rule.Diagram;
import dev.lifekit.internal.support.Hashing;

/**
 * Steps a <em>window</em>, a square of cells the size of a leaf, and returns the cells at its centre. Each quadrant of
 * a window, and its centre, is a <em>block</em> of cells that fits in one long.
 *
 * <p>With more than 16 states a block is 2x2 cells, and the next state of each cell is looked up from the rule.
 *
 * <p>With up to 16 states a block is 4x4 cells, and its rows are stored in the order 0, 2, 1, 3. A small cache maps a
 * block to the next generation of its middle 2x2 cells. As in HashLife, nine overlapping blocks are looked up to
 * advance one generation, and four blocks made of their answers to advance a second.
 */
final class WindowStepper {
    /**
     * The cache has up to this many entries for each square in a batch (the squares that are stepped together). An
     * entry holds 4x4 cells and the next generation of their middle 2x2. A new entry is all zeros, which is valid
     * because empty space stays empty.
     */
    private static final int ENTRIES_PER_SQUARE = 128;

    static final int BYTES_PER_SQUARE = ENTRIES_PER_SQUARE * 2 * Long.BYTES;

    private static final long WITHOUT_CORNERS = 0x0FF0_FFFF_FFFF_0FF0L;

    private final Diagram diagram;
    private final LeafFormat format;
    private final long[] cache;
    private final int cacheShift;
    private final long masks;

    WindowStepper(Diagram diagram, int batch) {
        this.diagram = diagram;
        format = LeafFormat.forStates(diagram.stateCount());
        int entries = Integer.highestOneBit(ENTRIES_PER_SQUARE * batch);
        cache = new long[2 * entries];
        cacheShift = Long.SIZE - Integer.numberOfTrailingZeros(entries);
        masks = diagram.readsCorners() ? -1 : WITHOUT_CORNERS;
    }

    /**
     * The number of generations, 1 or 2, by which the centre half of a leaf-sized square can be advanced without
     * knowing any cell outside the square.
     */
    int mostGenerations() {
        return format.side() / 4;
    }

    /**
     * For each quadrant of a leaf-sized square, a mask of the cells that can affect the centre within
     * {@link #mostGenerations}.
     */
    long[] cellsThatMatter() {
        long[] leaf = new long[Arena.LEAF_WORDS];
        for (int y = 0; y < format.side(); y++) {
            for (int x = 0; x < format.side(); x++) {
                if (diagram.readsCorners() || fromCentre(x) + fromCentre(y) <= mostGenerations()) {
                    format.setState(leaf, format.firstBit(x, y), (1 << format.cellBits()) - 1);
                }
            }
        }
        return new long[] {
            format.west(leaf[0], leaf[1]), format.east(leaf[0], leaf[1]),
            format.west(leaf[2], leaf[3]), format.east(leaf[2], leaf[3])
        };
    }

    private int fromCentre(int coordinate) {
        return Math.max(0, mostGenerations() - Math.min(coordinate, format.side() - 1 - coordinate));
    }

    /**
     * Takes the four quadrants of a leaf-sized square, and returns the quadrant-sized square at its centre after
     * {@code generations}, which is from 0 to {@link #mostGenerations}.
     */
    long centreAfter(int generations, long nw, long ne, long sw, long se) {
        if (generations == 0) {
            return format.middle(format.east(nw, ne), format.west(sw, se));
        }
        return mostGenerations() == 1
                ? nextMiddle(format.west(nw, ne), format.east(nw, ne), format.west(sw, se), format.east(sw, se))
                : stepBlocks(generations == 2, nw, ne, sw, se);
    }

    private long stepBlocks(boolean twice, long nw, long ne, long sw, long se) {
        long north = across(nw, ne);
        long south = across(sw, se);
        long n = middle(north, twice);
        long w = middle(down(nw, sw), twice);
        long c = middle(down(north, south), twice);
        long e = middle(down(ne, se), twice);
        long s = middle(south, twice);
        return join(
                nextMiddle(join(middle(nw, twice), n, w, c)),
                nextMiddle(join(n, middle(ne, twice), c, e)),
                nextMiddle(join(w, c, middle(sw, twice), s)),
                nextMiddle(join(c, e, s, middle(se, twice))));
    }

    /**
     * Takes two squares of 4x4 cells that are side by side, and returns the 4x4 cells that lie halfway between them.
     */
    private static long across(long west, long east) {
        return ((west >>> 8) & 0x00FF00FF00FF00FFL) | ((east << 8) & 0xFF00FF00FF00FF00L);
    }

    private static long down(long north, long south) {
        return ((north >>> 16) & 0x0000FFFF0000FFFFL) | ((south << 16) & 0xFFFF0000FFFF0000L);
    }

    /**
     * Joins four squares of 2x2 cells into one of 4x4. Each argument is laid out as a 4x4 square in which only the
     * top-left 2x2 cells are used.
     */
    private static long join(long nw, long ne, long sw, long se) {
        return nw | (ne << 8) | (sw << 16) | (se << 24);
    }

    private long middle(long block, boolean next) {
        return next ? nextMiddle(block) : ((block >>> 36) & 0xFF) | (((block >>> 20) & 0xFF) << 32);
    }

    private long nextMiddle(long wholeBlock) {
        long block = wholeBlock & masks;
        int entry = 2 * (int) (((block ^ (block >>> 29)) * Hashing.GOLDEN) >>> cacheShift);
        if (cache[entry] != block) {
            cache[entry + 1] = nextMiddle(block, block >>> 32, block >>> 16, block >>> 48);
            cache[entry] = block;
        }
        return cache[entry + 1];
    }

    /**
     * Takes four rows of four cells, and returns the next generation of the middle 2x2 cells. The returned long has the
     * upper two cells in its low half, and the lower two in its high half.
     */
    private long nextMiddle(long first, long second, long third, long fourth) {
        return nextTwo(first, second, third) | (nextTwo(second, third, fourth) << 32);
    }

    private long nextTwo(long above, long here, long below) {
        int bits = format.cellBits();
        return nextOne(above, here, below) | (nextOne(above >>> bits, here >>> bits, below >>> bits) << bits);
    }

    /** Returns the next state of the centre of 3x3 cells. Each argument has one row of them in its lowest bits. */
    private long nextOne(long above, long here, long below) {
        int bits = format.cellBits();
        return diagram.next(
                format.state(above, 0),
                format.state(above, bits),
                format.state(above, 2 * bits),
                format.state(here, 0),
                format.state(here, bits),
                format.state(here, 2 * bits),
                format.state(below, 0),
                format.state(below, bits),
                format.state(below, 2 * bits));
    }
}
