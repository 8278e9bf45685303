package dev.lifekit.internal.soup;

import dev.lifekit.Backend;
import dev.lifekit.internal.objects.Drivers;
import dev.lifekit.internal.objects.Interrupts;
import dev.lifekit.internal.objects.Limits;
import dev.lifekit.internal.objects.Orbits;
import dev.lifekit.internal.objects.Part;
import dev.lifekit.internal.objects.PlaneRule;
import dev.lifekit.internal.objects.Settler;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.soup.Outcome.Fate;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;

/** Runs soups on one thread, one after another on the same plane. */
public final class SoupWorker {
    private final LongFunction<Layers> soups;
    private final Limits limits;
    private final Orbits orbits;
    private final Driver plane;

    /** Takes the cells of each soup by its number. They must lie near the origin. */
    public SoupWorker(LongFunction<Layers> soups, PlaneRule rule, Limits limits) {
        this.soups = soups;
        this.limits = limits;
        orbits = new Orbits(rule);
        plane = Drivers.onPlane(rule.dynamics(), Backend.BIT_PARALLEL);
    }

    /** Runs a soup. Measuring its lifespan takes a second run, so that is done only if it may exceed {@code toBeat}. */
    Outcome run(long number, long toBeat) {
        Interrupts.check();
        Layers soup = soups.apply(number);
        if (soup.live().population().doubleValue() > limits.population()) {
            return undecided(number);
        }
        plane.restore(soup, BigInteger.ZERO);
        Settler settler = new Settler(plane, orbits, limits);
        Optional<List<Part>> ash = settler.settle();
        if (ash.isEmpty()) {
            return undecided(number);
        }
        long lifespan = Outcome.UNMEASURED;
        if (settler.elapsed() > toBeat) {
            lifespan = settler.onset(() -> rewound(soup), ash.get());
        }
        return new Outcome(number, Fate.SETTLED, objectsOf(ash.get()), lifespan);
    }

    private Driver rewound(Layers soup) {
        plane.restore(soup, BigInteger.ZERO);
        return plane;
    }

    private static Outcome undecided(long number) {
        return new Outcome(number, Fate.UNDECIDED, List.of(), Outcome.UNMEASURED);
    }

    private List<String> objectsOf(List<Part> parts) {
        List<String> codes = new ArrayList<>(2 * parts.size());
        for (Part part : parts) {
            codes.addAll(orbits.objectsOf(part.orbit()));
        }
        return codes;
    }
}
