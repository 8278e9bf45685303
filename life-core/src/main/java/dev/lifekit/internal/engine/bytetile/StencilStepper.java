package dev.lifekit.internal.engine.bytetile;

import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.support.Account;
import java.util.Arrays;
import java.util.function.BooleanSupplier;

/**
 * Steps any long range by its {@link Stencil}. The window becomes one long array of ints, row after row, so that a direction or a
 * term is a fixed distance along it. Running sums may overflow, since the terms cancel that out.
 */
final class StencilStepper extends Stepper {
    /** Two arrays of this many ints stay in the first-level cache. */
    private static final int BLOCK = 2048;

    private final Stencil stencil;
    private final Account memory;
    private final BooleanSupplier interrupted;
    private final int range;
    private final int stateCount;
    private final long[] next;
    private final int[] term = new int[BLOCK];
    private final int[] total = new int[BLOCK];
    private int[] sums = new int[0];

    /** Gives up on a tile once {@code interrupted} says so. */
    StencilStepper(Setup setup, ByteTiles tiles, Stencil stencil, BooleanSupplier interrupted) {
        super(setup, tiles);
        this.stencil = stencil;
        this.interrupted = interrupted;
        memory = setup.memory();
        range = setup.dynamics().range();
        stateCount = setup.dynamics().stateCount();
        next = new long[tiles.side];
    }

    @Override
    void rewriteDueWords(ByteTile tile) {
        int width = window.columns * Lanes.COUNT;
        int lead = 0; // zeros before the first row, which the earliest terms reach into
        for (int i = 0; i < stencil.directions.size(); i++) {
            lead += distance(i, width);
        }
        int length = lead + width * window.rows;
        unpack(lead, width, length);
        for (int i = 0; i < stencil.directions.size(); i++) {
            sumAlong(distance(i, width), length);
        }
        int margin = window.marginColumns * Lanes.COUNT;
        int span = tile.due.height() * width - 2 * margin;
        for (int done = 0; done < span; done += BLOCK) {
            addTerms(lead + range * width + margin + done, width, Math.min(BLOCK, span - done));
            System.arraycopy(total, 0, sums, done, Math.min(BLOCK, span - done)); // over sums that no later block reads
        }
        for (int column = tile.due.firstColumn(); column < tile.due.endColumn(); column++) {
            judge(window.indexOf(column), (column - tile.due.firstColumn()) * Lanes.COUNT, width, tile.due.height());
            store(tile, column, next);
        }
    }

    private int distance(int direction, int width) {
        return stencil.directions.get(direction).dy() * width
                + stencil.directions.get(direction).dx();
    }

    private void unpack(int lead, int width, int length) {
        if (sums.length < length) {
            sums = memory.replace(
                    (long) Integer.BYTES * sums.length, (long) Integer.BYTES * length, () -> new int[length]);
        }
        Arrays.fill(sums, 0, length, 0);
        for (int row = 0; row < window.rows; row++) {
            for (int column = 0; column < window.columns; column++) {
                long live = Lanes.equalTo(window.words[column * window.rows + row], 1);
                int at = lead + row * width + column * Lanes.COUNT;
                for (int lane = 0; live != 0 && lane < Lanes.COUNT; lane++) {
                    sums[at + lane] = Lanes.get(live, lane);
                }
            }
        }
    }

    private void sumAlong(int distance, int length) {
        int[] array = sums;
        if (distance == 1) {
            for (int i = 0, sum = 0; i < length; i++) { // a register is quicker than reading back what was just stored
                array[i] = sum += array[i];
            }
            return;
        }
        for (int i = distance; i < length; i++) {
            array[i] += array[i - distance];
        }
    }

    /** Each term is copied first, because the JIT vectorises only loops whose arrays share an index. */
    private void addTerms(int firstCell, int width, int count) {
        int[] terms = stencil.terms;
        Arrays.fill(total, 0);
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

    private void judge(int firstWord, int firstSum, int width, int height) {
        for (int row = 0; row < height; row++) {
            long verdicts = 0;
            for (int lane = 0; lane < Lanes.COUNT; lane++) {
                verdicts |= (long) stencil.verdict(sums[firstSum + row * width + lane]) << (8 * lane);
            }
            long states = window.words[firstWord + row];
            long alive = Lanes.nonZero(states);
            long lives = (verdicts & (alive ^ Lanes.ONES)) | ((verdicts >>> 1) & alive);
            next[row] = Lanes.aged(states, lives, stateCount);
        }
    }
}
