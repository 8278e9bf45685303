package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.engine.patch.BitPlaneEngine.COLUMN_WIDTH;
import static dev.lifekit.internal.engine.patch.BitPlaneEngine.MARGIN;

import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Account;
import java.util.Arrays;

/**
 * Lifts lone ships off the tiles during a long step, and carries them as positions. Escaped gliders are most of the work
 * that an old pattern has left, and this makes one cost a tenth as much.
 *
 * <p>It knows no ship by sight. A few cells that are alone, and that the last pass moved without changing them, will go on
 * so until something comes near. Every 16 passes each ship <em>claims</em> the space for its next <em>flight</em>. That
 * space must hold no cell, and must not overlap the claim of a ship on another course. From then on, cells can enter it only
 * where a pass has something to step. So a ship lands, in time, if its claim is refused or a group within it becomes due.
 * Claimed tiles exist, so landing cannot fail, and all ships land before anyone reads or edits the cells.
 */
final class ShipTracker {
    private static final int FLIGHT_PASSES = 16;

    /** A ship's changes lie within this many groups. */
    private static final int MOST_GROUPS = 3;

    private static final int FLIGHTS_BETWEEN_LOOKS = 8;
    private static final int TILES_PER_SHIP = 8;
    private static final int SHIP_BYTES = 88;

    private final Account memory;
    private final TileSchedule schedule;
    private final TileMap tiles;
    private final TileRows rows;
    private final Reservations claims;
    private final RowVisitor adder;
    private final TrackedShip earlier = new TrackedShip();
    private TrackedShip[] ships = {};
    private int count;
    private int landedTogether; // by landAll, since the last flight began
    private int flights;
    private int passes; // since the flight began

    /** {@code adder} brings cells to life in tiles that exist. */
    ShipTracker(Account memory, TileSchedule schedule, TileRows rows, RowVisitor adder) {
        this.memory = memory;
        this.schedule = schedule;
        this.rows = rows;
        this.adder = adder;
        tiles = schedule.tiles;
        claims = schedule.claims;
    }

    /** Starts the next flight if this one is over. The pass must be of full depth, and have spread no changes yet. */
    void beforePass(long generationsLeft) {
        if (passes < FLIGHT_PASSES) {
            return;
        }
        int flying = endFlight();
        if (generationsLeft >= FLIGHT_PASSES * MARGIN && isWorthLooking(flying)) {
            for (int item = 0; item < schedule.count(); item++) {
                liftFrom(schedule.tile(item));
            }
        }
        for (int number = 0; number < flying; number++) {
            if (!claim(number, 0)) {
                land(ships[number]);
            }
        }
    }

    /** Looking for ships can cost as much as a pass, so it is seldom done where they have been a small part of the work. */
    private boolean isWorthLooking(int flying) {
        int lately = Math.max(flying, landedTogether);
        landedTogether = 0;
        return flights++ % FLIGHTS_BETWEEN_LOOKS == 0 || schedule.count() <= TILES_PER_SHIP * (lately + 4L);
    }

    /** Lands the ships whose way the coming pass could change. Its changes must have been spread. */
    void landThoseInDanger() {
        for (int item = 0; count > 0 && item < schedule.count(); item++) {
            int tile = schedule.tile(item);
            for (int claim = claims.first(tile); claim != Reservations.NONE; claim = claims.next(claim)) {
                TrackedShip ship = ships[claims.ship(claim)];
                if (ship.shape != 0 && (ship.groupsOf(tiles.y(tile)) & schedule.dueIn(tile)) != 0) {
                    // It cannot endanger another ship in this pass: any that is near is on the same course.
                    land(ship);
                    spreadChangesAround(ship);
                }
            }
        }
    }

    /** How many ships began this flight. */
    int size() {
        return count;
    }

    void afterPass() {
        passes = Math.min(passes + 1, FLIGHT_PASSES); // shallow passes start no flight
    }

    /** Puts every ship back. None is lifted until a pass has made the older buffer the past of the newer again. */
    void landAll() {
        for (int number = 0; number < count; number++) {
            land(ships[number]);
        }
        landedTogether = Math.max(landedTogether, count);
        count = 0;
        claims.clear();
        passes = FLIGHT_PASSES - 1;
    }

    /** Brings the positions up to date, forgets the ships that have landed, and returns how many are left. */
    private int endFlight() {
        int flying = 0;
        for (int number = 0; number < count; number++) {
            TrackedShip ship = ships[number];
            ship.move(passes);
            if (ship.shape != 0 && flying++ != number) {
                ships[number] = ships[flying - 1];
                ships[flying - 1] = ship;
            }
        }
        claims.clear();
        passes = 0;
        count = flying;
        return flying;
    }

    private void liftFrom(int tile) {
        for (int changed = schedule.changedIn(tile); changed != 0; ) {
            int run = changed & ~(changed + (changed & -changed));
            changed ^= run;
            if (Integer.bitCount(run) <= MOST_GROUPS && lift(tile, run)) {
                schedule.forgetChanges(tile, run);
            }
        }
    }

    /** Takes a ship out of both buffers, if it is all that changed in a run of groups and its way is clear. */
    private boolean lift(int tile, int run) {
        long[] now = rows.newer[0][tile];
        long[] before = rows.older[0][tile];
        int first = Tile.GROUP_ROWS * Integer.numberOfTrailingZeros(run);
        int last = first + Tile.GROUP_ROWS * Integer.bitCount(run) - 1;
        long changed = 0;
        for (int row = first; row <= last; row++) {
            changed |= now[row] ^ before[row];
        }
        long columns = 2 * Long.highestOneBit(changed) - Long.lowestOneBit(changed);
        if (Long.bitCount(columns) > TrackedShip.SIDE + MARGIN) {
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
        earlier.planFlight(0);
        int cells = Long.bitCount(ship.shape);
        // Cells further off than light can go came from something else.
        if (Math.max(Math.abs(ship.dx), Math.abs(ship.dy)) > MARGIN
                || !isClear(earlier, rows.older[0], cells)
                || !claim(count, cells)) {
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

    /** Reservations a ship's next flight if that holds no cells but {@code ownCells}, and meets no other claim. */
    private boolean claim(int number, int ownCells) {
        TrackedShip ship = ships[number];
        ship.planFlight(FLIGHT_PASSES);
        if (!isClear(ship, rows.newer[0], ownCells)) {
            return false;
        }
        for (long y = Tile.top(ship.top); y <= ship.bottom; y += Tile.HEIGHT) {
            for (long x = Tile.left(ship.left); x <= ship.right; x += COLUMN_WIDTH) {
                claims.add(tiles.obtain(x, y), number);
            }
        }
        return true;
    }

    private boolean isClear(TrackedShip ship, long[][] buffer, int ownCells) {
        int cells = 0;
        for (long y = Tile.top(ship.top); y <= ship.bottom; y += Tile.HEIGHT) {
            for (long x = Tile.left(ship.left); x <= ship.right; x += COLUMN_WIDTH) {
                int tile = tiles.find(x, y);
                cells += ship.cellsInTheWay(buffer[tile], x, y);
                for (int claim = claims.first(tile); claim != Reservations.NONE; claim = claims.next(claim)) {
                    if (ship.mayMeet(ships[claims.ship(claim)])) {
                        return false;
                    }
                }
            }
        }
        return cells == ownCells;
    }

    private void land(TrackedShip ship) {
        ship.move(passes);
        ship.visit(adder);
        ship.shape = 0;
    }

    private void spreadChangesAround(TrackedShip ship) {
        for (long y = Tile.top(ship.y); y < ship.y + TrackedShip.SIDE; y += Tile.HEIGHT) {
            for (long x = Tile.left(ship.x); x < ship.x + TrackedShip.SIDE; x += COLUMN_WIDTH) {
                schedule.spreadChangesOf(tiles.find(x, y));
            }
        }
    }
}
