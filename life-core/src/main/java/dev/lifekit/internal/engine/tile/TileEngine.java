package dev.lifekit.internal.engine.tile;

import dev.lifekit.Bounds;
import dev.lifekit.internal.engine.BitParallelEngine;
import dev.lifekit.internal.engine.Crew;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.Surface;

/**
 * Tiles only where there are cells. Where there are edges, a pass is one generation: the ghosts of the cells on joined edges
 * are edited in beforehand, and whatever ends up off the board is dropped.
 */
public final class TileEngine extends BitParallelEngine {
    /** A batch is some microseconds of work. */
    private static final int BATCH_TILES = 48;

    private static final int FEWEST_SHARED_TILES = 12 * BATCH_TILES;

    /** A tile overlaps no more 16x16 leaves than this. */
    private static final int LEAVES_PER_TILE = 20;

    private final Surface surface;
    private final TileMap tiles;
    private final TileSchedule schedule;
    private final Crew crew;
    private final RowVisitor adder = (x, y, cells) -> add(x, y, cells, true);
    private int newer; // where the newer buffer starts in each tile

    public TileEngine(Setup setup) {
        super(setup, setup.surface().isPlane() ? MARGIN : 1);
        surface = setup.surface();
        tiles = new TileMap(setup.memoryLimit());
        schedule = new TileSchedule(tiles);
        crew = new Crew(setup, () -> new TileWorker(setup, programs, schedule, () -> newer));
    }

    @Override
    protected boolean pass(int depth, Run run) {
        if (surface.hasGhosts()) {
            addGhosts();
        }
        if (!crew.work(schedule.plan(depth), BATCH_TILES, FEWEST_SHARED_TILES, depth, run)) {
            return false;
        }
        schedule.finish();
        newer ^= Tile.HEIGHT;
        return true;
    }

    private void addGhosts() {
        for (int i = 0; i < tiles.size(); i++) {
            Tile tile = tiles.get(i);
            if (surface.contains(tile.x - 1, tile.y - 1)
                    && surface.contains(tile.x + COLUMN_WIDTH, tile.y + Tile.HEIGHT)) {
                continue;
            }
            for (int row = 0; row < Tile.HEIGHT; row++) {
                surface.visitGhostsOf(tile.x, tile.y + row, onBoard(tile, newer, row) >>> MARGIN, adder);
            }
        }
    }

    /** A row without its ghosts. */
    private long onBoard(Tile tile, int buffer, int row) {
        return tile.rows[buffer + row] & surface.cellsOnBoard(tile.x - MARGIN, tile.y + row);
    }

    @Override
    protected void wakeAll() {
        // An abandoned pass leaves its ghosts behind.
        for (int i = 0; i < tiles.size() && surface.hasGhosts(); i++) {
            for (int row = 0; row < Tile.HEIGHT; row++) {
                tiles.get(i).rows[newer + row] = onBoard(tiles.get(i), newer, row);
            }
        }
        schedule.wakeAll();
    }

    @Override
    protected double shareAwake() {
        return schedule.shareAwake();
    }

    @Override
    public boolean isAlive(long x, long y) {
        return (tiles.find(x, y).rows[newer + (int) (y & (Tile.HEIGHT - 1))] & bit(x)) != 0;
    }

    @Override
    public void set(long x, long y, boolean alive) {
        if (isAlive(x, y) != alive) {
            Tile tile = tiles.obtain(x, y);
            tile.rows[newer + (int) (y - tile.y)] ^= bit(x);
            schedule.noteEdit(tile, 1L << y, bit(x));
        }
    }

    private static long bit(long x) {
        return 1L << (MARGIN + Math.floorMod(x, COLUMN_WIDTH));
    }

    @Override
    public void place(Quadtree cells) {
        tiles.requireRoomFor(cells.leafCount() / LEAVES_PER_TILE);
        // Make the tiles first, so that running out of memory changes no cell.
        boolean fits = false;
        try {
            cells.scan(surface.area(), (x, y, row) -> add(x, y, row, false));
            fits = true;
        } finally {
            if (!fits) {
                tiles.sweep();
            }
        }
        cells.scan(surface.area(), adder);
    }

    /** Makes the tiles for the cells (x + i, y) for each set bit i, and brings those to life if asked. */
    private void add(long x, long y, long cells, boolean write) {
        while (cells != 0) {
            int dead = Long.numberOfTrailingZeros(cells);
            x += dead;
            cells >>>= dead;
            Tile tile = tiles.obtain(x, y);
            int shift = (int) (x - tile.x) + MARGIN;
            long word = (cells << shift) & Tile.OWN_CELLS;
            if (write) {
                tile.rows[newer + (int) (y - tile.y)] |= word;
                schedule.noteEdit(tile, 1L << y, word);
            }
            cells ^= word >>> shift;
        }
    }

    @Override
    public void scan(Bounds area, RowVisitor visitor) {
        long right = area.x() + area.width();
        long bottom = area.y() + area.height();
        for (int i = 0; i < tiles.size(); i++) {
            Tile tile = tiles.get(i);
            if (tile.x < right
                    && tile.y < bottom
                    && tile.x + COLUMN_WIDTH > area.x()
                    && tile.y + Tile.HEIGHT > area.y()) {
                for (int row = 0; row < Tile.HEIGHT; row++) {
                    visit(visitor, tile.x, tile.y + row, tile.rows[newer + row]);
                }
            }
        }
    }

    @Override
    protected void compareBuffers(RowVisitor births, RowVisitor deaths) {
        for (int i = 0; i < tiles.size(); i++) {
            Tile tile = tiles.get(i);
            for (int row = 0; row < Tile.HEIGHT; row++) {
                long now = tile.rows[newer + row];
                long before = onBoard(tile, newer ^ Tile.HEIGHT, row);
                visit(births, tile.x, tile.y + row, now & ~before);
                visit(deaths, tile.x, tile.y + row, before & ~now);
            }
        }
    }
}
