package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.rule.MarkingRule;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.run.Settings;
import dev.lifekit.internal.support.Budget;

/**
 * Removes the markings (the extra states) of a History or Super rule, so that analysis sees only which cells are alive.
 * Otherwise a glider would never repeat, because the trail that it marks grows for ever.
 */
public final class Markings {
    /**
     * State 6 of a History or Super rule, which kills its neighbours. The other extra states of those rules do not
     * affect which cells live, and never turn into this one.
     */
    static final int BOUNDARY = 6;

    private Markings() {}

    /**
     * Returns a two-state copy of a universe with a History or Super rule, in which the same cells live and die.
     * Returns the universe itself if it has any other rule, or has a cell in state 6, which kills its neighbours.
     */
    public static Driver removeFrom(Driver universe, Budget budget) {
        Settings old = universe.settings();
        if (!(old.dynamics().rule() instanceof MarkingRule marked)
                || universe.populationOf(BOUNDARY).signum() > 0) {
            return universe;
        }
        Settings plain = new Settings(
                new Dynamics(marked.table(), old.surface().isFinite()),
                old.surface(),
                old.backend(),
                old.skipCycles(),
                old.threads(),
                old.executor(),
                old.memoryLimit());
        Layers cells = removeFrom(universe.snapshot(budget), old.dynamics(), budget);
        return Driver.holding(plain, cells, universe.run().exactGeneration(), budget);
    }

    /**
     * Under a History or Super rule, returns the cells in odd states, which are the live ones, all in state 1. Under
     * any other rule, returns the cells unchanged.
     */
    public static Layers removeFrom(Layers cells, Dynamics rule, Budget budget) {
        return rule.rule() instanceof MarkingRule
                ? Layers.of(cells.live().combine(cells.bit(0), Blend.ERASE, budget))
                : cells;
    }
}
