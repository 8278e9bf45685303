package dev.lifekit.internal.engine.patch.table;

import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Steps any long-range rule. It takes running sums (prefix sums) of the live cells, and gets each cell's neighbour
 * count from the few sums around it that a {@link Stencil} lists. The sums are in one array of ints, row after row, so
 * every offset (dx, dy) is a fixed distance along it. They may overflow, since that cancels out when they are combined.
 */
final class StencilStepper extends RangeStepper {
    /**
     * The number of cells whose sums are worked out at a time. Two arrays of that many ints stay in the first-level
     * cache.
     */
    private static final int CHUNK = 2048;

    private final Stencil stencil;
    private final Budget memory;
    private final BooleanSupplier interrupted;
    private final int range;
    private final int[] term = new int[CHUNK];
    private final int[] total = new int[CHUNK];
    private int[] sums = new int[0];

    /** Creates a stepper that gives up once {@code interrupted} returns true. */
    StencilStepper(Setup setup, TableTiles tiles, Stencil stencil, BooleanSupplier interrupted) {
        super(tiles);
        this.stencil = stencil;
        this.interrupted = interrupted;
        memory = setup.memory();
        range = setup.dynamics().range();
    }

    @Override
    void findLives(Box due, Window window) {
        int width = due.width() + 2 * range;
        // The number of zeros before the first row in the array of running sums. Each sum adds an earlier element, so
        // the first sums need these zeros to read.
        int lead = 0;
        for (int i = 0; i < stencil.directions.size(); i++) {
            lead += distance(i, width);
        }
        int length = lead + width * window.rows;
        unpack(window, due.left - range, width, lead);
        for (int i = 0; i < stencil.directions.size(); i++) {
            sumAlong(distance(i, width), length);
        }
        int span = due.height() * width - 2 * range;
        for (int done = 0; done < span; done += CHUNK) {
            addTerms(lead + range * width + range + done, width, Math.min(CHUNK, span - done));
            // Stores the finished neighbour sums at the start of the array of running sums. No later round of this loop
            // reads the elements that they overwrite.
            System.arraycopy(total, 0, sums, done, Math.min(CHUNK, span - done));
        }
        for (int row = 0; row < due.height(); row++) {
            findLivesInRow(due, window, row, stencil.sumTable, sums, row * width);
        }
    }

    private int distance(int direction, int width) {
        return stencil.directions.get(direction).dy() * width
                + stencil.directions.get(direction).dx();
    }

    private void unpack(Window window, int left, int width, int lead) {
        int length = lead + width * window.rows;
        if (sums.length < length) {
            sums = memory.replace(
                    (long) Integer.BYTES * sums.length, (long) Integer.BYTES * length, () -> new int[length]);
        }
        Arrays.fill(sums, 0, length, 0);
        for (int row = 0; row < window.rows; row++) {
            for (int x = 0; x < width; x += Long.SIZE) {
                long cells = window.bits(left + x, row) & (-1L >>> Math.max(0, x + Long.SIZE - width));
                for (; cells != 0; cells &= cells - 1) {
                    sums[lead + row * width + x + Long.numberOfTrailingZeros(cells)] = 1;
                }
            }
        }
    }

    private void sumAlong(int distance, int length) {
        int[] array = sums;
        if (distance == 1) {
            for (int i = 0, sum = 0; i < length; i++) { // keeping the sum in a variable saves a read of the array
                sum += array[i];
                array[i] = sum;
            }
            return;
        }
        for (int i = distance; i < length; i++) {
            array[i] += array[i - distance];
        }
    }

    /**
     * Sets {@link #total} to the neighbour sums of {@code count} cells, by adding up multiples of the running sums that
     * the {@link Stencil} lists. The running sums are first copied to the start of another array, because the JIT
     * vectorises a loop only if it uses the same index in every array.
     */
    private void addTerms(int firstCell, int width, int count) {
        int[] terms = stencil.terms;
        Arrays.fill(total, 0, count, 0);
        for (int t = 0; t < terms.length && !interrupted.getAsBoolean(); t += 3) {
            System.arraycopy(sums, firstCell + terms[t] + terms[t + 1] * width, term, 0, count);
            addMultiple(total, term, terms[t + 2], count);
        }
    }

    private static void addMultiple(int[] to, int[] from, int factor, int count) {
        for (int i = 0; i < count; i++) {
            to[i] += factor * from[i];
        }
    }
}
