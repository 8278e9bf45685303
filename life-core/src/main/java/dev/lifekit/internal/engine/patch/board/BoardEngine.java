package dev.lifekit.internal.engine.patch.board;

import dev.lifekit.Bounds;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Crew;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.patch.BitPlaneEngine;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.BoundingBox;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Memory;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/** A finite board as an array of blocks. Each gets its memory when it first holds a cell. */
public final class BoardEngine extends BitPlaneEngine {
    /** Planning a pass looks at a bit for each block, so boards beyond about 170,000 squared are better off as tiles. */
    private static final int MOST_BLOCKS = 1 << 20;

    /** A batch is some microseconds of work, and a pass is shared from about twenty. */
    private static final int BATCH_ROWS = 4096;

    private static final int FEWEST_SHARED_ROWS = 1 << 15;

    /** Boards beyond this, about 7,000 squared, are taken to be out of the cache, and are stepped in slabs. */
    private static final double CACHE_BYTES = 14e6;

    /** On a board any thinner, the rim of a slab would cost more than it saves. */
    private static final int FEWEST_SLAB_CELLS = 512;

    private final Blocks[] boards; // by plane
    private final Blocks board; // the live cells
    private final BlockSchedule schedule;
    private final Crew crew;

    public BoardEngine(Setup setup) {
        super(setup, deepest(setup));
        boards = new Blocks[planes];
        Arrays.setAll(boards, plane -> setup.memory().scratch(() -> new Blocks(setup.surface(), setup.memory())));
        board = boards[0];
        schedule = setup.memory().scratch(() -> new BlockSchedule(board, setup.surface()));
        crew = new Crew(setup, () -> new BoardWorker(setup, programs, boards, schedule, deepest));
    }

    /** Whether the whole board would fit. If not, tiles can still hold a pattern that covers a part of it. */
    public static boolean suits(Setup setup) {
        Surface surface = setup.surface();
        double bytes =
                Blocks.bytesWhenFull(surface) * Layers.countFor(setup.dynamics().stateCount());
        if (setup.fillsEmptySpace()) {
            setup.memory().require("A board that B0 or live walls can fill", bytes);
            Memory.requireHeap(bytes);
            if (Blocks.blockCount(surface) > Memory.LONGEST_ARRAY) {
                throw new LimitExceededException("The board is past the limit of " + Memory.LONGEST_ARRAY + " blocks");
            }
            return true;
        }
        return surface.isFinite()
                && Blocks.blockCount(surface) <= MOST_BLOCKS
                && bytes <= setup.memory().limit();
    }

    private static int deepest(Setup setup) {
        Surface surface = setup.surface();
        if (surface.hasTangledEdges()) {
            return 1;
        }
        int side = Math.min(surface.width(), surface.height());
        if (Blocks.bytesWhenFull(surface) > CACHE_BYTES
                && side >= FEWEST_SLAB_CELLS
                && setup.dynamics().isLifeLike()) {
            return Slab.DEEPEST;
        }
        return surface.isPlainTorus() ? Math.min(MARGIN, side) : MARGIN; // a margin goes round only once
    }

    @Override
    protected boolean pass(int depth, Run run) {
        if (!setup.dynamics().isDeterministic() && setup.fillsEmptySpace()) {
            wakeAll();
        }
        if (!schedule.isAsleep() && !stepAwakeBlocks(depth, run)) {
            return false;
        }
        for (Blocks plane : boards) {
            plane.swap();
        }
        return true;
    }

    private boolean stepAwakeBlocks(int depth, Run run) {
        int rows = board.stripRows();
        int batch = depth > MARGIN ? Slab.MOST_BLOCKS : BATCH_ROWS / rows;
        boolean finished = crew.work(schedule.plan(), batch, FEWEST_SHARED_ROWS / rows / depth, depth, run);
        if (finished) {
            schedule.finish();
        }
        return finished;
    }

    @Override
    protected void wakeAll() {
        boolean evenEmpty = setup.fillsEmptySpace();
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
    public int state(long x, long y) {
        int column = board.columns.pieceOf(x);
        int band = board.bands.pieceOf(y);
        int index = (int) y - board.bands.start(band) + MARGIN;
        return stateOf(board.block(column, band), index, x - board.columns.start(column));
    }

    @Override
    protected long word(int plane, int block, int index) {
        return boards[plane].newer[block][index];
    }

    @Override
    public void setState(long x, long y, int state) {
        makeBlock(board.block(board.columns.pieceOf(x), board.bands.pieceOf(y)));
        blend(x, y, 1, state == 0 ? Blend.ERASE : Blend.OR, state);
    }

    @Override
    public void apply(Edit edit) {
        Bounds area = setup.surface().area();
        // Take the memory first, so that running out of it changes no cell.
        edit.births().scanLeaves(area, (x, y, leaf) -> makeBlocksForLeaf(x, y));
        StateVisitor writer =
                (x, y, row, state) -> blend(x, y, row & setup.surface().cellsOnBoard(x, y), edit.blend(), state);
        wipe(Areas.intersection(edit.wiped(), area));
        edit.cells().scanStates(area, writer);
    }

    private void makeBlocksForLeaf(long x, long y) {
        int lastColumn = board.columns.pieceOf(x + Nodes.LEAF_SIDE - 1);
        int lastBand = board.bands.pieceOf(y + Nodes.LEAF_SIDE - 1);
        for (int band = board.bands.pieceOf(y); band <= lastBand; band++) {
            for (int column = board.columns.pieceOf(x); column <= lastColumn; column++) {
                makeBlock(board.block(column, band));
            }
        }
    }

    private void makeBlock(int block) {
        for (Blocks plane : boards) {
            plane.writable(block);
        }
    }

    private void wipe(Bounds area) {
        scan(area, (x, y, row) -> blend(x, y, row & Areas.columnsIn(area, x), Blend.ERASE, 0));
    }

    /** Blends in the cells (x + i, y), for each set bit i. */
    private void blend(long x, long y, long cells, Blend blend, int state) {
        int band = board.bands.pieceOf(y);
        while (cells != 0) {
            int dead = Long.numberOfTrailingZeros(cells);
            x += dead;
            cells >>>= dead;
            int column = board.columns.pieceOf(x);
            int offset = (int) x - board.columns.start(column);
            long here = cells & ((1L << (board.columns.size(column) - offset)) - 1);
            int block = board.block(column, band);
            int index = (int) y - board.bands.start(band) + MARGIN;
            long given = here << (offset + MARGIN);
            long live = blend.applyAsLong(word(0, block, index), given);
            for (int plane = 0; plane < planes; plane++) {
                long word = edited(plane, word(plane, block, index), given, live, state);
                if (word != word(plane, block, index)) {
                    boards[plane].writable(block)[index] = word;
                    schedule.noteEdit(block);
                }
            }
            cells ^= here;
        }
    }

    @Override
    public void shed() {
        wakeAll(); // while it can still see which blocks held cells
        for (Blocks plane : boards) {
            plane.shed();
        }
    }

    @Override
    public BigInteger population() {
        long population = 0;
        for (int block = 0; block < board.newer.length; block++) {
            population += BlockSummary.population(board.summary(block));
        }
        return BigInteger.valueOf(population);
    }

    @Override
    public Optional<Bounds> bounds() {
        BoundingBox box = new BoundingBox();
        for (int block = 0; block < board.newer.length; block++) {
            int x = board.columns.start(board.columnOf(block));
            BlockSummary.include(board.summary(block), x, board.bands.start(board.bandOf(block)), box);
        }
        return box.ifInRange();
    }

    @Override
    protected void scan(Bounds area, RowVisitor visitor, boolean withStates) {
        int firstColumn = board.columns.pieceOf(area.x());
        int lastColumn = board.columns.pieceOf(Areas.right(area) - 1);
        int lastBand = board.bands.pieceOf(Areas.bottom(area) - 1);
        for (int band = board.bands.pieceOf(area.y()); band <= lastBand; band++) {
            int top = board.bands.start(band);
            int height = board.bands.size(band);
            int firstRow = (int) Math.max(0, Math.min(area.y() - top, height));
            int endRow = (int) Math.max(0, Math.min(Areas.bottom(area) - top, height));
            for (int column = firstColumn; column <= lastColumn; column++) {
                int block = board.block(column, band);
                long[] words = board.newer[block];
                int left = board.columns.start(column);
                long own = board.ownCells(column);
                for (int row = firstRow; row < endRow && words != board.empty; row++) {
                    long live = words[MARGIN + row] & own;
                    if (withStates) {
                        visitStates((StateVisitor) visitor, block, MARGIN + row, left, (long) top + row, live);
                    } else {
                        visit(visitor, left, (long) top + row, live);
                    }
                }
            }
        }
    }

    @Override
    protected void compareBuffers(RowVisitor births, RowVisitor deaths) {
        BitSet unlike = schedule.unlike;
        for (int block = unlike.nextSetBit(0); block >= 0; block = unlike.nextSetBit(block + 1)) {
            long changed = 0;
            long[] now = board.newer[block];
            long[] before = board.older[block];
            int left = board.columns.start(board.columnOf(block));
            long own = board.ownCells(board.columnOf(block));
            int band = board.bandOf(block);
            for (int i = MARGIN; i < MARGIN + board.bands.size(band) && now != before; i++) {
                long y = (long) board.bands.start(band) + i - MARGIN;
                visit(births, left, y, now[i] & ~before[i] & own);
                visit(deaths, left, y, before[i] & ~now[i] & own);
                changed |= (now[i] ^ before[i]) & own;
            }
            unlike.set(block, changed != 0);
        }
    }
}
