package dev.lifekit.internal.analysis.growth;

import dev.lifekit.Bounds;
import dev.lifekit.internal.analysis.growth.Wick.End;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Recognises a {@link Wick}, which is a repeating line of cells that gets longer. Because it grows, the line never
 * reappears as a whole. So it is cut in two, and each half is sought separately among the cells of a later generation.
 */
final class WickFinder {
    private static final long[] DIRECTIONS = {Cells.at(1, 0), Cells.at(0, 1), Cells.at(-1, 0), Cells.at(0, -1)};

    private WickFinder() {}

    /**
     * Returns {@code cells} as a {@link Wick}, if they are a repeating line that gets longer as its front end moves
     * away from its back end.
     *
     * @param afterOne what those cells have become after {@code shifts.commonPeriod()} generations
     * @param afterTwo what those cells have become after twice that time
     */
    static Optional<Wick> find(long[] cells, long[] afterOne, long[] afterTwo, ShiftFinder shifts, Budget budget) {
        if (Cells.clusters(cells, budget).stream().noneMatch(cluster -> cluster.length > cells.length / 2)) {
            return Optional.empty();
        }
        Bounds box = Cells.bounds(cells);
        long centre = Cells.at(box.x() + box.width() / 2, box.y() + box.height() / 2);
        for (long direction : DIRECTIONS) {
            long[] ahead = Arrays.stream(cells)
                    .filter(cell -> dotProduct(direction, cell - centre) >= 0)
                    .toArray();
            List<End> backs = endsOf(Cells.difference(cells, ahead), shifts);
            for (End front : endsOf(ahead, shifts)) {
                for (End back : dotProduct(direction, front.shift()) > 0 ? backs : List.<End>of()) {
                    budget.checkStop();
                    long[] segment = Cells.difference(afterOne, Cells.union(front.after(1), back.after(1)));
                    Wick wick = new Wick(front, back, segment, shifts.commonPeriod());
                    if (segment.length > 0 && Arrays.equals(wick.cellsAt(2L * wick.period()), afterTwo)) {
                        return Optional.of(wick);
                    }
                }
            }
        }
        return Optional.empty();
    }

    private static List<End> endsOf(long[] half, ShiftFinder shifts) {
        return half.length == 0
                ? List.of()
                : Arrays.stream(shifts.shiftsOf(half))
                        .mapToObj(shift -> new End(half, shift))
                        .toList();
    }

    /** Returns the dot product of two vectors that are packed as in {@link Cells}. */
    static long dotProduct(long one, long other) {
        return (long) Cells.x(one) * Cells.x(other) + (long) Cells.y(one) * Cells.y(other);
    }
}
