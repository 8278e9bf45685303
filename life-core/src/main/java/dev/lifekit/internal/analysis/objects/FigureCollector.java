package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.QuadtreeBuilder;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.List;
import java.util.LongSummaryStatistics;
import org.jspecify.annotations.Nullable;

/** Collects the {@link CycleFigures} of a cycle, one phase at a time. */
final class FigureCollector {
    private final Driver universe;
    private final Recurrence cycle;
    private final Phase first;
    private final List<Orientation> orientations;
    private final @Nullable RuleRange rules;

    private final LongSummaryStatistics populations = new LongSummaryStatistics();
    private final Budget budget;
    private final QuadtreeBuilder changing;
    private Phase phase;
    private long changes;
    private long widest;
    private long highest;
    private long mod;

    /**
     * Starts to measure a cycle. The collector steps the given universe, and not a copy. Its cells must lie near (0,
     * 0).
     */
    FigureCollector(Driver universe, Recurrence cycle, Budget budget) {
        this.budget = budget;
        changing = new QuadtreeBuilder(budget);
        this.universe = universe;
        this.cycle = cycle;
        first = Phase.of(universe, budget);
        phase = first;
        mod = cycle.period();
        Dynamics dynamics = universe.settings().dynamics();
        PlaneRule rule = dynamics.isLifeLike() ? new PlaneRule(dynamics) : null;
        orientations = rule == null ? Orientation.SQUARE : rule.symmetries();
        rules = rule != null && universe.settings().surface().isPlane() ? new RuleRange(rule) : null;
    }

    long population() {
        return phase.population();
    }

    void measureAndStep(long time) {
        populations.accept(population());
        Bounds box = Cells.bounds(phase.cells());
        widest = Math.max(widest, box.width());
        highest = Math.max(highest, box.height());
        if (rules != null) {
            rules.add(phase.cells(), Universes.isBackgroundAlive(universe));
        }
        if (time > 0 && time < mod && mod % time == 0 && isTurnedCopy(time)) {
            mod = time;
        }
        universe.step(1);
        Phase next = Phase.of(universe, budget);
        long[] changed = phase.changesIn(next);
        changes += changed.length;
        Cells.addTo(changing, changed);
        phase = next;
    }

    private boolean isTurnedCopy(long time) {
        Dynamics dynamics = universe.settings().dynamics();
        return dynamics.isBackgroundAlive(time) == dynamics.isBackgroundAlive(0)
                && !first.turnsInto(phase, orientations).isEmpty();
    }

    /**
     * Returns the measurements of the cycle. Call this after a whole period has been measured.
     *
     * @param start the bounding box of the first phase in the original universe. The cells were measured near (0, 0),
     *     and the results are moved back to this place.
     */
    CycleFigures figuresAt(Bounds start) {
        boolean moves = cycle.dx() != 0 || cycle.dy() != 0;
        Bounds measured = Cells.bounds(first.cells());
        long dx = start.x() - measured.x();
        long dy = start.y() - measured.y();
        Quadtree changed = changing.build().translate(dx, dy, budget);
        Quadtree all = Cells.toTree(first.cells()).translate(dx, dy, budget).combine(changed, Blend.OR, budget);
        Quadtree rotor = moves ? all : changed;
        return new CycleFigures(
                populations.getMin(),
                populations.getMax(),
                moves
                        ? Bounds.of(start.x(), start.y(), widest, highest)
                        : all.bounds().orElseThrow(),
                (double) changes / (double) cycle.period(),
                rotor,
                all.combine(rotor, Blend.ERASE, budget),
                mod,
                first.symmetryAmong(orientations),
                rules == null ? List.of() : List.of(rules.notation(false), rules.notation(true)));
    }
}
