package dev.lifekit.internal.analysis.soup;

import dev.lifekit.Backend;
import dev.lifekit.internal.analysis.growth.Growing;
import dev.lifekit.internal.analysis.objects.Drivers;
import dev.lifekit.internal.analysis.objects.Limits;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.analysis.objects.PlaneRule;
import dev.lifekit.internal.analysis.soup.GrowingSoup.Grower;
import dev.lifekit.internal.analysis.soup.dish.DishRunner;
import dev.lifekit.internal.analysis.soup.dish.DishRunner.Settled;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Runs soups on one thread, one after another: in a dish if it can, and otherwise on the plane. */
public final class SoupWorker {
    private final Soups soups;
    private final Limits limits;
    private final Budget budget = Budget.ofSearch(Budget.DEFAULT_LIMIT);
    private final Orbits orbits;
    private final DishRunner dishRunner;
    private final Driver plane;
    private long cellsLoaded;

    public SoupWorker(Soups soups, PlaneRule rule, Limits limits) {
        this.soups = soups;
        this.limits = limits;
        orbits = new Orbits(rule, limits.phaseCells(), budget);
        dishRunner = new DishRunner(orbits, limits.upTo(Trial.youthWithin(limits)));
        plane = Drivers.onPlane(rule.dynamics(), Backend.BIT_PARALLEL, budget);
    }

    /** Runs a soup, and measures its lifespan only if that exceeds {@code lifespanToBeat}. */
    Outcome run(long number, long lifespanToBeat) {
        budget.checkStop();
        Optional<Settled> settled =
                dishRunner.run(cells -> soups.draw(number, limits.population(), cells), lifespanToBeat);
        if (settled.isEmpty()) {
            try (Budget part = budget.open()) {
                return runOnPlane(number, lifespanToBeat, part);
            }
        }
        long lifespan = settled.get().lifespan();
        return new Outcome.Settled(
                number, settled.get().objects(), lifespan > lifespanToBeat ? lifespan : Outcome.UNMEASURED);
    }

    private Outcome runOnPlane(long number, long lifespanToBeat, Budget part) {
        if (!load(number)) {
            return new Outcome.Undecided(number);
        }
        Trial trial = new Trial(plane, () -> load(number), orbits, limits, lifespanToBeat, part);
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

    /** Puts a soup on the plane, unless it is over the limit. */
    private boolean load(long number) {
        plane.restore(Layers.EMPTY, BigInteger.ZERO);
        cellsLoaded = 0;
        return soups.draw(number, limits.population(), this::add) && cellsLoaded <= limits.population();
    }

    private void add(long x, long y, long cells) {
        cellsLoaded += Long.bitCount(cells);
        for (long rest = cells; rest != 0 && cellsLoaded <= limits.population(); rest &= rest - 1) {
            plane.setState(x + Long.numberOfTrailingZeros(rest), y, 1);
        }
    }

    private List<String> objectsOf(List<Part> parts) {
        List<String> codes = new ArrayList<>(2 * parts.size());
        orbits.addObjectsTo(codes, parts);
        return codes;
    }
}
