package dev.lifekit.cli;

import dev.lifekit.Universe;
import dev.lifekit.viewer.Text;
import java.math.BigInteger;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Shows the progress of a long job on one line of standard error, and erases it at the end. Nothing is shown for a
 * short job, or if standard error is not a terminal.
 */
final class ProgressBar implements AutoCloseable {
    private static final long DELAY = TimeUnit.MILLISECONDS.toNanos(700);
    private static final long INTERVAL = TimeUnit.MILLISECONDS.toNanos(100);
    private static final int WIDTH = 20;

    /**
     * The most characters in the progress line. A longer line would wrap on an 80-column terminal, and then could not
     * be overwritten.
     */
    private static final int LONGEST_LINE = 79;

    private static final String WIPE = "\r\033[K";

    private final StandardStreams streams;
    private final BigInteger total;
    private final String unit;
    private final LongSupplier clock;
    private final long start;
    private long due = DELAY;
    private boolean shown;

    /** Creates a bar for a job of {@code total} items. {@code unit} is their name in the plural, such as "soups". */
    ProgressBar(StandardStreams streams, BigInteger total, String unit) {
        this(streams, total, unit, System::nanoTime);
    }

    ProgressBar(StandardStreams streams, BigInteger total, String unit, LongSupplier clock) {
        this.streams = streams;
        this.total = total;
        this.unit = unit;
        this.clock = clock;
        start = clock.getAsLong();
    }

    /** Steps {@code universe}, showing progress on the way if standard error is a terminal. */
    static void step(Universe universe, BigInteger generations, StandardStreams streams) {
        if (streams.showsProgress()) {
            try (ProgressBar bar = new ProgressBar(streams, generations, "generations")) {
                universe.step(generations, bar::update);
            }
        } else {
            // No progress is shown, so pass no listener. To report to one, HashLife would take shorter jumps.
            universe.step(generations);
        }
    }

    /**
     * Notes how many items of the job are done, and redraws the bar if it is time to. Any thread may call this, as
     * often as it likes.
     */
    synchronized void update(BigInteger done) {
        long elapsed = clock.getAsLong() - start;
        if (!streams.showsProgress() || elapsed < due || total.signum() == 0) {
            return;
        }
        int percent =
                done.min(total).multiply(BigInteger.valueOf(100)).divide(total).intValue();
        int filled = percent * WIDTH / 100;
        String line = "[" + "#".repeat(filled) + ".".repeat(WIDTH - filled) + "] " + percent + "%  "
                + TimeUnit.NANOSECONDS.toSeconds(elapsed) + " s  " + Text.count(done) + " of "
                + Text.count(total) + " " + unit;
        print(WIPE + line.substring(0, Math.min(line.length(), LONGEST_LINE)));
        shown = true;
        due = elapsed + INTERVAL;
    }

    @Override
    public synchronized void close() {
        if (shown) {
            print(WIPE);
        }
    }

    private void print(String text) {
        streams.err().print(text);
        streams.err().flush();
    }
}
