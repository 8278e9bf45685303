package dev.lifekit.internal.engine.patch;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.TreeWalk;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.Surface;

/**
 * Edits the cells of patches in two stages. The first makes every patch that the edit needs, and may fail. The second
 * changes the cells, and cannot fail because it allocates nothing. So an edit is made whole or not at all.
 *
 * <p>A pattern has one quadtree for its live cells, and one more for each bit of (state - 1). The live cells are
 * written first, in state 1. Each further tree then sets its bit.
 */
final class PatchWriter {
    /**
     * The value of {@link #bit} while an edit writes which cells are alive. After that, {@code bit} is 0, 1 and so on,
     * while the edit writes that bit of each live cell's (state - 1).
     */
    private static final int LIVE = -1;

    /**
     * An edit checks whether it should stop after this many moves from one patch to another, which take a millisecond
     * at most.
     */
    private static final int MOVES_BETWEEN_CHECKS = 1 << 10;

    private final PatchEngine engine;
    private final PatchMap map;
    private final Buffers buffers;
    private final Surface surface;
    private final Bounds board;

    // The visitors are made in advance, because making a lambda allocates, and an edit must not allocate once it has
    // begun to change cells.
    private final TreeWalk.LeafVisitor patchMaker = this::makePatchesForLeaf;
    private final TreeWalk.LeafVisitor leafWriter = this::writeLeaf;
    private final RowVisitor rowWiper = this::wipeRow;

    // The arguments of the current edit. They are fields because the visitors that read them are made only once, before
    // any edit.
    private Quadtree tree = Quadtree.EMPTY;
    private Bounds wiped = Areas.NONE;
    private Blend blend = Blend.OR;
    private int bit = LIVE;

    // The current patch, which is the one written last. The next cells usually lie in it too, which saves a search.
    private int patch;
    private int moves;
    private boolean isBlank;
    private long left;
    private long top;
    private long right;
    private long bottom;

    PatchWriter(PatchEngine engine, PatchMap map, Buffers buffers, Surface surface) {
        this.engine = engine;
        this.map = map;
        this.buffers = buffers;
        this.surface = surface;
        board = surface.area();
    }

    void setState(long x, long y, int state) {
        int target = engine.makePatch(x, y);
        int column = (int) (x - map.left(target));
        int row = (int) (y - map.top(target));
        long cell = 1L << column;
        buffers.write(target, column & -Long.SIZE, row, cell, state == 0 ? 0 : cell);
        for (int bits = Math.max(0, state - 1); bits != 0; bits &= bits - 1) {
            buffers.setStateBit(target, column & -Long.SIZE, row, cell, Integer.numberOfTrailingZeros(bits));
        }
        engine.summaries.invalidate(target);
        engine.noteEdit(target, column & -Long.SIZE, row, cell);
    }

    /**
     * Makes the patches that will hold the given cells, before an edit changes any cell. If that fails, the new patches
     * are freed again.
     */
    void makePatchesFor(Quadtree cells) {
        boolean made = false;
        try {
            tree = cells;
            cells.scanLeaves(board, patchMaker);
            made = true;
        } finally {
            tree = Quadtree.EMPTY; // the pattern may be large, so let the JVM free it
            if (!made) {
                engine.dropEmptyPatches();
            }
        }
    }

    private void makePatchesForLeaf(long leafX, long leafY, int leaf) {
        long columns = columnsOf(leaf);
        long endX = leafX + Long.SIZE - Long.numberOfLeadingZeros(columns);
        for (long y = leafY; y < leafY + Nodes.LEAF_SIDE; y = map.nextTop(y)) {
            for (long x = leafX + Long.numberOfTrailingZeros(columns); x < endX; x = map.nextLeft(x)) {
                engine.makePatch(x, y);
            }
        }
    }

    private long columnsOf(int leaf) {
        Nodes nodes = tree.nodes();
        long rows = nodes.word(leaf, 0) | nodes.word(leaf, 1) | nodes.word(leaf, 2) | nodes.word(leaf, 3);
        rows |= rows >>> (2 * Nodes.LEAF_SIDE);
        return (rows | (rows >>> Nodes.LEAF_SIDE)) & Buffers.firstCells(Nodes.LEAF_SIDE);
    }

    void wipe(Bounds area) {
        wiped = area;
        begin(Blend.ERASE, LIVE);
        engine.scan(area, rowWiper);
    }

    /**
     * Combines the given cells with those in the patches. Unless {@code how} erases, {@link #makePatchesFor} must first
     * be called for the same cells.
     */
    void blend(Layers cells, Blend how) {
        try {
            for (int i = LIVE; i < (how == Blend.ERASE ? 0 : cells.bits().size()); i++) {
                begin(how, i);
                tree = i == LIVE ? cells.live() : cells.bit(i);
                tree.scanLeaves(board, leafWriter);
            }
        } finally {
            tree = Quadtree.EMPTY;
        }
    }

    /**
     * Writes a leaf, one piece for each patch that it overlaps. Going row by row would switch patches twice in every
     * row of a leaf that lies on a border.
     */
    private void writeLeaf(long leafX, long leafY, int leaf) {
        Nodes nodes = tree.nodes();
        long endY = Math.min(leafY + Nodes.LEAF_SIDE, Areas.bottom(board));
        long columns = columnsOf(leaf) & surface.cellsOnBoard(leafX, leafY);
        while (columns != 0) {
            int dead = Long.numberOfTrailingZeros(columns);
            long x = leafX + dead;
            long piece = columns;
            for (long y = leafY; y < endY; y = bottom) {
                moveTo(x, y);
                int column = (int) (x - left);
                piece = columns & (cellsInWordFrom(x) << dead);
                int endRow = isBlank ? 0 : (int) (Math.min(endY, bottom) - leafY);
                for (int row = (int) (y - leafY); row < endRow; row++) {
                    long cells = (nodes.row(leaf, row) & piece) >>> dead;
                    if (cells != 0) {
                        writeWord(column & -Long.SIZE, (int) (leafY - top) + row, cells << column);
                    }
                }
            }
            columns ^= piece;
        }
    }

    /** Puts the cells (x + i, y) in state 1, for each set bit i of {@code cells}. Their patches must exist. */
    void add(long x, long y, long cells) {
        begin(Blend.OR, LIVE);
        writeRow(x, y, cells);
    }

    private void begin(Blend newBlend, int newBit) {
        blend = newBlend;
        bit = newBit;
        right = left; // makes moveTo look the patch up again, since patch numbers may have changed
    }

    private void wipeRow(long x, long y, long cells) {
        writeRow(x, y, cells & Areas.columnsIn(wiped, x));
    }

    /** Writes up to 64 cells of a row, from (x, y) rightwards. They may lie in several words or patches. */
    private void writeRow(long x, long y, long given) {
        long cells = given & surface.cellsOnBoard(x, y); // a pattern that is being erased may reach off the board
        while (cells != 0) {
            int dead = Long.numberOfTrailingZeros(cells);
            x += dead;
            cells >>>= dead;
            moveTo(x, y);
            int column = (int) (x - left);
            long piece = cells & cellsInWordFrom(x);
            if (!isBlank) {
                writeWord(column & -Long.SIZE, (int) (y - top), piece << column);
            }
            cells ^= piece;
        }
    }

    /**
     * Returns a mask of the cells from x rightwards that lie in the same word of the current patch. Bit 0 is cell x.
     */
    private long cellsInWordFrom(long x) {
        return Buffers.firstCells((int) Math.min(right - x, Long.SIZE - (x - left) % Long.SIZE));
    }

    /** Makes the patch that holds the cell (x, y) the current patch, to which the next cells are written. */
    private void moveTo(long x, long y) {
        if (x >= left && x < right && y >= top && y < bottom) {
            return;
        }
        if (++moves % MOVES_BETWEEN_CHECKS == 0) {
            // A stop here leaves the edit half done. That is safe, because an edit can be stopped only while it fills a
            // new universe, which is then thrown away.
            engine.setup.memory().checkStop();
        }
        patch = map.find(x, y);
        isBlank = buffers.newer(patch) == buffers.blank;
        if (isBlank) {
            // A patch without an array of its own may have no recorded position. So use the rectangle from (x, y) to
            // the start of the next column and row of patches.
            left = x;
            top = y;
            right = map.nextLeft(x);
            bottom = map.nextTop(y);
        } else {
            left = map.left(patch);
            top = map.top(patch);
            right = left + map.width(patch);
            bottom = top + map.height(patch);
            engine.summaries.invalidate(patch);
        }
    }

    private void writeWord(int x, int y, long cells) {
        // Only XOR needs the patch's present cells. Other blends skip reading them, because that is slow in a patch
        // that stores a byte for each cell.
        long live = blend == Blend.XOR ? buffers.live(buffers.newer(patch), x, y) : 0;
        if (bit != LIVE) {
            buffers.setStateBit(patch, x, y, blend == Blend.XOR ? cells & live : cells, bit);
            engine.noteEdit(patch, x, y, cells);
        } else if (buffers.write(patch, x, y, cells, blend.applyAsLong(live, cells) & cells)) {
            engine.noteEdit(patch, x, y, cells);
        }
    }
}
