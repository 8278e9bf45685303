package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.support.Budget;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * Finds the orbits of groups of cells under a Life-like rule, and says which objects they are. It adds apgcodes and the
 * separation into objects to an {@link OrbitFinder}, and caches both for as long as that caches the orbit.
 */
public final class Orbits {
    /** By default, the most cells that the phases of one orbit may add up to. */
    public static final int MAX_CELLS = 1 << 22;

    record Named(String apgcode, Part part) {}

    private record Split(List<Named> objects, List<String> codes) {}

    private static final long MOST_BYTES_CACHED = 64 << 20;

    private final Budget budget;
    private final OrbitFinder finder;
    private final PlaneRule rule;
    private final long mostCells;
    private final Apgcodes apgcodes;

    private final IdentityHashMap<Orbit, String> codesOfWholes = new IdentityHashMap<>();
    private final IdentityHashMap<Orbit, Split> objects = new IdentityHashMap<>();

    public Orbits(PlaneRule rule, long mostCells, Budget budget) {
        this.budget = budget;

        this.mostCells = mostCells;
        this.rule = rule;
        apgcodes = new Apgcodes(rule);
        finder = new OrbitFinder(rule.dynamics(), mostCells, MOST_BYTES_CACHED, this::clearCaches, budget);
    }

    private void clearCaches() {
        objects.clear();
        codesOfWholes.clear();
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
        return finder.findAll(groups, odd, maxPeriod);
    }

    /** Finds the orbit of one or more cells at an odd or even generation, if they are back within {@code maxPeriod}. */
    public Optional<Part> find(long[] cells, boolean odd, long maxPeriod) {
        return finder.find(cells, odd, maxPeriod);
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
}
