package dev.lifekit.internal.analysis.soup.dish;

import static dev.lifekit.internal.analysis.soup.dish.Bitmap.HEIGHT;
import static dev.lifekit.internal.kernel.StripRow.GROUP_ROWS;
import static dev.lifekit.internal.kernel.StripRow.MARGIN;
import static dev.lifekit.internal.kernel.StripRow.OWN_CELLS;

import dev.lifekit.internal.kernel.StripRow;

/** Copies rows between the dish's bitmap and a strip one word at a time, for a JVM without the Vector API. */
final class PlainRunMover implements RunMover {

    private final Runs runs;
    private final long[] words;
    private final long[] strip;
    private final long[] earlier;

    PlainRunMover(Runs runs, long[] words, long[] strip, long[] earlier) {
        this.runs = runs;
        this.words = words;
        this.strip = strip;
        this.earlier = earlier;
    }

    @Override
    public void gather() {
        int to = 1;
        for (int run = 0; run < runs.count; run++) {
            for (int from = runs.starts[run] - GROUP_ROWS, end = runs.ends[run] + GROUP_ROWS; from < end; from++) {
                strip[to++] = StripRow.withMargins(words[from - HEIGHT], words[from], words[from + HEIGHT]);
            }
        }
    }

    @Override
    public void scatter() {
        int from = 1 + GROUP_ROWS;
        for (int run = 0; run < runs.count; run++, from += 2 * GROUP_ROWS) {
            System.arraycopy(strip, from, words, runs.starts[run], runs.rows(run));
            long changes = 0;
            for (int end = from + runs.rows(run); from < end; from += GROUP_ROWS) {
                long changed = changedAt(from) | changedAt(from + 1) | changedAt(from + 2) | changedAt(from + 3);
                changes = (changes >>> 1) | flagsOf(changed);
            }
            runs.changes[run] = changes;
        }
    }

    private long changedAt(int index) {
        return strip[index] ^ earlier[index];
    }

    private static long flagsOf(long changed) {
        return StripRow.borderFlags(changed, StripRow.borders(MARGIN))
                | (StripRow.anyFlag(changed & OWN_CELLS) << Runs.ANY);
    }
}
