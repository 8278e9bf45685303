package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.engine.patch.BitPlaneEngine.COLUMN_WIDTH;
import static dev.lifekit.internal.engine.patch.BitPlaneEngine.MARGIN;

import dev.lifekit.internal.space.BoundingBox;
import java.util.Arrays;

/**
 * Answers questions about all the cells by reading only the tiles that were written since it was last asked. Tiles come in
 * pages of 64 by number, so that a set of a page's tiles is one {@code long}. A sleeping tile may differ between the two
 * buffers, so most things are kept for each.
 */
final class TileSummaries {
    private static final int PAGE = Long.SIZE;

    private static final class Page {
        final long[] uncounted = new long[2];
        final short[] populations = new short[2 * PAGE];
        final boolean[] measured = new boolean[2];
        final BoundingBox[] boxes = {new BoundingBox(), new BoundingBox()};
        long unlike; // the tiles whose buffers may differ
    }

    private final TileMap tiles;
    private final TileRows rows;
    private final long[] totals = new long[2];
    private Page[] pages = {};
    private int pagesInUse;

    TileSummaries(TileMap tiles, TileRows rows) {
        this.tiles = tiles;
        this.rows = rows;
    }

    /** Notes that either buffer of a tile may have been written. */
    void touch(int tile) {
        Page page = pages[tile / PAGE];
        page.uncounted[0] |= 1L << tile;
        page.uncounted[1] |= 1L << tile;
        page.unlike |= 1L << tile;
        pagesInUse = Math.max(pagesInUse, tile / PAGE + 1);
    }

    /** Starts afresh, because tiles have gone or have other numbers. */
    void reset() {
        for (int i = 0; i < pagesInUse; i++) {
            Page page = pages[i];
            page.uncounted[0] = page.uncounted[1] = page.unlike = 0;
            Arrays.fill(page.populations, (short) 0);
            page.measured[0] = page.measured[1] = false;
        }
        totals[0] = totals[1] = pagesInUse = 0;
        for (int tile = 1; tile < tiles.end(); tile++) {
            touch(tile);
        }
    }

    long population() {
        int buffer = rows.parity;
        for (int i = 0; i < pagesInUse; i++) {
            Page page = pages[i];
            for (long left = page.uncounted[buffer]; left != 0; left &= left - 1) {
                int place = Long.numberOfTrailingZeros(left);
                int population = count(rows.newer[0][i * PAGE + place]);
                totals[buffer] += population - page.populations[buffer * PAGE + place];
                page.populations[buffer * PAGE + place] = (short) population;
                page.measured[buffer] = false;
            }
            page.uncounted[buffer] = 0;
        }
        return totals[buffer];
    }

    private static int count(long[] words) {
        int count = 0;
        for (int row = 0; row < Tile.HEIGHT; row++) {
            count += Long.bitCount(words[row]);
        }
        return count;
    }

    BoundingBox bounds() {
        population();
        BoundingBox all = new BoundingBox();
        for (int i = 0; i < pagesInUse; i++) {
            BoundingBox box = boundsOfPage(i, rows.parity);
            if (box.left() <= box.right()) {
                all.include(box.left(), box.top());
                all.include(box.right(), box.bottom());
            }
        }
        return all;
    }

    private BoundingBox boundsOfPage(int number, int buffer) {
        Page page = pages[number];
        BoundingBox box = page.boxes[buffer];
        if (!page.measured[buffer]) {
            box.clear();
            // Later tiles tend to lie further out, and once they are in, most others need not be read.
            for (int tile = Math.min(tiles.end(), (number + 1) * PAGE) - 1; tile >= number * PAGE; tile--) {
                if (page.populations[buffer * PAGE + tile % PAGE] > 0) {
                    include(tiles.x(tile), tiles.y(tile), rows.newer[0][tile], box);
                }
            }
            page.measured[buffer] = true;
        }
        return box;
    }

    private static void include(long x, long y, long[] words, BoundingBox box) {
        if (x >= box.left() && x + COLUMN_WIDTH <= box.right() && y >= box.top() && y + Tile.HEIGHT <= box.bottom()) {
            return;
        }
        int top = 0;
        while (words[top] == 0) {
            top++;
        }
        int bottom = Tile.HEIGHT - 1;
        long columns = words[top];
        while (words[bottom] == 0) {
            bottom--;
        }
        for (int row = bottom; row > top; row--) {
            columns |= words[row];
        }
        box.visit(x, y + top, columns >>> MARGIN);
        box.visit(x, y + bottom, columns >>> MARGIN);
    }

    /** The first tile from a number on whose live cells differ between the buffers, or {@code NOWHERE}. */
    int nextUnlike(int from) {
        for (int i = from / PAGE; i < pagesInUse; i++) {
            for (long left = pages[i].unlike & (i == from / PAGE ? -1L << from : -1); left != 0; left &= left - 1) {
                int tile = i * PAGE + Long.numberOfTrailingZeros(left);
                if (!Arrays.equals(rows.newer[0][tile], rows.older[0][tile])) {
                    return tile;
                }
                pages[i].unlike &= ~(1L << tile);
            }
        }
        return TileMap.NOWHERE;
    }

    void resize(int length) {
        Page[] resized = Arrays.copyOf(pages, (length + PAGE - 1) / PAGE);
        for (int i = pages.length; i < resized.length; i++) {
            resized[i] = new Page();
        }
        pages = resized;
    }
}
