package dev.lifekit.internal.analysis.stagnation;

import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Hashing;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A few cells with their states, counted from the corner of their bounding box, so that equal shapes are equal anywhere. */
final class SmallPattern {
    /** Larger things would take too long to handle in one piece. */
    static final int MOST_CELLS = 4096;

    private static final int STATE_BITS = 8;
    private static final int SIDE_BITS = 27;

    /** A shape with its corner at (x, y). */
    record Placed(SmallPattern shape, long x, long y) {}

    /** Sorted, each with its y, x and state packed from the high bits down. */
    private final long[] cells;

    private SmallPattern(long[] cells) {
        this.cells = cells;
    }

    /** Returns null if there are no cells, too many, or some too far apart. */
    static @Nullable Placed of(CellList list) {
        long left = Long.MAX_VALUE;
        long top = Long.MAX_VALUE;
        long count = 0;
        for (int word = 0; word < list.size(); word++) {
            left = Math.min(left, list.x(word) + Long.numberOfTrailingZeros(list.cells(word)));
            top = Math.min(top, list.y(word));
            count += Long.bitCount(list.cells(word));
        }
        if (count == 0 || count > MOST_CELLS) {
            return null;
        }
        long[] cells = new long[(int) count];
        int filled = 0;
        for (int word = 0; word < list.size(); word++) {
            for (long bits = list.cells(word); bits != 0; bits &= bits - 1) {
                long x = list.x(word) + Long.numberOfTrailingZeros(bits) - left;
                long y = list.y(word) - top;
                if ((x | y) >> SIDE_BITS != 0) {
                    return null;
                }
                cells[filled++] = (((y << SIDE_BITS) | x) << STATE_BITS) | list.state(word);
            }
        }
        Arrays.sort(cells);
        return new Placed(new SmallPattern(cells), left, top);
    }

    int population() {
        return cells.length;
    }

    /** Visits the cells one at a time, with the corner at (x, y). */
    void visit(long x, long y, StateVisitor visitor) {
        for (long cell : cells) {
            long place = cell >> STATE_BITS;
            visitor.visit(x + (place & ((1 << SIDE_BITS) - 1)), y + (place >> SIDE_BITS), 1, (int) (cell & 0xFF));
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SmallPattern that && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        long hash = 0;
        for (long cell : cells) {
            hash = Hashing.fold(hash, cell);
        }
        return (int) hash;
    }
}
