package dev.lifekit.internal.analysis.soup.dish;

import dev.lifekit.Bounds;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Encounters;
import dev.lifekit.internal.analysis.objects.Orbit;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Ships that have been lifted out of a dish. The true state is always the dish's cells plus these ships, each on its course.
 *
 * <p>That rests on two facts. Lifted ships never meet each other, which is proved as each is lifted. And nothing in the dish
 * spreads faster than one cell a generation, so before each round any ship that it could reach is put back.
 */
final class Escapees {
    /** Every lift is checked against all the others, so a gun's stream stays in the dish from here on. */
    private static final int MOST_SHIPS = 128;

    static final int MOST_CELLS = MOST_SHIPS * Block.SIDE * Block.SIDE;

    /** A ship with less room than this would only be put back at once. */
    private static final int ROOM_TO_LIFT = 7;

    // The rounds for which a ship is cleared at once.
    private static final int SHORT_FLIGHT = 3;
    private static final int LONG_FLIGHT = 6;
    private static final int LONGEST_FLIGHT = 24;

    /** A ship's cells lie within this of those that change. */
    private static final int STIRRING_RIM = 2;

    private static final class Ship {
        final ShipKind kind;

        // Where its course had its block in round 0.
        private final int originX;
        private final int originY;

        /** The round before which nothing can reach it. */
        int safeUntil;

        Ship(ShipKind kind, int x, int y, int round) {
            this.kind = kind;
            originX = x - round * kind.dx;
            originY = y - round * kind.dy;
        }

        int x(int round) {
            return originX + round * kind.dx;
        }

        int y(int round) {
            return originY + round * kind.dy;
        }

        Part at(int round) {
            return new Part(kind.part.orbit(), kind.part.anchor() + Cells.at(x(round), y(round)));
        }
    }

    private final Dish dish;
    private final Orbits orbits;
    private final Map<Long, ShipKind> kinds = new HashMap<>();
    private final List<Ship> ships = new ArrayList<>();
    private final Dish.Stirrings lifter = this::liftFrom;
    private int round;
    private int nextCheck;

    Escapees(Dish dish, Orbits orbits) {
        this.dish = dish;
        this.orbits = orbits;
    }

    /** Starts again from round 0, with no ships. */
    void clear() {
        ships.clear();
        round = 0;
    }

    /**
     * Learns to lift an orbit, if it is a small ship that every round brings back. Running each unknown shape to see whether
     * it is one would cost more than lifting saves.
     */
    void learn(Orbit orbit) {
        for (int time = 0; orbit.moves() && Dish.ROUND % orbit.period() == 0 && time < orbit.period(); time++) {
            long block = Block.of(orbit.phaseAt(time));
            boolean even = !orbits.rule().strobes() || !orbit.isOddAt(time);
            if (even && block != 0 && !kinds.containsKey(block)) {
                Part part = orbits.find(Block.toCells(block), false, Dish.ROUND).orElseThrow();
                kinds.put(block, new ShipKind(block, part));
            }
        }
    }

    /** The rounds since {@link #clear}. */
    int round() {
        return round;
    }

    int population() {
        int population = 0;
        for (Ship ship : ships) {
            population += Long.bitCount(ship.kind.block);
        }
        return population;
    }

    /** The ships where they are now. */
    List<Part> parts() {
        List<Part> parts = new ArrayList<>(ships.size());
        for (Ship ship : ships) {
            parts.add(ship.at(round));
        }
        return parts;
    }

    /** Lifts the ships that flew alone in the last round. */
    void lift() {
        dish.visitStirrings(lifter);
    }

    private void liftFrom(int left, int top, int width, int height) {
        long columns = 0;
        int y = Integer.MAX_VALUE;
        for (int row = top + height + STIRRING_RIM - 1; row >= top - STIRRING_RIM; row--) {
            long cells = dish.cells.row(left - STIRRING_RIM, row) & ((1L << (width + 2 * STIRRING_RIM)) - 1);
            columns |= cells;
            y = cells == 0 ? y : row;
        }
        int x = left - STIRRING_RIM + Long.numberOfTrailingZeros(columns);
        ShipKind kind = columns == 0 ? null : kinds.get(dish.cells.block(x, y));
        int room = ROOM_TO_LIFT;
        if (kind != null
                && dish.cells.count(
                                x + kind.left - room,
                                y + kind.top - room,
                                x + kind.right + room,
                                y + kind.bottom + room)
                        == Long.bitCount(kind.block)) {
            lift(kind, x, y);
        }
    }

    /** Lifts the ships that are about to leave the dish. They are of a new kind, or fly too close to another to look alone. */
    void liftFromOutskirts() {
        for (long[] cluster : Cells.clusters(dish.cells.toCells(), orbits.budget())) {
            if (Dish.isOnOutskirts(Cells.x(cluster[0]), Cells.y(cluster[0]))) {
                orbits.find(cluster, false, Dish.ROUND).ifPresent(part -> learn(part.orbit()));
                ShipKind kind = kinds.get(Block.of(cluster));
                if (kind != null) {
                    Bounds bounds = Cells.bounds(cluster);
                    lift(kind, (int) bounds.x(), (int) bounds.y());
                }
            }
        }
    }

    private void lift(ShipKind kind, int x, int y) {
        Ship ship = new Ship(kind, x, y, round);
        if (ships.size() < MOST_SHIPS && Encounters.meetsNone(ship.at(round), parts())) {
            draw(ship, false);
            ships.add(ship);
            nextCheck = round;
        }
    }

    private void draw(Ship ship, boolean alive) {
        int y = ship.y(round);
        for (long rest = ship.kind.block; rest != 0; rest >>>= Block.SIDE) {
            dish.set(ship.x(round), y++, rest & Block.ROW, alive);
        }
    }

    /** Moves the ships on by a round, which the dish is to take next. First it puts back any that might be hit. */
    void step() {
        if (round >= nextCheck) {
            putBackEndangered();
        }
        round++;
    }

    /** A ship that is put back endangers no other by itself, and what hits it was allowed for when they were cleared. */
    private void putBackEndangered() {
        nextCheck = Integer.MAX_VALUE;
        for (int i = ships.size() - 1; i >= 0; i--) {
            Ship ship = ships.get(i);
            if (ship.safeUntil <= round) {
                ship.safeUntil = round + safeRounds(ship);
            }
            if (ship.safeUntil == round) {
                draw(ships.remove(i), true);
            } else {
                nextCheck = Math.min(nextCheck, ship.safeUntil);
            }
        }
    }

    private int safeRounds(Ship ship) {
        if (isClear(ship, LONG_FLIGHT)) {
            return isClear(ship, LONGEST_FLIGHT) ? LONGEST_FLIGHT : LONG_FLIGHT;
        }
        return isClear(ship, SHORT_FLIGHT) ? SHORT_FLIGHT : isClear(ship, 1) ? 1 : 0;
    }

    /** Whether nothing can reach a ship for so many rounds. Only for a short flight is it worth looking at the cells. */
    private boolean isClear(Ship ship, int rounds) {
        // What matters is how far the dish's cells can have spread when the last of those generations begins.
        int room = Dish.ROUND * rounds - 1 + Cells.REACH;
        int last = round + rounds - 1;
        int left = Math.min(ship.x(round), ship.x(last)) + ship.kind.left - room;
        int top = Math.min(ship.y(round), ship.y(last)) + ship.kind.top - room;
        int right = Math.max(ship.x(round), ship.x(last)) + ship.kind.right + room;
        int bottom = Math.max(ship.y(round), ship.y(last)) + ship.kind.bottom + room;
        return rounds > SHORT_FLIGHT
                ? dish.cells.isUntouched(left, top, right, bottom)
                : dish.cells.count(left, top, right, bottom) == 0;
    }

    /** Whether no ship will ever come within reach of the ground that the dish's cells have covered so far. */
    boolean haveLeft() {
        for (Ship ship : ships) {
            ShipKind kind = ship.kind;
            if (!dish.cells.isUntouched(
                    kind.dx < 0 ? 0 : ship.x(round) + kind.left - Cells.REACH,
                    kind.dy < 0 ? 0 : ship.y(round) + kind.top - Cells.REACH,
                    kind.dx > 0 ? Bitmap.WIDTH : ship.x(round) + kind.right + Cells.REACH,
                    kind.dy > 0 ? Bitmap.HEIGHT : ship.y(round) + kind.bottom + Cells.REACH)) {
                return false;
            }
        }
        return true;
    }
}
