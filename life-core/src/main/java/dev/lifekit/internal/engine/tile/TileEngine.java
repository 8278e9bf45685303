package dev.lifekit.internal.engine.tile;

import dev.lifekit.Bounds;
import dev.lifekit.internal.engine.BitParallelEngine;
import dev.lifekit.internal.engine.Crew;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.BoundingBox;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.Surface;
import java.math.BigInteger;
import java.util.Optional;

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
    private final RowVisitor adder = (x, y, cells) -> blend(x, y, cells, Blend.OR);
    private int newer; // where the newer buffer starts in each tile

    public TileEngine(Setup setup) {
        super(setup, setup.surface().isPlane() ? MARGIN : 1);
        surface = setup.surface();
        tiles = new TileMap(setup.memory());
        schedule = new TileSchedule(tiles, setup.memory());
        crew = new Crew(setup, () -> new TileWorker(setup, programs, schedule, () -> newer));
    }

    @Override
    protected boolean pass(int depth, Run run) {
        schedule.makeRoom();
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
    public int state(long x, long y) {
        return (tiles.find(x, y).rows[newer + (int) (y & (Tile.HEIGHT - 1))] & bit(x)) != 0 ? 1 : 0;
    }

    @Override
    public void setState(long x, long y, int state) {
        tiles.obtain(x, y);
        schedule.makeRoom();
        blend(x, y, 1, Blend.XOR);
    }

    private static long bit(long x) {
        return 1L << (MARGIN + Math.floorMod(x, COLUMN_WIDTH));
    }

    @Override
    public void apply(Edit edit) {
        tiles.requireRoomFor(edit.births().leafCount() / LEAVES_PER_TILE);
        // Make the tiles first, so that running out of memory changes no cell.
        edit.births().scan(surface.area(), (x, y, row) -> {
            tiles.obtain(x + Long.numberOfTrailingZeros(row), y);
            tiles.obtain(x + Long.SIZE - 1 - Long.numberOfLeadingZeros(row), y);
        });
        schedule.makeRoom();
        Bounds wiped = edit.wiped();
        scan(wiped, (x, y, row) -> blend(x, y, row & Areas.columnsIn(wiped, x), Blend.ERASE));
        edit.cells().scan(surface.area(), (x, y, row) -> blend(x, y, row, edit.blend()));
    }

    /** Blends in the cells (x + i, y), for each set bit i. */
    private void blend(long x, long y, long cells, Blend blend) {
        while (cells != 0) {
            int dead = Long.numberOfTrailingZeros(cells);
            x += dead;
            cells >>>= dead;
            Tile tile = blend == Blend.ERASE ? tiles.find(x, y) : tiles.obtain(x, y);
            int shift = Math.floorMod(x, COLUMN_WIDTH) + MARGIN;
            long word = (cells << shift) & Tile.OWN_CELLS;
            if (tile != tiles.nowhere) {
                int index = newer + (int) (y - tile.y);
                tile.rows[index] = blend.applyAsLong(tile.rows[index], word);
                schedule.noteEdit(tile, 1L << y, word);
            }
            cells ^= word >>> shift;
        }
    }

    @Override
    public void shed() {
        wakeAll();
        tiles.sweep();
    }

    @Override
    public BigInteger population() {
        long[] count = {0};
        scan(Coordinates.EVERYWHERE, (x, y, cells) -> count[0] += Long.bitCount(cells));
        return BigInteger.valueOf(count[0]);
    }

    @Override
    public Optional<Bounds> bounds() {
        BoundingBox box = new BoundingBox();
        scan(Coordinates.EVERYWHERE, box);
        return box.ifInRange();
    }

    /** Visits no row outside the area. */
    @Override
    public void scan(Bounds area, RowVisitor visitor) {
        if ((area.width() / (double) COLUMN_WIDTH + 1) * (area.height() / (double) Tile.HEIGHT + 1) > tiles.size()) {
            for (int i = 0; i < tiles.size(); i++) {
                scan(tiles.get(i), area, visitor);
            }
            return;
        }
        for (long y = area.y() & -Tile.HEIGHT; y < Areas.bottom(area); y += Tile.HEIGHT) {
            for (long x = area.x() - Math.floorMod(area.x(), COLUMN_WIDTH); x < Areas.right(area); x += COLUMN_WIDTH) {
                scan(tiles.find(x, y), area, visitor);
            }
        }
    }

    private void scan(Tile tile, Bounds area, RowVisitor visitor) {
        if (tile.x < Areas.right(area) && tile.x + COLUMN_WIDTH > area.x()) {
            for (long y = Math.max(tile.y, area.y()); y < Math.min(tile.y + Tile.HEIGHT, Areas.bottom(area)); y++) {
                visit(visitor, tile.x, y, tile.rows[newer + (int) (y - tile.y)]);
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
