package dev.lifekit.internal.engine.board;

import dev.lifekit.Bounds;
import dev.lifekit.internal.engine.BitParallelEngine;
import dev.lifekit.internal.engine.Crew;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Memory;

/** A finite board as an array of blocks. Each gets its memory when it first holds a cell. */
public final class BoardEngine extends BitParallelEngine {
    /** Planning a pass looks at a bit for each block, so boards beyond about 170,000 squared are better off as tiles. */
    private static final int MOST_BLOCKS = 1 << 20;

    /** A batch is some microseconds of work, and a pass is shared from about twenty. */
    private static final int BATCH_ROWS = 4096;

    private static final int FEWEST_SHARED_ROWS = 1 << 15;

    /** Boards beyond this, about 7,000 squared, are taken to be out of the cache, and are stepped in slabs. */
    private static final double CACHE_BYTES = 14e6;

    /** On a board any thinner, the rim of a slab would cost more than it saves. */
    private static final int FEWEST_SLAB_CELLS = 512;

    private final Blocks board;
    private final BlockSchedule schedule;
    private final Crew crew;

    public BoardEngine(Setup setup) {
        super(setup, deepest(setup.surface()));
        board = new Blocks(setup.surface());
        schedule = new BlockSchedule(board, setup.surface());
        crew = new Crew(setup, () -> new BoardWorker(setup, programs, board, schedule, deepest));
    }

    /** Whether the whole board would fit. If not, tiles can still hold a pattern that covers a part of it. */
    public static boolean suits(Setup setup) {
        Surface surface = setup.surface();
        if (setup.dynamics().fillsEmptySpace()) {
            Memory.require("A board filled by B0", Blocks.bytesWhenFull(surface), setup.memoryLimit());
            return true;
        }
        return surface.isFinite()
                && Blocks.blockCount(surface) <= MOST_BLOCKS
                && Blocks.bytesWhenFull(surface) <= setup.memoryLimit();
    }

    private static int deepest(Surface surface) {
        if (surface.hasTangledEdges()) {
            return 1;
        }
        int side = Math.min(surface.width(), surface.height());
        if (Blocks.bytesWhenFull(surface) > CACHE_BYTES && side >= FEWEST_SLAB_CELLS) {
            return Slab.DEEPEST;
        }
        return surface.isPlainTorus() ? Math.min(MARGIN, side) : MARGIN; // a margin goes round only once
    }

    @Override
    protected boolean pass(int depth, Run run) {
        if (setup.dynamics().fillsEmptySpace() && !setup.dynamics().isDeterministic()) {
            wakeAll();
        }
        int rows = board.stripRows();
        int batch = depth > MARGIN ? Slab.MOST_BLOCKS : BATCH_ROWS / rows;
        if (!crew.work(schedule.plan(), batch, FEWEST_SHARED_ROWS / rows / depth, depth, run)) {
            return false;
        }
        schedule.finish();
        board.swap();
        return true;
    }

    @Override
    protected void wakeAll() {
        boolean evenEmpty = setup.dynamics().fillsEmptySpace();
        for (int block = 0; block < board.newer.length; block++) {
            if (evenEmpty || board.newer[block] != board.empty || board.older[block] != board.empty) {
                schedule.noteEdit(block);
            }
        }
    }

    @Override
    protected double shareAwake() {
        return schedule.shareAwake();
    }

    @Override
    public boolean isAlive(long x, long y) {
        return board.isAlive(x, y);
    }

    @Override
    public void set(long x, long y, boolean alive) {
        if (isAlive(x, y) != alive) {
            edit(x, y, 1, (words, index, cells) -> words[index] ^= cells);
        }
    }

    @Override
    public void place(Quadtree cells) {
        Bounds area = setup.surface().area();
        if (Blocks.bytesWhenFull(setup.surface()) > 1e7) {
            // Take the memory first, so that running out of it changes no cell.
            cells.scan(area, (x, y, row) -> edit(x, y, row, (words, index, bits) -> {}));
        }
        cells.scan(area, (x, y, row) -> edit(x, y, row, (words, index, bits) -> words[index] |= bits));
    }

    private interface Edit {
        void apply(long[] words, int index, long cells);
    }

    /** Applies an edit to each word that holds some of the cells (x + i, y), for each set bit i. */
    private void edit(long x, long y, long cells, Edit edit) {
        int band = board.bands.pieceOf(y);
        while (cells != 0) {
            int dead = Long.numberOfTrailingZeros(cells);
            x += dead;
            cells >>>= dead;
            int column = board.columns.pieceOf(x);
            int offset = (int) x - board.columns.start(column);
            long here = cells & ((1L << (board.columns.size(column) - offset)) - 1);
            int block = board.block(column, band);
            edit.apply(board.writable(block), (int) y - board.bands.start(band) + MARGIN, here << (offset + MARGIN));
            schedule.noteEdit(block);
            cells ^= here;
        }
    }

    @Override
    public void scan(Bounds area, RowVisitor visitor) {
        int firstColumn = board.columns.pieceOf(area.x());
        int lastColumn = board.columns.pieceOf(area.x() + area.width());
        int lastBand = board.bands.pieceOf(area.y() + area.height());
        for (int band = board.bands.pieceOf(area.y()); band <= lastBand; band++) {
            int top = board.bands.start(band);
            for (int column = firstColumn; column <= lastColumn; column++) {
                long[] words = board.newer[board.block(column, band)];
                int left = board.columns.start(column);
                long own = board.ownCells(column);
                for (int row = 0; row < board.bands.size(band) && words != board.empty; row++) {
                    visit(visitor, left, (long) top + row, words[MARGIN + row] & own);
                }
            }
        }
    }

    @Override
    protected void compareBuffers(RowVisitor births, RowVisitor deaths) {
        for (int block = 0; block < board.newer.length; block++) {
            long[] now = board.newer[block];
            long[] before = board.older[block];
            int left = board.columns.start(board.columnOf(block));
            long own = board.ownCells(board.columnOf(block));
            int band = board.bandOf(block);
            for (int i = MARGIN; i < MARGIN + board.bands.size(band) && now != before; i++) {
                long y = (long) board.bands.start(band) + i - MARGIN;
                visit(births, left, y, now[i] & ~before[i] & own);
                visit(deaths, left, y, before[i] & ~now[i] & own);
            }
        }
    }
}
