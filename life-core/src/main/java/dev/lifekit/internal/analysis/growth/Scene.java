package dev.lifekit.internal.analysis.growth;

import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Drivers;
import dev.lifekit.internal.analysis.objects.Encounters;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * The cells of one generation, in groups.
 *
 * @param odd whether the background is alive
 * @param free the groups that repeat alone
 * @param busy the others, largest first
 */
record Scene(boolean odd, List<Part> free, List<long[]> busy) {
    /** Groups the cells that there are {@code window} generations later, by what has happened meanwhile. */
    static Scene after(int window, Driver universe, Orbits orbits, Budget budget) {
        Lineage lineage =
                new Lineage(Cells.of(universe, budget), Drivers.isBackgroundAlive(universe), orbits.rule(), budget);
        for (int i = 0; i < window; i++) {
            lineage.step();
        }
        universe.step(window);
        boolean odd = Drivers.isBackgroundAlive(universe);
        List<Part> parts = new ArrayList<>();
        List<long[]> busy = new ArrayList<>();
        for (long[] family : lineage.families()) {
            orbits.find(family, odd, window).ifPresentOrElse(parts::add, () -> busy.add(family));
        }
        // Parts that lie within reach of each other become one, so that a head never ends between them.
        List<Part> free = new ArrayList<>();
        for (long[] group : new Encounters(parts).regrouped()) {
            orbits.find(group, odd, window).ifPresentOrElse(free::add, () -> busy.add(group));
        }
        busy.sort(Comparator.comparingInt(group -> -group.length));
        return new Scene(odd, free, busy);
    }
}
