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
 * Lays the cells of any topology out on the plane, where objects have their names. An object that lies across the seam of
 * a plain torus or tube is put together. Shifted and twisted seams are not followed, and a live wall is no part of the plane.
 */
public final class Unfolding {

    /** Long enough to join up the pieces of the common shuttles, and short enough to keep passing ships apart. */
    public static final int SHORT_WINDOW = 32;

    /** Cells that are out of reach of all others, laid out flat, and whether the plane can stand for the board there. */
    @SuppressWarnings("ArrayRecordComponent") // never compared
    private record Region(long[] cells, boolean flat) {}

    private final Budget budget;
    private final int width;
    private final int height;
    private final Bounds area;
    private final boolean wraps;
    private final boolean tangled;

    public Unfolding(Surface surface, Budget budget) {
        this.budget = budget;
        width = surface.width();
        height = surface.height();
        area = surface.area();
        wraps = surface.isPlainTorus();
        tangled = surface.hasTangledEdges();
    }

    /** Under B0, cells are literal on a finite board, but stand for holes in the background on the plane. */
    public static boolean sharesObjectsWithPlane(Driver universe) {
        Dynamics dynamics = universe.settings().dynamics();
        return dynamics.isLifeLike() && !dynamics.fillsEmptySpace();
    }

    /** Finds parts that are the whole of a universe at every generation of its period. */
    Optional<List<Part>> explain(Driver universe, Orbits orbits, long period) {
        for (long window : new long[] {0, Math.min(period, SHORT_WINDOW)}) {
            Optional<List<Part>> parts;
            try (Driver ahead = universe.copy(budget)) {
                parts = partsAfter(ahead, window, orbits, period);
            }
            if (parts.isPresent() && follows(universe, parts.get(), period)) {
                return parts;
            }
        }
        return Optional.empty();
    }

    /**
     * Steps a universe by {@code window} and finds the parts that its groups are then. Returns them as they would have been
     * at the start, which need not be how the cells really were.
     */
    public Optional<List<Part>> partsAfter(Driver universe, long window, Orbits orbits, long longestPeriod) {
        boolean odd = Drivers.isBackgroundAlive(universe);
        List<long[]> groups = groupsAfter(universe, window);
        return orbits.findAll(groups, Drivers.isBackgroundAlive(universe), longestPeriod)
                .map(parts -> parts.stream().map(part -> part.cellsAt(-window)).toList())
                .flatMap(earlier -> orbits.findAll(earlier, odd, longestPeriod));
    }

    /** Finds those parts of a universe that stay out of the reach of whatever depends on an edge, for a whole period. */
    List<Part> partsClearOfEdges(Driver universe, Orbits orbits, long period) {
        long[] live = Cells.of(universe, budget);
        long[] envelope;
        try (Driver ahead = universe.copy(budget)) {
            envelope = Cells.of(Drivers.envelope(ahead, period, budget), budget);
        }
        return regions(envelope).stream()
                .filter(Region::flat)
                .map(region -> liveIn(region, live))
                .filter(group -> group.length > 0)
                .flatMap(group -> orbits.find(group, Drivers.isBackgroundAlive(universe), period).stream())
                .filter(this::holds)
                .toList();
    }

    /** Tells whether the universe is just these parts now, and for so many generations more. */
    boolean follows(Driver universe, List<Part> parts, long generations) {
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
     * Steps a universe by {@code window}, and groups its cells so that no group has affected another meanwhile. Looking
     * back keeps a dying spark with the ship that left it.
     */
    public List<long[]> groupsAfter(Driver universe, long window) {
        long[] envelope = Cells.of(Drivers.envelope(universe, window, budget), budget);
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

    /** Tells whether a part stays where it is and has no cell beyond a dead edge. */
    private boolean holds(Part part) {
        for (int time = 0; time < part.orbit().period(); time++) {
            if (!Arrays.stream(fold(part.cellsAt(time)))
                    .allMatch(cell -> area.contains(Cells.x(cell), Cells.y(cell)))) {
                return false;
            }
        }
        return !part.orbit().moves();
    }

    /** Puts cells that were laid out flat back on the board. */
    public long[] fold(long[] cells) {
        return wraps ? Arrays.stream(cells).map(this::fold).sorted().toArray() : cells;
    }

    private long fold(long cell) {
        return Cells.at(foldX(Cells.x(cell)), foldY(Cells.y(cell)));
    }

    /** Returns the column of the board that a column of the plane stands for. */
    public long foldX(long x) {
        return fold(x, width);
    }

    /** Returns the row of the board that a row of the plane stands for. */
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
                    .map(cluster -> new Region(cluster, !tangled || nearEdge(cluster).length == 0))
                    .toList();
        }
        Map<Long, Integer> clusterAtEdge = new HashMap<>();
        for (int i = 0; i < clusters.size(); i++) {
            for (long cell : nearEdge(clusters.get(i))) {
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

    /** Moves clusters across the seams to lie beside the first. One that is wanted in two places goes round the board. */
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
