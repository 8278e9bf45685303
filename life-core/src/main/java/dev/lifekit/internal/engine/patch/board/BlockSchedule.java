package dev.lifekit.internal.engine.patch.board;

import dev.lifekit.internal.engine.patch.Summaries;
import dev.lifekit.internal.space.Surface;
import java.util.BitSet;

/** Decides which blocks of a board the next pass works on: those that changed or were edited, and their neighbours. */
final class BlockSchedule {
    private final BlockGrid grid;
    private final Summaries summaries;
    private final boolean edgesAreTangled;
    private final BitSet changed; // unlike two passes ago, or edited just before the last pass
    private final BitSet edited; // since the last pass
    private final BitSet awake;

    // The items of a pass: the blocks that are awake, and whether the pass changed each.
    private final int[] blocks;
    private final boolean[] results;
    private int count;

    /** For each block, the number of the pass for which its stored margins are up to date. */
    private final long[] marginPass;

    /** For each block, how many generations those margins are good for. */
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
        forgetMargins(); // any of them may hold a copy of the edited cells
    }

    /** Makes the stored margins of every block count as out of date. */
    void forgetMargins() {
        pass += 2;
    }

    /** Whether the last pass had no block to work on, and none has been edited since. The next needs no plan. */
    boolean isAsleep() {
        return count == 0 && edited.isEmpty();
    }

    /** Lists the blocks of the next pass in memory order, and returns how many there are. */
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

    /** Wakes a block and its neighbours, and returns whether the block lies on an edge of the board. */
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

    /** The generations for which the margins that a block's newer array holds are still good. */
    int marginLeft(int block) {
        return marginPass[block] == pass ? marginLeft[block] : 0;
    }

    /** Records the result of stepping one item. Threads may call this at once for different items. */
    void report(int item, boolean didChange, int margin) {
        results[item] = didChange;
        marginPass[blocks[item]] = pass + 1;
        marginLeft[blocks[item]] = (byte) margin;
    }

    /** Takes in the reports of a finished pass. */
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
