package dev.lifekit.internal.analysis.growth;

import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Encounters;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.analysis.objects.Universes;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The cells of one generation, split into groups that have not affected each other recently.
 *
 * @param odd whether the background is alive, as it is at odd generations under some B0 rules
 * @param free the groups that repeat alone
 * @param active the groups that do not repeat alone, largest first
 */
record CellGroups(boolean odd, List<Part> free, List<long[]> active) {
    /**
     * Steps the universe by {@code window} generations, and groups its cells by how they interacted during that time.
     */
    static CellGroups after(int window, Driver universe, Orbits orbits, Budget budget) {
        InteractionTracker tracker = new InteractionTracker(
                Cells.of(universe, budget), Universes.isBackgroundAlive(universe), orbits.rule(), budget);
        for (int i = 0; i < window; i++) {
            tracker.step();
        }
        universe.step(window);
        boolean odd = Universes.isBackgroundAlive(universe);
        List<Part> parts = new ArrayList<>();
        List<long[]> active = new ArrayList<>();
        for (long[] group : tracker.groups()) {
            orbits.find(group, odd, window).ifPresentOrElse(parts::add, () -> active.add(group));
        }
        // Parts that keep coming within two cells of each other may depend on each other. Join them into one group, so
        // that HeadFinder puts either all of them or none of them into a gun or puffer.
        List<Part> free = new ArrayList<>();
        for (long[] group : new Encounters(parts).regrouped()) {
            orbits.find(group, odd, window).ifPresentOrElse(free::add, () -> active.add(group));
        }
        active.sort(Comparator.comparingInt(group -> -group.length));
        return new CellGroups(odd, free, active);
    }
}
