package dev.lifekit.internal.engine.patch.board;

import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Supplies the <em>ghost cells</em> of a board: the ring of cells just outside it. They are either always alive
 * (<em>live walls</em>), or copies of the cells across an edge that is joined with a twist, a shift or a rotation. The
 * ring is one cell thick, so it is written again before every generation. A thicker ring would be wrong at the corners
 * of a sphere, and for rules that are not symmetric.
 *
 * <p>Asking the {@link Surface} about every ghost cell in every generation would take longer than the step. So the
 * answers for each patch are worked out once, and kept as lines of up to 64 cells.
 */
final class BoardGhosts {
    /**
     * Says that a line of cells just outside the board, {@code to}, is a copy of the line {@code from} on the board.
     * The position of {@code to} is relative to the patch that is being stepped, and that of {@code from} to the patch
     * {@code source}.
     *
     * @param reversed whether the first cell of {@code to} copies the last cell of {@code from}
     */
    private record Copy(Line to, int source, Line from, boolean reversed) {}

    /** A line of cells that starts at (x, y). It goes down if {@code isColumn} is true, and otherwise to the right. */
    private record Line(int x, int y, boolean isColumn, int length) {}

    /**
     * The value of {@link Copy#source} when the cells just outside the board are always alive, and so are not copied
     * from any patch.
     */
    private static final int WALL = -1;

    private static final int BYTES_PER_COPY = 100;
    private static final Copy[] NONE = {};

    private final Surface surface;
    private final BoardRows rows;
    private final BoardGrid grid;
    private final Budget memory;

    /**
     * For each patch, the lines of cells just outside the board that lie next to it, and where each is copied from. An
     * element is null until it is first needed.
     */
    private final Copy[] @Nullable [] copies;

    BoardGhosts(Surface surface, BoardRows rows, Budget memory) {
        this.surface = surface;
        this.rows = rows;
        this.memory = memory;
        grid = rows.grid;
        copies = new Copy[surface.hasIrregularEdges() ? grid.end() : 0][];
    }

    /**
     * Writes the ghost cells, which lie just outside the board, into a strip that holds one bit plane of a patch. The
     * strip must have zeros in their places. Threads may call this at the same time for different patches.
     */
    void addTo(long[] strip, int plane, int patch) {
        for (Copy copy : copiesFor(patch)) {
            if (copy.source != WALL) {
                long cells = read(rows.newer[plane][copy.source], copy.from);
                write(copy.reversed ? Long.reverse(cells) >>> -copy.to.length : cells, strip, copy.to);
            } else if (plane == 0) {
                write(-1L >>> -copy.to.length, strip, copy.to);
            }
        }
    }

    private long read(long[] words, Line line) {
        int shift = line.x + MARGIN;
        if (!line.isColumn) {
            return (words[grid.indexOf(line.y)] >>> shift) & (-1L >>> -line.length);
        }
        long cells = 0;
        for (int i = 0; i < line.length; i++) {
            cells |= ((words[grid.indexOf(line.y + i)] >>> shift) & 1) << i;
        }
        return cells;
    }

    private void write(long cells, long[] strip, Line line) {
        int shift = line.x + MARGIN;
        if (!line.isColumn) {
            strip[grid.indexOf(line.y)] |= cells << shift;
            return;
        }
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            strip[grid.indexOf(line.y + Long.numberOfTrailingZeros(rest))] |= 1L << shift;
        }
    }

    /**
     * Adds to {@code patches} each patch that touches the given one across an edge that is joined with a twist, a shift
     * or a rotation.
     */
    void markNeighboursOf(int patch, BitSet patches) {
        for (Copy copy : copiesFor(patch)) {
            if (copy.source != WALL) {
                patches.set(copy.source);
            }
        }
    }

    /**
     * Frees the cached records of where the cells just outside the board are copied from. It allocates nothing. The
     * records are worked out again when they are needed.
     */
    void forget() {
        for (int patch = 0; patch < copies.length; patch++) {
            Copy[] known = copies[patch];
            if (known != null) {
                memory.release((long) known.length * BYTES_PER_COPY);
                copies[patch] = null;
            }
        }
    }

    private Copy[] copiesFor(int patch) {
        if (copies.length == 0) {
            return NONE;
        }
        Copy[] known = copies[patch];
        if (known == null) {
            List<Copy> found = memory.scratch(() -> findCopies(patch));
            known = memory.make((long) found.size() * BYTES_PER_COPY, () -> found.toArray(NONE));
            copies[patch] = known;
        }
        return known;
    }

    private List<Copy> findCopies(int patch) {
        // The positions of the board's four edges, measured from the patch's top-left cell.
        long left = -grid.left(patch);
        long top = -grid.top(patch);
        long right = left + surface.width();
        long bottom = top + surface.height();
        int firstX = (int) Math.max(-MARGIN, left - 1);
        int endX = (int) Math.min(grid.width(patch) + MARGIN, right + 1);
        int firstY = (int) Math.max(-MARGIN, top);
        int endY = (int) Math.min(grid.height(patch) + MARGIN, bottom);

        List<Copy> found = new ArrayList<>();
        if (top == 0) {
            split(patch, new Line(firstX, -1, false, endX - firstX), found);
        }
        if (bottom == grid.height(patch)) {
            split(patch, new Line(firstX, (int) bottom, false, endX - firstX), found);
        }
        if (left == 0) {
            split(patch, new Line(-1, firstY, true, endY - firstY), found);
        }
        if (right == grid.width(patch)) {
            split(patch, new Line((int) right, firstY, true, endY - firstY), found);
        }
        return found;
    }

    /**
     * Cuts {@code ghosts}, a line of cells just outside the board, into as few pieces as possible, so that each piece
     * is a copy of one line of cells in one patch. Adds the pieces to {@code found}.
     */
    private void split(int patch, Line ghosts, List<Copy> found) {
        Copy current = copyOfOneCell(patch, ghosts, 0);
        for (int i = 1; i < ghosts.length; i++) {
            Copy next = copyOfOneCell(patch, ghosts, i);
            Copy longer = joined(current, next);
            if (longer == null) {
                found.add(current);
            }
            current = longer == null ? next : longer;
        }
        found.add(current);
    }

    private Copy copyOfOneCell(int patch, Line ghosts, int i) {
        Line to = new Line(
                ghosts.x + (ghosts.isColumn ? 0 : i), ghosts.y + (ghosts.isColumn ? i : 0), ghosts.isColumn, 1);
        if (surface.hasLiveWalls()) {
            return new Copy(to, WALL, to, false);
        }
        long x = surface.sourceX(grid.left(patch) + to.x, grid.top(patch) + to.y);
        long y = surface.sourceY(grid.left(patch) + to.x, grid.top(patch) + to.y);
        int source = grid.find(x, y);
        return new Copy(
                to, source, new Line((int) (x - grid.left(source)), (int) (y - grid.top(source)), false, 1), false);
    }

    /**
     * Merges {@code copy}, which copies a line of cells, with {@code next}, which copies one more cell. Returns null if
     * the cells that they read do not form one line of at most 64 cells in one patch.
     */
    private static @Nullable Copy joined(Copy copy, Copy next) {
        int length = copy.to.length;
        if (length == Long.SIZE || copy.source != next.source) {
            return null;
        }
        int dx = next.from.x - copy.from.x;
        int dy = next.from.y - copy.from.y;
        boolean isColumn = dx == 0;
        boolean reversed = dx + dy == -1;
        boolean isAdjacent = (dx == 0 || dy == 0) && (reversed || dx + dy == length);
        if (!isAdjacent || (length > 1 && (isColumn != copy.from.isColumn || reversed != copy.reversed))) {
            return null;
        }
        Line start = reversed ? next.from : copy.from;
        return new Copy(
                new Line(copy.to.x, copy.to.y, copy.to.isColumn, length + 1),
                copy.source,
                new Line(start.x, start.y, isColumn, length + 1),
                reversed);
    }
}
