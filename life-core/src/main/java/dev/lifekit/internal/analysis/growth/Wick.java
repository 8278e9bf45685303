package dev.lifekit.internal.analysis.growth;

import dev.lifekit.internal.analysis.objects.Cells;
import java.util.ArrayList;
import java.util.List;

/**
 * A repeating line of cells that gets longer, together with its two ends. The cells are divided into a front half and a
 * back half. After each period both halves come back, perhaps moved, and one more {@code segment} appears between them.
 *
 * @param segment the cells between the front and the back at the end of the first period
 */
@SuppressWarnings("ArrayRecordComponent") // the record's equals ignores array contents, but is never called
record Wick(End front, End back, long[] segment, int period) {
    /** The front or back half of a growing line of cells: its cells at time 0, and how far they move in a period. */
    @SuppressWarnings("ArrayRecordComponent") // the record's equals ignores array contents, but is never called
    record End(long[] cells, long shift) {
        long[] after(long periods) {
            return Cells.translate(cells, periods * shift);
        }
    }

    /** Returns all the cells of this growing line, ends included, at a time that is a multiple of the period. */
    long[] cellsAt(long time) {
        long periods = time / period;
        List<long[]> pieces = new ArrayList<>(List.of(front.after(periods), back.after(periods)));
        for (long n = 0; n < periods; n++) {
            pieces.add(Cells.translate(segment, n * front.shift + (periods - 1 - n) * back.shift));
        }
        return Cells.concatenate(pieces);
    }
}
