package dev.lifekit.internal.engine.dense;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.BoundingBox;
import dev.lifekit.internal.space.PollingVisitor;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.space.Surface;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The textbook way to run Life: an array of cells, and a second array for the next generation.
 *
 * <p>On a finite board the array is the board. Where space is infinite, it is a window around the live cells, which is
 * replaced whenever they reach its edge. Every cell in the array costs the same, live or dead, so this engine suits
 * small boards. It takes two bytes a cell, and one thread.
 */
public final class DenseEngine implements Engine {
    /**
     * The fewest empty cells that a new array leaves on each side of the live cells, where space is infinite and memory
     * allows.
     */
    private static final int SPARE = 8;

    private static final int WORK_BETWEEN_INTERRUPT_CHECKS = 1 << 16;

    private final Setup setup;
    private final Surface surface;
    private final List<CellRule> rules;
    private final int range;
    private Grid cells;
    private Grid next;
    private boolean extentIsExact = true;

    public DenseEngine(Setup setup) {
        this.setup = setup;
        surface = setup.surface();
        rules = CellRule.evenAndOdd(setup.dynamics(), setup.memory());
        range = setup.dynamics().range();
        Grid[] grids = twoGrids(windowAround(Areas.NONE, 0, 0), 0);
        cells = grids[0];
        next = grids[1];
    }

    @Override
    public void advance(Run run) {
        while (run.wantsMore()) {
            makeRoomFor(liveCells(), Areas.NONE, range);
            if ((surface.hasGhosts() && !cells.fillRing(surface, run)) || !fillNext(run)) {
                return;
            }
            Grid spare = cells;
            cells = next;
            next = spare;
            run.completed(1);
        }
    }

    /** Works out the next generation, or returns false if interrupted. */
    private boolean fillNext(Run run) {
        long generation = run.generation();
        CellRule rule = rules.get((int) generation & 1);
        Bounds area = cells.area();
        next.resetCounts();
        int piece = Math.max(1, WORK_BETWEEN_INTERRUPT_CHECKS / range / range);
        for (long y = area.y(); y < Areas.bottom(area); y++) {
            for (long left = area.x(); left < Areas.right(area); left += piece) {
                if (run.isInterrupted()) {
                    return false;
                }
                long right = Math.min(left + piece, Areas.right(area));
                for (long x = left; x < right; x++) {
                    next.store(x, y, rule.next(cells, generation, x, y));
                }
                next.countRow(left, right, y);
            }
        }
        return true;
    }

    private Bounds liveCells() {
        if (!extentIsExact) {
            BoundingBox box = new BoundingBox();
            scan(cells.area(), box);
            cells.extent().clear();
            cells.extent().include(box.toBounds());
            extentIsExact = true;
        }
        return cells.extent().toBounds();
    }

    /**
     * Makes sure that the arrays of cells cover the rectangles {@code kept} and {@code added}, with {@code margin}
     * cells around them. If that needs new arrays, only the cells within {@code kept} are copied to them.
     */
    private void makeRoomFor(Bounds kept, Bounds added, int margin) {
        BoundingBox both = new BoundingBox();
        both.include(kept);
        both.include(added);
        Bounds live = both.toBounds();
        if (live.isEmpty() || cells.area().contains(windowAround(live, margin, margin))) {
            return;
        }
        // Spare room in proportion to the pattern's size means that the arrays are seldom replaced. The spare room is
        // left out if it would not fit in memory.
        Bounds roomy = windowAround(live, SPARE + margin + live.width() / 8, SPARE + margin + live.height() / 8);
        long held = 2 * Grid.bytes(cells.area(), range);
        boolean fits = Grid.twoFit(roomy, range, setup.memory().available() + held);
        Grid[] grids = twoGrids(fits ? roomy : windowAround(live, margin, margin), held);
        scanStates(kept, (x, y, one, state) -> grids[0].set(x, y, state));
        cells = grids[0];
        next = grids[1];
    }

    private Grid[] twoGrids(Bounds window, long inPlaceOfBytes) {
        Grid.require(window, range, setup.memory());
        return setup.memory().replace(inPlaceOfBytes, 2 * Grid.bytes(window, range), () ->
                new Grid[] {new Grid(window, range), new Grid(window, range)});
    }

    private Bounds windowAround(Bounds live, long marginX, long marginY) {
        boolean openX = surface.width() == 0;
        boolean openY = surface.height() == 0;
        return Bounds.of(
                openX ? live.x() - marginX : 0,
                openY ? live.y() - marginY : 0,
                openX ? live.width() + 2 * marginX : surface.width(),
                openY ? live.height() + 2 * marginY : surface.height());
    }

    @Override
    public int state(long x, long y) {
        return cells.area().contains(x, y) ? cells.get(x, y) : 0;
    }

    @Override
    public void setState(long x, long y, int state) {
        if (!cells.area().contains(x, y)) {
            makeRoomFor(liveCells(), Bounds.of(x, y, 1, 1), 0);
        }
        write(x, y, state);
    }

    private void write(long x, long y, int state) {
        if (state(x, y) != state) {
            cells.set(x, y, state);
            extentIsExact &= state != 0;
        }
    }

    @Override
    public void apply(Edit edit) {
        Bounds births = edit.births().bounds().orElseThrow();
        if (!cells.area().contains(births)) {
            makeRoomFor(edit.isReset() ? Areas.NONE : liveCells(), births, 0);
        }
        scan(edit.wiped(), (x, y, one) -> write(x, y, 0));
        StateVisitor writer = (x, y, row, state) -> {
            for (; row != 0; row &= row - 1) {
                long column = x + Long.numberOfTrailingZeros(row);
                write(column, y, edit.blend().state(state(column, y), state));
            }
        };
        edit.cells()
                .scanStates(
                        cells.area(), new PollingVisitor(writer, setup.memory().stop()));
    }

    @Override
    public void shed() {
        // There is nothing to free, because a step needs the arrays of both the present and the next generation.
    }

    @Override
    public double snapshotShare() {
        return 0.1 * Layers.countFor(setup.dynamics().stateCount());
    }

    @Override
    public BigInteger population() {
        return BigInteger.valueOf(cells.population());
    }

    @Override
    public Optional<Bounds> bounds() {
        liveCells();
        return cells.extent().ifInRange();
    }

    @Override
    public void scan(Bounds area, RowVisitor visitor) {
        scan(area, visitor, null);
    }

    @Override
    public void scanStates(Bounds area, StateVisitor visitor) {
        scan(area, visitor, visitor);
    }

    private void scan(Bounds area, RowVisitor visitor, @Nullable StateVisitor withStates) {
        BoundingBox extent = cells.extent();
        long bottom = Math.min(extent.bottom(), Areas.bottom(area) - 1);
        long right = Math.min(extent.right(), Areas.right(area) - 1);
        for (long y = Math.max(extent.top(), area.y()); y <= bottom; y++) {
            for (long x = Math.max(extent.left(), area.x()); x <= right; x++) {
                int state = cells.get(x, y);
                if (state != 0 && withStates != null) {
                    withStates.visit(x, y, 1, state);
                } else if (state != 0) {
                    visitor.visit(x, y, 1);
                }
            }
        }
    }

    @Override
    public Backend backend() {
        return Backend.DENSE;
    }
}
