package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Backend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs groups of cells alone on the plane to see whether they repeat, and says which objects they are. Ash is mostly the
 * same few shapes, so answers are remembered. What is remembered never changes an answer.
 */
public final class Orbits {
    /** By default, the most cells that the phases of one orbit may add up to. */
    public static final int MAX_CELLS = 1 << 22;

    record Named(String apgcode, Part part) {}

    private record Split(List<Named> objects, List<String> codes) {}

    /** For a shape of up to this many cells, building a tree costs more than setting each. */
    private static final int MOST_SET_SINGLY = 128;

    /** The most that is remembered, unless a quarter of the limit is less. */
    private static final long MOST_BYTES_KNOWN = 64 << 20;

    /** What an orbit takes apart from its phases: its entries in the maps, its code and its objects. */
    private static final int BYTES_PER_ORBIT = 512;

    private static final int BYTES_PER_PHASE = 24;

    private final Budget budget;
    private final Budget cache;
    private final PlaneRule rule;
    private final long mostCells;
    private final Apgcodes apgcodes;
    private final Map<Shape, Orbit> known = new HashMap<>();
    private final IdentityHashMap<Orbit, String> codesOfWholes = new IdentityHashMap<>();
    private final IdentityHashMap<Orbit, Split> objects = new IdentityHashMap<>();
    private final Driver alone;
    private long bytesFound; // of all orbits so far, remembered or not

    public Orbits(PlaneRule rule, long mostCells, Budget budget) {
        this.budget = budget;
        cache = budget.open();
        this.mostCells = mostCells;
        this.rule = rule;
        apgcodes = new Apgcodes(rule);
        alone = Drivers.onPlane(rule.dynamics(), Backend.SPARSE, budget);
    }

    public PlaneRule rule() {
        return rule;
    }

    public Budget budget() {
        return budget;
    }

    /** The most cells that the phases of one orbit may add up to. */
    public long mostCells() {
        return mostCells;
    }

    /** Finds the orbit of every group, or none if one of them is not back within {@code maxPeriod}. */
    public Optional<List<Part>> findAll(List<long[]> groups, boolean odd, long maxPeriod) {
        List<Part> parts = new ArrayList<>(groups.size());
        long before = bytesFound;
        for (long[] group : groups) {
            Optional<Part> part = find(group, odd, maxPeriod);
            if (part.isEmpty()) {
                return Optional.empty();
            }
            parts.add(part.get());
            if (bytesFound - before > cache.held()) {
                budget.borrow(bytesFound - before - cache.held()); // the parts keep orbits that the cache has dropped
            }
        }
        return Optional.of(parts);
    }

    /** Finds the orbit of one or more cells at an odd or even generation, if they are back within {@code maxPeriod}. */
    public Optional<Part> find(long[] cells, boolean odd, long maxPeriod) {
        Shape shape = new Shape(Cells.translate(cells, -cells[0]), odd && rule.strobes());
        Orbit orbit = known.get(shape);
        if (orbit == null) {
            orbit = run(shape, maxPeriod);
        }
        return orbit == null || orbit.period() > maxPeriod ? Optional.empty() : Optional.of(new Part(orbit, cells[0]));
    }

    /** The code of an orbit taken as a whole. */
    public String apgcode(Orbit orbit) {
        return codesOfWholes.computeIfAbsent(orbit, apgcodes::of);
    }

    /** The time of an orbit's phase 0, which is the same cells wherever the orbit was entered. */
    int firstPhase(Orbit orbit) {
        return apgcodes.firstPhase(orbit);
    }

    /** The code of each object that an orbit is made of. */
    public List<String> objectsOf(Orbit orbit) {
        return finestSplit(orbit).codes;
    }

    /** Adds the code of each object that the parts are made of to a list. */
    public void addObjectsTo(List<String> codes, List<Part> parts) {
        for (Part part : parts) {
            codes.addAll(objectsOf(part.orbit()));
        }
    }

    /** The objects that an orbit is made of, placed as they are in it. */
    List<Named> split(Orbit orbit) {
        return finestSplit(orbit).objects;
    }

    private Split finestSplit(Orbit orbit) {
        Split finest = objects.get(orbit);
        if (finest == null) {
            // Where several splits are equally fine, the codes decide, so that orientation and phase do not.
            finest = Separation.finest(orbit, rule, budget).stream()
                    .map(groups -> splitInto(groups, orbit))
                    .min(Comparator.comparing(split -> String.join(" ", split.codes)))
                    .orElseThrow();
            objects.put(orbit, finest);
        }
        return finest;
    }

    private Split splitInto(List<long[]> groups, Orbit whole) {
        List<Named> named = findAll(groups, whole.isOddAt(0), whole.period()).orElseThrow().stream()
                .map(part -> new Named(apgcode(part.orbit()), part))
                .toList();
        return new Split(named, named.stream().map(Named::apgcode).sorted().toList());
    }

    private @Nullable Orbit run(Shape shape, long maxPeriod) {
        load(shape);
        List<long[]> phases = new ArrayList<>();
        long[] cells = shape.cells;
        for (long total = cells.length; phases.size() < maxPeriod && total <= mostCells; total += cells.length) {
            phases.add(cells);
            budget.borrow(bytesOf(phases.size(), total));
            alone.step(1);
            cells = Cells.of(alone, budget);
            if (cells.length == 0) {
                return null;
            }
            if (shape.matches(cells) && (!rule.strobes() || phases.size() % 2 == 0)) {
                return remember(shape, new Orbit(phases, cells[0], shape.odd), total);
            }
        }
        return null;
    }

    private void load(Shape shape) {
        boolean small = shape.cells.length <= MOST_SET_SINGLY;
        alone.restore(
                small ? Layers.EMPTY : Layers.of(Cells.toTree(shape.cells)),
                shape.odd ? BigInteger.ONE : BigInteger.ZERO);
        if (small) {
            Drivers.add(alone, shape.cells);
        }
    }

    private Orbit remember(Shape shape, Orbit orbit, long cells) {
        long bytes = bytesOf(orbit.period(), cells + shape.cells.length);
        if (cache.held() + bytes > Math.min(MOST_BYTES_KNOWN, budget.limit() / 4)) {
            known.clear();
            objects.clear();
            codesOfWholes.clear();
            cache.close();
        }
        cache.charge(bytes);
        bytesFound += bytes;
        known.put(shape, orbit);
        return orbit;
    }

    private static long bytesOf(int period, long cells) {
        return BYTES_PER_ORBIT + (long) BYTES_PER_PHASE * period + Long.BYTES * cells;
    }

    /** Cells of which the first is (0, 0). */
    private static final class Shape {
        private final long[] cells;
        private final boolean odd;

        Shape(long[] cells, boolean odd) {
            this.cells = cells;
            this.odd = odd;
        }

        boolean matches(long[] moved) {
            return moved.length == cells.length && Arrays.equals(cells, Cells.translate(moved, -moved[0]));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Shape that && odd == that.odd && Arrays.equals(cells, that.cells);
        }

        @Override
        public int hashCode() {
            // Arrays.hashCode folds x onto y, and so would confuse every shape with its mirror image.
            long hash = 0;
            for (long cell : cells) {
                hash = (hash + cell) * 0x9E3779B97F4A7C15L;
            }
            return Long.hashCode(hash);
        }
    }
}
