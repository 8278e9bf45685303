package dev.lifekit.internal.engine.patch.board;

import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.patch.BitPlanes;
import dev.lifekit.internal.kernel.Layout;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;

/**
 * The cells of a finite board. A patch's array is laid out as a strip, so a stepped strip becomes a patch without being
 * copied. A bit plane takes under 2.5 bits a cell, counting the margins and both the present and the next generation.
 *
 * <p>A patch is stored with its margins, from which four generations can be computed. So after a pass of one
 * generation, the next three such passes can step the patch without copying it. That makes single steps nearly as fast
 * as long ones.
 */
final class BoardRows extends BitPlanes {
    final BoardGrid grid;

    private final Budget memory;

    /**
     * Two masks that select a patch's own rows in its array: a word is all ones for such a row, and 0 for the margins
     * above and below. Patches differ in height by at most one row. Mask 0 is for the taller patches, and mask 1 for
     * the shorter.
     */
    private final long[][] ownRows;

    /** For each patch, the word in which {@link #differ} last found a change. The next change is usually there too. */
    private final int[] lastDifferences;

    BoardRows(Setup setup, BoardGrid grid) {
        super(setup, grid.end(), grid.words);
        this.grid = grid;
        memory = setup.memory();
        lastDifferences = new int[grid.end()];
        ownRows = new long[2][grid.words];
        for (int shorter = 0; shorter < ownRows.length; shorter++) {
            for (int y = 0; y < grid.bands.size(0) - shorter; y++) {
                ownRows[shorter][grid.indexOf(y)] = -1;
            }
        }
    }

    /**
     * Returns the bytes that one bit plane of the board takes when no patch is empty, counting both the present and the
     * next generation.
     */
    static double bytesWhenFull(Surface surface, int marginRows) {
        int summaryAndHeader = 4;
        int words = Layout.FOLDED.wordsFor(Math.min(surface.height(), BoardGrid.BAND_HEIGHT) + 2 * marginRows);
        return 2.0 * (double) BoardGrid.patchCount(surface) * (words + summaryAndHeader) * Long.BYTES;
    }

    @Override
    protected int indexOf(int y) {
        return grid.indexOf(y);
    }

    /** Counts a patch's live cells in the order of its array, which is quicker than row by row. */
    @Override
    protected int count(long[] words, int width, int height) {
        long own = BoardGrid.cellsOfWidth(width);
        long[] isOwn = ownRows[grid.bands.size(0) - height];
        int count = 0;
        for (int i = 0; i < words.length; i++) {
            count += Long.bitCount(words[i] & isOwn[i] & own);
        }
        return count;
    }

    /**
     * Returns the present cells of the patch that lies in the direction (dx, dy) from a given one, or the shared empty
     * array if there is no such patch.
     */
    long[] neighbour(int plane, int column, int dx, int band, int dy) {
        return grid.lacksNeighbour(column, dx, band, dy)
                ? blank
                : newer[plane][grid.patch(grid.columns.beside(column, dx), grid.bands.beside(band, dy))];
    }

    int stateAt(long x, long y) {
        int column = grid.columns.pieceOf(x);
        int band = grid.bands.pieceOf(y);
        return state(grid.patch(column, band), (int) x - grid.columns.start(column), (int) y - grid.bands.start(band));
    }

    /**
     * Whether two arrays hold different cells for one patch, ignoring its margins. {@code column} and {@code band} are
     * the patch's column and row in the grid of patches. Threads may call this at the same time for different patches.
     *
     * @param scratch an array that is at least as long as a patch's, and is overwritten
     */
    boolean differ(long[] a, long[] b, int column, int band, long[] scratch) {
        long own = grid.ownCells(column);
        long[] isOwn = ownRows[grid.bands.size(0) - grid.bands.size(band)];
        int patch = grid.patch(column, band);
        int likely = lastDifferences[patch];
        if (((a[likely] ^ b[likely]) & isOwn[likely] & own) != 0) {
            return true;
        }
        // This takes two loops, a comparison and then a search, because the JIT vectorises each of them. It would not
        // vectorise a single loop that stops at the first difference.
        for (int i = 0; i < a.length; i++) {
            scratch[i] = (a[i] ^ b[i]) & isOwn[i] & own;
        }
        int first = Arrays.mismatch(scratch, 0, a.length, blank, 0, a.length);
        lastDifferences[patch] = Math.max(0, first);
        return first >= 0;
    }

    /** Gives a patch its own array for the present cells in each bit plane, and returns whether it lacked any. */
    boolean make(int patch) {
        boolean made = false;
        for (long[][] plane : newer) {
            if (plane[patch] == blank) {
                plane[patch] = newArray();
                made = true;
            }
        }
        return made;
    }

    long[] newArray() {
        return memory.longs(blank.length);
    }

    @Override
    protected void dropOlder() {
        for (long[][] plane : older) {
            for (int patch = 0; patch < plane.length; patch++) {
                drop(plane, patch);
            }
        }
    }

    void dropEmpty() {
        for (long[][] plane : newer) {
            for (int patch = 0; patch < plane.length; patch++) {
                if (plane[patch] != blank && count(plane[patch], grid.width(patch), grid.height(patch)) == 0) {
                    drop(plane, patch);
                }
            }
        }
    }

    private void drop(long[][] plane, int patch) {
        if (plane[patch] != blank) {
            memory.release((long) blank.length * Long.BYTES);
            plane[patch] = blank;
        }
    }
}
