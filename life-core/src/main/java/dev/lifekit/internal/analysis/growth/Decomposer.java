package dev.lifekit.internal.analysis.growth;

import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Divisors;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Divides some {@link CellGroups} into machines (guns, puffers and rakes) and debris. */
final class Decomposer {
    /**
     * If the population grows by the same amount every p generations, the periods p, 2p, ... are tried, up to this
     * multiple of p. A gun or puffer may pass through up to four mirrored or rotated forms in one period, and its
     * population cannot tell those forms apart.
     */
    private static final int MOST_TREND_PERIODS = 4;

    private final Driver universe;
    private final CellGroups groups;
    private final Orbits orbits;
    private final Budget budget;
    private final ShiftFinder shifts;

    /**
     * Prepares to find the guns, puffers and rakes in a universe, without changing it.
     *
     * @param trendPeriod a number of generations in which the population always grows by the same amount
     */
    Decomposer(Driver universe, CellGroups groups, Orbits orbits, int trendPeriod, Budget budget) {
        this.budget = budget;
        this.universe = universe;
        this.groups = groups;
        this.orbits = orbits;
        ShiftFinder tried = new ShiftFinder(groups.active(), universe, trendPeriod, budget);
        for (int times = 2; times <= MOST_TREND_PERIODS && !tried.notFound().isEmpty(); times++) {
            tried = new ShiftFinder(groups.active(), universe, times * trendPeriod, budget);
        }
        shifts = tried;
    }

    /** Returns a likely common multiple of the periods of all the guns, puffers and rakes. */
    int commonPeriod() {
        return shifts.commonPeriod();
    }

    /**
     * Divides the cells into machines (guns, puffers and rakes), their output and debris. A result is accepted only if
     * it correctly predicts the cells {@link #commonPeriod} generations later. The shortest periods are tried first,
     * and then longer ones: a short period may fit most of a machine, but not a glider that travels round a long loop.
     */
    Optional<Decomposition> decompose() {
        for (int shortest = 1; ; ) {
            Decomposition candidate = decompose(shortest);
            if (Arrays.equals(candidate.cellsAt(commonPeriod()), shifts.afterOnePeriod())) {
                return Optional.of(candidate);
            }
            shortest = 1
                    + candidate.machines().stream()
                            .mapToInt(Machine::period)
                            .min()
                            .orElse(commonPeriod());
            if (shortest > commonPeriod()) {
                return Optional.empty();
            }
        }
    }

    private Decomposition decompose(int shortest) {
        HeadFinder heads = new HeadFinder(groups, orbits, budget);
        List<Part> free = new ArrayList<>(groups.free());
        List<Machine> machines = new ArrayList<>();
        List<long[]> unexplained = new ArrayList<>(shifts.notFound());
        shifts.byShift().forEach((commonShift, active) -> {
            Attempt attempt = (period, shift, later) -> heads.around(active, free, period, shift, later);
            Optional<Machine> found = ofLeastPeriod(active, commonShift, shortest, attempt);
            found.ifPresentOrElse(machines::add, () -> unexplained.add(active));
            found.ifPresent(machine -> free.removeIf(part -> Cells.contains(machine.head(), part.anchor())));
        });
        Decomposition found = Decomposition.of(machines, free);
        if (unexplained.isEmpty()) {
            return found;
        }
        return WickFinder.find(
                        Cells.concatenate(unexplained),
                        Cells.difference(shifts.afterOnePeriod(), found.cellsAt(commonPeriod())),
                        Cells.difference(shifts.afterTwoPeriods(), found.cellsAt(2L * commonPeriod())),
                        shifts,
                        budget)
                .map(found::with)
                .orElse(found);
    }

    /**
     * Returns the ends of a wick (a repeating line of cells) that make it longer, each as a {@link Machine} whose
     * output is empty. The front end is always included, and the back end only if it moves in the opposite direction.
     */
    List<Machine> stretchersOf(Wick wick) {
        List<Machine> stretchers = new ArrayList<>();
        for (Wick.End end : List.of(wick.front(), wick.back())) {
            if (stretchers.isEmpty() || WickFinder.dotProduct(wick.front().shift(), end.shift()) < 0) {
                Attempt attempt =
                        (period, shift, later) -> Optional.of(new Machine(end.cells(), period, shift, List.of()));
                stretchers.add(
                        ofLeastPeriod(end.cells(), end.shift(), 1, attempt).orElseThrow());
            }
        }
        return stretchers;
    }

    private interface Attempt {
        Optional<Machine> with(int period, long shift, long[] later);
    }

    /**
     * Returns the gun, puffer or rake that {@code attempt} makes from the cells, at the least period for which it
     * succeeds. The periods tried are the divisors of {@link #commonPeriod} that are at least {@code shortest}.
     */
    private Optional<Machine> ofLeastPeriod(long[] cells, long commonShift, int shortest, Attempt attempt) {
        long most = Divisors.greatestCommon(
                orbits.rule().strobes() ? commonPeriod() / 2 : commonPeriod(),
                Divisors.greatestCommon(Math.abs(Cells.x(commonShift)), Math.abs(Cells.y(commonShift))));
        try (Driver ahead = universe.copy(budget)) {
            int time = 0;
            for (int periods = (int) most; periods >= 1; periods--) {
                int period = commonPeriod() / periods;
                if (most % periods == 0 && period >= shortest) {
                    ahead.step(period - time);
                    time = period;
                    long shift = commonShift / periods;
                    long[] later = Cells.of(ahead, budget);
                    Optional<Machine> machine = Cells.containsAll(later, cells, shift)
                            ? attempt.with(period, shift, later)
                            : Optional.empty();
                    if (machine.isPresent()) {
                        return machine;
                    }
                }
            }
        }
        return Optional.empty();
    }
}
