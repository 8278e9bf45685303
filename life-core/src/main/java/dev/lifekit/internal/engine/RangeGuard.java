package dev.lifekit.internal.engine;

import dev.lifekit.Bounds;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.QuadtreeBuilder;
import dev.lifekit.internal.space.BoundingBox;
import dev.lifekit.internal.space.CellSplitter;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.RowVisitor;
import java.math.BigInteger;

/**
 * Stops an engine at the last generation whose cells are all in the coordinate range, so that engines need not check.
 *
 * <p>Nothing travels faster than one cell a generation, so the distance from the outermost cell to the edge is a number
 * of generations that need no looking at. It is measured again only when it runs out, which for most universes is never.
 */
public final class RangeGuard extends ForwardingEngine {
    private static final Bounds BEYOND_RANGE =
            Bounds.of(-Coordinates.MAX - 1, -Coordinates.MAX - 1, 2 * Coordinates.MAX + 3, 2 * Coordinates.MAX + 3);

    private final Engine engine;
    private long safeGenerations = Coordinates.MAX;

    public RangeGuard(Engine engine) {
        this.engine = engine;
    }

    @Override
    protected Engine current() {
        return engine;
    }

    @Override
    public void set(long x, long y, boolean alive) {
        engine.set(x, y, alive);
        include(x, y);
    }

    @Override
    public void place(Quadtree cells) {
        Bounds box = cells.bounds()
                .orElseThrow(() -> new LimitExceededException("The pattern is past the limit of the coordinate range,"
                        + " 2^61 cells from the origin; only HASHLIFE can go beyond it"));
        engine.place(cells);
        include(box);
    }

    private void include(long x, long y) {
        safeGenerations = Math.min(safeGenerations, Coordinates.MAX - Math.max(Math.abs(x), Math.abs(y)));
    }

    private void include(Bounds area) {
        if (!area.isEmpty()) {
            include(area.x(), area.y());
            include(area.x() + area.width() - 1, area.y() + area.height() - 1);
        }
    }

    @Override
    public void advanceAndCompare(Run run, RowVisitor births, RowVisitor deaths) {
        if (safeGenerations > 0) {
            safeGenerations--;
            engine.advanceAndCompare(run, births, deaths);
        } else {
            super.advanceAndCompare(run, births, deaths);
        }
    }

    @Override
    public void advance(Run run) {
        while (run.wantsMore()) {
            if (safeGenerations == 0) {
                safeGenerations = Coordinates.MAX;
                include(engine.bounds().orElseThrow());
            }
            long start = run.generation();
            try {
                if (run.remaining() <= safeGenerations) {
                    engine.advance(run);
                } else if (safeGenerations > 0) {
                    run.delegate(engine, BigInteger.valueOf(safeGenerations), Run.NO_DEADLINE);
                } else {
                    stepAtTheEdge(run);
                }
            } finally {
                safeGenerations = Math.max(0, safeGenerations - (run.generation() - start));
            }
        }
    }

    /** A cell on the very edge may or may not cause a birth beyond it, so step on trial and undo if it did. */
    private void stepAtTheEdge(Run run) {
        Quadtree before = engine.snapshot();
        Run trial = new Run();
        trial.setGeneration(run.exactGeneration());
        trial.start(1, Run.NO_DEADLINE);
        engine.advance(trial);
        if (trial.remaining() > 0) {
            return;
        }
        BoundingBox box = new BoundingBox();
        engine.scan(BEYOND_RANGE, box);
        if (Coordinates.RANGE.contains(box.toBounds())) {
            run.completed(1);
            return;
        }
        QuadtreeBuilder after = new QuadtreeBuilder();
        engine.scan(BEYOND_RANGE, after);
        after.build().scan(BEYOND_RANGE, new CellSplitter((x, y) -> engine.set(x, y, false)));
        engine.place(before);
        throw new LimitExceededException(
                "The pattern has reached the limit of the coordinate range, 2^61 cells from the"
                        + " origin, at generation " + run.exactGeneration() + "; only HASHLIFE can go beyond it");
    }
}
