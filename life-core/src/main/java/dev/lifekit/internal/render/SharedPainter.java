package dev.lifekit.internal.render;

import dev.lifekit.Viewport;
import dev.lifekit.internal.quadtree.EdgeDistances;
import dev.lifekit.internal.quadtree.Quadtree;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Draws one immutable tree for any number of threads at once. Drawing uses a cache, {@link EdgeDistances}, which is not
 * thread-safe. So each call of {@link #paint} takes a cache from a pool and returns it afterwards. The pool never has
 * more caches than the number of threads that have drawn at the same time.
 */
public final class SharedPainter {
    private final Quadtree tree;
    private final Deque<EdgeDistances> idle = new ArrayDeque<>(1);

    public SharedPainter(Quadtree tree) {
        this.tree = tree;
    }

    /** Colours the pixels that show live cells, and leaves the others unchanged. */
    public void paint(Viewport view, int[] pixels, int live) {
        EdgeDistances borrowed = borrow();
        TreePainter.paint(borrowed, tree.root(), tree.level(), view, pixels, live);
        giveBack(borrowed);
    }

    private synchronized EdgeDistances borrow() {
        return idle.isEmpty() ? new EdgeDistances(tree.nodes()) : idle.pop();
    }

    private synchronized void giveBack(EdgeDistances borrowed) {
        idle.push(borrowed);
    }
}
