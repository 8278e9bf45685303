package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.kernel.StripRow.GROUP_ROWS;
import static dev.lifekit.internal.kernel.StripRow.MARGIN;
import static dev.lifekit.internal.kernel.StripRow.OWN_CELLS;

import dev.lifekit.Kernel;
import dev.lifekit.internal.engine.ParallelPass;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.kernel.Layout;
import dev.lifekit.internal.kernel.StripRow;
import dev.lifekit.internal.kernel.StripStepper;
import dev.lifekit.internal.space.Surface;
import org.jspecify.annotations.Nullable;

/** Does one thread's share of a pass. It copies rows of tiles into a strip, steps the strip, and copies them back. */
final class TileWorker implements ParallelPass.Worker {
    private final CompiledDynamics compiled;
    private final TileSchedule schedule;
    private final TileRows rows;
    private final Surface surface;
    private final boolean deterministic;
    private final StripStepper stepper;
    private final StripPlan plan;
    private final Mover plainMover;
    private @Nullable Mover vectorMover;
    private final long[] changes = new long[StripPlan.MOST_GROUPS / 2];

    TileWorker(Setup setup, CompiledDynamics compiled, TileSchedule schedule, TileRows rows) {
        this.compiled = compiled;
        this.schedule = schedule;
        this.rows = rows;
        surface = setup.surface();
        deterministic = setup.dynamics().isDeterministic();
        stepper = new StripStepper(compiled, StripPlan.MOST_GROUPS * GROUP_ROWS + 2 * Layout.FOLDED.stride);
        plan = new StripPlan(schedule);
        plainMover = new PlainMover(plan);
    }

    @Override
    public void work(int from, int to, int depth, long generation) {
        Mover mover = compiled.usual(generation).kernel() == Kernel.VECTOR && VectorMover.works()
                ? vectorMover()
                : plainMover;
        for (int item = from; item < to; ) {
            int end = plan.fill(item, to);
            step(mover, depth, generation);
            for (int i = 0; item < end; i++) {
                schedule.report(item++, changes[i]);
                changes[i] = 0;
            }
        }
    }

    private Mover vectorMover() {
        if (vectorMover == null) {
            vectorMover = new VectorMover(plan);
        }
        return vectorMover;
    }

    private void step(Mover mover, int depth, long generation) {
        long[][] strip = stepper.stripToFill();
        int words = 0;
        for (int plane = 0; plane < strip.length; plane++) {
            words = mover.gather(rows.newer[plane], strip[plane]);
        }
        for (int done = 0; done < depth; done++) {
            long keep = done == depth - 1 ? OWN_CELLS : -1;
            stepper.stepInto(stepper.otherStrip(), generation + done, mover.layout(), words, keep);
        }
        if (!deterministic || !surface.isPlane()) {
            for (int target = 0; target < plan.targetsEnd; target += StripPlan.FIELDS) {
                if (!deterministic || !isOnBoard(plan.targets[target + StripPlan.OWN])) {
                    finish(mover, target, generation);
                }
            }
        }
        // Blinkers and other period 2 objects must be able to sleep. So a pass of an odd number of generations compares
        // its result with the cells of two passes ago.
        long[][][] earlier = depth % 2 == 0 ? rows.newer : rows.older;
        for (int plane = 0; plane < strip.length; plane++) {
            mover.scatter(stepper.strip()[plane], rows.older[plane], earlier[plane], StripRow.borders(depth), changes);
        }
    }

    private boolean isOnBoard(int tile) {
        long x = schedule.tiles.x(tile);
        long y = schedule.tiles.y(tile);
        return surface.contains(x, y) && surface.contains(x + StripRow.COLUMN_WIDTH - 1, y + Tile.HEIGHT - 1);
    }

    /**
     * Finishes one tile's rows in the strip: it makes the random choices of a probabilistic rule, and clears cells off
     * the board. The kernel can do neither, since it does not know where a row lies.
     */
    private void finish(Mover mover, int target, long generation) {
        int tile = plan.targets[target + StripPlan.OWN];
        long x = schedule.tiles.x(tile) - MARGIN;
        long columnsOnBoard = surface.cellsOnBoard(x, 0);
        long[][] strip = stepper.strip();
        for (int groups = plan.targets[target + StripPlan.DUE]; groups != 0; groups &= groups - 1) {
            int group = Integer.numberOfTrailingZeros(groups);
            int index = mover.indexOf(plan.placeOf(target, group));
            long y = schedule.tiles.y(tile) + (long) group * GROUP_ROWS;
            long live = 0;
            for (int row = 0; row < GROUP_ROWS; row++, index += mover.layout().stride) {
                stepper.applyChances(generation, index, x, y + row);
                long onBoard = surface.contains(0, y + row) ? columnsOnBoard : 0;
                for (long[] plane : strip) {
                    plane[index] &= onBoard;
                }
                live |= strip[0][index];
            }
            if (!deterministic) {
                // Under a probabilistic rule, cells that have repeated may still change in the next generation. So only
                // empty space can sleep.
                changes[target / StripPlan.FIELDS] |= Changes.of(group, live, StripRow.borders(1));
            }
        }
    }
}
