package dev.lifekit.internal.engine.patch.table;

import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.patch.Summaries;
import dev.lifekit.internal.space.Surface;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides which cells the next pass steps: those within the rule's range of a change. */
final class TableSchedule {
    /**
     * Empty tiles are removed after about {@code VISITS_PER_SWEEP * n} tiles have been stepped, where n is the number
     * of tiles that exist. That is seldom enough for the removal to cost little.
     */
    private static final int VISITS_PER_SWEEP = 32;

    private final Setup setup;
    private final Surface surface;
    private final TableTiles tiles;
    private final Summaries summaries;
    private final int range;
    private final List<TableTile> due = new ArrayList<>();

    /**
     * The start of a linked list of the tiles that changed or were edited. The list is linked so that an edit allocates
     * nothing.
     */
    private @Nullable TableTile firstListed;

    private boolean emptySpaceIsDue;
    private long visitsSinceSweep;

    TableSchedule(Setup setup, TableTiles tiles, Summaries summaries) {
        this.summaries = summaries;
        this.setup = setup;
        this.tiles = tiles;
        surface = setup.surface();
        range = setup.dynamics().range();
        clear();
    }

    /**
     * Forgets which cells have changed. Before the call, the arrays that the next pass writes must hold no live cell.
     * After the call, the caller must pass every live cell to {@link #noteEdit}.
     */
    void clear() {
        for (int number = 1; number < tiles.index.end(); number++) {
            tiles.get(number).forgetChanges();
        }
        due.clear();
        firstListed = null;
        emptySpaceIsDue = setup.fillsEmptySpace();
    }

    void noteEdit(TableTile tile, int x, int y, long cells) {
        tile.edited.include(
                x + Long.numberOfTrailingZeros(cells), y, x + Long.SIZE - Long.numberOfLeadingZeros(cells), y + 1);
        tile.coarsePasses = 2;
        list(tile);
    }

    private void list(TableTile tile) {
        if (!tile.isListed) {
            tile.isListed = true;
            tile.nextListed = firstListed;
            firstListed = tile;
        }
    }

    /**
     * Marks the cells that the next pass must step, makes any missing tiles for them, and returns their tiles. If that
     * fails, it can be called again.
     */
    List<TableTile> plan() {
        if (visitsSinceSweep > VISITS_PER_SWEEP * (tiles.index.end() + 15L)) {
            visitsSinceSweep = 0;
            sweep();
        }
        if (emptySpaceIsDue) {
            wakeEmptySpace();
        }
        for (TableTile tile = firstListed; tile != null; tile = tile.nextListed) {
            Box box = tile.changed;
            box.include(tile.edited);
            if (box.left >= range
                    && box.top >= range
                    && box.right + range <= tile.width
                    && box.bottom + range <= tile.height) {
                wake(tile, box.left - range, box.top - range, box.right + range, box.bottom + range);
            } else {
                wakeAcrossSeams(
                        tile.x + box.left - range,
                        tile.y + box.top - range,
                        tile.x + box.right + range,
                        tile.y + box.bottom + range);
            }
        }
        return due;
    }

    void sweep() {
        if (tiles.sweep()) {
            summaries.invalidateAll();
        }
    }

    /**
     * Wakes the empty space where cells can be born with no live cell near. That is the whole board under a B0 rule, or
     * the cells near the edges if everything outside the board counts as alive. Other empty space starts asleep.
     */
    private void wakeEmptySpace() {
        int width = surface.width();
        int height = surface.height();
        int depth = setup.dynamics().fillsEmptySpace() ? Math.max(width, height) : range;
        wakeOnBoard(0, 0, width, depth);
        wakeOnBoard(0, 0, depth, height);
        wakeOnBoard(0, (long) height - depth, width, height);
        wakeOnBoard((long) width - depth, 0, width, height);
        distrustDueCells();
        emptySpaceIsDue = false;
    }

    private void wakeAcrossSeams(long left, long top, long right, long bottom) {
        wakeOnBoard(left, top, right, bottom);
        boolean crosses = !surface.contains(left, top) || !surface.contains(right - 1, bottom - 1);
        if (crosses && surface.isPlainTorus()) {
            long width = surface.width();
            long height = surface.height();
            // The rectangle to wake crosses an edge of the torus, so also wake its eight copies that are shifted by the
            // board's width or height. Copies further away add nothing: a rectangle long enough for them to reach the
            // board already spans the board.
            for (int i = -1; i <= 1; i++) {
                for (int j = -1; j <= 1; j++) {
                    wakeOnBoard(left + i * width, top + j * height, right + i * width, bottom + j * height);
                }
            }
        } else if (crosses && surface.hasSeams()) {
            // Wakes the cells on the other side of a shifted or twisted edge. Only rules of range 1 get here, so these
            // are the cells that a changed cell sees as its own neighbours across the edge.
            for (long y = top; y < bottom; y++) {
                long dx = surface.contains(0, y) ? right - 1 - left : 1;
                for (long x = left; x < right; x += dx) {
                    if (!surface.contains(x, y)) {
                        long sourceX = surface.sourceX(x, y);
                        long sourceY = surface.sourceY(x, y);
                        wakeOnBoard(sourceX, sourceY, sourceX + 1, sourceY + 1);
                    }
                }
            }
        }
    }

    private void wakeOnBoard(long givenLeft, long givenTop, long givenRight, long givenBottom) {
        long left = clamp(givenLeft, surface.width());
        long right = clamp(givenRight, surface.width());
        long top = clamp(givenTop, surface.height());
        long bottom = clamp(givenBottom, surface.height());
        for (long y = tiles.corner(top); y < bottom && top < bottom && left < right; y += tiles.side) {
            for (long x = tiles.corner(left); x < right; x += tiles.side) {
                wake(
                        tiles.obtain(x, y, summaries),
                        tiles.within(x, left),
                        tiles.within(y, top),
                        tiles.within(x, right),
                        tiles.within(y, bottom));
            }
        }
    }

    private static long clamp(long coordinate, int length) {
        return length == 0 ? coordinate : Math.max(0, Math.min(length, coordinate));
    }

    private void wake(TableTile tile, int left, int top, int right, int bottom) {
        if (tile.due.isEmpty()) {
            tiles.restoreOlder(tile);
            due.add(tile);
        }
        tile.due.include(left, top, right, bottom);
    }

    /**
     * Makes every cell that the coming pass steps count as changed afterwards, so that it cannot sleep yet. Call this
     * when the arrays that the pass overwrites may not hold the true previous generation.
     */
    void distrustDueCells() {
        for (int i = 0; i < due.size(); i++) {
            due.get(i).olderIsUnknown = true;
            due.get(i).coarsePasses = 2;
        }
    }

    /**
     * Ends a pass, and rebuilds the list of changed tiles. Only the tiles that the pass stepped need to be checked,
     * because they include every tile that was on the list before.
     */
    void finish() {
        firstListed = null;
        for (int i = 0; i < due.size(); i++) {
            TableTile tile = due.get(i);
            tile.changed.clear();
            tile.changed.include(tile.olderIsUnknown ? tile.due : tile.rewritten);
            tile.changed.include(tile.edited);
            tile.edited.clear();
            // A cell whose state was chosen at random may change even if its neighbours repeat. Treating it as edited
            // keeps it awake for the next two passes.
            tile.edited.include(tile.random);
            tile.due.clear();
            tile.coarsePasses = Math.max(0, tile.coarsePasses - 1);
            tile.olderIsUnknown = tile.isListed = false;
            tile.nextListed = null;
            if (!tile.changed.isEmpty()) {
                summaries.invalidate(tile.number);
            }
            if (!tile.changed.isEmpty() || !tile.edited.isEmpty()) {
                list(tile);
            }
        }
        visitsSinceSweep += due.size() + 1;
        due.clear();
    }
}
