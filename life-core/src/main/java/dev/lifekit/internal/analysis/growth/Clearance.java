package dev.lifekit.internal.analysis.growth;

import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Drivers;
import dev.lifekit.internal.analysis.objects.Encounters;
import dev.lifekit.internal.analysis.objects.Orbit;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.analysis.objects.Phase;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Proves that nothing in an anatomy ever comes within reach of anything else, so that each goes on as it does alone. */
final class Clearance {
    private final Passing passing = new Passing();

    private Clearance() {}

    static boolean holds(Anatomy anatomy, boolean odd, Orbits orbits, Budget budget) {
        Encounters amongDebris = new Encounters(anatomy.debris());
        if (!anatomy.complete() || amongDebris.hasCompanions() || amongDebris.firstMeeting() != Encounters.NEVER) {
            return false;
        }
        Clearance clearance = new Clearance();
        List<Procession> cleared =
                new ArrayList<>(anatomy.debris().stream().map(Procession::of).toList());
        for (int i = 0; i < anatomy.machines().size(); i++) {
            Machine machine = anatomy.machines().get(i);
            Optional<Procession> head = headInMotion(machine, odd, orbits, budget);
            if (head.isEmpty() || !clearance.holdsWithin(machine, head.get())) {
                return false;
            }
            List<Procession> own = new ArrayList<>(anatomy.streams().get(i));
            own.add(head.get());
            if (!own.stream().allMatch(one -> clearance.holdsBetween(one, cleared))) {
                return false;
            }
            cleared.addAll(own);
        }
        return true;
    }

    /**
     * Every period is like the first, so it is enough to show that the first output meets neither the head nor later output.
     */
    private boolean holdsWithin(Machine machine, Procession head) {
        List<Procession> streams =
                machine.output().stream().map(machine::streamOf).toList();
        for (int i = 0; i < streams.size(); i++) {
            List<Procession> others = new ArrayList<>(streams);
            others.set(i, streams.get(i).from(1));
            others.add(head);
            if (!holdsBetween(streams.get(i).firstAlone(), others)) {
                return false;
            }
        }
        return true;
    }

    private boolean holdsBetween(Procession one, List<Procession> others) {
        return others.stream().allMatch(other -> passing.keepApart(one, other));
    }

    /** Treats the head as a part that repeats, leaving out its output. Returns nothing if its phases are too large to keep. */
    private static Optional<Procession> headInMotion(Machine machine, boolean odd, Orbits orbits, Budget budget) {
        if ((long) machine.head().length * machine.period() > orbits.mostCells()) {
            return Optional.empty();
        }
        long anchor = machine.head()[0];
        List<Phase> phases = new ArrayList<>();
        try (Driver alone = Drivers.holding(Cells.translate(machine.head(), -anchor), odd, orbits.rule(), budget)) {
            for (; phases.size() < machine.period(); alone.step(1)) {
                long[] phase = Cells.of(alone, budget);
                budget.charge((long) Long.BYTES * phase.length);
                phases.add(Phase.of(phase));
            }
        }
        return Optional.of(Procession.of(new Part(new Orbit(phases, machine.shift(), odd), anchor)));
    }
}
