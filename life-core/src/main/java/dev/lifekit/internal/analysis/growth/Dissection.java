package dev.lifekit.internal.analysis.growth;

import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Divisors;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Takes a scene apart into machines and debris. */
final class Dissection {
    /** A head that is mirrored or turned part-way through its period repeats its population up to this many times in one. */
    private static final int MOST_TRENDS_IN_A_LAP = 4;

    private final Driver universe;
    private final Scene scene;
    private final Orbits orbits;
    private final Budget budget;
    private final Returns returns;

    /** Takes the universe that the scene shows, which it does not change, and the period of its trend. */
    Dissection(Driver universe, Scene scene, Orbits orbits, int trend, Budget budget) {
        this.budget = budget;
        this.universe = universe;
        this.scene = scene;
        this.orbits = orbits;
        Returns tried = new Returns(scene.busy(), universe, trend, budget);
        for (int times = 2; times <= MOST_TRENDS_IN_A_LAP && !tried.lost().isEmpty(); times++) {
            tried = new Returns(scene.busy(), universe, times * trend, budget);
        }
        returns = tried;
    }

    /** A multiple of the period of every machine. */
    int lap() {
        return returns.lap();
    }

    /**
     * Returns the anatomy with the shortest periods that foretells the next lap. The shortest period of all may be wrong: it
     * can fit most of a machine, yet miss a glider that travels round a long loop.
     */
    Optional<Anatomy> anatomy() {
        for (int shortest = 1; ; ) {
            Anatomy anatomy = anatomy(shortest);
            if (anatomy.foretells(returns.afterOneLap(), lap())) {
                return Optional.of(anatomy);
            }
            shortest = 1
                    + anatomy.machines().stream()
                            .mapToInt(Machine::period)
                            .min()
                            .orElse(lap());
            if (shortest > lap()) {
                return Optional.empty();
            }
        }
    }

    private Anatomy anatomy(int shortest) {
        Heads heads = new Heads(scene, orbits, budget);
        List<Part> free = new ArrayList<>(scene.free());
        List<Machine> machines = new ArrayList<>();
        List<long[]> unexplained = new ArrayList<>(returns.lost());
        returns.byShift().forEach((lapShift, busy) -> {
            Attempt attempt = (period, shift, later) -> heads.around(busy, free, period, shift, later);
            Optional<Machine> found = ofLeastPeriod(busy, lapShift, shortest, attempt);
            found.ifPresentOrElse(machines::add, () -> unexplained.add(busy));
            found.ifPresent(machine -> free.removeIf(part -> Cells.contains(machine.head(), part.anchor())));
        });
        if (machines.stream().noneMatch(Machine::grows)) {
            unexplained.forEach(group -> machines.addAll(stretchersOf(group)));
        }
        return Anatomy.of(machines, free, unexplained.isEmpty());
    }

    private List<Machine> stretchersOf(long[] group) {
        List<Machine> stretchers = new ArrayList<>();
        returns.advancingHalves(group).forEach((lapShift, half) -> {
            Attempt attempt = (period, shift, later) -> Optional.of(new Machine(half, period, shift, List.of(), true));
            ofLeastPeriod(half, lapShift, 1, attempt).ifPresent(stretchers::add);
        });
        return stretchers;
    }

    private interface Attempt {
        Optional<Machine> with(int period, long shift, long[] later);
    }

    /** Tries each divisor of the lap after which some cells are back, in ascending order. */
    private Optional<Machine> ofLeastPeriod(long[] cells, long lapShift, int shortest, Attempt attempt) {
        long most = Divisors.greatestCommon(
                orbits.rule().strobes() ? lap() / 2 : lap(),
                Divisors.greatestCommon(Math.abs(Cells.x(lapShift)), Math.abs(Cells.y(lapShift))));
        try (Driver ahead = universe.copy(budget)) {
            int time = 0;
            for (int periods = (int) most; periods >= 1; periods--) {
                int period = lap() / periods;
                if (most % periods == 0 && period >= shortest) {
                    ahead.step(period - time);
                    time = period;
                    long shift = lapShift / periods;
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
