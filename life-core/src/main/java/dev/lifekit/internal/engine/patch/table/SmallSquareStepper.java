package dev.lifekit.internal.engine.patch.table;

import dev.lifekit.internal.rule.CountSet;
import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.rule.range.NamedNeighbourhood;
import dev.lifekit.internal.space.Surface;
import java.util.function.IntToLongFunction;

/**
 * Steps classic Larger than Life in vertical <em>slices</em> eight cells wide. Up to range 7 the sum of a square is at most 225, so
 * the eight sums for one row of a slice fit in the lanes of a word. Two tables give what one row of cells adds to those sums, one
 * for the west half of the cells in range and one for the east half. These amounts are added up down the slice, and the sums of a
 * row's squares are the difference between two such totals.
 *
 * <p>A birth needs many live cells, so most of the due rectangle has too few in range, and counting bits is enough to skip it. The
 * rectangle is cut into <em>halves</em>, 32 cells wide, so that a row of a half and the cells in range of it fit in one
 * word. In each half, only the <em>runs</em> of rows with enough cells in range are stepped. Within a run, a slice is
 * stepped only where enough columns hold a cell.
 */
final class SmallSquareStepper extends RangeStepper {
    private static final int GREATEST_RANGE = 7;
    private static final int LARGEST_TILE = 256;
    private static final int HALF = Long.SIZE / 2;

    /** Runs are found in groups of this many rows. Finer ones take longer to find than they save. */
    private static final int GROUP = 4;

    private static final int TOP_BIT = 0x80;
    private static final long TOP_BITS = Lanes.ONES << 7;

    // What a row adds to the sums, indexed by the west or the east half of the cells in range.
    private final long[] westSums;
    private final long[] eastSums;

    /**
     * Indexed by the slice's own cells: adding this to their sums sets the top bit of each sum that is at least the rule's
     * minimum.
     */
    private final long[] toStart;

    /** The same for each sum that is above the rule's maximum. */
    private final long[] toEnd;

    private final int span;

    /** No smaller sum allows any life. */
    private final int least;

    /** The columns of {@link #seen} that the half can see. */
    private final long inRange;

    /** For each row of the window, the cells from a range before the half on. */
    private final long[] seen;

    /** For each group of rows, the number of live cells in range of the half in all the groups above it. */
    private final int[] counts;

    /** The start and the end of each run, as due rows counted from 0. */
    private final int[] edges;

    /** Running sums down a slice. A lane of a total may overflow into the next, but that cancels out in a difference. */
    private final long[] totals;

    SmallSquareStepper(TableTiles tiles, LongRange rule) {
        super(tiles);
        int range = rule.range();
        span = 2 * range;
        CountSet.Interval birth = rule.birth().intervals().get(0);
        CountSet.Interval survival = rule.survival().intervals().get(0);
        least = Math.min(birth.first(), survival.first() + 1); // the square includes the cell itself
        inRange = -1L >>> -(HALF + span);
        seen = new long[tiles.side + span];
        counts = new int[seen.length / GROUP + 3];
        edges = new int[counts.length];
        totals = new long[seen.length + 1];
        int cells = Lanes.COUNT / 2 + range;
        westSums = tabulate(cells, 0, cell -> lanesThatSee(cell - range, range));
        eastSums = tabulate(cells, 0, cell -> lanesThatSee(cell + Lanes.COUNT / 2, range));
        toStart = thresholds(birth.first(), survival.first() + 1);
        toEnd = thresholds(birth.last() + 1, survival.last() + 2);
    }

    static boolean suits(LongRange rule) {
        return rule.weights().shape() == NamedNeighbourhood.MOORE
                && rule.range() <= GREATEST_RANGE
                && isOneIntervalBelow(TOP_BIT, rule.birth())
                && isOneIntervalBelow(TOP_BIT - 1, rule.survival());
    }

    /**
     * Empty parts of a tile cost so little here that large tiles are fastest, since there are fewer to copy and schedule. But on
     * the plane a lone object should not take much memory, so only finite boards have large tiles. A board has at least four
     * each way, so that threads can share them.
     */
    static int tileSideFor(Surface surface) {
        return Math.min(LARGEST_TILE, Integer.highestOneBit(Math.min(surface.width(), surface.height()) / 4));
    }

    private static boolean isOneIntervalBelow(int limit, CountSet counts) {
        return counts.intervals().size() == 1 && counts.intervals().get(0).last() < limit;
    }

    private static long lanesThatSee(int x, int range) {
        return Lanes.ONES & Lanes.first(x + range + 1) & ~Lanes.first(x - range);
    }

    private static long[] thresholds(int sumIfDead, int sumIfAlive) {
        return tabulate(
                Lanes.COUNT,
                (TOP_BIT - sumIfDead) * Lanes.ONES,
                cell -> (long) (sumIfDead - sumIfAlive) << (Byte.SIZE * cell));
    }

    private static long[] tabulate(int cellCount, long ifAllDead, IntToLongFunction addedByCell) {
        long[] table = new long[1 << cellCount];
        table[0] = ifAllDead;
        for (int cells = 1; cells < table.length; cells++) {
            table[cells] = table[cells & (cells - 1)] + addedByCell.applyAsLong(Integer.numberOfTrailingZeros(cells));
        }
        return table;
    }

    @Override
    void findLives(Box due, Window window) {
        for (int half = due.left & -HALF; half < due.right; half += HALF) {
            countInRange(window, half - window.range);
            int edgeCount = findRuns(due.height());
            for (int i = 0; i < edgeCount; i += 2) {
                stepRun(due, window, half, edges[i], edges[i + 1]);
            }
        }
    }

    /** The last group may run past the window's rows, and counting too many does no harm. */
    private void countInRange(Window window, int left) {
        long[] words = window.words;
        int west = window.indexOf(left >> 6) - window.range;
        int east = west + window.rows;
        long westCells = inRange << left;
        long eastCells = inRange >>> -left;
        int groups = groupsFor(window.rows);
        int count = 0;
        for (int group = 0; group < groups; group++) {
            int row = GROUP * group;
            count += Long.bitCount((words[west + row] & westCells) | (words[east + row] & eastCells))
                    + Long.bitCount((words[west + row + 1] & westCells) | (words[east + row + 1] & eastCells))
                    + Long.bitCount((words[west + row + 2] & westCells) | (words[east + row + 2] & eastCells))
                    + Long.bitCount((words[west + row + 3] & westCells) | (words[east + row + 3] & eastCells));
            counts[group + 1] = count;
        }
        counts[groups + 1] = count;
    }

    private static int groupsFor(int rows) {
        return (rows + GROUP - 1) / GROUP;
    }

    /** Fills in {@link #edges}, with no branch to mispredict, and returns how many there are. */
    private int findRuns(int height) {
        int groupsSeen = groupsFor(span) + 1;
        int groups = groupsFor(height);
        int edgeCount = 0;
        for (int group = 0; group < groups; group++) {
            edges[edgeCount] = GROUP * group;
            int hasEnough = (least - 1 - (counts[group + groupsSeen] - counts[group])) >>> 31;
            edgeCount += (edgeCount ^ hasEnough) & 1; // the count is odd inside a run
        }
        edges[edgeCount] = height;
        return edgeCount;
    }

    private void stepRun(Box due, Window window, int half, int start, int end) {
        long columns = read(window, half - window.range, start, end + span) & inRange;
        int right = Math.min(HALF, due.right - half);
        int top = half / Long.SIZE * tiles.side + due.top;
        int x = nextSlice(columns, Math.max(0, due.left - half));
        for (; x < right; x = nextSlice(columns, x + Lanes.COUNT)) {
            addUp(x, start, end + span);
            testSums(x, start, end);
            keepResults(half % Long.SIZE + x, top, start, end);
        }
    }

    /** Copies some rows to {@link #seen}, and returns the columns in which any has a cell. */
    private long read(Window window, int left, int start, int end) {
        long[] words = window.words;
        int west = window.indexOf(left >> 6) - window.range;
        int east = west + window.rows;
        long columns = 0;
        for (int row = start; row < end; row++) {
            seen[row] = words[west + row] >>> left | words[east + row] << -left;
            columns |= seen[row];
        }
        return columns;
    }

    /** Returns the first cell of the half, from {@code x} on, that has enough of the occupied {@code columns} in range to live. */
    private int nextSlice(long columns, int x) {
        long ahead = columns >>> x;
        for (int most = span + 1; most < least; most += span + 1) {
            ahead &= ahead - 1;
        }
        return x + Math.max(0, Long.numberOfTrailingZeros(ahead) - span);
    }

    private void addUp(int x, int start, int end) {
        int east = x + span / 2 + Lanes.COUNT / 2;
        long total = 0;
        totals[start] = 0;
        for (int row = start; row < end; row++) {
            total += lookUp(westSums, seen[row] >>> x) + lookUp(eastSums, seen[row] >>> east);
            totals[row + 1] = total;
        }
    }

    /** Replaces each total of the slice at {@code x} of the half. The top bit of a lane then says whether its cell lives. */
    private void testSums(int x, int start, int end) {
        int own = x + span / 2;
        for (int row = start; row < end; row++) {
            long sums = totals[row + span + 1] - totals[row];
            long low = sums & ~TOP_BITS;
            long cells = seen[row + (span >> 1)] >>> own;
            totals[row] = ((low + lookUp(toStart, cells)) ^ (low + lookUp(toEnd, cells))) & ~sums & TOP_BITS;
        }
    }

    /**
     * Copies the results to {@link #lives}. The slice's first due row is at bit {@code bit} of word {@code top} of the
     * plane. In one loop with {@link #testSums}, this would need more registers than there are.
     */
    private void keepResults(int bit, int top, int start, int end) {
        for (int row = start; row < end; row++) {
            lives[top + row] |= Lanes.topsToBits(totals[row]) << bit;
        }
    }

    /** With this mask the JIT checks no bounds. */
    private static long lookUp(long[] table, long cells) {
        return table[(int) cells & (table.length - 1)];
    }
}
