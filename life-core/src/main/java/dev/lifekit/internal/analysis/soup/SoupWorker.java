package dev.lifekit.internal.analysis.soup;

import dev.lifekit.Backend;
import dev.lifekit.internal.analysis.growth.FoundGrowth;
import dev.lifekit.internal.analysis.growth.MachineSummary;
import dev.lifekit.internal.analysis.objects.Limits;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.analysis.objects.PlaneRule;
import dev.lifekit.internal.analysis.objects.Universes;
import dev.lifekit.internal.analysis.soup.dish.DishRunner;
import dev.lifekit.internal.analysis.soup.dish.DishRunner.Result;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;

/**
 * Runs soups on one thread, one after another. Each is tried in the dish first, and on the plane if the dish gives no
 * answer.
 */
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
        dishRunner = new DishRunner(orbits, limits.upTo(SoupOnPlane.firstGrowthCheck(limits)));
        plane = Universes.onPlane(rule.dynamics(), Backend.BIT_PARALLEL, budget);
    }

    /** Runs a soup. A lifespan of at most {@code lifespanToBeat} is reported as {@link Outcome#UNMEASURED}. */
    Outcome run(long number, long lifespanToBeat) {
        budget.checkStop();
        Optional<Result> settled =
                dishRunner.run(cells -> soups.draw(number, limits.population(), cells), lifespanToBeat);
        if (settled.isEmpty()) {
            try (Budget scope = budget.open()) {
                return runOnPlane(number, lifespanToBeat, scope);
            }
        }
        long lifespan = settled.get().lifespan();
        return new Outcome.Settled(
                number, settled.get().objects(), lifespan > lifespanToBeat ? lifespan : Outcome.UNMEASURED);
    }

    private Outcome runOnPlane(long number, long lifespanToBeat, Budget scope) {
        if (!load(number)) {
            return new Outcome.Undecided(number);
        }
        SoupOnPlane soup = new SoupOnPlane(plane, () -> load(number), orbits, limits, lifespanToBeat, scope);
        Optional<List<Part>> ash = soup.run();
        if (ash.isPresent()) {
            return new Outcome.Settled(number, orbits.objectsOf(ash.get()), soup.lifespan());
        }
        Optional<FoundGrowth> growth = soup.growth();
        return growth.isPresent() ? new Outcome.Grows(number, describe(growth.get())) : new Outcome.Undecided(number);
    }

    private GrowingSoup describe(FoundGrowth growth) {
        List<MachineSummary> machines = growth.machines().stream()
                .map(machine -> machine.summary(orbits))
                .toList();
        return new GrowingSoup(machines, orbits.objectsOf(growth.debris()), growth.proved());
    }

    /** Puts a soup on the plane. Returns false if its population is over the limit. */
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
}
