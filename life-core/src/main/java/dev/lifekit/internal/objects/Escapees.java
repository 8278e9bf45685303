package dev.lifekit.internal.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.objects.Orbit.Track;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.Areas;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Ships that have been lifted off a plane, so that nothing is spent on stepping them. The true state is always the plane's
 * cells plus these ships, each on its course.
 *
 * <p>That rests on two facts. Lifted ships never meet each other, which is proved as each is lifted. And nothing on the
 * plane spreads faster than one cell a generation, so before each step any ship that it could reach is put back.
 */
final class Escapees {
    /** Generations between looks at the plane. Only ships whose period divides it are lifted. */
    private static final int INTERVAL = 48;

    /** Ships are lifted when they are this far from the rest, which keeps a glider out of reach until the next look. */
    private static final int CLEARANCE = 42;

    /** The first strip that is read allows for a ship this long. */
    private static final int USUAL_LENGTH = 3;

    /** More cells than this before the first gap are taken for ash. It allows for a symmetric soup's ships. */
    private static final int MOST_CELLS = 48;

    /** Every lift is checked against all the others, so a gun's stream is left on the plane from here on. */
    private static final int MOST_SHIPS = 256;

    /** A side of the bounding box. Its distance grows as it moves outwards. */
    private enum Side {
        NORTH(false, -1),
        SOUTH(false, 1),
        WEST(true, -1),
        EAST(true, 1);

        final boolean alongX;
        final int sign;

        Side(boolean alongX, int sign) {
            this.alongX = alongX;
            this.sign = sign;
        }

        long distance(long cell) {
            return (long) sign * (alongX ? Cells.x(cell) : Cells.y(cell));
        }

        long distance(Bounds box) {
            return distance(
                    sign < 0 ? Cells.at(box.x(), box.y()) : Cells.at(Areas.right(box) - 1, Areas.bottom(box) - 1));
        }

        /** The distance of the nearest cell of a ship at some time, or a little less. */
        double distance(Part ship, long time) {
            Track track = track(ship);
            double travelled = (double) track.shift() * time / track.period();
            return distance(ship.anchor()) + sign * (travelled + (sign < 0 ? track.high() : track.low()));
        }

        Track track(Part ship) {
            return alongX ? ship.orbit().alongX() : ship.orbit().alongY();
        }

        /** The outermost {@code depth} rows or columns of a box. */
        Bounds strip(Bounds box, long depth) {
            long corner = sign < 0 ? -distance(box) : distance(box) - depth + 1;
            return alongX
                    ? Bounds.of(corner, box.y(), depth, box.height())
                    : Bounds.of(box.x(), corner, box.width(), depth);
        }
    }

    private static final List<Side> SIDES = List.of(Side.NORTH, Side.SOUTH, Side.WEST, Side.EAST);

    private final Driver plane;
    private final Orbits orbits;

    /** Each is placed where its course would have had it at time 0. */
    private List<Part> ships = new ArrayList<>();

    // For each side, where it was at the last look and how far it had moved in each of the two intervals before.
    private final long[] distances = new long[SIDES.size()];
    private final long[] paces = new long[SIDES.size()];
    private final long[] earlierPaces = new long[SIDES.size()];

    private long nextLook;
    private final long[] stripCells = new long[MOST_CELLS];
    private int stripPopulation;

    Escapees(Driver plane, Orbits orbits) {
        this.plane = plane;
        this.orbits = orbits;
    }

    long population(long time) {
        long population = 0;
        for (Part ship : ships) {
            population += ship.orbit().phaseAt(time).length;
        }
        return population;
    }

    void addCellsTo(List<long[]> groups, long time) {
        for (Part ship : ships) {
            groups.add(ship.cellsAt(time));
        }
    }

    /** Makes the plane, which is at time {@code now}, safe to step until {@code end}. */
    void prepare(long now, long end) {
        if (end <= nextLook) {
            return;
        }
        nextLook = end + Math.floorMod(-end, INTERVAL);
        Bounds box = Drivers.bounds(plane);
        if (now % INTERVAL == 0 && nextLook - now == INTERVAL) {
            for (int i = 0; i < SIDES.size(); i++) {
                if (movesSteadily(i, box) && lift(SIDES.get(i), box, now)) {
                    box = Drivers.bounds(plane);
                }
            }
        }
        for (int i = ships.size() - 1; i >= 0 && !box.isEmpty(); i--) {
            if (!staysClear(ships.get(i), box, now)) {
                set(ships.remove(i).cellsAt(now), 1);
            }
        }
    }

    void putAllBack(long now) {
        while (!ships.isEmpty()) {
            set(ships.remove(ships.size() - 1).cellsAt(now), 1);
        }
    }

    /** No ship outruns light, so one that is clear at the next look has been clear all along. */
    private boolean staysClear(Part ship, Bounds box, long now) {
        for (Side side : SIDES) {
            if (side.distance(ship, nextLook) >= side.distance(box) + (nextLook - now) + Cells.REACH + 1) {
                return true;
            }
        }
        return false;
    }

    /** A side that a ship is carrying outwards moves equally far each time. Three times is about the clearance. */
    private boolean movesSteadily(int side, Bounds box) {
        long pace = SIDES.get(side).distance(box) - distances[side];
        boolean steady = pace > 0 && pace == paces[side] && pace == earlierPaces[side];
        earlierPaces[side] = paces[side];
        distances[side] += pace;
        paces[side] = pace;
        return steady && !box.isEmpty();
    }

    /**
     * Lifts all that lies beyond the outermost gap of {@link #CLEARANCE}, if it is nothing but ships on their way out.
     *
     * <p>This is one method so that it is too long for HotSpot to inline. Inlined into the stepping loop, it is compiled
     * again each time that a rare branch is first taken, which costs a search seconds.
     */
    private boolean lift(Side side, Bounds box, long now) {
        for (long depth = 0, wanted = CLEARANCE + USUAL_LENGTH; wanted > depth; ) {
            depth = wanted;
            stripPopulation = 0;
            Bounds strip = side.strip(box, depth);
            plane.engine().scan(strip, (x, y, row) -> {
                if (y >= strip.y() && y < Areas.bottom(strip)) {
                    collect(x, y, row & Areas.columnsIn(strip, x));
                }
            });
            if (stripPopulation > MOST_CELLS || ships.size() >= MOST_SHIPS) {
                return false;
            }
            for (int i = 0; i < stripPopulation; i++) {
                wanted = Math.max(wanted, side.distance(box) - side.distance(stripCells[i]) + CLEARANCE);
            }
        }
        long[] cells = Arrays.copyOf(stripCells, stripPopulation);
        Arrays.sort(cells);

        List<Part> all = new ArrayList<>(ships);
        for (long[] cluster : Cells.clusters(cells)) {
            // Running a cluster to see what it is would cost more than lifting saves, and ships are soon known.
            Part part = orbits.recall(cluster, Drivers.isBackgroundAlive(plane));
            if (part == null
                    || INTERVAL % part.orbit().period() != 0
                    || side.sign * side.track(part).shift() <= 0) {
                return false;
            }
            for (Part ship : all) {
                if (!Encounters.neverMeet(part, new Part(ship.orbit(), ship.offsetAt(now)))) {
                    return false;
                }
            }
            all.add(new Part(part.orbit(), part.offsetAt(-now)));
        }
        set(cells, 0);
        ships = all;
        return true;
    }

    private void collect(long x, long y, long row) {
        for (long rest = row; rest != 0 && stripPopulation <= MOST_CELLS; rest &= rest - 1) {
            if (stripPopulation++ < MOST_CELLS) {
                stripCells[stripPopulation - 1] = Cells.at(x + Long.numberOfTrailingZeros(rest), y);
            }
        }
    }

    private void set(long[] cells, int state) {
        for (long cell : cells) {
            plane.setState(Cells.x(cell), Cells.y(cell), state);
        }
    }
}
