package dev.lifekit.internal.analysis.growth;

import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.CopySeries;
import dev.lifekit.internal.analysis.objects.Part;
import java.util.List;

/**
 * A gun, puffer or rake. Its head, run alone for a period, gives the head moved by {@code shift}, and the output. If that
 * is empty the machine only repeats, unless it {@code stretches} a wick, whose front half is then taken as the head.
 *
 * @param output the parts as they are at the end of the first period, which is their time 0
 */
@SuppressWarnings("ArrayRecordComponent") // never compared
public record Machine(long[] head, int period, long shift, List<Part> output, boolean stretches) {
    boolean grows() {
        return stretches || !output.isEmpty();
    }

    /** The head at a multiple of the period. */
    long[] headAt(long time) {
        return Cells.translate(head, time / period * shift);
    }

    /** Every copy of one part of the output, from that of the first period on. */
    CopySeries streamOf(Part part) {
        return new CopySeries(part, period, period, shift);
    }
}
