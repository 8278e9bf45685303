package dev.lifekit.internal.engine.patch.board;

import dev.lifekit.internal.space.Surface;
import java.util.BitSet;

/** Decides which blocks of a board the next pass works on: those that changed or were edited, and their neighbours. */
final class BlockSchedule {
    private final Blocks board;
    private final boolean edgesAreTangled;
    private final BitSet stirred;
    private final BitSet edited;
    private final BitSet awake;

    /** The blocks whose buffers may differ. A reader that finds one the same in both may take it out. */
    final BitSet unlike;

    private final int[] blocks;
    private final boolean[] changed;
    private int count;

    /** For each block, the one pass in which it may be stepped without new margins, and by how many generations. */
    private final long[] marginPass;

    private final byte[] marginLeft;
    private long pass = 1;

    BlockSchedule(Blocks board, Surface surface) {
        this.board = board;
        edgesAreTangled = surface.hasTangledEdges();
        blocks = new int[board.newer.length];
        changed = new boolean[blocks.length];
        marginPass = new long[blocks.length];
        marginLeft = new byte[blocks.length];
        stirred = new BitSet(blocks.length);
        edited = new BitSet(blocks.length);
        awake = new BitSet(blocks.length);
        unlike = new BitSet(blocks.length);
    }

    void noteEdit(int block) {
        edited.set(block);
        pass += 2; // any margin may hold a copy of the edited cells
    }

    /** Whether the last pass had no block to work on, and none has been edited since. The next needs no plan. */
    boolean isAsleep() {
        return count == 0 && edited.isEmpty();
    }

    /** Lists the blocks of the next pass in memory order, and returns how many there are. */
    int plan() {
        stirred.or(edited);
        if (count == blocks.length && stirred.nextClearBit(0) == count) {
            return count;
        }
        awake.clear();
        boolean edgeStirred = false;
        for (int block = stirred.nextSetBit(0); block >= 0; block = stirred.nextSetBit(block + 1)) {
            edgeStirred |= wakeAround(board.columnOf(block), board.bandOf(block));
        }
        if (edgeStirred && edgesAreTangled) {
            wakeEdges();
        }
        count = 0;
        for (int block = awake.nextSetBit(0); block >= 0; block = awake.nextSetBit(block + 1)) {
            blocks[count++] = block;
        }
        return count;
    }

    /** Returns whether the block lies on an edge. */
    private boolean wakeAround(int column, int band) {
        boolean onEdge = false;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                awake.set(board.block(board.columns.beside(column, dx), board.bands.beside(band, dy)));
                onEdge |= board.columns.isEnd(column, dx) || board.bands.isEnd(band, dy);
            }
        }
        return onEdge;
    }

    private void wakeEdges() {
        int width = board.columns.count();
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

    /** Any thread may report on its own items. */
    void report(int item, boolean didChange, int margin) {
        changed[item] = didChange;
        marginPass[blocks[item]] = pass + 1;
        marginLeft[blocks[item]] = (byte) margin;
    }

    /** Takes in the reports of a finished pass. */
    void finish() {
        pass++;
        unlike.or(awake);
        stirred.clear();
        stirred.or(edited);
        edited.clear();
        for (int item = 0; item < count; item++) {
            if (changed[item]) {
                stirred.set(blocks[item]);
            }
        }
    }

    double shareAwake() {
        return count == 0 && !edited.isEmpty() ? 1 : (double) count / blocks.length;
    }
}
