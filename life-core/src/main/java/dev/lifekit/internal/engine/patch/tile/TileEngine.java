package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.kernel.StripRow.COLUMN_WIDTH;
import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.ParallelPass;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.patch.BitPlaneEngine;
import dev.lifekit.internal.engine.patch.TileIndex;

/**
 * The engine that keeps bit planes in small tiles, which exist only where there are cells. On a board with edges, a
 * pass is one generation. Before the pass, {@link TileGhosts} copies the cells on joined edges to just outside the
 * board, and after the pass the cells born off the board are dropped.
 */
public final class TileEngine extends BitPlaneEngine {
    /** The number of tiles that a thread takes at a time, which is some microseconds of work. */
    private static final int BATCH_TILES = 128;

    private static final int FEWEST_SHARED_TILES = 4 * BATCH_TILES;

    /** The most 16x16 quadtree leaves that one tile can overlap. */
    private static final int LEAVES_PER_TILE = 20;

    /**
     * Edits trigger a removal of empty tiles once they have made more than this number of tiles since the last such
     * removal. The tiles that they made must also be over half of all tiles.
     */
    private static final int FEWEST_TILES_TO_SWEEP = 256;

    private final TileRows rows;
    private final TileSchedule schedule;
    private final TileMap tiles;
    private final TileGhosts ghosts;
    private final ShipTracker ships;
    private final ParallelPass parallel;
    private int madeByEdits; // how many tiles edits have made since sweepAfterManyEdits last removed the empty ones

    public TileEngine(Setup setup) {
        this(setup, new TileIndex(setup.memory(), COLUMN_WIDTH, Tile.HEIGHT), new TileRows(setup));
    }

    private TileEngine(Setup setup, TileIndex index, TileRows rows) {
        super(setup, index, rows, setup.surface().isPlane() ? MARGIN : 1);
        this.rows = rows;
        schedule = new TileSchedule(setup.memory(), index, rows, summaries);
        tiles = schedule.tiles;
        ghosts = new TileGhosts(setup.surface(), schedule, rows);
        ships = new ShipTracker(setup.memory(), schedule, rows, this::addCells);
        parallel = new ParallelPass(setup, () -> new TileWorker(setup, compiled, schedule, rows));
    }

    @Override
    protected boolean pass(int depth, Run run) {
        rows.restoreOlder();
        ghosts.add();
        if (depth == MARGIN && rows.planes() == 1) {
            ships.beforePass(run.remaining());
        }
        schedule.spreadChanges();
        ships.putBackThoseInDanger();
        if (!parallel.work(schedule.plan(), BATCH_TILES, FEWEST_SHARED_TILES, depth, run)) {
            return false;
        }
        rows.swap();
        ships.afterPass();
        return true;
    }

    @Override
    protected void wakeAll() {
        ships.putAllBack();
        ghosts.remove();
        schedule.wakeAll();
    }

    @Override
    protected double shareAwake() {
        return schedule.shareAwake();
    }

    int tileCount() {
        return tiles.end() - 1;
    }

    int shipsTracked() {
        return ships.size();
    }

    @Override
    protected void flushCells() {
        ships.putAllBack();
    }

    @Override
    protected void flushSummaries() {
        schedule.flushSummaries();
    }

    @Override
    public int state(long x, long y) {
        flushCells();
        long left = Tile.left(x);
        long top = Tile.top(y);
        return rows.state(tiles.find(left, top), (int) (x - left), (int) (y - top));
    }

    @Override
    public void setState(long x, long y, int state) {
        sweepAfterManyEdits();
        super.setState(x, y, state);
    }

    @Override
    public void apply(Edit edit) {
        double leaves = edit.births().leafCount();
        setup.memory().require("The pattern, in BIT_PARALLEL tiles,", leaves / LEAVES_PER_TILE * rows.bytesPerTile());
        // A soup search replaces all the cells thousands of times a second, and removing all tiles is quicker than
        // erasing their cells. But an edit that runs out of memory must change nothing. So the tiles are removed only
        // if the arrays that are already allocated can hold the new pattern.
        double mostTiles = 2 * leaves;
        if (edit.isReset() && rows.hasArraysFor(mostTiles)) {
            flushCells();
            schedule.clear();
            rows.keepOnly(FEWEST_TILES_TO_SWEEP + (int) mostTiles);
            madeByEdits = 0;
        }
        sweepAfterManyEdits();
        super.apply(edit);
    }

    /**
     * Removes the empty tiles if edits have made many tiles. Passes also remove them, but a universe may be edited for
     * ever without a pass.
     */
    private void sweepAfterManyEdits() {
        if (madeByEdits > Math.max(FEWEST_TILES_TO_SWEEP, tiles.end() / 2)) {
            madeByEdits = 0;
            wakeAll();
            schedule.sweep();
        }
    }

    @Override
    protected void noteEdit(int tile, int x, int y, long cells) {
        schedule.noteEdit(tile, y, cells << MARGIN);
    }

    @Override
    protected int makePatch(long x, long y) {
        int before = tiles.end();
        int tile = tiles.obtain(Tile.left(x), Tile.top(y));
        madeByEdits += tiles.end() - before;
        return tile;
    }

    @Override
    protected void dropEmptyPatches() {
        schedule.sweep();
        rows.keepOnly(tiles.end());
    }
}
