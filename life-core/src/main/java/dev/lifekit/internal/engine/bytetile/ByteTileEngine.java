package dev.lifekit.internal.engine.bytetile;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.internal.engine.Crew;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs any deterministic rule that is not Life-like, in tiles of one byte a cell. The package's comment has the design. */
public final class ByteTileEngine implements Engine {
    /** A batch is some tens of microseconds of work. */
    private static final int BATCH_CELLS = 1 << 14;

    private static final int FEWEST_SHARED_BATCHES = 4;

    private final ByteTiles tiles;
    private final TileReader reader;
    private final Schedule schedule;
    private final Crew crew;
    private final int batch;

    // The pass under way.
    private List<ByteTile> due = List.of();
    private @Nullable Run run;

    public ByteTileEngine(Setup setup) {
        tiles = new ByteTiles(setup);
        double width = setup.surface().width();
        double height = setup.surface().height();
        if (setup.fillsEmptySpace()) {
            tiles.requireRoomFor(
                    setup.dynamics().fillsEmptySpace() ? width * height : Math.max(width, height) * tiles.side);
        }
        reader = new TileReader(tiles);
        schedule = new Schedule(setup, tiles);
        batch = Math.max(1, BATCH_CELLS / tiles.side / tiles.side);
        Supplier<Stepper> steppers = steppersFor(setup);
        crew = new Crew(setup, () -> {
            Stepper stepper = setup.memory().scratch(steppers);
            return (from, to, depth, generation) -> {
                for (int i = from; i < to; i++) {
                    stepper.step(due.get(i));
                }
            };
        });
    }

    private Supplier<Stepper> steppersFor(Setup setup) {
        if (!(setup.dynamics().rule() instanceof LongRange rule)) {
            WordDiagram diagram = new WordDiagram(setup.dynamics().diagram(), setup.memory());
            return () -> new DiagramStepper(setup, tiles, diagram);
        }
        if (SquareStepper.suits(rule)) {
            return () -> new SquareStepper(setup, tiles, rule);
        }
        Stencil stencil = new Stencil(rule, setup.memory());
        return () -> new StencilStepper(setup, tiles, stencil, () -> run != null && run.isInterrupted());
    }

    @Override
    public void advance(Run newRun) {
        run = newRun;
        while (newRun.wantsMore()) {
            due = schedule.plan();
            boolean finished = false;
            try {
                finished = crew.work(due.size(), batch, FEWEST_SHARED_BATCHES * batch, 1, newRun)
                        && !newRun.isInterrupted();
            } finally {
                if (!finished) {
                    schedule.distrustDueCells();
                }
            }
            if (finished) {
                schedule.finish();
                newRun.completed(1);
            }
        }
    }

    @Override
    public int state(long x, long y) {
        return tiles.state(x, y);
    }

    @Override
    public void setState(long x, long y, int state) {
        blend(tiles.obtain(x, y), x, y, state, state == 0 ? Blend.ERASE : Blend.OR);
    }

    @Override
    public void apply(Edit edit) {
        makeTilesFor(edit.births());
        if (edit.isReset()) {
            schedule.clear();
        } else {
            tiles.forEachIn(edit.wiped(), this, (tile, area, engine) -> engine.wipe(tile, area));
        }
        edit.cells().scanStates(Coordinates.RANGE, (x, y, cells, state) -> {
            ByteTile tile = tiles.find(x, y); // a row of a leaf never spans two tiles
            for (; cells != 0 && tile != null; cells &= cells - 1) {
                blend(tile, x + Long.numberOfTrailingZeros(cells), y, state, edit.blend());
            }
        });
        if (edit.isReset()) {
            tiles.sweep();
        }
    }

    /** The tiles are made first, so that running out of memory changes no cell. */
    private void makeTilesFor(Quadtree cells) {
        tiles.requireRoomFor(cells.leafCount() * Nodes.LEAF_SIDE * Nodes.LEAF_SIDE);
        boolean fits = false;
        try {
            cells.scanLeaves(Coordinates.RANGE, (x, y, leaf) -> tiles.obtain(x, y));
            fits = true;
        } finally {
            if (!fits) {
                tiles.sweep();
            }
        }
    }

    private void blend(ByteTile tile, long x, long y, int given, Blend blend) {
        int dx = (int) (x - tile.x);
        int dy = (int) (y - tile.y);
        int at = tiles.newer(dx / Lanes.COUNT, dy);
        int lane = dx % Lanes.COUNT;
        tile.words[at] = Lanes.with(tile.words[at], lane, blend.state(Lanes.get(tile.words[at], lane), given));
        schedule.noteEdit(tile, dx, dy, dx + 1, dy + 1);
    }

    private void wipe(ByteTile tile, Bounds area) {
        int left = tiles.within(tile.x, area.x());
        int right = tiles.within(tile.x, Areas.right(area));
        int bottom = tiles.within(tile.y, Areas.bottom(area));
        for (int x = left & -Lanes.COUNT; x < right; x += Lanes.COUNT) {
            long lanes = Lanes.first(right - x) & ~Lanes.first(left - x);
            for (int row = tiles.within(tile.y, area.y()); row < bottom; row++) {
                int at = tiles.newer(x / Lanes.COUNT, row);
                if ((tile.words[at] & lanes) != 0) {
                    tile.words[at] &= ~lanes;
                    schedule.noteEdit(tile, x, row, Math.min(x + Lanes.COUNT, tile.width), row + 1);
                }
            }
        }
    }

    @Override
    public void shed() {
        tiles.sweep();
    }

    @Override
    public BigInteger population() {
        return BigInteger.valueOf(reader.population());
    }

    @Override
    public Optional<Bounds> bounds() {
        return reader.extent().ifInRange();
    }

    @Override
    public void scan(Bounds area, RowVisitor visitor) {
        reader.scan(area, visitor);
    }

    @Override
    public void scanStates(Bounds area, StateVisitor visitor) {
        reader.scanStates(area, visitor);
    }

    @Override
    public Backend backend() {
        return Backend.BIT_PARALLEL;
    }

    @Override
    public String kernelReason() {
        return "this rule is stepped a byte to a cell, with no choice of kernel";
    }
}
