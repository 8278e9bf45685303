package dev.lifekit.internal.analysis.growth;

import dev.lifekit.Backend;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Drivers;
import dev.lifekit.internal.analysis.objects.Limits;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.List;
import java.util.Optional;

/** Steps a copy of a universe on the plane until it grows steadily, or only repeats. The search can be resumed. */
public final class GrowthSearch {
    private static final int FIRST_LOOK = 96;

    // For how many generations cells are traced to group them: longer than a spark lives, and if possible than the
    // debris behind a Cordership.
    private static final int SHORTEST_WINDOW = 32;
    private static final int LONGEST_WINDOW = 384;

    private final Driver universe;
    private final Orbits orbits;
    private final Limits limits;
    private final Budget budget;
    private final Trend trend = new Trend();
    private long population;
    private long elapsed;
    private long nextLook = FIRST_LOOK;

    /** Takes a universe whose cells {@link Cells} can hold, and does not change it. Its copy stays charged to {@code budget}. */
    public GrowthSearch(Driver start, Orbits orbits, Limits limits, Budget budget) {
        this.budget = budget;
        this.orbits = orbits;
        this.limits = limits;
        population = limits.populationOf(start);
        universe = population < 0 ? start : Drivers.copyOn(Backend.BIT_PARALLEL, start, budget);
    }

    /** Whether the population has passed its limit, which ends the search. */
    public boolean isOutgrown() {
        return population < 0;
    }

    /** Goes on until there is an answer, or so many generations have passed since the start. */
    public Optional<Growing> runTo(long generations) {
        while (elapsed < generations && !isOutgrown()) {
            universe.step(1);
            elapsed++;
            population = limits.populationOf(universe);
            trend.add((int) population);
            if (!isOutgrown() && (elapsed >= nextLook || elapsed == limits.generations())) {
                nextLook = elapsed + elapsed / 8;
                int period = trend.period();
                Optional<Growing> found = period == 0 ? Optional.empty() : examine(period);
                if (found.isPresent()) {
                    return found;
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Growing> examine(int trendPeriod) {
        try (Budget part = budget.open()) {
            return examine(trendPeriod, part);
        }
    }

    private Optional<Growing> examine(int trendPeriod, Budget part) {
        nextLook = elapsed + elapsed / 2;
        int period = orbits.rule().strobes() && trendPeriod % 2 == 1 ? 2 * trendPeriod : trendPeriod;
        int window = (int) Math.max(SHORTEST_WINDOW, Math.min(elapsed / 8, LONGEST_WINDOW));
        Driver ahead = universe.copy(part);
        Scene scene = Scene.after(window, ahead, orbits, part);
        Dissection dissection = new Dissection(ahead, scene, orbits, period, part);
        return dissection.anatomy().flatMap(anatomy -> {
            List<Machine> growing =
                    anatomy.machines().stream().filter(Machine::grows).toList();
            boolean proved = Clearance.holds(anatomy, scene.odd(), orbits, part);
            boolean observed = !proved
                    && (anatomy.complete() || !growing.isEmpty())
                    && holdsToTheLimit(
                            anatomy,
                            Drivers.copyOn(Backend.AUTO, ahead, part),
                            elapsed + window,
                            dissection.lap(),
                            !growing.isEmpty());
            return proved || observed ? Optional.of(new Growing(growing, anatomy.debris(), proved)) : Optional.empty();
        });
    }

    /** Compares an anatomy with the real run, after ever more laps. Each lap must add as many cells as the first. */
    private boolean holdsToTheLimit(Anatomy anatomy, Driver run, long startTime, int lap, boolean grows) {
        long first = run.population().longValue();
        run.step(lap);
        long gain = run.population().longValue() - first;
        if (grows ? gain <= 0 : gain != 0) {
            return false;
        }
        long lapsToLimit = Math.min(
                        (limits.generations() - startTime) / lap,
                        grows ? (limits.population() - first) / gain : Long.MAX_VALUE)
                + 1;
        for (long laps = 1, next; laps < Math.max(lapsToLimit, 2); laps = next) {
            next = Math.min(2 * laps, Math.max(lapsToLimit, 2));
            run.step((next - laps) * lap);
            if (run.population().longValue() != first + next * gain
                    || !anatomy.foretells(Cells.of(run, budget), next * lap)) {
                nextLook = Math.max(nextLook, startTime + laps * lap);
                return false;
            }
        }
        return true;
    }
}
