package dev.lifekit.internal.analysis.soup.dish;

import static dev.lifekit.internal.analysis.soup.dish.Bitmap.COLUMN_WIDTH;
import static dev.lifekit.internal.analysis.soup.dish.Bitmap.GROUP_ROWS;
import static dev.lifekit.internal.analysis.soup.dish.Bitmap.HEIGHT;
import static dev.lifekit.internal.analysis.soup.dish.Bitmap.OWN_CELLS;

/** Moves a word at a time. */
final class PlainRunMover implements RunMover {
    /** Added to the cells on the rims, this carries each rim's into its field's top bit. */
    static final long RIM_CARRIES = ((1L << Runs.WEST) - (1L << Bitmap.MARGIN)) | Runs.EAST_RIM;

    static final long RIMS = Runs.WEST_RIM | Runs.EAST_RIM;
    static final long RIM_FLAGS = 1L << Runs.WEST | 1L << Runs.EAST;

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
                strip[to++] =
                        (words[from - HEIGHT] >>> COLUMN_WIDTH) | words[from] | (words[from + HEIGHT] << COLUMN_WIDTH);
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

    /** Uses carries and not branches, which could not be predicted. */
    private static long flagsOf(long changed) {
        long onRims = ((changed & RIMS) + RIM_CARRIES) & RIM_FLAGS;
        long anywhere = ((changed & OWN_CELLS) + OWN_CELLS) & (1L << Runs.EAST);
        return onRims | (anywhere >>> (Runs.EAST - Runs.ANY));
    }
}
