package dev.lifekit.internal.engine.patch.board;

import static dev.lifekit.internal.engine.patch.BitPlaneEngine.MARGIN;

import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.kernel.Layout;
import dev.lifekit.internal.kernel.StripKernel;
import dev.lifekit.internal.kernel.Workbench;

/**
 * A copy of some blocks that lie side by side, small enough to stay in the second-level cache for a deep pass. On a board
 * larger than the cache, memory is slower than arithmetic, and this touches it once in 16 generations instead of once in 4.
 *
 * <pre>
 *        column 0   1   2  ..   n  n+1
 *              +---+---+---+---+---+     The copy has a whole extra column on each side, and as many extra
 *              |   |   |   |   |   |     rows above and below as the pass is deep. Its columns trade margins
 *              |   +---+---+---+   |     every four generations. The rim spoils as it does in a strip, and is
 *              |   | the blocks|   |     thrown away.
 * </pre>
 */
final class Slab {
    static final int DEEPEST = 16;

    /** The two extra columns cost a sixteenth, and both copies take about 400 KB. */
    static final int MOST_BLOCKS = 32;

    private final Blocks board;
    private final Workbench bench;
    private final long[] nothing;
    private final long[][] result = new long[1][]; // a slab has one plane
    private long[][] cells = new long[MOST_BLOCKS + 2][];
    private long[][] next = new long[MOST_BLOCKS + 2][];
    private int firstColumn;
    private int blocks;
    private int band;
    private int depth;

    Slab(CompiledDynamics programs, Blocks board) {
        this.board = board;
        int mostRows = board.bands.size(0) + 2 * DEEPEST;
        bench = new Workbench(programs, mostRows);
        nothing = new long[mostRows + StripKernel.PADDING];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = nothing.clone();
            next[i] = nothing.clone();
        }
    }

    /** Copies {@code blocks} blocks of one band, from {@code first} on, and steps the copy by {@code depth}. */
    void step(int first, int blocks, int depth, long generation) {
        this.blocks = blocks;
        this.depth = depth;
        firstColumn = board.columnOf(first);
        band = board.bandOf(first);
        for (int i = 0; i < blocks + 2; i++) {
            copyIn(i);
        }
        for (int done = 0; done < depth; done += MARGIN) {
            int rim = done + MARGIN < depth ? 0 : 1; // nothing will read its last round
            for (int i = rim; i < blocks + 2 - rim; i++) {
                stepColumn(i, Math.min(MARGIN, depth - done), generation + done);
            }
            long[][] spare = cells;
            cells = next;
            next = spare;
        }
    }

    /** Writes one of the stepped blocks, counted from 0, in the layout of the board. */
    void copyOut(int block, long[] result) {
        System.arraycopy(cells[block + 1], depth, result, MARGIN, board.bands.size(band));
    }

    private void copyIn(int i) {
        int nearest = Math.max(1, Math.min(i, blocks));
        int column = column(nearest);
        int dx = i - nearest;
        int height = board.bands.size(band);
        int aboveHeight = board.bands.size(board.bands.beside(band, -1));
        System.arraycopy(board.neighbour(column, dx, band, -1), MARGIN + aboveHeight - depth, cells[i], 0, depth);
        System.arraycopy(board.neighbour(column, dx, band, 0), MARGIN, cells[i], depth, height);
        System.arraycopy(board.neighbour(column, dx, band, 1), MARGIN, cells[i], depth + height, depth);
    }

    private void stepColumn(int i, int generations, long generation) {
        int height = board.bands.size(band);
        int rows = height + 2 * depth;
        Margins.join(
                i == 0 ? nothing : cells[i - 1],
                cells[i],
                i == blocks + 1 ? nothing : cells[i + 1],
                board.columns.size(column(i - 1)),
                board.columns.size(column(i)),
                bench.blankStrip()[0],
                0,
                rows);
        result[0] = next[i];
        long keep = board.bitsOnBoard(firstColumn + i - 1);
        for (int done = 0; done < generations; done++) {
            long[][] into = done == generations - 1 ? result : bench.otherStrip();
            bench.stepInto(into, generation + done, Layout.STRAIGHT, rows, keep);
            board.clearPastEdges(into[0], band, depth);
        }
    }

    private int column(int i) {
        return Math.floorMod(firstColumn + i - 1, board.columns.count());
    }
}
