package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * Finds the orbits of groups of cells under a Life-like rule, and says which objects they are. It adds apgcodes and the
 * separation into objects to an {@link OrbitFinder}, and caches both for as long as the finder caches the orbit.
 */
public final class Orbits {
    /** The default limit on the sum of the populations of one orbit's phases. */
    public static final int MAX_CELLS = 1 << 22;

    /** One object of an orbit, at its position inside that orbit. */
    public record NamedPart(String apgcode, Part part) {}

    private record ObjectList(List<NamedPart> objects, List<String> codes) {}

    private static final long MOST_BYTES_CACHED = 64 << 20;

    private final Budget budget;
    private final OrbitFinder finder;
    private final PlaneRule rule;
    private final long mostCells;
    private final Apgcodes apgcodes;

    private final IdentityHashMap<Orbit, String> codesOfWholes = new IdentityHashMap<>();
    private final IdentityHashMap<Orbit, Integer> firstPhases = new IdentityHashMap<>();
    private final IdentityHashMap<Orbit, ObjectList> objects = new IdentityHashMap<>();

    public Orbits(PlaneRule rule, long mostCells, Budget budget) {
        this.budget = budget;

        this.mostCells = mostCells;
        this.rule = rule;
        apgcodes = new Apgcodes(rule);
        finder = new OrbitFinder(rule.dynamics(), mostCells, MOST_BYTES_CACHED, this::clearCaches, budget);
    }

    private void clearCaches() {
        objects.clear();
        firstPhases.clear();
        codesOfWholes.clear();
    }

    public PlaneRule rule() {
        return rule;
    }

    public Budget budget() {
        return budget;
    }

    public long mostCells() {
        return mostCells;
    }

    public Optional<List<Part>> findAll(List<long[]> groups, boolean odd, long maxPeriod) {
        return finder.findAll(groups, odd, maxPeriod);
    }

    /**
     * Finds the orbit of one or more cells, if they repeat within {@code maxPeriod}. {@code odd} says whether their
     * generation is odd, which matters under some B0 rules.
     */
    public Optional<Part> find(long[] cells, boolean odd, long maxPeriod) {
        return finder.find(cells, odd, maxPeriod);
    }

    /** Returns the apgcode of a whole orbit, without splitting it into objects. */
    public String apgcode(Orbit orbit) {
        return codesOfWholes.computeIfAbsent(orbit, apgcodes::of);
    }

    /**
     * Returns the time of the phase that users see as phase 0. Each phase is written as an apgcode just as it lies,
     * with no rotation or reflection, and the shortest code wins. So the choice does not depend on the phase in which
     * the orbit was first found.
     */
    public int firstPhase(Orbit orbit) {
        return firstPhases.computeIfAbsent(orbit, apgcodes::firstPhase);
    }

    /** Returns the apgcode of each object that an orbit is made of. */
    public List<String> objectsOf(Orbit orbit) {
        return finestSplit(orbit).codes;
    }

    /** Returns the apgcode of each object that the parts are made of. */
    public List<String> objectsOf(List<Part> parts) {
        List<String> codes = new ArrayList<>(2 * parts.size());
        for (Part part : parts) {
            codes.addAll(objectsOf(part.orbit()));
        }
        return codes;
    }

    /** Returns the objects that an orbit is made of, each with its position inside the orbit. */
    public List<NamedPart> split(Orbit orbit) {
        return finestSplit(orbit).objects;
    }

    private ObjectList finestSplit(Orbit orbit) {
        ObjectList finest = objects.get(orbit);
        if (finest == null) {
            // If several ways to split the orbit give equally many objects, choose by their apgcodes. The choice then
            // does not depend on the orientation or the phase in which the orbit was found.
            finest = Separation.finest(orbit, rule, budget).stream()
                    .map(groups -> splitInto(groups, orbit))
                    .min(Comparator.comparing(split -> String.join(" ", split.codes)))
                    .orElseThrow();
            objects.put(orbit, finest);
        }
        return finest;
    }

    private ObjectList splitInto(List<long[]> groups, Orbit whole) {
        List<NamedPart> named = findAll(groups, whole.isOddAt(0), whole.period()).orElseThrow().stream()
                .map(part -> new NamedPart(apgcode(part.orbit()), part))
                .toList();
        return new ObjectList(
                named, named.stream().map(NamedPart::apgcode).sorted().toList());
    }
}
