package dev.lifekit.internal.render;

import dev.lifekit.Viewport;
import dev.lifekit.internal.quadtree.EdgeDistances;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.quadtree.Quadtree;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Draws one immutable pattern for any number of threads at once. Drawing uses a cache, {@link EdgeDistances}, which is
 * not thread-safe. So each call of {@link #paint} takes a cache from a pool and returns it afterwards. The pool never
 * has more caches than the number of threads that have drawn at the same time.
 */
public final class SharedPainter {
    private final Layers cells;
    private final Deque<EdgeDistances> idle = new ArrayDeque<>(1);
    private List<SharedPainter> byState = List.of(); // a painter for each state from 1 up, made on first use

    public SharedPainter(Layers cells) {
        this.cells = cells;
    }

    /** Colours the pixels that show live cells, and leaves the others unchanged. */
    public void paint(Viewport view, int[] pixels, int colour) {
        EdgeDistances borrowed = borrow();
        TreePainter.paint(borrowed, cells.live().root(), cells.live().level(), view, pixels, colour);
        giveBack(borrowed);
    }

    /**
     * Draws the pattern on a canvas. Each state gets its own colour if {@link Canvas#showsStates} is true, and
     * otherwise all live cells get the same one. Call {@link Canvas#begin} first.
     */
    public void paint(Canvas canvas) {
        Quadtree live = cells.live();
        if (!canvas.showsStates()) {
            paint(canvas.view(), canvas.pixels(), canvas.live());
        } else if (canvas.view().cellsPerPixel() <= Nodes.LEAF_SIDE || live.leafCount() <= (double) live.bytes()) {
            canvas.paint(cells);
        } else {
            // This pattern is huge but repetitive, so visiting all its cells could take far too long. Instead, draw a
            // quadtree for each state, in a time that depends on the number of pixels, not of cells. The lowest state
            // is drawn last, to cover the others.
            List<SharedPainter> painters = byState();
            for (int state = painters.size(); state > 0; state--) {
                painters.get(state - 1).paint(canvas.view(), canvas.pixels(), state);
            }
        }
    }

    private synchronized List<SharedPainter> byState() {
        if (byState.isEmpty()) {
            byState = IntStream.rangeClosed(1, cells.highestState())
                    .mapToObj(state -> new SharedPainter(Layers.of(cells.cellsIn(state))))
                    .toList();
        }
        return byState;
    }

    private synchronized EdgeDistances borrow() {
        return idle.isEmpty() ? new EdgeDistances(cells.live().nodes()) : idle.pop();
    }

    private synchronized void giveBack(EdgeDistances borrowed) {
        idle.push(borrowed);
    }
}
