package dev.lifekit.internal.analysis.objects;

import java.util.ArrayList;
import java.util.List;

/**
 * A single part, or an endless series of copies of it, such as the gliders from a gun. Copy n appears at the time
 * {@code birth + n * period}, at an offset of {@code n * spacing} from where the first appeared. From then on it
 * follows its orbit.
 *
 * @param period the time between two copies, or 0 for a single part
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

    /**
     * Returns this series of copies without its first {@code n} copies. A negative {@code n} adds older copies instead.
     */
    public CopySeries from(long n) {
        return new CopySeries(
                new Part(first.orbit(), first.anchor() + n * spacing), birth + n * period, period, spacing);
    }

    public long[] firstAt(long time) {
        return first.cellsAt(time - birth);
    }

    /** Returns the cells of this series at a time, such as all the gliders that a gun has fired by then. */
    public long[] cellsAt(long time) {
        List<long[]> copies = new ArrayList<>(List.of(firstAt(time)));
        for (long n = 1; isEndless() && birth + n * period <= time; n++) {
            copies.add(from(n).firstAt(time));
        }
        return Cells.concatenate(copies);
    }
}
