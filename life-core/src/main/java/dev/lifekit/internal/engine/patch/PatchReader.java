package dev.lifekit.internal.engine.patch;

import dev.lifekit.Bounds;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.space.Surface;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reads cells out of patches. It allocates nothing and keeps no state, so a visitor may start another scan. */
final class PatchReader {
    private final PatchMap map;
    private final Buffers buffers;
    private final Surface surface;

    PatchReader(PatchMap map, Buffers buffers, Surface surface) {
        this.map = map;
        this.buffers = buffers;
        this.surface = surface;
    }

    /** Visits the live cells of an area. They go to {@code withStates} if there is one, or else to {@code visitor}. */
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
        Buffers rows = buffers; // the JIT checks the class of a local once, and that of a field for every row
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
     * Visits the births and deaths in a patch, by comparing its present cells with those from before the last pass.
     * Returns whether there were any.
     */
    boolean compare(int patch, RowVisitor births, RowVisitor deaths) {
        Buffers rows = buffers;
        long[] now = rows.newer(patch);
        long[] before = rows.older(patch);
        if (Arrays.equals(now, before)) {
            return false;
        }
        long left = map.left(patch);
        long top = map.top(patch);
        int width = map.width(patch);
        int height = map.height(patch);
        boolean differs = false;
        for (int x = 0; x < width; x += Long.SIZE) {
            long own = Buffers.firstCells(width - x);
            for (int y = 0; y < height; y++) {
                long live = rows.live(now, x, y);
                long changed = (live ^ rows.live(before, x, y)) & own;
                if (changed != 0) {
                    differs = true;
                    visit(births, left + x, top + y, changed & live);
                    // The previous generation may have cells just off the board, which the tile engine copied there
                    // from a joined edge. Those copies must not be reported as deaths.
                    visit(deaths, left + x, top + y, changed & ~live & surface.cellsOnBoard(left + x, top + y));
                }
            }
        }
        return differs;
    }

    private static void visit(RowVisitor visitor, long x, long y, long cells) {
        if (cells != 0) {
            visitor.visit(x, y, cells);
        }
    }
}
