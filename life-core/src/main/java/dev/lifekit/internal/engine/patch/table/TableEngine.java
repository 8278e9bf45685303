package dev.lifekit.internal.engine.patch.table;

import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.ParallelPass;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.patch.PatchEngine;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.rule.ChanceDiagram;
import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.rule.range.NamedNeighbourhood;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.RowVisitor;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs rule files, Java functions and long-range rules, on square tiles. */
public final class TableEngine extends PatchEngine {
    /** About how many cells a thread takes at a time, in whole tiles. That is some tens of microseconds of work. */
    private static final int BATCH_CELLS = 1 << 14;

    private static final int FEWEST_SHARED_BATCHES = 4;

    private final TableTiles tiles;
    private final TableSchedule schedule;
    private final ParallelPass parallel;
    private final int batch;
    private final RowVisitor notingAsEdited; // made in advance, since it is needed when the heap is full

    // The tiles that the current pass must step, and the step in progress, kept to check for an interrupt.
    private List<TableTile> due = List.of();
    private @Nullable Run run;

    public TableEngine(Setup setup) {
        this(setup, new TableTiles(setup));
    }

    private TableEngine(Setup setup, TableTiles tiles) {
        super(setup, tiles.index, tiles);
        this.tiles = tiles;
        double width = setup.surface().width();
        double height = setup.surface().height();
        if (setup.fillsEmptySpace()) {
            tiles.requireRoomFor(
                    setup.dynamics().fillsEmptySpace() ? width * height : Math.max(width, height) * tiles.side);
        }
        schedule = new TableSchedule(setup, tiles, summaries);
        notingAsEdited = (x, y, cells) ->
                noteEdit(tiles.index.find(x, y), (int) (x - tiles.corner(x)), (int) (y - tiles.corner(y)), cells);
        batch = Math.max(1, BATCH_CELLS / tiles.side / tiles.side);
        Supplier<TileStepper> steppers = steppers();
        parallel = new ParallelPass(setup, () -> {
            TileStepper stepper = setup.memory().scratch(steppers);
            Window window = new Window(setup, tiles);
            return (from, to, depth, generation) -> {
                for (int i = from; i < to; i++) {
                    TableTile tile = due.get(i);
                    tile.rewritten.clear();
                    window.load(tile, generation);
                    stepper.step(tile, window);
                }
            };
        });
    }

    private Supplier<TileStepper> steppers() {
        if (setup.dynamics().rule() instanceof ChanceDiagram rule) {
            WordDiagram outcomes = new WordDiagram(rule.outcomes(), setup.memory());
            return () -> new ChanceStepper(tiles, rule, outcomes);
        }
        if (!(setup.dynamics().rule() instanceof LongRange rule)) {
            WordDiagram diagram = new WordDiagram(setup.dynamics().diagram(), setup.memory());
            return () -> new DiagramStepper(tiles, diagram);
        }
        if (SmallSquareStepper.suits(rule)) {
            return () -> new SmallSquareStepper(tiles, rule);
        }
        if (rule.weights().shape() == NamedNeighbourhood.MOORE) {
            SumTable table = new SumTable(rule, 1, setup.memory());
            return () -> new SquareStepper(tiles, rule.range(), table);
        }
        Stencil stencil = new Stencil(rule, setup.memory());
        return () -> new StencilStepper(setup, tiles, stencil, () -> run != null && run.isInterrupted());
    }

    @Override
    public void advance(Run newRun) {
        run = newRun;
        while (newRun.wantsMore()) {
            advanceBy(1, newRun);
        }
    }

    @Override
    protected boolean pass(int depth, Run passRun) {
        due = schedule.plan();
        // A stepper may give up in the middle of a tile, so the interrupt is checked again at the end.
        if (!parallel.work(due.size(), batch, FEWEST_SHARED_BATCHES * batch, depth, passRun)
                || passRun.isInterrupted()) {
            return false;
        }
        schedule.finish();
        tiles.swap();
        return true;
    }

    @Override
    protected void abandonPass() {
        schedule.distrustDueCells();
    }

    @Override
    protected void wakeAll() {
        schedule.clear();
        scan(Coordinates.EVERYWHERE, notingAsEdited);
    }

    @Override
    public int state(long x, long y) {
        return tiles.stateAt(x, y);
    }

    @Override
    public void apply(Edit edit) {
        tiles.requireRoomFor(edit.births().leafCount() * Nodes.LEAF_SIDE * Nodes.LEAF_SIDE);
        super.apply(edit);
        if (edit.isReset()) {
            schedule.sweep(); // replacing the whole pattern may have left empty tiles, so free them
        }
    }

    @Override
    protected void eraseAll() {
        for (int tile = 0; tile < tiles.index.end(); tile++) {
            if (tiles.newer(tile) != tiles.blank) {
                Arrays.fill(tiles.newer(tile), 0);
            }
        }
        tiles.dropOlder();
        schedule.clear();
        summaries.invalidateAll();
    }

    @Override
    protected void noteEdit(int tile, int x, int y, long cells) {
        schedule.noteEdit(tiles.get(tile), x, y, cells);
    }

    @Override
    protected int makePatch(long x, long y) {
        return tiles.obtain(x, y, summaries).number;
    }

    @Override
    protected void dropEmptyPatches() {
        schedule.sweep();
    }

    @Override
    public String kernelReason() {
        return "this rule is not stepped by a circuit, so there is no choice of kernel";
    }
}
