package dev.lifekit.analysis;

import dev.lifekit.Bounds;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Finds out what becomes of a universe. Both searches run copies of it, with its rule, topology and backend, and leave it
 * unchanged. They count generations from where it is now, and an empty result means "undecided".
 */
public final class Analysis {
    /** A code spells out the gaps in a pattern, so it grows with the sides. */
    private static final long LONGEST_CODED_SIDE = 100_000;

    private Analysis() {}

    /**
     * Finds the cycle that the whole universe falls into, comparing every cell. In an infinite dimension the cells may
     * come back moved. A pattern that sends a ship away from its ash has no such cycle: {@link #settle} it instead.
     *
     * <p>The cycle is found if neither its period nor the generations before it are over the limit, so the search may look
     * twice that far ahead.
     *
     * @throws IllegalArgumentException if the rule is probabilistic
     * @throws LimitExceededException if the cells outgrow the universe's backend or memory limit
     */
    public static Optional<Cycle> identify(Universe universe, SearchLimit limit) {
        Orbits orbits = new Orbits(new PlaneRule(universe.rule()));
        return Recurrence.find(universe, limit).map(recurrence -> {
            Universe first = after(universe, recurrence.onset());
            Bounds from = first.bounds();
            Bounds to = after(first, recurrence.period()).bounds();
            Optional<String> apgcode = apgcode(first, recurrence.period(), orbits);
            return new Cycle(recurrence, to.x() - from.x(), to.y() - from.y(), first.snapshot(), apgcode);
        });
    }

    /**
     * Finds when the universe has become ash and escaping ships, and counts them.
     *
     * <p>On the plane, it has settled once its cells fall into groups of which both these things are proved:
     *
     * <ol>
     *   <li>Each group, run alone, comes back to the same cells, in place or moved.
     *   <li>At no later generation, however distant, does a cell of one group come within two cells of another group, which
     *       is as near as they must be to affect each other.
     * </ol>
     *
     * <p>So a ship that will hit the ash or another ship has not escaped, and a gun or puffer never settles. The answer is
     * the first generation from which the universe is always exactly these groups, each on its course. It is undecided
     * if that is past the limit, and may be if a period is over half the limit, if a ship is still passing through the ash
     * by then, or if the phases of a group add up to more than 2<sup>22</sup> cells.
     *
     * <p>On every other topology, it has settled when it begins the cycle that {@link #identify} finds.
     *
     * @throws IllegalArgumentException if the rule is probabilistic
     * @throws LimitExceededException if the cells outgrow the universe's backend or memory limit, lie over 2,000,000,000
     *     apart, or number more than 2<sup>27</sup>
     */
    public static Optional<Ash> settle(Universe universe, SearchLimit limit) {
        Orbits orbits = new Orbits(new PlaneRule(universe.rule()));
        if (!universe.topology().equals(Topology.plane())) {
            return Recurrence.find(universe, limit).map(recurrence -> ashOnBoard(universe, recurrence, orbits));
        }
        if (limit.populationOf(universe) < 0) {
            return Optional.empty();
        }
        Universe origin = nearOrigin(universe);
        Settler settler = new Settler(origin.copy(), orbits, limit);
        return settler.settle().flatMap(parts -> {
            long onset = settler.onset(origin, parts);
            return onset > limit.generations()
                    ? Optional.empty()
                    : Optional.of(
                            new Ash(onset, after(universe, onset).snapshot(), Census.of(parts, orbits), Pattern.EMPTY));
        });
    }

    private static Ash ashOnBoard(Universe universe, Recurrence recurrence, Orbits orbits) {
        Universe first = after(universe, recurrence.onset());
        Pattern pattern = first.snapshot();
        if (!sharesObjectsWithPlane(first, orbits.rule())) {
            return new Ash(recurrence.onset(), pattern, Census.EMPTY, pattern);
        }
        Universe moved = nearOrigin(first);
        Board board = new Board(universe.topology());
        Optional<List<Part>> everything = board.explain(moved, orbits, recurrence.period(), true);
        if (everything.isPresent()) {
            return new Ash(recurrence.onset(), pattern, Census.of(everything.get(), orbits), Pattern.EMPTY);
        }
        // Something depends on an edge. What stays out of its reach for the whole cycle can still be counted.
        long[] live = Cells.of(moved);
        List<Part> parts = new ArrayList<>();
        List<long[]> rest = new ArrayList<>();
        for (Board.Region region : board.regions(Cells.envelope(moved.copy(), recurrence.period()))) {
            long[] cells = board.liveIn(region, live);
            Optional<Part> part = region.flat() && cells.length > 0
                    ? orbits.find(cells, moved.isBackgroundAlive(), recurrence.period())
                    : Optional.empty();
            part.filter(board::holds).ifPresentOrElse(parts::add, () -> rest.add(cells));
        }
        Pattern uncounted = Cells.toPattern(board.fold(Cells.concatenate(rest)))
                .translate(
                        first.bounds().x() - moved.bounds().x(),
                        first.bounds().y() - moved.bounds().y());
        return new Ash(recurrence.onset(), pattern, Census.of(parts, orbits), uncounted);
    }

    private static Optional<String> apgcode(Universe universe, long period, Orbits orbits) {
        if (universe.isEmpty() && period == 1) {
            return Optional.of(Apgcodes.NOTHING);
        }
        Bounds bounds = universe.bounds();
        if (!sharesObjectsWithPlane(universe, orbits.rule())
                || universe.population() > Orbits.MAX_CELLS
                || Math.max(bounds.width(), bounds.height()) > LONGEST_CODED_SIDE) {
            return Optional.empty();
        }
        Universe moved = nearOrigin(universe);
        Board board = new Board(universe.topology());
        long[] cells = Cells.of(moved);
        if (universe.topology().isFinite() && period <= Orbits.MAX_CELLS / cells.length) {
            List<long[]> groups = board.groupsAfter(moved, period);
            cells = groups.size() == 1 ? groups.get(0) : cells;
        }
        return orbits.find(cells, moved.isBackgroundAlive(), period)
                .filter(part -> part.orbit().period() == period && board.follows(moved, List.of(part), 0, period, 1))
                .map(part -> orbits.apgcode(part.orbit()));
    }

    /** Under B0, cells are literal on a finite board, but stand for holes in the background on the plane. */
    static boolean sharesObjectsWithPlane(Universe universe, PlaneRule rule) {
        return !(universe.topology().isFinite() && rule.hasBirthFromNothing());
    }

    /** Returns a copy whose cells start at 0 in each infinite dimension, so that {@link Cells} can hold them. */
    static Universe nearOrigin(Universe universe) {
        Bounds bounds = universe.bounds();
        long dx = universe.topology().width() == 0 ? -bounds.x() : 0;
        long dy = universe.topology().height() == 0 ? -bounds.y() : 0;
        Universe copy = universe.copy();
        if (dx != 0 || dy != 0) {
            copy.restore(universe.snapshot().translate(dx, dy), universe.exactGeneration());
        }
        return copy;
    }

    private static Universe after(Universe universe, long generations) {
        Universe copy = universe.copy();
        copy.step(generations);
        return copy;
    }
}
