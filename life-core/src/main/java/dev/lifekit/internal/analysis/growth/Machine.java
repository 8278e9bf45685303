package dev.lifekit.internal.analysis.growth;

import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.CopySeries;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.Part;
import java.util.List;

/**
 * A gun, puffer or rake. Its <em>head</em> is the group of cells that repeats. When the head is run alone for a period,
 * the result is the same head moved by {@code shift}, plus the output.
 *
 * <p>The output may be empty. During a search, that means that the head is only an oscillator or ship. In the final
 * answer ({@link FoundGrowth}), it means that the head is one end of a {@link Wick}, a line of cells that gets longer.
 *
 * @param output the parts that one period makes, as they are at the end of the first period
 */
@SuppressWarnings("ArrayRecordComponent") // the record's equals ignores array contents, but is never called
public record Machine(long[] head, int period, long shift, List<Part> output) {
    public MachineSummary summary(Orbits orbits) {
        return new MachineSummary(period, shift, orbits.objectsOf(output), StreamFinder.of(this, orbits));
    }

    boolean grows() {
        return !output.isEmpty();
    }

    /**
     * Returns the cells of this gun, puffer or rake, without its output, at a time that is a multiple of its period.
     */
    long[] headAt(long time) {
        return Cells.translate(head, time / period * shift);
    }

    /**
     * Returns the endless series of copies of one part that this gun or puffer puts out, starting with the copy that
     * the first period makes.
     */
    CopySeries seriesOf(Part part) {
        return new CopySeries(part, period, period, shift);
    }
}
