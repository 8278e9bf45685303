package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.kernel.StripRow.COLUMN_WIDTH;
import static dev.lifekit.internal.kernel.StripRow.GROUP_ROWS;
import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.internal.space.Bitboard;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;

/**
 * Takes lone spaceships out of the tiles during a long step, and tracks only their positions. Escaped gliders are most of the work
 * that an old pattern has left, and a tracked one costs a tenth as much. The soup search does a similar job in {@code
 * dish.Escapees}.
 *
 * <p>There is no list of known ships. If a few cells are alone, and the last pass moved them without changing their shape, they
 * will go on so until something comes near. Every 16 passes each ship <em>reserves</em> its <em>path</em>: the rectangle that it
 * needs for the next 16. The path must hold no other cell, and must not overlap the path of a ship with another velocity. After
 * that, cells can appear in it only where a pass steps a group. So it is enough to put a ship back into the tiles when its next
 * path is refused, or when a group in its path becomes due.
 *
 * <p>Putting a ship back cannot fail, because the tiles of its path exist. All ships are put back before any read or edit.
 */
final class ShipTracker {
    private static final int PATH_PASSES = 16;

    /** A ship's changes lie within this many groups. */
    private static final int MOST_GROUPS = 3;

    // With more than TILES_PER_SHIP tiles awake for each ship, new ships are looked for only once in so many renewals
    // of the paths.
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
    private int putBackTogether; // by putAllBack, since paths were last reserved
    private int renewals;
    private int passes; // since paths were last reserved

    /** {@code adder} brings cells to life in tiles that exist. */
    ShipTracker(Budget memory, TileSchedule schedule, TileRows rows, RowVisitor adder) {
        this.memory = memory;
        this.schedule = schedule;
        this.rows = rows;
        this.adder = adder;
        tiles = schedule.tiles;
        reservations = schedule.reservations;
    }

    /** Reserves new paths if the old ones have run out. Call it before a pass of full depth spreads its changes. */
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

    /** Looking for ships can cost as much as a pass, so it is seldom done if they were lately a small part of the work. */
    private boolean isWorthLooking(int tracked) {
        int lately = Math.max(tracked, putBackTogether);
        putBackTogether = 0;
        return renewals++ % RENEWALS_BETWEEN_LOOKS == 0 || schedule.count() <= TILES_PER_SHIP * (lately + 4L);
    }

    /** Puts back the ships whose paths the coming pass could change. Call it after the changes have been spread. */
    void putBackThoseInDanger() {
        for (int item = 0; count > 0 && item < schedule.count(); item++) {
            int tile = schedule.tile(item);
            for (int entry = reservations.first(tile); entry != Reservations.NONE; entry = reservations.next(entry)) {
                TrackedShip ship = ships[reservations.ship(entry)];
                if (ship.shape != 0 && (ship.groupsOf(tiles.y(tile)) & schedule.dueIn(tile)) != 0) {
                    // It cannot disturb another ship in this pass, because any that is near has the same velocity.
                    putBack(ship);
                    spreadChangesAround(ship);
                }
            }
        }
    }

    /** How many ships were tracked when paths were last reserved. */
    int size() {
        return count;
    }

    void afterPass() {
        passes = Math.min(passes + 1, PATH_PASSES); // shallow passes never reset this count
    }

    /** Puts every ship back. Finding a ship compares the two buffers, so none is looked for until after another pass. */
    void putAllBack() {
        for (int number = 0; number < count; number++) {
            putBack(ships[number]);
        }
        putBackTogether = Math.max(putBackTogether, count);
        count = 0;
        reservations.clear();
        passes = PATH_PASSES - 1;
    }

    /** Brings the positions up to date, forgets the ships that were put back, and returns how many are left. */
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

    /** Takes a ship out of both buffers, if it is all that changed in a run of groups and its path is clear. */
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
        // Nothing moves more than one cell in a generation, so a greater shift means two different objects.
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

    /** Reserves a ship's next path, if that holds only the ship's {@code ownCells} and no other ship may come into it. */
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
