package dev.lifekit.internal.engine.patch.board;

import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.ParallelPass;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.patch.BitPlaneEngine;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;

/** Runs a finite board as an array of tall patches. A patch gets its memory when it first holds a cell. */
public final class BoardEngine extends BitPlaneEngine {
    /**
     * This engine is chosen only for boards of at most this many patches, which allows sides of about 240,000 cells.
     * Planning a pass reads a bit for every patch, so the tile engine is better on larger boards.
     */
    private static final int MOST_PATCHES = 1 << 20;

    /** The rows that a thread takes at a time: some microseconds of work. */
    private static final int BATCH_ROWS = 4096;

    /**
     * A pass is shared among threads if (rows to step) * (generations) is at least this number, which is about 20
     * microseconds of work.
     */
    private static final int FEWEST_SHARED_ROWS = 1 << 15;

    /**
     * The assumed size of the processor's cache, in bytes. A board that takes more memory (over about 7,000 x 7,000
     * cells) is stepped in pieces that fit the cache: see {@link Slab}.
     */
    private static final double CACHE_BYTES = 14e6;

    /**
     * The shortest side of a board that is stepped in cache-sized pieces ({@link Slab}). On a narrower board, the extra
     * cells around each piece would cost more than the cache saves.
     */
    private static final int FEWEST_SLAB_CELLS = 512;

    private final BoardRows rows;
    private final BoardGhosts ghosts;
    private final BoardSchedule schedule;
    private final ParallelPass parallel;

    public BoardEngine(Setup setup) {
        this(
                setup,
                setup.memory().scratch(() -> new BoardRows(setup, new BoardGrid(setup.surface(), marginRows(setup)))));
    }

    private BoardEngine(Setup setup, BoardRows rows) {
        super(setup, rows.grid, rows, deepest(setup));
        this.rows = rows;
        ghosts = setup.memory().scratch(() -> new BoardGhosts(setup.surface(), rows, setup.memory()));
        schedule = setup.memory().scratch(() -> new BoardSchedule(rows.grid, ghosts, summaries));
        parallel = new ParallelPass(setup, () -> new BoardWorker(setup, compiled, rows, ghosts, schedule));
    }

    /**
     * Whether the whole board would fit in memory. If not, the tile engine can still hold a pattern that covers a part
     * of it.
     */
    public static boolean suits(Setup setup) {
        Surface surface = setup.surface();
        double bytes = BoardRows.bytesWhenFull(surface, marginRows(setup))
                * Layers.countFor(setup.dynamics().stateCount());
        if (setup.fillsEmptySpace()) {
            setup.memory().require("A board that B0 or live walls can fill", bytes);
            if (BoardGrid.patchCount(surface) > Budget.LONGEST_ARRAY) {
                throw new LimitExceededException("The board is past the limit of " + Budget.LONGEST_ARRAY + " patches");
            }
            return true;
        }
        return surface.isFinite()
                && BoardGrid.patchCount(surface) <= MOST_PATCHES
                && bytes <= setup.memory().limit();
    }

    private static int marginRows(Setup setup) {
        return Math.max(MARGIN, deepest(setup));
    }

    private static int deepest(Setup setup) {
        Surface surface = setup.surface();
        if (surface.hasIrregularEdges()) {
            return 1;
        }
        if (BoardRows.bytesWhenFull(surface, MARGIN) > CACHE_BYTES
                && Math.min(surface.width(), surface.height()) >= FEWEST_SLAB_CELLS
                && setup.dynamics().isLifeLike()) {
            return Slab.DEEPEST;
        }
        return BoardWorker.fullMargin(setup);
    }

    @Override
    protected boolean pass(int depth, Run run) {
        if (!setup.dynamics().isDeterministic() && setup.fillsEmptySpace()) {
            wakeAll();
        }
        if (!schedule.isAsleep() && !stepAwakePatches(depth, run)) {
            return false;
        }
        rows.swap();
        return true;
    }

    private boolean stepAwakePatches(int depth, Run run) {
        int words = rows.grid.words;
        int batch = depth > MARGIN ? Slab.MOST_PATCHES : BATCH_ROWS / words;
        boolean finished = parallel.work(schedule.plan(), batch, FEWEST_SHARED_ROWS / words / depth, depth, run);
        if (finished) {
            schedule.finish();
        }
        return finished;
    }

    @Override
    protected void wakeAll() {
        boolean evenEmpty = setup.fillsEmptySpace();
        for (int patch = 0; patch < rows.grid.end(); patch++) {
            if (evenEmpty || rows.newer(patch) != rows.blank || rows.older(patch) != rows.blank) {
                schedule.noteEdit(patch);
            }
        }
    }

    @Override
    protected double shareAwake() {
        return schedule.shareAwake();
    }

    /**
     * Estimates the memory that a snapshot needs, as a multiple of the memory that this engine holds. The default
     * multiple is doubled, because until its first step a board holds only one of its two generations, and so only half
     * of its usual memory.
     */
    @Override
    public double snapshotShare() {
        return 1.8;
    }

    @Override
    public int state(long x, long y) {
        return rows.stateAt(x, y);
    }

    @Override
    protected void noteEdit(int patch, int x, int y, long cells) {
        schedule.noteEdit(patch);
    }

    @Override
    protected int makePatch(long x, long y) {
        int patch = rows.grid.find(x, y);
        if (rows.make(patch)) {
            // The patch has just been given a new array, whose margins must be filled before the patch is stepped.
            schedule.forgetMargins();
        }
        return patch;
    }

    @Override
    protected void dropEmptyPatches() {
        rows.dropEmpty();
        ghosts.forget();
    }
}
