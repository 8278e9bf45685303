package dev.lifekit.internal.soup;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.internal.growth.Growing;
import dev.lifekit.internal.objects.Drivers;
import dev.lifekit.internal.objects.Interrupts;
import dev.lifekit.internal.objects.Limits;
import dev.lifekit.internal.objects.Orbits;
import dev.lifekit.internal.objects.Part;
import dev.lifekit.internal.objects.PlaneRule;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.QuadtreeBuilder;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.soup.GrowingSoup.Grower;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongFunction;

/** Runs soups on one thread, one after another on the same plane. */
public final class SoupWorker {
    /** A soup in the middle of a tile takes an eighth less stepping than one at the origin, where four tiles meet. */
    private static final int INSET = 16;

    private final LongFunction<Layers> soups;
    private final Limits limits;
    private final Orbits orbits;
    private final Driver plane;

    /** Takes the cells of each soup by its number. */
    public SoupWorker(LongFunction<Layers> soups, PlaneRule rule, Limits limits) {
        this.soups = soups;
        this.limits = limits;
        orbits = new Orbits(rule, limits.phaseCells());
        plane = Drivers.onPlane(rule.dynamics(), Backend.BIT_PARALLEL);
    }

    /** Runs a soup, and measures its lifespan only if that exceeds {@code lifespanToBeat}. */
    Outcome run(long number, long lifespanToBeat) {
        Interrupts.check();
        Quadtree soup = soups.apply(number).live();
        Optional<Bounds> bounds = soup.bounds();
        if (bounds.isEmpty() || soup.population().doubleValue() > limits.population()) {
            return new Outcome.Undecided(number);
        }
        Trial trial = new Trial(inMidTile(soup, bounds.get()), plane, orbits, limits, lifespanToBeat);
        Optional<List<Part>> ash = trial.run();
        if (ash.isPresent()) {
            return new Outcome.Settled(number, objectsOf(ash.get()), trial.lifespan());
        }
        Optional<Growing> growth = trial.growth();
        return growth.isPresent() ? new Outcome.Grows(number, describe(growth.get())) : new Outcome.Undecided(number);
    }

    private GrowingSoup describe(Growing growth) {
        List<Grower> growers = growth.machines().stream()
                .map(machine -> new Grower(machine.period(), machine.shift(), objectsOf(machine.output())))
                .toList();
        return new GrowingSoup(growers, objectsOf(growth.debris()), growth.proved());
    }

    private static Layers inMidTile(Quadtree soup, Bounds bounds) {
        QuadtreeBuilder moved = new QuadtreeBuilder();
        soup.scan(bounds, (x, y, cells) -> moved.visit(x - bounds.x() + INSET, y - bounds.y() + INSET, cells));
        return Layers.of(moved.build());
    }

    private List<String> objectsOf(List<Part> parts) {
        List<String> codes = new ArrayList<>(2 * parts.size());
        for (Part part : parts) {
            codes.addAll(orbits.objectsOf(part.orbit()));
        }
        return codes;
    }
}
