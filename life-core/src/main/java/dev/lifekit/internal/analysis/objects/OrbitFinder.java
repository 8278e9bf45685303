package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Backend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Runs groups of cells alone on the plane to find out whether they repeat. The rule may be any deterministic one, with
 * any number of states.
 *
 * <p>Ash is mostly the same few objects, so the orbits that were found are cached. The cache never changes an answer.
 */
public final class OrbitFinder {
    /**
     * The largest group whose cells are put into a universe one at a time. For so few cells that is quicker than
     * building a tree.
     */
    private static final int MOST_SET_SINGLY = 128;

    /** The memory that an orbit takes apart from its phases: its entries in maps, its apgcode and its objects. */
    private static final int BYTES_PER_ORBIT = 512;

    private static final int BYTES_PER_PHASE = 56;

    private final Budget budget;
    private final Budget cache;
    private final long mostCells;
    private final long mostBytesCached;
    private final Runnable onCacheCleared;
    private final boolean strobes;
    private final Driver alone;

    // The orbits found so far, keyed by their phase 0. There are two maps because under some B0 rules the same cells
    // act differently at even and at odd generations.
    private final Map<Phase, Orbit> evenOrbits = new HashMap<>();
    private final Map<Phase, Orbit> oddOrbits = new HashMap<>();

    /** The size in bytes of all the orbits found so far, including those that the cache has dropped. */
    private long bytesFound;

    /**
     * Makes a finder for a rule as it runs on the plane.
     *
     * @param mostCells the most cells that the phases of one orbit may add up to
     * @param mostBytesCached the size at which the cache is cleared, or a quarter of the budget's limit if that is less
     * @param onCacheCleared lets the caller drop whatever it keeps about the cached orbits
     */
    public OrbitFinder(Dynamics rule, long mostCells, long mostBytesCached, Runnable onCacheCleared, Budget budget) {
        this.budget = budget;
        this.mostCells = mostCells;
        this.mostBytesCached = Math.min(mostBytesCached, budget.limit() / 4);
        this.onCacheCleared = onCacheCleared;
        cache = budget.open();
        strobes = rule.isBackgroundAlive(0) != rule.isBackgroundAlive(1);
        alone = Universes.onPlane(rule, rule.isLifeLike() ? Backend.SPARSE : Backend.DENSE, budget);
    }

    /**
     * Starts to search for the orbit of one or more cells. {@code odd} says whether their generation is odd, which
     * matters under some B0 rules. If the orbit is cached, the search is over at once. All searches step the same
     * universe, so an earlier one must not be continued after this.
     */
    public OrbitSearch start(Phase cells, boolean odd, long maxPeriod) {
        return new OrbitSearch(cells, odd && strobes, maxPeriod);
    }

    /** Runs the cells alone, and returns their orbit at their position if they repeat within {@code maxPeriod}. */
    Optional<Part> find(long[] cells, boolean odd, long maxPeriod) {
        OrbitSearch search = start(Phase.of(cells), odd, maxPeriod);
        while (!search.isOver()) {
            search.step();
        }
        return search.result();
    }

    /** Finds the orbit of every group. Returns nothing if one of them does not repeat within {@code maxPeriod}. */
    Optional<List<Part>> findAll(List<long[]> groups, boolean odd, long maxPeriod) {
        List<Part> parts = new ArrayList<>(groups.size());
        long before = bytesFound;
        for (long[] group : groups) {
            Optional<Part> part = find(group, odd, maxPeriod);
            if (part.isEmpty()) {
                return Optional.empty();
            }
            parts.add(part.get());
            requireRoomForOrbitsSince(before);
        }
        return Optional.of(parts);
    }

    public long bytesFound() {
        return bytesFound;
    }

    /**
     * Checks that the budget has room for the orbits that the caller has collected. An orbit that the cache has dropped
     * is no longer charged to the budget, but it still takes memory while the caller holds it.
     *
     * @param earlierBytesFound what {@link #bytesFound} returned before the first of the caller's orbits was found
     */
    public void requireRoomForOrbitsSince(long earlierBytesFound) {
        budget.borrow(Math.max(0, bytesFound - earlierBytesFound - cache.held()));
    }

    private Map<Phase, Orbit> cached(boolean odd) {
        return odd ? oddOrbits : evenOrbits;
    }

    private void addToCache(Phase first, boolean odd, Orbit orbit, long bytes) {
        if (cache.held() + bytes > mostBytesCached) {
            evenOrbits.clear();
            oddOrbits.clear();
            onCacheCleared.run();
            cache.close();
        }
        cache.charge(bytes);
        bytesFound += bytes;
        cached(odd).put(first, orbit);
    }

    /** The search for one orbit. It advances one generation for each call, so its caller can pause at any time. */
    public final class OrbitSearch {
        private final Phase first;
        private final long anchor;
        private final boolean odd;
        private final long maxPeriod;
        private final List<Phase> phases = new ArrayList<>();
        private Phase latest;
        private long cellsInPhases;
        private long bytes = BYTES_PER_ORBIT;
        private @Nullable Orbit orbit;

        private OrbitSearch(Phase cells, boolean odd, long maxPeriod) {
            this.odd = odd;
            this.maxPeriod = maxPeriod;
            anchor = cells.cells()[0];
            first = cells.atOrigin();
            latest = first;
            orbit = cached(odd).get(first);
        }

        /**
         * Tells whether the search has ended: the cells have repeated or died out, or a limit has been reached. There
         * is one limit on the period, and one on the total population of the phases.
         */
        public boolean isOver() {
            return orbit != null
                    || population() == 0
                    || phases.size() >= maxPeriod
                    || cellsInPhases + population() > mostCells;
        }

        public int population() {
            return latest.population();
        }

        /** Advances by one generation. The search must not be over. */
        public void step() {
            if (phases.isEmpty()) {
                load();
            }
            phases.add(latest);
            cellsInPhases += population();
            bytes += BYTES_PER_PHASE + latest.bytes();
            budget.borrow(bytes);
            alone.step(1);
            latest = Phase.of(alone, budget);
            if (population() == first.population()
                    && (!strobes || phases.size() % 2 == 0)
                    && latest.atOrigin().equals(first)) {
                Orbit found = new Orbit(phases, latest.cells()[0], odd);
                addToCache(first, odd, found, bytes);
                orbit = found;
            }
        }

        /** Returns the orbit at the position of the starting cells, or nothing if it has not been found. */
        public Optional<Part> result() {
            return orbit == null || orbit.period() > maxPeriod
                    ? Optional.empty()
                    : Optional.of(new Part(orbit, anchor));
        }

        private void load() {
            boolean singly = first.population() <= MOST_SET_SINGLY
                    && alone.settings().dynamics().isLifeLike();
            alone.restore(singly ? Layers.EMPTY : first.toLayers(), odd ? BigInteger.ONE : BigInteger.ZERO);
            if (singly) {
                Universes.add(alone, first.cells());
            }
        }
    }
}
