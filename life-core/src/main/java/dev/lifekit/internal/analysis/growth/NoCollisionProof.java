package dev.lifekit.internal.analysis.growth;

import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.CopySeries;
import dev.lifekit.internal.analysis.objects.Encounters;
import dev.lifekit.internal.analysis.objects.MovingBox;
import dev.lifekit.internal.analysis.objects.Orbit;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.analysis.objects.Phase;
import dev.lifekit.internal.analysis.objects.Solutions;
import dev.lifekit.internal.analysis.objects.Universes;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;

/**
 * Proves that the pieces of a {@link Decomposition} never come within two cells of each other. The pieces are the heads
 * (the repeating parts of guns, puffers and rakes), their output, and the debris. Each piece then does for ever what it
 * does alone.
 */
final class NoCollisionProof {
    /**
     * The fixed cost of one test for a collision, measured in comparisons of cells. It is subtracted from
     * {@link #effortLeft} however small the objects are.
     */
    private static final int EFFORT_PER_TEST = 64;

    /** How many more cells may be compared before the proof is given up. It starts at about a second's work. */
    private long effortLeft = 1 << 27;

    private final Decomposition decomposition;

    /**
     * For each gun, puffer or rake, all the phases of its repeating cells, or nothing if those phases have too many
     * cells.
     */
    private final List<Optional<CopySeries>> heads;

    NoCollisionProof(Decomposition decomposition, boolean odd, Orbits orbits, Budget budget) {
        this.decomposition = decomposition;
        heads = decomposition.machines().stream()
                .map(machine -> headInMotion(machine, odd, orbits, budget))
                .toList();
    }

    /**
     * Tries to prove that no two of the guns, puffers, rakes, emitted objects and debris ever come within two cells of
     * each other.
     */
    boolean holds() {
        return decomposition.wicks().isEmpty()
                && IntStream.range(0, heads.size())
                        .allMatch(i -> heads.get(i)
                                .filter(head ->
                                        holdsWithin(decomposition.machines().get(i), head))
                                .isPresent())
                && nothingIsInTheWay();
    }

    /**
     * Tries to prove that guns, puffers, rakes, their output and the debris never collide. It does not check:
     *
     * <ul>
     *   <li>whether a gun, puffer or rake hits its own output;
     *   <li>a gun, puffer or rake whose phases were too large to store (its output is still checked);
     *   <li>any {@link Wick} (a growing line of cells).
     * </ul>
     */
    boolean nothingIsInTheWay() {
        if (!new Encounters(decomposition.debris()).areNone()) {
            return false;
        }
        List<CopySeries> cleared = new ArrayList<>(
                decomposition.debris().stream().map(CopySeries::of).toList());
        for (int i = 0; i < heads.size(); i++) {
            List<CopySeries> own = new ArrayList<>(decomposition.outputs().get(i));
            heads.get(i).ifPresent(own::add);
            if (!own.stream().allMatch(one -> holdsBetween(one, cleared))) {
                return false;
            }
            cleared.addAll(own);
        }
        return true;
    }

    /**
     * Proves that a gun, puffer or rake does not collide with its own output. Every period is like the first, so only
     * the first period's output is compared with the machine and with all later output.
     */
    private boolean holdsWithin(Machine machine, CopySeries head) {
        List<CopySeries> output =
                machine.output().stream().map(machine::seriesOf).toList();
        for (int i = 0; i < output.size(); i++) {
            List<CopySeries> others = new ArrayList<>(output);
            others.set(i, output.get(i).from(1));
            others.add(head);
            if (!holdsBetween(output.get(i).firstAlone(), others)) {
                return false;
            }
        }
        return true;
    }

    private boolean holdsBetween(CopySeries one, List<CopySeries> others) {
        try {
            return others.stream().allMatch(other -> stayApart(one, other));
        } catch (ArithmeticException periodsTooLong) {
            return false;
        }
    }

    /**
     * Tries to prove that two {@link CopySeries} (single parts, or streams such as a gun's gliders) never come within
     * two cells of each other. False means either that they do, or that there are too many cases to check, as when two
     * endless streams cross.
     */
    private boolean stayApart(CopySeries one, CopySeries other) {
        Stop.ON_INTERRUPT.check();
        if (other.isEndless() && !one.isEndless()) {
            return stayApart(other, one);
        }
        MovingBox box = MovingBox.of(one);
        MovingBox otherBox = MovingBox.of(other);
        long since = Math.max(0, Math.max(one.birth(), other.birth()));
        if (one.isEndless()) {
            return holdsForAll(
                    box.copiesToCompare(otherBox, since),
                    n -> stayApart(one.from(n).firstAlone(), other));
        }
        return holdsForAll(box.timesToCompare(otherBox, since), time -> {
            effortLeft -= populationAt(one, time) + populationAt(other, time);
            return !box.isWithinReachOf(otherBox, time);
        });
    }

    private static long populationAt(CopySeries single, long time) {
        return single.first().orbit().phaseAt(time - single.birth()).length;
    }

    private boolean holdsForAll(Solutions values, LongPredicate test) {
        for (long value = values.least(); value <= values.most(); value++) {
            effortLeft -= EFFORT_PER_TEST;
            if (values.most() - value > effortLeft / EFFORT_PER_TEST || !test.test(value)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Runs a gun, puffer or rake alone for one period, and returns those phases as if they were an oscillator or ship,
     * so that it can be tested for collisions like one. Returns nothing if the phases have too many cells in all.
     */
    private static Optional<CopySeries> headInMotion(Machine machine, boolean odd, Orbits orbits, Budget budget) {
        if ((long) machine.head().length * machine.period() > orbits.mostCells()) {
            return Optional.empty();
        }
        long anchor = machine.head()[0];
        List<Phase> phases = new ArrayList<>();
        try (Driver alone = Universes.holding(Cells.translate(machine.head(), -anchor), odd, orbits.rule(), budget)) {
            for (; phases.size() < machine.period(); alone.step(1)) {
                long[] phase = Cells.of(alone, budget);
                budget.charge((long) Long.BYTES * phase.length);
                phases.add(Phase.of(phase));
            }
        }
        return Optional.of(CopySeries.of(new Part(new Orbit(phases, machine.shift(), odd), anchor)));
    }
}
