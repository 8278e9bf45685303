package dev.lifekit.internal.engine.patch.table;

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
import dev.lifekit.internal.rule.range.Shape;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.space.Surface;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs any rule of more states or a longer range, in tiles that sleep. The package's comment has the design. */
public final class TableEngine implements Engine {
    /** A batch is some tens of microseconds of work. */
    private static final int BATCH_CELLS = 1 << 14;

    private static final int FEWEST_SHARED_BATCHES = 4;

    private final Surface surface;
    private final TableTiles tiles;
    private final TileReader reader;
    private final TableSchedule schedule;
    private final Crew crew;
    private final int batch;
    private final RowVisitor notingAsEdited; // made beforehand, since it is needed when the heap is full

    // The pass under way.
    private List<TableTile> due = List.of();
    private @Nullable Run run;

    public TableEngine(Setup setup) {
        surface = setup.surface();
        tiles = new TableTiles(setup);
        double width = surface.width();
        double height = surface.height();
        if (setup.fillsEmptySpace()) {
            tiles.requireRoomFor(
                    setup.dynamics().fillsEmptySpace() ? width * height : Math.max(width, height) * tiles.side);
        }
        reader = new TileReader(tiles);
        schedule = new TableSchedule(setup, tiles);
        notingAsEdited = (x, y, cells) -> schedule.noteEdit(tiles.obtain(x, y), x, y, cells);
        batch = Math.max(1, BATCH_CELLS / tiles.side / tiles.side);
        Supplier<TileStepper> steppers = steppersFor(setup);
        crew = new Crew(setup, () -> {
            TileStepper stepper = setup.memory().scratch(steppers);
            Window window = new Window(setup, tiles);
            return (from, to, depth, generation) -> {
                for (int i = from; i < to; i++) {
                    TableTile tile = due.get(i);
                    tile.rewritten.clear();
                    window.load(tile);
                    stepper.step(tile, window);
                }
            };
        });
    }

    private Supplier<TileStepper> steppersFor(Setup setup) {
        if (!(setup.dynamics().rule() instanceof LongRange rule)) {
            WordDiagram diagram = new WordDiagram(setup.dynamics().diagram(), setup.memory());
            return () -> new DiagramStepper(tiles, diagram);
        }
        if (SmallSquareStepper.suits(rule)) {
            return () -> new SmallSquareStepper(tiles, rule);
        }
        if (rule.weights().shape() == Shape.MOORE) {
            SumTable verdicts = new SumTable(rule, 1, setup.memory());
            return () -> new SquareStepper(tiles, rule.range(), verdicts);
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
        tiles.obtain(x, y);
        blend(x, y, 1, state, state == 0 ? Blend.ERASE : Blend.OR);
    }

    @Override
    public void apply(Edit edit) {
        makeTilesFor(edit.births());
        reader.scan(
                edit.wiped(), (x, y, cells) -> blend(x, y, cells & Areas.columnsIn(edit.wiped(), x), 0, Blend.ERASE));
        if (edit.isReset()) {
            schedule.clear();
        }
        edit.cells()
                .scanStates(
                        surface.area(),
                        (x, y, cells, state) -> blend(
                                x,
                                y,
                                cells & surface.cellsOnBoard(x, y),
                                state,
                                edit.blend())); // an eraser may reach off the board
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

    /** Blends in the cells (x + i, y) for each set bit i. Like the row of a leaf, they do not cross a multiple of 64. */
    private void blend(long x, long y, long cells, int given, Blend blend) {
        TableTile tile = tiles.find(x, y);
        if (tile == null || cells == 0) {
            return;
        }
        int left = (int) (x - tile.x) & -Long.SIZE;
        int row = (int) (y - tile.y);
        long touched = cells << x;
        long present = blend == Blend.XOR ? ~tiles.packing.cellsIn(0, tiles.newer(tile), left, row) : 0;
        long alive = blend.applyAsLong(present, touched) & touched;
        tiles.packing.fill(tiles.newer(tile), left, row, alive, given);
        tiles.packing.fill(tiles.newer(tile), left, row, touched ^ alive, 0);
        schedule.noteEdit(tile, x, y, cells);
    }

    /** Keeps only the present generation, as if it had just been placed. */
    @Override
    public void shed() {
        schedule.clear();
        reader.scan(Coordinates.EVERYWHERE, notingAsEdited);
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
        return "this rule is not stepped by a circuit, so there is no choice of kernel";
    }
}
