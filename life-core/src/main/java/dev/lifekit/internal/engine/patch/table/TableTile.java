package dev.lifekit.internal.engine.patch.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A square of cells in both buffers, and what the schedule knows of it. Cells off the board stay 0. */
final class TableTile {
    /** A tile's objects apart from its cells, and its share of the arrays that are indexed by tile number. */
    private static final int OVERHEAD_BYTES = 560;

    /** The top-left cell. */
    final long x;

    final long y;

    /** How much of the tile is on the board. */
    final int width;

    final int height;

    final long[][] buffers;

    /** Its number in the index, which changes when other tiles are removed. */
    int number;

    /** Holds the cells that are not as they were two generations ago. */
    final Box changed = new Box();

    /** Holds the cells edited since the last pass. They count as changed before the next pass and again after it. */
    final Box edited = new Box();

    /** Holds the cells that the pass must step. */
    final Box due = new Box();

    /** Holds the cells that the pass has altered in the older buffer. */
    final Box rewritten = new Box();

    /** {@link DiagramStepper}'s finer record of the changes. A long range has no use for it, and leaves it empty. */
    final long[] changedRows;

    /** For how many more passes that record is incomplete, because of an edit or an interrupt. */
    int coarsePasses;

    /** Whether an abandoned pass may have written to the older buffer. */
    boolean olderIsUnknown;

    /** Whether it is in the schedule's list of the tiles that have changed or been edited. */
    boolean isListed;

    @Nullable
    TableTile nextListed;

    TableTile(long x, long y, Packing packing, int width, int height) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        buffers = new long[2][packing.length()];
        changedRows = new long[packing instanceof BytePacking ? 3 * BytePacking.COLUMNS : 0];
    }

    static long bytes(Packing packing) {
        return 2L * Long.BYTES * packing.length() + OVERHEAD_BYTES;
    }

    /** Whether the tile could be dropped, and nothing be lost. */
    boolean isIdle() {
        return !isListed && due.isEmpty() && isEmpty(buffers[0]) && isEmpty(buffers[1]);
    }

    private static boolean isEmpty(long[] words) {
        boolean empty = true;
        for (int i = 0; empty && i < words.length; i++) {
            empty = words[i] == 0;
        }
        return empty;
    }

    /** Forgets all but the cells. */
    void forgetChanges() {
        Arrays.fill(changedRows, 0);
        changed.clear();
        edited.clear();
        due.clear();
        isListed = olderIsUnknown = false;
        nextListed = null;
    }
}
