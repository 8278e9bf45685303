package dev.lifekit.internal.run;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.Coordinates;

/**
 * Stops a steady engine at the last generation whose cells are all in the coordinate range, so that engines need not check.
 *
 * <p>Nothing travels further in a generation than the rule's range. So the distance from the outermost cell to the edge
 * gives a number of generations that need no looking at. It is measured again only when it runs out, which for most
 * universes is never.
 */
final class RangeWatch {
    private final int speed;
    private final boolean finite;
    private long distance = Coordinates.MAX; // no cell is nearer to the edge

    RangeWatch(Settings settings) {
        speed = settings.dynamics().range();
        finite = settings.surface().isFinite();
    }

    /** Refuses an edit that would give a steady engine cells beyond the range. */
    static void requireReach(Engine engine, Edit edit) {
        if (engine.backend() != Backend.HASHLIFE && edit.births().bounds().isEmpty()) {
            throw new LimitExceededException("The pattern is past the limit of the coordinate range, 2^61 cells from"
                    + " the origin; only HASHLIFE can go beyond it");
        }
    }

    void include(long x, long y) {
        distance = Math.min(distance, Coordinates.MAX - Math.max(Math.abs(x), Math.abs(y)));
    }

    void include(Bounds area) {
        if (!area.isEmpty()) {
            include(area.x(), area.y());
            include(Areas.right(area) - 1, Areas.bottom(area) - 1);
        }
    }

    /** Notes that the cells may be anywhere. */
    void forget() {
        distance = 0;
    }

    /** The generations that cannot take a cell out of range. It is 0 at the very edge. */
    long safeGenerations(Engine engine) {
        if (finite) {
            return Run.WHOLE_STEP;
        }
        if (distance < speed) {
            Bounds box = engine.bounds().orElseThrow();
            distance = Coordinates.MAX;
            include(box);
        }
        return speed == 1 ? distance : distance / speed;
    }

    void passed(long generations) {
        distance -= finite ? 0 : generations * speed;
    }

    /** A cell at the edge may or may not cause a birth beyond it, so this steps once on trial, and undoes it if one did. */
    void stepAtTheEdge(Engine engine, Layers before, Run run) {
        Run trial = new Run(run::now);
        trial.setGeneration(run.exactGeneration());
        trial.start(1, Run.NO_DEADLINE);
        engine.advance(trial);
        if (trial.remaining() > 0) {
            return;
        }
        if (engine.bounds().isPresent()) {
            run.completed(1);
            return;
        }
        engine.apply(Edit.reset(before));
        throw new LimitExceededException("The pattern has reached the limit of the coordinate range, 2^61 cells from"
                + " the origin, at generation " + run.exactGeneration() + "; only HASHLIFE can go beyond it");
    }
}
