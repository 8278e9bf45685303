package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;

import dev.lifekit.internal.rule.Diagram;
import dev.lifekit.internal.support.Hashing;

/**
 * Steps the smallest squares of HashLife, those of four leaves, for rules of more than two states. It continues
 * HashLife's recursion one level further down, with <em>blocks</em> in place of nodes. A block is a quadrant of a leaf,
 * and fits in one long. A <em>window</em> is 2x2 blocks, and its result is the block at its centre after stepping.
 * These results are cached, which pays because patterns such as wire circuits have few distinct windows.
 */
final class DiagramBaseCase implements BaseCase {
    /**
     * The number of blocks (quadrants of a leaf) along one side of a square of four leaves. It is also the distance in
     * the array between a block and the one below it.
     */
    private static final int STRIDE = 4;

    private static final int MOST_WINDOWS = 9;

    /**
     * The longs in one entry of the cache: four for the quadrants of a leaf-sized square, and one for its centre after
     * stepping. A new entry is all zeros, which is valid because empty space stays empty.
     */
    private static final int ENTRY_WORDS = 5;

    private static final int RESULT = 4;

    private static final int BYTES_PER_ENTRY = ENTRY_WORDS * Long.BYTES;
    private static final int BYTES_PER_SQUARE =
            SQUARE_WORDS * Long.BYTES + (2 * MOST_WINDOWS + 4) * Integer.BYTES + WindowStepper.BYTES_PER_SQUARE;

    private final LeafFormat format;
    private final WindowStepper stepper;
    private final long[] blocks;

    // A square of four leaves is advanced by stepping nine overlapping leaf-sized squares, and then four that are made
    // of their results. These arrays give the index in blocks[] at which each of those smaller squares starts.
    private final int[] nineOfEach;
    private final int[] fourOfEach;

    private final long[] cache;
    private final int cacheShift;
    private final int[] entries;

    /**
     * For each quadrant of a window (a leaf-sized square), a mask of the cells that can affect the window's result.
     * Clearing the other cells makes more windows equal, so more of them are found in the cache.
     */
    private final long[] masks;

    /**
     * Makes a base case that steps up to {@code batch} squares at once. The size of its cache, {@code entryCount}, must
     * be a power of two.
     */
    DiagramBaseCase(Diagram diagram, int batch, int entryCount) {
        format = LeafFormat.forStates(diagram.stateCount());
        stepper = new WindowStepper(diagram, batch);
        blocks = new long[SQUARE_WORDS * batch];
        nineOfEach = listWindows(3, batch);
        fourOfEach = listWindows(2, batch);
        cache = new long[ENTRY_WORDS * entryCount];
        cacheShift = Long.SIZE - Integer.numberOfTrailingZeros(entryCount);
        entries = new int[nineOfEach.length];
        masks = stepper.cellsThatMatter();
    }

    static long bytesFor(int batch, int entryCount) {
        return (long) batch * BYTES_PER_SQUARE + (long) entryCount * BYTES_PER_ENTRY;
    }

    private static int[] listWindows(int across, int batch) {
        int[] windows = new int[across * across * batch];
        for (int i = 0; i < windows.length; i++) {
            windows[i] = SQUARE_WORDS * (i / (across * across)) + STRIDE * (i / across % across) + i % across;
        }
        return windows;
    }

    @Override
    public void step(long[] squares, int count, int generations, int parity, long[] centres) {
        for (int square = 0; square < count; square++) {
            cut(squares, SQUARE_WORDS * square);
        }
        int secondHalf = Math.min(generations, stepper.mostGenerations());
        stepWindows(nineOfEach, 9 * count, generations - secondHalf);
        stepWindows(fourOfEach, 4 * count, secondHalf);
        for (int square = 0; square < count; square++) {
            int north = SQUARE_WORDS * square;
            int south = north + STRIDE;
            centres[LEAF_WORDS * square] = format.west(blocks[north], blocks[north + 1]);
            centres[LEAF_WORDS * square + 1] = format.east(blocks[north], blocks[north + 1]);
            centres[LEAF_WORDS * square + 2] = format.west(blocks[south], blocks[south + 1]);
            centres[LEAF_WORDS * square + 3] = format.east(blocks[south], blocks[south + 1]);
        }
    }

    private void cut(long[] squares, int start) {
        for (int y = 0; y < STRIDE; y++) {
            int west = start + 2 * (y & 1) + LEAF_WORDS * (y & 2);
            int east = west + LEAF_WORDS;
            blocks[start + STRIDE * y] = format.west(squares[west], squares[west + 1]);
            blocks[start + STRIDE * y + 1] = format.east(squares[west], squares[west + 1]);
            blocks[start + STRIDE * y + 2] = format.west(squares[east], squares[east + 1]);
            blocks[start + STRIDE * y + 3] = format.east(squares[east], squares[east + 1]);
        }
    }

    /**
     * Steps {@code count} leaf-sized squares, whose quadrants are each one long in {@link #blocks}. The stepped centre
     * of a square overwrites its NW quadrant.
     *
     * @param windows the index in {@code blocks} of each square's NW quadrant
     */
    private void stepWindows(int[] windows, int count, int generations) {
        if (generations == stepper.mostGenerations()) {
            findEntries(windows, count);
            takeResults(windows, count);
            return;
        }
        for (int i = 0; i < count; i++) {
            int at = windows[i];
            blocks[at] = stepper.centreAfter(
                    generations, blocks[at], blocks[at + 1], blocks[at + STRIDE], blocks[at + STRIDE + 1]);
        }
    }

    private void findEntries(int[] windows, int count) {
        long nw = masks[0];
        long ne = masks[1];
        long sw = masks[2];
        long se = masks[3];
        for (int i = 0; i < count; i++) {
            int at = windows[i];
            long north = (blocks[at] & nw) * Hashing.GOLDEN + (blocks[at + 1] & ne) * NodeIndex.MIXER;
            long south = (blocks[at + STRIDE] & sw) * Hashing.GOLDEN + (blocks[at + STRIDE + 1] & se) * NodeIndex.MIXER;
            entries[i] = ENTRY_WORDS * (int) (((Long.rotateLeft(north, 29) + south) * Hashing.GOLDEN) >>> cacheShift);
        }
    }

    private void takeResults(int[] windows, int count) {
        for (int i = 0; i < count; i++) {
            int at = windows[i];
            int entry = entries[i];
            long nw = blocks[at] & masks[0];
            long ne = blocks[at + 1] & masks[1];
            long sw = blocks[at + STRIDE] & masks[2];
            long se = blocks[at + STRIDE + 1] & masks[3];
            if (((cache[entry] ^ nw) | (cache[entry + 1] ^ ne) | (cache[entry + 2] ^ sw) | (cache[entry + 3] ^ se))
                    != 0) {
                learn(entry, nw, ne, sw, se);
            }
            blocks[at] = cache[entry + RESULT];
        }
    }

    private void learn(int entry, long nw, long ne, long sw, long se) {
        cache[entry + RESULT] = stepper.centreAfter(stepper.mostGenerations(), nw, ne, sw, se);
        cache[entry] = nw;
        cache[entry + 1] = ne;
        cache[entry + 2] = sw;
        cache[entry + 3] = se;
    }
}
