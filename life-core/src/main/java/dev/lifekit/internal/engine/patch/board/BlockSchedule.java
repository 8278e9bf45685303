package dev.lifekit.internal.engine.patch.board;

import dev.lifekit.internal.engine.patch.Summaries;
import dev.lifekit.internal.space.Surface;
import java.util.BitSet;

/**
 * Decides which blocks (the patches of a finite board) the next pass steps: those that changed or were edited, and
 * their neighbours.
 */
final class BlockSchedule {
    private final BlockGrid grid;
    private final Summaries summaries;
    private final boolean edgesAreTangled;
    // The patches that differ from two passes ago, or were edited just before the last pass.
    private final BitSet changed;
    private final BitSet edited; // the patches edited since the last pass
    private final BitSet awake;

    // The numbers of the patches that a pass steps, and whether the pass changed each. Variables named item are indexes
    // into these arrays.
    private final int[] blocks;
    private final boolean[] results;
    private int count;

    /** For each patch, the number of the pass for which its stored margins are up to date. */
    private final long[] marginPass;

    /** For each patch, how many generations can still be computed from its stored margins. */
    private final byte[] marginLeft;

    private long pass = 1;

    BlockSchedule(BlockGrid grid, Surface surface, Summaries summaries) {
        this.grid = grid;
        this.summaries = summaries;
        summaries.resize(grid.end());
        edgesAreTangled = surface.hasIrregularEdges();
        blocks = new int[grid.end()];
        results = new boolean[blocks.length];
        marginPass = new long[blocks.length];
        marginLeft = new byte[blocks.length];
        changed = new BitSet(blocks.length);
        edited = new BitSet(blocks.length);
        awake = new BitSet(blocks.length);
    }

    void noteEdit(int block) {
        edited.set(block);
        forgetMargins(); // any margin may hold a copy of the edited cells
    }

    /** Makes the stored margins of every patch count as out of date. */
    void forgetMargins() {
        pass += 2;
    }

    /**
     * Whether the whole board sleeps: the last pass stepped no patch, and none has been edited since. The next pass can
     * then skip {@link #plan}.
     */
    boolean isAsleep() {
        return count == 0 && edited.isEmpty();
    }

    /** Lists the patches that the next pass must step, in memory order, and returns how many there are. */
    int plan() {
        changed.or(edited);
        if (count == blocks.length && changed.nextClearBit(0) == count) {
            return count;
        }
        awake.clear();
        boolean edgeChanged = false;
        for (int block = changed.nextSetBit(0); block >= 0; block = changed.nextSetBit(block + 1)) {
            edgeChanged |= wakeAround(grid.columnOf(block), grid.bandOf(block));
        }
        if (edgeChanged && edgesAreTangled) {
            wakeEdges();
        }
        count = 0;
        for (int block = awake.nextSetBit(0); block >= 0; block = awake.nextSetBit(block + 1)) {
            blocks[count++] = block;
        }
        return count;
    }

    /** Wakes a patch and its neighbours, and returns whether the patch lies on an edge of the board. */
    private boolean wakeAround(int column, int band) {
        boolean onEdge = false;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                awake.set(grid.block(grid.columns.beside(column, dx), grid.bands.beside(band, dy)));
                onEdge |= grid.columns.isEnd(column, dx) || grid.bands.isEnd(band, dy);
            }
        }
        return onEdge;
    }

    private void wakeEdges() {
        int width = grid.columns.count();
        awake.set(0, width);
        awake.set(blocks.length - width, blocks.length);
        for (int first = 0; first < blocks.length; first += width) {
            awake.set(first);
            awake.set(first + width - 1);
        }
    }

    int block(int item) {
        return blocks[item];
    }

    /** Returns how many generations can still be computed from the margins stored with a patch's present cells. */
    int marginLeft(int block) {
        return marginPass[block] == pass ? marginLeft[block] : 0;
    }

    /**
     * Records the result of stepping the patch at index {@code item} in this pass's list. Threads may call this at the
     * same time for different items.
     */
    void report(int item, boolean didChange, int margin) {
        results[item] = didChange;
        marginPass[blocks[item]] = pass + 1;
        marginLeft[blocks[item]] = (byte) margin;
    }

    /** Ends a pass, and marks as changed each patch that {@link #report} said had changed. */
    void finish() {
        pass++;

        changed.clear();
        changed.or(edited);
        edited.clear();
        for (int item = 0; item < count; item++) {
            if (results[item]) {
                changed.set(blocks[item]);
                summaries.invalidate(blocks[item]);
            }
        }
    }

    double shareAwake() {
        return count == 0 && !edited.isEmpty() ? 1 : (double) count / blocks.length;
    }
}
