package dev.lifekit.internal.analysis.soup.dish;

import dev.lifekit.Bounds;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Encounters;
import dev.lifekit.internal.analysis.objects.Orbit;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.space.Bitboard;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Ships that have been <em>lifted</em>: erased from a dish, so that only their positions need to be tracked. The tile
 * engine's {@code ShipTracker} does the same. The whole pattern is always the dish's cells plus these ships, each at
 * its present position.
 *
 * <p>Two things keep that true. A ship is lifted only if it will never meet another lifted ship. And before each pass,
 * any ship that the dish's cells could reach, spreading at one cell a generation, is put back.
 */
final class Escapees {
    /**
     * The most ships that are taken out of the dish. Each new one is checked against all the others, so the time grows
     * quadratically. Further ships stay in the dish.
     */
    private static final int MOST_SHIPS = 128;

    static final int MOST_CELLS = MOST_SHIPS * Bitboard.SIDE * Bitboard.SIDE;

    /**
     * A ship with fewer empty cells than this around it is not taken out of the dish, since it would be put back at
     * once.
     */
    private static final int ROOM_TO_LIFT = 7;

    // The numbers of passes for which a ship that was taken out of the dish may go unchecked. Each check of a ship
    // picks the greatest number for which the dish's cells cannot reach it.
    private static final int SHORT_WAIT = 3;
    private static final int LONG_WAIT = 6;
    private static final int LONGEST_WAIT = 24;

    /** No cell of a ship is farther than this from the nearest cell that changed in the last pass. */
    private static final int CHANGE_TO_CELL = 2;

    private static final class Ship {
        final ShipKind kind;

        // Where the top left corner of the ship's 8x8 box would have been at pass 0.
        private final int originX;
        private final int originY;

        /** The number of the first pass in which the dish's cells might reach this ship. */
        int safeUntil;

        Ship(ShipKind kind, int x, int y, int pass) {
            this.kind = kind;
            originX = x - pass * kind.dx;
            originY = y - pass * kind.dy;
        }

        int x(int pass) {
            return originX + pass * kind.dx;
        }

        int y(int pass) {
            return originY + pass * kind.dy;
        }

        Part at(int pass) {
            return new Part(kind.part.orbit(), kind.part.anchor() + Cells.at(x(pass), y(pass)));
        }
    }

    private final Dish dish;
    private final Orbits orbits;
    private final Map<Long, ShipKind> kinds = new HashMap<>();
    private final List<Ship> ships = new ArrayList<>();
    private final Dish.ChangeVisitor lifter = this::liftFrom;
    private int pass;
    private int nextCheck;

    Escapees(Dish dish, Orbits orbits) {
        this.dish = dish;
        this.orbits = orbits;
    }

    void clear() {
        ships.clear();
        pass = 0;
    }

    /**
     * Remembers an orbit as a kind of ship that can be taken out of the dish, if it is a small ship whose period
     * divides the length of a pass. Only remembered kinds are taken out, because testing every unknown shape would cost
     * more than it saves.
     */
    void learn(Orbit orbit) {
        for (int time = 0; orbit.moves() && Dish.PASS % orbit.period() == 0 && time < orbit.period(); time++) {
            long bitboard = BitboardCells.of(orbit.phaseAt(time));
            boolean even = !orbits.rule().strobes() || !orbit.isOddAt(time);
            if (even && bitboard != 0 && !kinds.containsKey(bitboard)) {
                Part part = orbits.find(BitboardCells.toCells(bitboard), false, Dish.PASS)
                        .orElseThrow();
                kinds.put(bitboard, new ShipKind(bitboard, part));
            }
        }
    }

    /** Returns the number of passes since {@link #clear}. */
    int pass() {
        return pass;
    }

    int population() {
        int population = 0;
        for (Ship ship : ships) {
            population += Long.bitCount(ship.kind.bitboard);
        }
        return population;
    }

    /** Returns the ships that have been taken out of the dish, at their present positions. */
    List<Part> parts() {
        List<Part> parts = new ArrayList<>(ships.size());
        for (Ship ship : ships) {
            parts.add(ship.at(pass));
        }
        return parts;
    }

    /** Takes out of the dish the ships that had nothing near them in the last pass. */
    void lift() {
        dish.visitSmallChanges(lifter);
    }

    private void liftFrom(int left, int top, int width, int height) {
        long columns = 0;
        int y = Integer.MAX_VALUE;
        for (int row = top + height + CHANGE_TO_CELL - 1; row >= top - CHANGE_TO_CELL; row--) {
            long cells = dish.cells.row(left - CHANGE_TO_CELL, row) & ((1L << (width + 2 * CHANGE_TO_CELL)) - 1);
            columns |= cells;
            y = cells == 0 ? y : row;
        }
        int x = left - CHANGE_TO_CELL + Long.numberOfTrailingZeros(columns);
        ShipKind kind = columns == 0 ? null : kinds.get(dish.cells.bitboard(x, y));
        int room = ROOM_TO_LIFT;
        if (kind != null
                && dish.cells.count(
                                x + kind.left - room,
                                y + kind.top - room,
                                x + kind.right + room,
                                y + kind.bottom + room)
                        == Long.bitCount(kind.bitboard)) {
            lift(kind, x, y);
        }
    }

    /**
     * Takes out of the dish the ships that are about to reach its edge. {@link #lift()} missed them, because they are
     * of a new kind or fly close to another ship.
     */
    void liftNearEdge() {
        for (long[] cluster : Cells.clusters(dish.cells.toCells(), orbits.budget())) {
            if (Dish.isNearEdge(Cells.x(cluster[0]), Cells.y(cluster[0]))) {
                orbits.find(cluster, false, Dish.PASS).ifPresent(part -> learn(part.orbit()));
                ShipKind kind = kinds.get(BitboardCells.of(cluster));
                if (kind != null) {
                    Bounds bounds = Cells.bounds(cluster);
                    lift(kind, (int) bounds.x(), (int) bounds.y());
                }
            }
        }
    }

    private void lift(ShipKind kind, int x, int y) {
        Ship ship = new Ship(kind, x, y, pass);
        if (ships.size() < MOST_SHIPS && Encounters.meetsNone(ship.at(pass), parts())) {
            draw(ship, false);
            ships.add(ship);
            nextCheck = pass;
        }
    }

    private void draw(Ship ship, boolean alive) {
        int y = ship.y(pass);
        for (long rest = ship.kind.bitboard; rest != 0; rest >>>= Bitboard.SIDE) {
            dish.set(ship.x(pass), y++, rest & Bitboard.ROW, alive);
        }
    }

    /**
     * Moves the ships on by one pass, after putting back into the dish any that might be hit. Call it just before the
     * dish does that pass.
     */
    void step() {
        if (pass >= nextCheck) {
            putBackEndangered();
        }
        pass++;
    }

    /**
     * Puts back into the dish each ship that was taken out and might be hit in the next pass. The ships that stay out
     * are still safe. A returned ship is on a path that never meets theirs, and their safety checks already allow for
     * anything that spreads from the dish's cells, such as debris from a collision.
     */
    private void putBackEndangered() {
        nextCheck = Integer.MAX_VALUE;
        for (int i = ships.size() - 1; i >= 0; i--) {
            Ship ship = ships.get(i);
            if (ship.safeUntil <= pass) {
                ship.safeUntil = pass + safePasses(ship);
            }
            if (ship.safeUntil == pass) {
                draw(ships.remove(i), true);
            } else {
                nextCheck = Math.min(nextCheck, ship.safeUntil);
            }
        }
    }

    private int safePasses(Ship ship) {
        if (isClear(ship, LONG_WAIT)) {
            return isClear(ship, LONGEST_WAIT) ? LONGEST_WAIT : LONG_WAIT;
        }
        return isClear(ship, SHORT_WAIT) ? SHORT_WAIT : isClear(ship, 1) ? 1 : 0;
    }

    /**
     * Tells whether a ship that was taken out of the dish is safe from the dish's cells for {@code passes} passes. It
     * is safe if a box around its path is empty. To save time, the cells of a large box are not read. It counts as
     * empty only if no part of it has been in use since the soup began.
     */
    private boolean isClear(Ship ship, int passes) {
        // The ship needs this many empty cells on each side. Live cells can spread towards it at one cell a generation,
        // and can affect it from a distance of Cells.REACH cells.
        int room = Dish.PASS * passes - 1 + Cells.REACH;
        int last = pass + passes - 1;
        int left = Math.min(ship.x(pass), ship.x(last)) + ship.kind.left - room;
        int top = Math.min(ship.y(pass), ship.y(last)) + ship.kind.top - room;
        int right = Math.max(ship.x(pass), ship.x(last)) + ship.kind.right + room;
        int bottom = Math.max(ship.y(pass), ship.y(last)) + ship.kind.bottom + room;
        return passes > SHORT_WAIT
                ? dish.cells.isUntouched(left, top, right, bottom)
                : dish.cells.count(left, top, right, bottom) == 0;
    }

    /**
     * Whether the ships that were taken out of the dish have left for good: none will ever come within reach of the
     * area that the dish's cells have covered so far.
     */
    boolean haveLeft() {
        for (Ship ship : ships) {
            ShipKind kind = ship.kind;
            if (!dish.cells.isUntouched(
                    kind.dx < 0 ? 0 : ship.x(pass) + kind.left - Cells.REACH,
                    kind.dy < 0 ? 0 : ship.y(pass) + kind.top - Cells.REACH,
                    kind.dx > 0 ? Bitmap.WIDTH : ship.x(pass) + kind.right + Cells.REACH,
                    kind.dy > 0 ? Bitmap.HEIGHT : ship.y(pass) + kind.bottom + Cells.REACH)) {
                return false;
            }
        }
        return true;
    }
}
