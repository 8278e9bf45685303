package dev.lifekit.internal.analysis.soup.dish;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.PlaneRule;
import dev.lifekit.internal.analysis.objects.Universes;
import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;

/** Sets up a dish, and a plain plane to judge it by. */
final class Dishes {
    private Dishes() {}

    static PlaneRule rule(String name) {
        return new PlaneRule(Internals.dynamicsOf(LifeRule.parse(name), Topology.plane()));
    }

    static Dish dish(PlaneRule rule, Pattern pattern) {
        Dish dish = new Dish(new CompiledDynamics(rule.dynamics()));
        dish.clear();
        for (long cell : Cells.of(Internals.treeOf(pattern), Budget.ofHeap())) {
            dish.set(Cells.x(cell), Cells.y(cell), 1, true);
        }
        return dish;
    }

    static Driver plane(PlaneRule rule, Pattern pattern) {
        Driver plane = Universes.onPlane(rule.dynamics(), Backend.SPARSE, Budget.ofHeap());
        Universes.add(plane, Cells.of(Internals.treeOf(pattern), Budget.ofHeap()));
        return plane;
    }
}
