package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.kernel.StripRow.COLUMN_WIDTH;
import static dev.lifekit.internal.kernel.StripRow.GROUP_ROWS;
import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.internal.space.Bitboard;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;

/**
 * Takes lone spaceships out of the tiles during a long step, and tracks only their positions. Once a pattern has
 * settled, most of the work goes into its escaped gliders. Tracking a glider costs a tenth as much as stepping it.
 *
 * <p>There is no list of known ships. If a few cells are alone, and the last pass moved them without changing their
 * shape, they will keep moving in that way until something comes near.
 *
 * <p>Every 16 passes each ship tries to <em>reserve</em> its <em>path</em>: the rectangle that it will cross in the
 * next 16 passes. That fails if the path holds another cell, or overlaps the path of a ship with another velocity. The
 * ship is then put back into the tiles. It is also put back when a pass is about to step rows in its path, since only
 * there can new cells appear. All ships are put back before any read or edit.
 *
 * <p>Putting a ship back needs no new tile and so cannot fail, because the tiles along a reserved path always exist.
 */
final class ShipTracker {
    private static final int PATH_PASSES = 16;

    /** A changed area that is taller than this many four-row groups is assumed not to be a ship. */
    private static final int MOST_GROUPS = 3;

    // The tracker normally looks for new ships every PATH_PASSES passes. Looking gains little when ships are rare, with
    // more than about TILES_PER_SHIP awake tiles for each tracked ship. The wait between looks is then multiplied by
    // RENEWALS_BETWEEN_LOOKS.
    private static final int RENEWALS_BETWEEN_LOOKS = 8;
    private static final int TILES_PER_SHIP = 8;

    private static final int SHIP_BYTES = 88;

    private final Budget memory;
    private final TileSchedule schedule;
    private final TileMap tiles;
    private final TileRows rows;
    private final Reservations reservations;
    private final RowVisitor adder;
    private final TrackedShip earlier = new TrackedShip();
    private TrackedShip[] ships = {};
    private int count;
    // The most ships that one call of putAllBack has returned to the tiles since isWorthLooking last ran. Every read or
    // edit ends the tracking of all ships, so isWorthLooking needs this count to know that the pattern has ships.
    private int putBackTogether;
    private int renewals;
    private int passes; // the passes since the ships' positions were last brought up to date

    /**
     * Creates a tracker. It calls {@code adder} to write a ship's cells back into the tiles when it stops tracking that
     * ship. The tiles for those cells always exist already.
     */
    ShipTracker(Budget memory, TileSchedule schedule, TileRows rows, RowVisitor adder) {
        this.memory = memory;
        this.schedule = schedule;
        this.rows = rows;
        this.adder = adder;
        tiles = schedule.tiles;
        reservations = schedule.reservations;
    }

    /**
     * Every {@link #PATH_PASSES} passes, looks for new ships and reserves the space that each ship will cross next.
     * Call it before a pass of four generations, and before {@link TileSchedule#spreadChanges}.
     */
    void beforePass(long generationsLeft) {
        if (passes < PATH_PASSES) {
            return;
        }
        int tracked = endPaths();
        if (generationsLeft >= PATH_PASSES * MARGIN && isWorthLooking(tracked)) {
            for (int item = 0; item < schedule.count(); item++) {
                takeShipsFrom(schedule.tile(item));
            }
        }
        for (int number = 0; number < tracked; number++) {
            if (!reserve(number, 0)) {
                putBack(ships[number]);
            }
        }
    }

    /**
     * Whether to look for new ships now. Looking can cost as much as a pass, so it is seldom done while many tiles are
     * awake and few ships have been found.
     */
    private boolean isWorthLooking(int tracked) {
        int lately = Math.max(tracked, putBackTogether);
        putBackTogether = 0;
        return renewals++ % RENEWALS_BETWEEN_LOOKS == 0 || schedule.count() <= TILES_PER_SHIP * (lately + 4L);
    }

    /**
     * Puts a ship back into the tiles if the coming pass will step rows in the space that it reserved. Call it after
     * {@link TileSchedule#spreadChanges}.
     */
    void putBackThoseInDanger() {
        for (int item = 0; count > 0 && item < schedule.count(); item++) {
            int tile = schedule.tile(item);
            for (int entry = reservations.first(tile); entry != Reservations.NONE; entry = reservations.next(entry)) {
                TrackedShip ship = ships[reservations.ship(entry)];
                if (ship.shape != 0 && (ship.groupsOf(tiles.y(tile)) & schedule.dueIn(tile)) != 0) {
                    // Putting this ship back into the tiles cannot disturb another tracked ship in this pass. Tracked
                    // ships may be near each other only if they have the same velocity, so they cannot collide.
                    putBack(ship);
                    spreadChangesAround(ship);
                }
            }
        }
    }

    /**
     * The number of ships that are tracked outside the tiles. Unless {@link #putAllBack} is called, a ship that has
     * returned to the tiles may be counted for up to {@link #PATH_PASSES} more passes.
     */
    int size() {
        return count;
    }

    void afterPass() {
        // Only a pass of four generations resets "passes". The limit stops it from overflowing during a long series of
        // shorter passes.
        passes = Math.min(passes + 1, PATH_PASSES);
    }

    /**
     * Puts every ship back into the tiles. The search for new ships then waits for one more pass, because it compares
     * the cells before and after a pass.
     */
    void putAllBack() {
        for (int number = 0; number < count; number++) {
            putBack(ships[number]);
        }
        putBackTogether = Math.max(putBackTogether, count);
        count = 0;
        reservations.clear();
        passes = PATH_PASSES - 1;
    }

    /**
     * Brings the ships' positions up to date, forgets those that are back in the tiles, and returns how many are left.
     */
    private int endPaths() {
        int tracked = 0;
        for (int number = 0; number < count; number++) {
            TrackedShip ship = ships[number];
            ship.move(passes);
            if (ship.shape != 0 && tracked++ != number) {
                ships[number] = ships[tracked - 1];
                ships[tracked - 1] = ship;
            }
        }
        reservations.clear();
        passes = 0;
        count = tracked;
        return tracked;
    }

    private void takeShipsFrom(int tile) {
        for (int changed = schedule.changedIn(tile); changed != 0; ) {
            int run = changed & ~(changed + (changed & -changed));
            changed ^= run;
            if (Integer.bitCount(run) <= MOST_GROUPS && takeShip(tile, run)) {
                schedule.forgetChanges(tile, run);
            }
        }
    }

    /**
     * Tries to remove a ship from a tile and track it instead, and returns whether it did. {@code run} is a mask of
     * adjacent four-row groups of the tile. The ship must be all that changed in those rows, and the space ahead of the
     * ship must be clear.
     */
    private boolean takeShip(int tile, int run) {
        long[] now = rows.newer[0][tile];
        long[] before = rows.older[0][tile];
        int first = GROUP_ROWS * Integer.numberOfTrailingZeros(run);
        int last = first + GROUP_ROWS * Integer.bitCount(run) - 1;
        long changed = 0;
        for (int row = first; row <= last; row++) {
            changed |= now[row] ^ before[row];
        }
        long columns = 2 * Long.highestOneBit(changed) - Long.lowestOneBit(changed);
        if (Long.bitCount(columns) > Bitboard.SIDE + MARGIN) {
            return false;
        }
        TrackedShip ship = spareShip();
        if (!ship.read(now, first, last, columns, tiles.x(tile), tiles.y(tile))
                || !earlier.read(before, first, last, columns, tiles.x(tile), tiles.y(tile))
                || ship.shape != earlier.shape) {
            return false;
        }
        ship.dx = earlier.dx = (int) (ship.x - earlier.x);
        ship.dy = earlier.dy = (int) (ship.y - earlier.y);
        earlier.planPath(0);
        int cells = Long.bitCount(ship.shape);
        // A ship moves at most one cell in a generation, and a pass is MARGIN generations. So if the cells found before
        // and after the last pass are further apart than that, they are two objects that only look the same.
        if (Math.max(Math.abs(ship.dx), Math.abs(ship.dy)) > MARGIN
                || !isClear(earlier, rows.older[0], cells)
                || !reserve(count, cells)) {
            return false;
        }
        for (int row = first; row <= last; row++) {
            now[row] &= ~columns;
            before[row] &= ~columns;
        }
        count++;
        return true;
    }

    private TrackedShip spareShip() {
        if (count == ships.length) {
            ships = memory.replace((long) count * SHIP_BYTES, (2L * count + 1) * SHIP_BYTES, () -> {
                TrackedShip[] more = Arrays.copyOf(ships, 2 * count + 1);
                Arrays.setAll(more, number -> number < count ? more[number] : new TrackedShip());
                return more;
            });
        }
        return ships[count];
    }

    /**
     * Reserves the rectangle that a ship will cross in the next {@link #PATH_PASSES} passes. Returns false if the
     * rectangle holds more than the ship's {@code ownCells} live cells, or another ship may come into it.
     */
    private boolean reserve(int number, int ownCells) {
        TrackedShip ship = ships[number];
        ship.planPath(PATH_PASSES);
        if (!isClear(ship, rows.newer[0], ownCells)) {
            return false;
        }
        for (long y = Tile.top(ship.top); y <= ship.bottom; y += Tile.HEIGHT) {
            for (long x = Tile.left(ship.left); x <= ship.right; x += COLUMN_WIDTH) {
                reservations.add(tiles.obtain(x, y), number);
            }
        }
        return true;
    }

    private boolean isClear(TrackedShip ship, long[][] buffer, int ownCells) {
        int cells = 0;
        for (long y = Tile.top(ship.top); y <= ship.bottom; y += Tile.HEIGHT) {
            for (long x = Tile.left(ship.left); x <= ship.right; x += COLUMN_WIDTH) {
                int tile = tiles.find(x, y);
                cells += ship.cellsInPath(buffer[tile], x, y);
                for (int entry = reservations.first(tile);
                        entry != Reservations.NONE;
                        entry = reservations.next(entry)) {
                    if (ship.mayMeet(ships[reservations.ship(entry)])) {
                        return false;
                    }
                }
            }
        }
        return cells == ownCells;
    }

    private void putBack(TrackedShip ship) {
        ship.move(passes);
        ship.visit(adder);
        ship.shape = 0;
    }

    private void spreadChangesAround(TrackedShip ship) {
        for (long y = Tile.top(ship.y); y < ship.y + Bitboard.SIDE; y += Tile.HEIGHT) {
            for (long x = Tile.left(ship.x); x < ship.x + Bitboard.SIDE; x += COLUMN_WIDTH) {
                schedule.spreadChangesOf(tiles.find(x, y));
            }
        }
    }
}
