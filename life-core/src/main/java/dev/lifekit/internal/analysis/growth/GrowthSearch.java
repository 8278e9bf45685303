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

    // The least and greatest number of generations for which a pattern is run to see which of its cells interact. The
    // run must outlast the sparks (short-lived cells) behind any ship. Most die quickly, but those behind a Cordership
    // (a ship made of puffers) take much longer.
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
     * Whether the pattern once seemed to grow steadily, but then had fewer cells than predicted. It may be a sawtooth,
     * whose population collapses again and again. So from then on, growth is reported only if no gun, puffer or rake,
     * or its output, is on course to hit another object.
     */
    private boolean hasFallenShort;

    /**
     * Starts a search on a copy of {@code start}. The copy's memory stays charged to {@code budget}. The coordinates of
     * the live cells must be small enough for {@link Cells}.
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
     * Looks for growth whose period is {@code period} or a small multiple of it, even if the population does not yet
     * rise regularly. It looks after 1, 2, 4 and 8 periods, because a gun may need several periods before it repeats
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
     * Steps {@code run} up to the search's limit, and tells whether its cells stay as {@code decomposition} predicts.
     * They are compared after 2, 4, 8, ... periods of {@code commonPeriod} generations. The population must also grow
     * at a constant rate.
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
