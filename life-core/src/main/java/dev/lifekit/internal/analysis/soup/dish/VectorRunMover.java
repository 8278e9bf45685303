package dev.lifekit.internal.analysis.soup.dish;

import static dev.lifekit.internal.analysis.soup.dish.Bitmap.HEIGHT;
import static dev.lifekit.internal.kernel.StripRow.COLUMN_WIDTH;
import static dev.lifekit.internal.kernel.StripRow.GROUP_ROWS;
import static dev.lifekit.internal.kernel.StripRow.MARGIN;
import static dev.lifekit.internal.kernel.StripRow.OWN_CELLS;

import dev.lifekit.internal.kernel.Generator;
import dev.lifekit.internal.kernel.SharedLoop;
import dev.lifekit.internal.kernel.StripRow;
import dev.lifekit.internal.kernel.Term;
import java.util.function.ObjIntConsumer;

/**
 * Copies rows between the dish's bitmap and a strip with the Vector API. Four rows are one vector, or two on a
 * processor with narrow vectors. The loops are generated versions of those in {@link PlainRunMover}. Use this class
 * only if the JVM has already made a vector kernel and {@link #works} is true.
 */
final class VectorRunMover implements RunMover {
    // The loops that copy rows are generated at run time, and get all their arrays in one Object[]. These are the
    // indices of the arrays in it.
    private static final int STARTS = 0;
    private static final int ENDS = 1;
    private static final int CHANGES = 2;
    private static final int WORDS = 3;
    private static final int STRIP = 4;
    private static final int EARLIER = 5;

    private static final int LANES = Math.min(Generator.mostLanes(), GROUP_ROWS);
    private static final SharedLoop GATHER = new SharedLoop(VectorRunMover::gatherLoop, VectorRunMover::trialArrays);
    private static final SharedLoop SCATTER = new SharedLoop(VectorRunMover::scatterLoop, VectorRunMover::trialArrays);

    private final ObjIntConsumer<Object[]> gather = GATHER.get();
    private final ObjIntConsumer<Object[]> scatter = SCATTER.get();
    private final Runs runs;
    private final Object[] arrays;

    VectorRunMover(Runs runs, long[] words, long[] strip, long[] earlier) {
        this.runs = runs;
        arrays = new Object[] {runs.starts, runs.ends, runs.changes, words, strip, earlier};
    }

    static boolean works() {
        return GATHER.works() && SCATTER.works();
    }

    /**
     * Returns the smallest input for testing the generated loops that copy rows. It has four rows to copy, in a bitmap
     * just wide enough to give them neighbours to the west and east.
     */
    private static Object[] trialArrays() {
        int start = HEIGHT + GROUP_ROWS;
        long[] strip = new long[1 + 3 * GROUP_ROWS];
        return new Object[] {
            new int[] {start}, new int[] {start + GROUP_ROWS}, new long[1], new long[3 * HEIGHT], strip, strip
        };
    }

    @Override
    public void gather() {
        gather.accept(arrays, runs.count);
    }

    @Override
    public void scatter() {
        scatter.accept(arrays, runs.count);
    }

    private static Generator gatherLoop() {
        Generator out = new Generator();
        Term starts = out.array(STARTS, int[].class);
        Term ends = out.array(ENDS, int[].class);
        Term words = out.array(WORDS, long[].class);
        Term strip = out.array(STRIP, long[].class);
        Term to = out.let(out.number(1));
        Term run = out.let(out.number(0));

        int eachRun = out.beginLoop();
        Term from = out.let(starts.at(run).plus(-GROUP_ROWS));
        Term end = out.let(ends.at(run).plus(GROUP_ROWS));

        int eachVector = out.beginLoop();
        Term fromWest = words.vectorAt(from.plus(-HEIGHT), LANES).shiftedRight(COLUMN_WIDTH);
        Term fromEast = words.vectorAt(from.plus(HEIGHT), LANES).shiftedLeft(COLUMN_WIDTH);
        out.store(strip, to, words.vectorAt(from, LANES).or(fromWest).or(fromEast));
        out.set(to, to.plus(LANES));
        out.repeatUntil(eachVector, from, LANES, end);

        out.repeatUntil(eachRun, run, 1, out.count());
        return out;
    }

    private static Generator scatterLoop() {
        Generator out = new Generator();
        Term starts = out.array(STARTS, int[].class);
        Term ends = out.array(ENDS, int[].class);
        Term allChanges = out.array(CHANGES, long[].class);
        Term words = out.array(WORDS, long[].class);
        Term strip = out.array(STRIP, long[].class);
        Term earlier = out.array(EARLIER, long[].class);
        Term from = out.let(out.number(1 + GROUP_ROWS));
        Term run = out.let(out.number(0));

        int eachRun = out.beginLoop();
        Term to = out.let(starts.at(run));
        Term end = out.let(ends.at(run));
        Term changes = out.let(out.zeros(LANES));

        int eachGroup = out.beginLoop();
        out.set(changes, changes.shiftedRight(1));
        for (int part = 0; part < GROUP_ROWS; part += LANES) {
            Term cells = out.let(strip.vectorAt(from.plus(part), LANES));
            Term changed = out.let(cells.xor(earlier.vectorAt(from.plus(part), LANES)));
            out.store(words, to.plus(part), cells);
            out.set(changes, changes.or(flagsOf(changed)));
        }
        out.set(from, from.plus(GROUP_ROWS));
        out.repeatUntil(eachGroup, to, GROUP_ROWS, end);

        out.store(allChanges, run, changes.unionOfLanes());
        out.set(from, from.plus(2 * GROUP_ROWS));
        out.repeatUntil(eachRun, run, 1, out.count());
        return out;
    }

    private static Term flagsOf(Term changed) {
        Term inBorders = changed.and(StripRow.borders(MARGIN))
                .plus(StripRow.BORDER_CARRIES)
                .and(StripRow.BORDER_FLAGS);
        Term anywhere = changed.and(OWN_CELLS).plus(OWN_CELLS).and(1L << Runs.EAST);
        return inBorders.or(anywhere.shiftedRight(Runs.EAST - Runs.ANY));
    }
}
