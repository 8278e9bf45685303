package dev.lifekit.internal.engine.patch;

import dev.lifekit.Bounds;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.RowChangeVisitor;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.space.Surface;
import org.jspecify.annotations.Nullable;

/** Reads cells out of patches. It allocates nothing and keeps no state, so a visitor may start another scan. */
final class PatchReader {
    private final PatchMap map;
    private final Buffers buffers;
    private final Surface surface;
    private final boolean hasStates;

    PatchReader(PatchMap map, Buffers buffers, Surface surface, boolean hasStates) {
        this.hasStates = hasStates;
        this.map = map;
        this.buffers = buffers;
        this.surface = surface;
    }

    /** Reports the live cells of an area to {@code withStates}, or to {@code visitor} if {@code withStates} is null. */
    void scan(Bounds area, RowVisitor visitor, @Nullable StateVisitor withStates) {
        if (map.hasFewerPatchesThan(area)) {
            for (int patch = 0; patch < map.end(); patch++) {
                scan(patch, area, visitor, withStates);
            }
            return;
        }
        for (long y = area.y(); y < Areas.bottom(area); y = map.nextTop(y)) {
            for (long x = area.x(); x < Areas.right(area); x = map.nextLeft(x)) {
                scan(map.find(x, y), area, visitor, withStates);
            }
        }
    }

    private void scan(int patch, Bounds area, RowVisitor visitor, @Nullable StateVisitor withStates) {
        Buffers rows = buffers; // as a local variable, this object gets one type check by the JIT, not one per call
        long[] words = rows.newer(patch);
        if (words == rows.blank) {
            return;
        }
        long left = map.left(patch);
        long top = map.top(patch);
        int width = map.width(patch);
        int height = map.height(patch);
        int firstX = clamp(area.x() - left, width);
        int endX = clamp(Areas.right(area) - left, width);
        int firstY = clamp(area.y() - top, height);
        int endY = clamp(Areas.bottom(area) - top, height);
        for (int x = firstX & -Long.SIZE; x < endX && firstX < endX; x += Long.SIZE) {
            long own = Buffers.firstCells(width - x);
            for (int y = firstY; y < endY; y++) {
                long live = rows.live(words, x, y) & own;
                if (live == 0) {
                    continue;
                }
                if (withStates == null) {
                    visitor.visit(left + x, top + y, live);
                } else {
                    rows.visitStates(patch, x, y, live, left, top, withStates);
                }
            }
        }
    }

    private static int clamp(long offset, int length) {
        return (int) Math.max(0, Math.min(offset, length));
    }

    /**
     * Visits the changes in a patch, by comparing its present cells with those from before the last pass. If
     * {@code withStates} is false, only births and deaths are visited. Returns false only if no cell changed in any
     * way.
     */
    boolean compare(int patch, boolean withStates, RowChangeVisitor changes) {
        Buffers rows = buffers;
        if (rows.isUnchanged(patch)) {
            return false;
        }
        long[] now = rows.newer(patch);
        long[] before = rows.older(patch);
        long left = map.left(patch);
        long top = map.top(patch);
        int width = map.width(patch);
        int height = map.height(patch);
        // With more than two states, the loop below may miss a change from one live state to another. So always report
        // that the patch has changed.
        boolean differs = hasStates;
        for (int x = 0; x < width; x += Long.SIZE) {
            long own = Buffers.firstCells(width - x);
            for (int y = 0; y < height; y++) {
                long live = rows.live(now, x, y);
                long changed = (withStates ? rows.changed(patch, x, y) : live ^ rows.live(before, x, y)) & own;
                if (changed == 0) {
                    continue;
                }
                differs = true;
                // The previous generation may have cells just off the board, which the tile engine copied there from a
                // joined edge. Those copies must not be reported as deaths.
                changed &= surface.cellsOnBoard(left + x, top + y);
                if (withStates) {
                    visitStates(patch, x, y, changed, changes);
                } else {
                    visit(changes, left + x, top + y, changed & live, 0);
                    visit(changes, left + x, top + y, changed & ~live, 1);
                }
            }
        }
        return differs;
    }

    private void visitStates(int patch, int firstX, int y, long cells, RowChangeVisitor changes) {
        long left = map.left(patch);
        long top = map.top(patch);
        for (; cells != 0; cells &= cells - 1) {
            int x = firstX + Long.numberOfTrailingZeros(cells);
            changes.visit(left + x, top + y, 1, buffers.olderState(patch, x, y), buffers.state(patch, x, y));
        }
    }

    private static void visit(RowChangeVisitor changes, long x, long y, long cells, int before) {
        if (cells != 0) {
            changes.visit(x, y, cells, before, 1 - before);
        }
    }
}
