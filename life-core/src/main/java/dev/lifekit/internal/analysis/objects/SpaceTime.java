package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.LayersBuilder;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.rule.RuleTable;
import dev.lifekit.internal.rule.WolframNumbers;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.PollingVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;

/**
 * Makes the space-time picture of a universe that has only one row: each generation is drawn below the previous one.
 */
public final class SpaceTime {
    private SpaceTime() {}

    /**
     * Steps a universe that has only one row, and returns a picture whose row t shows the cells after t generations.
     */
    public static Layers of(Driver universe, long generations, Budget budget) {
        Dynamics rule = universe.settings().dynamics();
        Bounds first = Universes.bounds(universe);
        // On an infinite row, a live background (the empty space under a B0 rule) would make the picture infinitely
        // wide. So draw it only in the columns that the starting cells can affect.
        Bounds columns = universe.settings().surface().width() > 0
                ? universe.settings().surface().area()
                : Bounds.of(first.x() - generations, 0, first.width() + 2 * generations, 1);
        LayersBuilder stored = new LayersBuilder(budget);
        LayersBuilder background = new LayersBuilder(budget);
        for (long t = 0; t <= generations; t++) {
            budget.checkStop();
            universe.step(t == 0 ? 0 : 1);
            long row = t;
            StateVisitor adder = (x, y, cells, state) -> {
                if (y != first.y()) {
                    throw notOneRow(rule, row);
                }
                stored.addNew(x, row, cells, state);
            };
            universe.engine().scanStates(Coordinates.RANGE, new PollingVisitor(adder, budget.stop()));
            if (rule.isBackgroundAlive(universe.run().generation())) {
                for (long x = columns.x(); x < Areas.right(columns); x += Long.SIZE) {
                    background.addNew(x, row, Areas.columnsIn(columns, x), 1);
                }
            }
        }
        // In a generation whose background is alive, an engine stores the dead cells. Inverting those rows gives the
        // true states.
        Layers flipped = background.build();
        return flipped.live().isEmpty() ? stored.build() : stored.build().blend(flipped, Blend.XOR);
    }

    private static IllegalArgumentException notOneRow(Dynamics rule, long generations) {
        String advice = generations == 0
                ? "start from one row, such as a single cell"
                : rule.rule() instanceof RuleTable table
                                && WolframNumbers.numberAfterW(table).isPresent()
                        ? "use \"Rule " + WolframNumbers.numberAfterW(table).orElseThrow()
                                + "\", which steps a row in place"
                        : "use a board one cell high, such as torus:200x1, or a rule such as \"Rule 30\" on the plane";
        return new IllegalArgumentException("A space-time picture needs all live cells in one row, but they "
                + (generations == 0 ? "are in several" : "leave it at step " + generations) + "; " + advice);
    }
}
