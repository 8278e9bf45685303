package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.Optional;

/** A copy of the cells of a universe at one generation. It is used to tell whether those cells come back later. */
public final class Moment extends Outline {
    private final Budget budget;
    private final Layers cells;

    public Moment(Driver universe, Budget budget) {
        super(universe);
        this.budget = budget;
        cells = universe.snapshot(budget);
    }

    @Override
    public Optional<Recurrence> recurrenceIn(Driver universe, long period) {
        return super.recurrenceIn(universe, period)
                .filter(found ->
                        universe.snapshot(budget).equals(Universes.translated(cells, found.dx(), found.dy(), budget)));
    }
}
