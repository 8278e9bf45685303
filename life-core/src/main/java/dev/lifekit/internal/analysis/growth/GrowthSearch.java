package dev.lifekit.internal.analysis.growth;

import dev.lifekit.Backend;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Limits;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Universes;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Steps a copy of a universe on the plane until it grows steadily, or only repeats. The search can be resumed. */
public final class GrowthSearch {
    private static final int FIRST_CHECK = 96;
    private static final int MOST_PERIODS_WAITED = 8;

    // The least and greatest number of generations for which cells are watched, to group them by how they interact.
    // Cells that a ship leaves behind should have died in that time. Most die quickly, but those behind a Cordership (a
    // ship made of puffers) take much longer.
    private static final int SHORTEST_WINDOW = 32;
    private static final int LONGEST_WINDOW = 384;

    private final Driver universe;
    private final Orbits orbits;
    private final Limits limits;
    private final Budget budget;
    private final PopulationTrend trend = new PopulationTrend();
    private long population;
    private long elapsed;
    private long nextCheck = FIRST_CHECK;

    /**
     * Whether the pattern once grew steadily and then had fewer cells than predicted. It may then be a sawtooth, whose
     * population falls again and again, perhaps only after the search's limit. So later growth is not reported if
     * something lies in its way.
     */
    private boolean hasFallenShort;

    /**
     * Starts a search that does not change the universe, whose coordinates must fit in {@link Cells}. The search makes
     * a copy, which stays charged to {@code budget}.
     */
    public GrowthSearch(Driver start, Orbits orbits, Limits limits, Budget budget) {
        this.budget = budget;
        this.orbits = orbits;
        this.limits = limits;
        population = limits.populationOf(start);
        universe = population < 0 ? start : Universes.copyOn(Backend.BIT_PARALLEL, start, budget);
    }

    public boolean isOverPopulationLimit() {
        return population < 0;
    }

    /** Continues the search until it has an answer, or until {@code generations} have passed since its start. */
    public Optional<FoundGrowth> runTo(long generations) {
        while (elapsed < generations && !isOverPopulationLimit()) {
            universe.step(1);
            elapsed++;
            population = limits.populationOf(universe);
            trend.add((int) population);
            if (!isOverPopulationLimit() && (elapsed >= nextCheck || elapsed == limits.generations())) {
                nextCheck = elapsed + elapsed / 8;
                int period = trend.period();
                Optional<FoundGrowth> found = period == 0 ? Optional.empty() : examine(period);
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    /**
     * Looks for growth whose period is {@code period} or a small multiple of it, without waiting for the population to
     * show that period. It looks after 1, 2, 4 and 8 periods, because a gun may need several periods before it repeats
     * exactly.
     */
    public Optional<FoundGrowth> tryPeriod(int period) {
        for (int periods = 1; periods <= MOST_PERIODS_WAITED && !isOverPopulationLimit(); periods *= 2) {
            long step = Math.max(0, (long) periods * period - elapsed);
            universe.step(step);
            elapsed += step;
            population = limits.populationOf(universe);
            Optional<FoundGrowth> found = isOverPopulationLimit() ? Optional.empty() : examine(period);
            if (found.isPresent()) {
                return found;
            }
        }
        return Optional.empty();
    }

    private Optional<FoundGrowth> examine(int trendPeriod) {
        try (Budget scope = budget.open()) {
            return examine(trendPeriod, scope);
        }
    }

    private Optional<FoundGrowth> examine(int trendPeriod, Budget scope) {
        nextCheck = elapsed + elapsed / 2;
        int period = orbits.rule().strobes() && trendPeriod % 2 == 1 ? 2 * trendPeriod : trendPeriod;
        int window = (int) Math.max(SHORTEST_WINDOW, Math.min(elapsed / 8, LONGEST_WINDOW));
        Driver ahead = universe.copy(scope);
        CellGroups groups = CellGroups.after(window, ahead, orbits, scope);
        Decomposer decomposer = new Decomposer(ahead, groups, orbits, period, scope);
        return decomposer.decompose().flatMap(decomposition -> {
            List<Machine> growing = new ArrayList<>(
                    decomposition.machines().stream().filter(Machine::grows).toList());
            decomposition.wicks().forEach(wick -> growing.addAll(decomposer.stretchersOf(wick)));
            NoCollisionProof proof = new NoCollisionProof(decomposition, groups.odd(), orbits, scope);
            boolean proved = proof.holds();
            boolean observed = !proved
                    && (!hasFallenShort || growing.isEmpty() || proof.nothingIsInTheWay())
                    && holdsToTheLimit(
                            decomposition,
                            Universes.copyOn(Backend.AUTO, ahead, scope),
                            elapsed + window,
                            decomposer.commonPeriod(),
                            !growing.isEmpty());
            return proved || observed
                    ? Optional.of(new FoundGrowth(growing, decomposition.debris(), proved))
                    : Optional.empty();
        });
    }

    /**
     * Tells whether the whole pattern keeps behaving as predicted, up to the search's limit. The real cells are
     * compared with the prediction after 2, 4, 8, ... periods of {@code commonPeriod} generations. The population must
     * also grow by the same amount in each such period.
     */
    private boolean holdsToTheLimit(
            Decomposition decomposition, Driver run, long startTime, int commonPeriod, boolean grows) {
        long first = run.population().longValue();
        run.step(commonPeriod);
        long gain = run.population().longValue() - first;
        if (grows ? gain <= 0 : gain != 0) {
            return false;
        }
        long periodsToLimit = Math.min(
                        (limits.generations() - startTime) / commonPeriod,
                        grows ? (limits.population() - first) / gain : Long.MAX_VALUE)
                + 1;
        for (long periods = 1, next; periods < Math.max(periodsToLimit, 2); periods = next) {
            next = Math.min(2 * periods, Math.max(periodsToLimit, 2));
            run.step((next - periods) * commonPeriod);
            if (run.population().longValue() != first + next * gain
                    || !Arrays.equals(Cells.of(run, budget), decomposition.cellsAt(next * commonPeriod))) {
                hasFallenShort |= grows && run.population().longValue() < first + next * gain;
                nextCheck = Math.max(nextCheck, startTime + periods * commonPeriod);
                return false;
            }
        }
        return true;
    }
}
