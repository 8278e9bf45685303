package dev.lifekit.internal.analysis.growth;

import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Part;
import java.util.ArrayList;
import java.util.List;

/**
 * A part, or an endless series of copies of it. Copy n appears at time {@code birth + n * period}, moved by {@code n *
 * step}, and goes its own way from then on.
 *
 * @param period 0 if there is only the one
 */
record Procession(Part first, long birth, long period, long step) {
    static Procession of(Part part) {
        return new Procession(part, 0, 0, 0);
    }

    boolean isEndless() {
        return period > 0;
    }

    Procession firstAlone() {
        return new Procession(first, birth, 0, 0);
    }

    /** The same series from copy {@code n} on. A negative number adds older copies. */
    Procession from(long n) {
        return new Procession(new Part(first.orbit(), first.anchor() + n * step), birth + n * period, period, step);
    }

    /** The cells of the first copy. */
    long[] firstAt(long time) {
        return first.cellsAt(time - birth);
    }

    /** The cells of all the copies that have appeared. */
    long[] cellsAt(long time) {
        List<long[]> copies = new ArrayList<>(List.of(firstAt(time)));
        for (long n = 1; isEndless() && birth + n * period <= time; n++) {
            copies.add(from(n).firstAt(time));
        }
        return Cells.concatenate(copies);
    }
}
