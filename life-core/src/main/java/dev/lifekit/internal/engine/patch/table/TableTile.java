package dev.lifekit.internal.engine.patch.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A square of cells, with one array for the present generation and one that the next pass writes. It also records which
 * cells changed and which must be stepped. Cells off the board stay 0.
 */
final class TableTile {
    /**
     * The bytes that a tile takes apart from its cells: its objects, and its share of the arrays that are indexed by
     * tile number.
     */
    private static final int OVERHEAD_BYTES = 600;

    final long x;

    final long y;

    /** The width and height of the part of the tile that is on the board. */
    final int width;

    final int height;

    final long[][] buffers;

    /** The tile's number in the {@code TileIndex}, which may change when other tiles are removed. */
    int number;

    /** A box around the cells that are not as they were two generations ago. */
    final Box changed = new Box();

    /** A box around the cells edited since the last pass. They and their neighbours stay awake for two passes. */
    final Box edited = new Box();

    /** A box around the cells of this tile that the coming pass must step. */
    final Box due = new Box();

    /** A box around the cells whose values the pass has changed in the buffer that it writes. */
    final Box rewritten = new Box();

    /** A box around the cells whose next state the pass has chosen at random. */
    final Box random = new Box();

    /**
     * The rows that changed in each column of words, which {@link DiagramStepper} uses to skip words. It has length 0
     * for a long-range rule.
     */
    final long[] changedRows;

    /**
     * The number of coming passes that must not use {@link #changedRows} to skip cells. After an edit or an interrupt,
     * that array does not list every change.
     */
    int coarsePasses;

    /**
     * Whether the buffer that the next pass writes may hold wrong cells, for example from a pass that did not finish.
     */
    boolean olderIsUnknown;

    /** Whether this tile is in {@link TableSchedule}'s list of the tiles that have changed or been edited. */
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

    /** Whether the tile is empty and asleep, so that it can be removed. */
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

    void forgetChanges() {
        Arrays.fill(changedRows, 0);
        changed.clear();
        edited.clear();
        due.clear();
        isListed = olderIsUnknown = false;
        nextListed = null;
    }
}
