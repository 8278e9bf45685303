package dev.lifekit.internal.render;

import dev.lifekit.Viewport;
import dev.lifekit.internal.quadtree.Clearances;
import dev.lifekit.internal.quadtree.Quadtree;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Draws one immutable tree for any number of threads at once. The {@link Clearances} that make a frame quick serve one thread
 * at a time, so each frame borrows a set and gives it back. There are never more sets than threads that have drawn together.
 */
public final class SharedPainter {
    private final Quadtree tree;
    private final Deque<Clearances> idle = new ArrayDeque<>(1);

    public SharedPainter(Quadtree tree) {
        this.tree = tree;
    }

    /** Does as {@link TreePainter#paint} does. */
    public void paint(Viewport view, int[] pixels, int live) {
        Clearances borrowed = borrow();
        TreePainter.paint(borrowed, tree.root(), tree.level(), view, pixels, live);
        giveBack(borrowed);
    }

    private synchronized Clearances borrow() {
        return idle.isEmpty() ? new Clearances(tree.nodes()) : idle.pop();
    }

    private synchronized void giveBack(Clearances borrowed) {
        idle.push(borrowed);
    }
}
