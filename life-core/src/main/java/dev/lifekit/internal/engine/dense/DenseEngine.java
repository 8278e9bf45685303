package dev.lifekit.internal.engine.dense;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.rule.Transition;
import dev.lifekit.internal.space.BoundingBox;
import dev.lifekit.internal.space.CellSplitter;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.Surface;

/**
 * Life as the textbook has it: an array of cells, and a second array for the next generation.
 *
 * <p>On a finite board the array is the board. Where space is infinite it is a window around the live cells, made anew
 * whenever they touch its rim. Every cell in it costs the same, live or dead, so this engine suits small boards and
 * reading. It takes two bytes a cell, and one thread.
 */
public final class DenseEngine implements Engine {
    /** The least room that a new window leaves around the live cells. */
    private static final int SPARE = 8;

    private final Setup setup;
    private final Surface surface;
    private Grid cells;
    private Grid next;

    public DenseEngine(Setup setup) {
        this.setup = setup;
        surface = setup.surface();
        cells = new Grid(windowAround(Bounds.of(0, 0, 0, 0), 0), setup.memoryLimit());
        next = new Grid(cells.area(), setup.memoryLimit());
    }

    @Override
    public void advance(Run run) {
        while (run.wantsMore()) {
            if (touchesOpenRim()) {
                moveWindow(liveCells(), 1);
            }
            if (surface.hasGhosts()) {
                cells.mirrorEdges(surface);
            }
            Bounds area = cells.area();
            for (long y = area.y(); y < area.y() + area.height(); y++) {
                if (run.isInterrupted()) {
                    return;
                }
                stepRow(y, run.generation());
            }
            Grid spare = cells;
            cells = next;
            next = spare;
            run.completed(1);
        }
    }

    private void stepRow(long y, long generation) {
        Transition transition = setup.dynamics().at(generation);
        Bounds area = cells.area();
        for (long x = area.x(); x < area.x() + area.width(); x++) {
            next.set(x, y, transition.next(cells.blockAround(x, y), generation, x, y));
        }
    }

    /** Whether the next generation could have a birth outside the window. */
    private boolean touchesOpenRim() {
        return (surface.width() == 0 && cells.touchesLeftOrRight())
                || (surface.height() == 0 && cells.touchesTopOrBottom());
    }

    private void makeRoomFor(Bounds newCells) {
        if (!cells.area().contains(newCells)) {
            BoundingBox box = liveCells();
            box.include(newCells);
            moveWindow(box, 0);
        }
    }

    private BoundingBox liveCells() {
        BoundingBox box = new BoundingBox();
        scan(cells.area(), box);
        return box;
    }

    private void moveWindow(BoundingBox box, int leastMargin) {
        Bounds live = box.toBounds();
        // Room in proportion to the pattern makes moves rare, but is not worth being refused for.
        Bounds roomy = windowAround(live, SPARE + Math.min(live.width(), live.height()) / 8);
        Bounds window = Grid.fits(roomy, setup.memoryLimit()) ? roomy : windowAround(live, leastMargin);
        Grid moved = new Grid(window, setup.memoryLimit());
        Grid movedNext = new Grid(window, setup.memoryLimit());
        scan(cells.area(), new CellSplitter((x, y) -> moved.set(x, y, true)));
        cells = moved;
        next = movedNext;
    }

    private Bounds windowAround(Bounds live, long margin) {
        boolean openX = surface.width() == 0;
        boolean openY = surface.height() == 0;
        return Bounds.of(
                openX ? live.x() - margin : 0,
                openY ? live.y() - margin : 0,
                openX ? live.width() + 2 * margin : surface.width(),
                openY ? live.height() + 2 * margin : surface.height());
    }

    @Override
    public boolean isAlive(long x, long y) {
        return cells.area().contains(x, y) && cells.get(x, y);
    }

    @Override
    public void set(long x, long y, boolean alive) {
        if (alive && !cells.area().contains(x, y)) {
            makeRoomFor(Bounds.of(x, y, 1, 1));
        }
        if (cells.area().contains(x, y)) {
            cells.set(x, y, alive);
        }
    }

    @Override
    public void place(Quadtree pattern) {
        Bounds box = pattern.bounds().orElseThrow();
        makeRoomFor(box);
        pattern.scan(box, new CellSplitter((x, y) -> cells.set(x, y, true)));
    }

    @Override
    public void scan(Bounds wanted, RowVisitor visitor) {
        Bounds area = cells.area();
        long bottom = Math.min(area.y() + area.height(), wanted.y() + wanted.height());
        long right = Math.min(area.x() + area.width(), wanted.x() + wanted.width());
        for (long y = Math.max(area.y(), wanted.y()); y < bottom; y++) {
            for (long x = Math.max(area.x(), wanted.x()); x < right; x++) {
                if (cells.get(x, y)) {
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
