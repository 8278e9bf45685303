package dev.lifekit.internal.engine.patch.table;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A square of cells in both buffers, and what the schedule knows of it. Cells off the board stay 0. */
final class TableTile {
    /** The objects, and their share of the lists. */
    private static final int OVERHEAD_BYTES = 560;

    /** The top-left cell. */
    final long x;

    final long y;

    /** How much of the tile is on the board. */
    final int width;

    final int height;

    final long[][] buffers;

    /** Holds the cells that are not as they were two generations ago. */
    final Box changed = new Box();

    /** Holds the cells edited since the last pass. They count as changed before the next pass and again after it. */
    final Box edited = new Box();

    /** What the pass works on. */
    final Box due = new Box();

    /** Holds the cells that the pass has altered in the older buffer. */
    final Box rewritten = new Box();

    /** {@link DiagramStepper}'s finer record of the changes. */
    final long[] changedRows = new long[3 * BytePacking.COLUMNS];

    /** For how many more passes that record is incomplete, because of an edit or an interrupt. */
    int coarsePasses;

    /** Whether an abandoned pass may have written to the older buffer. */
    boolean spoiled;

    boolean isStirred;

    @Nullable
    TableTile nextStirred;

    TableTile(long x, long y, Packing packing, int width, int height) {
        this.x = x;
        this.y = y;
        this.width = width;
        this.height = height;
        buffers = new long[2][packing.length()];
    }

    static long bytes(Packing packing) {
        return 2L * Long.BYTES * packing.length() + OVERHEAD_BYTES;
    }

    /** Whether the tile could be dropped, and nothing be lost. */
    boolean isIdle() {
        return !isStirred && due.isEmpty() && isBlank(buffers[0]) && isBlank(buffers[1]);
    }

    private static boolean isBlank(long[] words) {
        boolean blank = true;
        for (int i = 0; blank && i < words.length; i++) {
            blank = words[i] == 0;
        }
        return blank;
    }

    /** Forgets all but the cells. */
    void forgetChanges() {
        Arrays.fill(changedRows, 0);
        changed.clear();
        edited.clear();
        due.clear();
        isStirred = spoiled = false;
        nextStirred = null;
    }
}
