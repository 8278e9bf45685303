package dev.lifekit.internal.analysis.objects;

import java.util.ArrayList;
import java.util.List;

/**
 * A part, or an endless series of copies of it. Copy n appears at time {@code birth + n * period}, moved by {@code n *
 * spacing}, and goes its own way from then on.
 *
 * @param period 0 if there is only the one
 */
public record CopySeries(Part first, long birth, long period, long spacing) {
    public static CopySeries of(Part part) {
        return new CopySeries(part, 0, 0, 0);
    }

    public boolean isEndless() {
        return period > 0;
    }

    public CopySeries firstAlone() {
        return new CopySeries(first, birth, 0, 0);
    }

    /** The same series from copy {@code n} on. A negative number adds older copies. */
    public CopySeries from(long n) {
        return new CopySeries(
                new Part(first.orbit(), first.anchor() + n * spacing), birth + n * period, period, spacing);
    }

    /** The cells of the first copy. */
    public long[] firstAt(long time) {
        return first.cellsAt(time - birth);
    }

    /** The cells of all the copies that have appeared. */
    public long[] cellsAt(long time) {
        List<long[]> copies = new ArrayList<>(List.of(firstAt(time)));
        for (long n = 1; isEndless() && birth + n * period <= time; n++) {
            copies.add(from(n).firstAt(time));
        }
        return Cells.concatenate(copies);
    }
}
