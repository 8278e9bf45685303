package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.engine.patch.tile.TileMap.NOWHERE;

import dev.lifekit.Bounds;
import dev.lifekit.internal.engine.Crew;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.patch.BitPlaneEngine;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.TreeWalk;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import java.math.BigInteger;
import java.util.Optional;

/**
 * Tiles only where there are cells, as this package describes. Where there are edges, a pass is one generation: the ghosts
 * of the cells on joined edges are edited in beforehand, and whatever ends up off the board is dropped.
 */
public final class TileEngine extends BitPlaneEngine {
    /** A batch is some microseconds of work. */
    private static final int BATCH_TILES = 128;

    private static final int FEWEST_SHARED_TILES = 4 * BATCH_TILES;

    /** A tile overlaps no more 16x16 leaves than this. */
    private static final int LEAVES_PER_TILE = 20;

    /** Edits may leave this many tiles empty, or as many as there were, before they are looked for. */
    private static final int FEWEST_TILES_TO_TIDY = 256;

    private final TileRows rows;
    private final TileSchedule schedule;
    private final TileMap tiles;
    private final GhostCells ghosts;
    private final ShipTracker fleet;
    private final Crew crew;
    private int madeByEdits; // since empty tiles were last looked for

    public TileEngine(Setup setup) {
        super(setup, setup.surface().isPlane() ? MARGIN : 1);
        rows = new TileRows(setup.memory(), planes);
        schedule = new TileSchedule(setup.memory(), rows);
        tiles = schedule.tiles;
        ghosts = new GhostCells(setup.surface(), schedule, rows);
        fleet = new ShipTracker(setup.memory(), schedule, rows, (x, y, cells) -> blend(x, y, cells, Blend.OR, 1));
        crew = new Crew(setup, () -> new TileWorker(setup, programs, schedule, rows));
    }

    @Override
    protected boolean pass(int depth, Run run) {
        rows.restoreOlder();
        ghosts.raise();
        if (depth == MARGIN && planes == 1) {
            fleet.beforePass(run.remaining());
        }
        schedule.spreadChanges();
        fleet.landThoseInDanger();
        if (!crew.work(schedule.plan(), BATCH_TILES, FEWEST_SHARED_TILES, depth, run)) {
            return false;
        }
        rows.swapBuffers();
        fleet.afterPass();
        return true;
    }

    @Override
    protected void wakeAll() {
        fleet.landAll();
        ghosts.banish();
        schedule.wakeAll();
    }

    @Override
    protected double shareAwake() {
        return schedule.shareAwake();
    }

    int tileCount() {
        return tiles.end() - 1;
    }

    int shipsCarried() {
        return fleet.size();
    }

    @Override
    protected long word(int plane, int tile, int row) {
        return rows.newer[plane][tile][row];
    }

    @Override
    public int state(long x, long y) {
        fleet.landAll();
        return stateOf(tiles.find(Tile.left(x), Tile.top(y)), (int) (y - Tile.top(y)), x - Tile.left(x));
    }

    @Override
    public void setState(long x, long y, int state) {
        fleet.landAll();
        tidy();
        makeTile(Tile.left(x), Tile.top(y));
        blend(x, y, 1, state == 0 ? Blend.ERASE : Blend.OR, state);
    }

    @Override
    public void apply(Edit edit) {
        double fewestTiles = edit.births().leafCount() / LEAVES_PER_TILE;
        setup.memory().require("The pattern, in BIT_PARALLEL tiles,", fewestTiles * rows.bytesPerTile());
        Bounds area = setup.surface().area();
        Bounds wiped = edit.wiped();
        TreeWalk.LeafVisitor maker = (x, y, leaf) -> makeTiles(x, y, columnsOf(edit.births(), leaf));
        RowVisitor wiper = (x, y, cells) -> blend(x, y, cells & Areas.columnsIn(wiped, x), Blend.ERASE, 0);
        StateVisitor writer = (x, y, cells, state) -> blend(x, y, cells, edit.blend(), state);
        fleet.landAll();
        double mostTiles = 2 * edit.births().leafCount();
        if (edit.isReset() && rows.hasArraysFor(mostTiles)) {
            clear((int) mostTiles);
        }
        tidy();
        // Make the tiles first, so that running out of memory changes no cell.
        edit.births().scanLeaves(area, maker);
        scan(wiped, wiper);
        edit.cells().scanStates(area, writer);
    }

    /** Removes every tile at once, which a soup search does thousands of times a second, and keeps arrays for more. */
    private void clear(int nextTiles) {
        schedule.clear();
        rows.keepOnly(FEWEST_TILES_TO_TIDY + nextTiles);
        madeByEdits = 0;
    }

    private static long columnsOf(Quadtree tree, int leaf) {
        long columns = 0;
        for (int row = 0; row < Nodes.LEAF_SIDE; row++) {
            columns |= tree.nodes().row(leaf, row);
        }
        return columns;
    }

    /** Makes the tiles that hold the cells (x + i, y), for each set bit i. */
    private void makeTiles(long x, long y, long cells) {
        long last = x + Long.SIZE - 1 - Long.numberOfLeadingZeros(cells);
        for (long left = Tile.left(x + Long.numberOfTrailingZeros(cells)); left <= last; left += COLUMN_WIDTH) {
            makeTile(left, Tile.top(y));
        }
    }

    private void makeTile(long left, long top) {
        int before = tiles.end();
        tiles.obtain(left, top);
        madeByEdits += tiles.end() - before;
    }

    /** Passes let empty tiles go, but a universe may be edited for ever without one. */
    private void tidy() {
        if (madeByEdits > Math.max(FEWEST_TILES_TO_TIDY, tiles.end() / 2)) {
            madeByEdits = 0;
            wakeAll();
            schedule.sweep();
        }
    }

    /** Blends in the cells (x + i, y), for each set bit i. The tiles for any that come alive must exist. */
    private void blend(long x, long y, long cells, Blend blend, int state) {
        int row = (int) (y - Tile.top(y));
        while (cells != 0) {
            int dead = Long.numberOfTrailingZeros(cells);
            x += dead;
            cells >>>= dead;
            long left = Tile.left(x);
            int tile = tiles.find(left, y - row);
            int shift = (int) (x - left) + MARGIN;
            long given = (cells << shift) & Tile.OWN_CELLS;
            if (tile != NOWHERE) {
                long live = blend.applyAsLong(word(0, tile, row), given);
                for (int plane = 0; plane < planes; plane++) {
                    rows.newer[plane][tile][row] = edited(plane, word(plane, tile, row), given, live, state);
                }
                schedule.noteEdit(tile, row, given);
            }
            cells ^= given >>> shift;
        }
    }

    @Override
    public void shed() {
        rows.dropOlder();
        wakeAll();
        schedule.sweep();
        rows.keepOnly(tiles.end());
    }

    @Override
    public BigInteger population() {
        fleet.landAll();
        return BigInteger.valueOf(schedule.summaries().population());
    }

    @Override
    public Optional<Bounds> bounds() {
        fleet.landAll();
        return schedule.summaries().bounds().ifInRange();
    }

    @Override
    protected void scan(Bounds area, RowVisitor visitor, boolean withStates) {
        fleet.landAll();
        if ((area.width() / (double) COLUMN_WIDTH + 1) * (area.height() / (double) Tile.HEIGHT + 1) > tiles.end()) {
            for (int tile = 1; tile < tiles.end(); tile++) {
                scan(tile, area, visitor, withStates);
            }
            return;
        }
        for (long y = Tile.top(area.y()); y < Areas.bottom(area); y += Tile.HEIGHT) {
            for (long x = Tile.left(area.x()); x < Areas.right(area); x += COLUMN_WIDTH) {
                int tile = tiles.find(x, y);
                if (tile != NOWHERE) {
                    scan(tile, area, visitor, withStates);
                }
            }
        }
    }

    private void scan(int tile, Bounds area, RowVisitor visitor, boolean withStates) {
        long x = tiles.x(tile);
        long y = tiles.y(tile);
        if (x < Areas.right(area) && x + COLUMN_WIDTH > area.x()) {
            long[] words = rows.newer[0][tile];
            int end = (int) Math.max(0, Math.min(Areas.bottom(area) - y, Tile.HEIGHT));
            for (int row = (int) Math.max(0, Math.min(area.y() - y, Tile.HEIGHT)); row < end; row++) {
                if (withStates) {
                    visitStates((StateVisitor) visitor, tile, row, x, y + row, words[row]);
                } else {
                    visit(visitor, x, y + row, words[row]);
                }
            }
        }
    }

    @Override
    protected void compareBuffers(RowVisitor births, RowVisitor deaths) {
        TileSummaries summaries = schedule.summaries();
        for (int tile = summaries.nextUnlike(1); tile != NOWHERE; tile = summaries.nextUnlike(tile + 1)) {
            long[] now = rows.newer[0][tile];
            long[] before = rows.older[0][tile];
            for (int row = 0; row < Tile.HEIGHT; row++) {
                if (now[row] != before[row]) {
                    long y = tiles.y(tile) + row;
                    visit(births, tiles.x(tile), y, now[row] & ~before[row]);
                    visit(deaths, tiles.x(tile), y, before[row] & ~now[row] & ghosts.onBoard(tile, row));
                }
            }
        }
    }
}
