package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Lays the cells of any topology out on the plane, because objects are identified by what they do on the plane. An
 * object that lies across a seam (a pair of joined edges) of a plain torus or tube is put together in one piece. That
 * is not done for seams with a shift or a twist, or for cells beside a live wall (an edge beyond which all cells are
 * alive).
 */
public final class Unfolding {

    /**
     * For how many generations cells are watched in order to group them. That is long enough to join the pieces of an
     * oscillator such as the queen bee shuttle, and short enough to keep a passing ship apart from what it passes.
     */
    public static final int SHORT_WINDOW = 32;

    /**
     * A group of cells that is more than two cells away from all other groups.
     *
     * @param flat whether the group can be run on the plane instead of the board. It cannot if it goes all the way
     *     round a torus, or is beside an edge that is shifted, twisted or has live cells beyond it.
     */
    @SuppressWarnings("ArrayRecordComponent") // an array in a record breaks equals(), but that is never called
    private record Region(long[] cells, boolean flat) {}

    /**
     * The memory to allow for each cell near an edge of the board while clusters are joined across that edge. It covers
     * a map entry for the cell, and a list of the positions within two cells of it.
     */
    private static final int BYTES_PER_EDGE_CELL = 256;

    private final Budget budget;
    private final int width;
    private final int height;
    private final Bounds area;
    private final boolean wraps;
    private final boolean hasIrregularEdges;

    public Unfolding(Surface surface, Budget budget) {
        this.budget = budget;
        width = surface.width();
        height = surface.height();
        area = surface.area();
        wraps = surface.isPlainTorus();
        hasIrregularEdges = surface.hasIrregularEdges();
    }

    /**
     * Tells whether a universe's objects can be identified on the plane. They cannot under a B0 rule on a finite board:
     * there the stored cells are the live ones, but on the plane they are those that differ from the background.
     */
    public static boolean sharesObjectsWithPlane(Driver universe) {
        Dynamics dynamics = universe.settings().dynamics();
        return dynamics.isLifeLike() && !dynamics.fillsEmptySpace();
    }

    /** Looks for parts that account for every cell of a universe, at every generation of its period. */
    Optional<List<Part>> partsOfWhole(Driver universe, Orbits orbits, long period) {
        for (long window : new long[] {0, Math.min(period, SHORT_WINDOW)}) {
            Optional<List<Part>> parts;
            try (Driver ahead = universe.copy(budget)) {
                parts = partsAfter(ahead, window, orbits, period);
            }
            if (parts.isPresent() && matches(universe, parts.get(), period)) {
                return parts;
            }
        }
        return Optional.empty();
    }

    /**
     * Steps a universe by {@code window} generations, groups its cells, and finds the orbit of each group. Returns
     * those parts, each run backwards along its orbit to the time before the step. They may differ from the real cells
     * of that time, if the universe had not settled yet.
     */
    public Optional<List<Part>> partsAfter(Driver universe, long window, Orbits orbits, long longestPeriod) {
        boolean odd = Universes.isBackgroundAlive(universe);
        List<long[]> groups = groupsAfter(universe, window);
        return orbits.findAll(groups, Universes.isBackgroundAlive(universe), longestPeriod)
                .map(parts -> parts.stream().map(part -> part.cellsAt(-window)).toList())
                .flatMap(earlier -> orbits.findAll(earlier, odd, longestPeriod));
    }

    /**
     * Finds the parts on this board that would behave the same on the plane. It groups the cells whose paths come
     * within two cells of each other during one period, and leaves out any group that the board's edges may affect.
     */
    List<Part> partsClearOfEdges(Driver universe, Orbits orbits, long period) {
        long[] live = Cells.of(universe, budget);
        long[] envelope;
        try (Driver ahead = universe.copy(budget)) {
            envelope = Cells.of(Universes.envelope(ahead, period, budget), budget);
        }
        return regions(envelope).stream()
                .filter(Region::flat)
                .map(region -> liveIn(region, live))
                .filter(group -> group.length > 0)
                .flatMap(group -> orbits.find(group, Universes.isBackgroundAlive(universe), period).stream())
                .filter(this::staysOnBoard)
                .toList();
    }

    /**
     * Tells whether the parts predict the universe's cells exactly, both now and in each of the next
     * {@code generations} generations.
     */
    boolean matches(Driver universe, List<Part> parts, long generations) {
        try (Driver ahead = universe.copy(budget)) {
            for (long time = 0; time <= generations; time++, ahead.step(1)) {
                if (!Arrays.equals(Cells.of(ahead, budget), fold(Part.cellsAt(parts, time)))) {
                    return false;
                }
            }
            return true;
        }
    }

    /**
     * Steps a universe by {@code window} generations, and splits its cells into groups that have not affected each
     * other during that time. So a spark (a few cells that soon die) stays in the same group as the ship that left it.
     */
    public List<long[]> groupsAfter(Driver universe, long window) {
        long[] envelope = Cells.of(Universes.envelope(universe, window, budget), budget);
        long[] live = Cells.of(universe, budget);
        return regions(envelope).stream()
                .map(region -> liveIn(region, live))
                .filter(group -> group.length > 0)
                .toList();
    }

    private long[] liveIn(Region region, long[] live) {
        return Arrays.stream(region.cells())
                .filter(cell -> Cells.contains(live, fold(cell)))
                .toArray();
    }

    /**
     * Lays the cells of a board out on the plane. It leaves out any cluster that goes all the way round a torus, or is
     * beside an edge that is shifted, twisted or has live cells beyond it.
     */
    long[] flatCells(long[] cells) {
        return Cells.concatenate(
                regions(cells).stream().filter(Region::flat).map(Region::cells).toList());
    }

    /** Tells whether a part is not a ship, and lies inside the board in every phase. It may lie across joined edges. */
    boolean staysOnBoard(Part part) {
        for (int time = 0; time < part.orbit().period(); time++) {
            if (!Arrays.stream(fold(part.cellsAt(time)))
                    .allMatch(cell -> area.contains(Cells.x(cell), Cells.y(cell)))) {
                return false;
            }
        }
        return !part.orbit().moves();
    }

    /** Takes cells that were laid out on the plane, and wraps them back onto the board. */
    public long[] fold(long[] cells) {
        return wraps ? Arrays.stream(cells).map(this::fold).sorted().toArray() : cells;
    }

    private long fold(long cell) {
        return Cells.at(foldX(Cells.x(cell)), foldY(Cells.y(cell)));
    }

    /**
     * Wraps an x coordinate around a plain torus or tube, so that it lies on the board. On any other topology it is
     * returned unchanged.
     */
    public long foldX(long x) {
        return fold(x, width);
    }

    /** Wraps a y coordinate around a torus or tube that has no shift or twist. Otherwise returns it unchanged. */
    public long foldY(long y) {
        return fold(y, height);
    }

    private long fold(long position, int side) {
        return !wraps || side == 0 || (position >= 0 && position < side) ? position : Math.floorMod(position, side);
    }

    private List<Region> regions(long[] cells) {
        List<long[]> clusters = Cells.clusters(cells, budget);
        if (!wraps) {
            return clusters.stream()
                    .map(cluster -> new Region(cluster, !hasIrregularEdges || nearEdge(cluster).length == 0))
                    .toList();
        }
        Map<Long, Integer> clusterAtEdge = new HashMap<>();
        for (int i = 0; i < clusters.size(); i++) {
            long[] cellsAtEdge = nearEdge(clusters.get(i));
            budget.borrow(BYTES_PER_EDGE_CELL * ((long) clusterAtEdge.size() + cellsAtEdge.length));
            for (long cell : cellsAtEdge) {
                clusterAtEdge.put(cell, i);
            }
        }
        Map<Integer, Long> offsets = new HashMap<>();
        List<Region> regions = new ArrayList<>();
        for (int i = 0; i < clusters.size(); i++) {
            if (offsets.putIfAbsent(i, 0L) == null) {
                regions.add(stitch(i, clusters, clusterAtEdge, offsets));
            }
        }
        return regions;
    }

    /**
     * Returns one region made of a cluster of cells and all the clusters that touch it across the joined edges of the
     * board, which are moved to lie beside it. If a cluster would have to be moved to two different places, the region
     * goes all the way round the board, and cannot be run on the plane.
     */
    private Region stitch(
            int first, List<long[]> clusters, Map<Long, Integer> clusterAtEdge, Map<Integer, Long> offsets) {
        List<long[]> pieces = new ArrayList<>();
        boolean flat = true;
        Deque<Integer> unvisited = new ArrayDeque<>(List.of(first));
        while (!unvisited.isEmpty()) {
            int index = unvisited.pop();
            long offset = offsets.getOrDefault(index, 0L);
            pieces.add(Cells.translate(clusters.get(index), offset));
            for (long near : withinReach(nearEdge(clusters.get(index)))) {
                Integer neighbour = clusterAtEdge.get(fold(near));
                if (neighbour != null) {
                    long wanted = offset + near - fold(near);
                    Long given = offsets.putIfAbsent(neighbour, wanted);
                    if (given == null) {
                        unvisited.push(neighbour);
                    }
                    flat &= given == null || given == wanted;
                }
            }
        }
        return new Region(Cells.concatenate(pieces), flat);
    }

    private static long[] withinReach(long[] cells) {
        long[] near = {};
        for (int dy = -Cells.REACH; dy <= Cells.REACH && cells.length > 0; dy++) {
            for (int dx = -Cells.REACH; dx <= Cells.REACH; dx++) {
                near = Cells.union(near, Cells.translate(cells, Cells.at(dx, dy)));
            }
        }
        return near;
    }

    private long[] nearEdge(long[] cells) {
        return Arrays.stream(cells)
                .filter(cell -> isNearEdge(Cells.x(cell), width) || isNearEdge(Cells.y(cell), height))
                .toArray();
    }

    private static boolean isNearEdge(int position, int side) {
        return side > 0 && (position < Cells.REACH || position >= side - Cells.REACH);
    }
}
