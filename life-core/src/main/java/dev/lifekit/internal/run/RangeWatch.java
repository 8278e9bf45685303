package dev.lifekit.internal.run;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.quadtree.LayersBuilder;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.support.Budget;

/**
 * Stops a direct engine at the last generation whose cells are all in the coordinate range, so that engines need not
 * check.
 *
 * <p>Nothing travels further in a generation than the radius of the rule's neighbourhood. So the distance from the
 * outermost cell to the edge gives a number of generations in which no cell can leave the coordinate range. The
 * distance is measured again only when those generations are over, which for most universes is never.
 */
final class RangeWatch {
    private final int speed;
    private final boolean finite;
    private long distance = Coordinates.MAX; // no cell is nearer than this to the edge of the coordinate range

    RangeWatch(Settings settings) {
        speed = settings.dynamics().range();
        finite = settings.surface().isFinite();
    }

    /** Refuses an edit that would give a direct engine cells beyond the coordinate range. */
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

    /** Forgets how far the cells are from the edge of the coordinate range, so that the distance is measured again. */
    void forget() {
        distance = 0;
    }

    /**
     * Returns how many generations can run before a cell could leave the coordinate range. It is 0 if a cell is at the
     * very edge.
     */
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

    /**
     * Throws if the next generation would have a live cell beyond the coordinate range. To find out without changing
     * {@code engine}, it copies the cells at the edge of the range into the empty {@code scratch} engine and steps them
     * there.
     */
    void requireNoBirthBeyond(Engine engine, Engine scratch, Run run) {
        LayersBuilder rim = new LayersBuilder(Budget.ofHeap());
        Bounds all = Coordinates.RANGE;
        for (long start : new long[] {all.x(), Areas.right(all) - speed}) {
            engine.scanStates(Bounds.of(start, all.y(), speed, all.height()), rim);
            engine.scanStates(Bounds.of(all.x(), start, all.width(), speed), rim);
        }
        scratch.apply(Edit.reset(rim.build()));
        Run trial = new Run(run::now);
        trial.setGeneration(run.exactGeneration());
        trial.start(1, Run.NO_DEADLINE);
        scratch.advance(trial);
        if (scratch.bounds().isEmpty()) {
            throw new LimitExceededException(
                    "The pattern has reached the limit of the coordinate range, 2^61 cells from"
                            + " the origin, at generation " + run.exactGeneration()
                            + "; only HASHLIFE can go beyond it");
        }
    }
}
