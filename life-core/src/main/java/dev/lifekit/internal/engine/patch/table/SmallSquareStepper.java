package dev.lifekit.internal.engine.patch.table;

import dev.lifekit.internal.rule.CountSet;
import dev.lifekit.internal.rule.range.LongRange;
import dev.lifekit.internal.rule.range.NamedNeighbourhood;
import dev.lifekit.internal.space.Surface;
import java.util.function.IntToLongFunction;

/**
 * Steps Larger than Life rules with a square neighbourhood of range 7 or less, eight adjacent cells at a time. A
 * neighbour sum is at most 225, so eight sums fit in the bytes of a word. Tables give what one row of cells adds to the
 * eight sums. These amounts are added up from row to row, and each neighbour sum is the difference between two such
 * running totals.
 *
 * <p>A birth needs many live cells, so most areas can be skipped after a quick count. A tile is stepped 32 columns
 * (<em>half</em> a word) at a time, because one word then also holds the cells in range on each side. Rows with too few
 * live cells in range are skipped, and so is each <em>slice</em> of eight columns with too few near it.
 */
final class SmallSquareStepper extends RangeStepper {
    private static final int GREATEST_RANGE = 7;
    private static final int LARGEST_TILE = 256;
    private static final int HALF = Long.SIZE / 2;

    /**
     * The number of rows that are stepped or skipped together. Deciding for fewer rows takes more time than it saves.
     */
    private static final int GROUP = 4;

    private static final int TOP_BIT = 0x80;
    private static final long TOP_BITS = Lanes.ONES << 7;

    // Tables of what one row of cells adds to the neighbour sums of eight adjacent cells, with a byte for each sum. To
    // keep the tables small, the west half of the row is looked up in westSums, and the east half in eastSums.
    private final long[] westSums;
    private final long[] eastSums;

    /**
     * A table for testing the neighbour sums of eight cells, held in the bytes of one word. Adding a table entry to
     * that word sets the top bit of each byte whose sum reaches the minimum for a birth or a survival. The table's
     * index is a mask of which of the eight cells are alive.
     */
    private final long[] toStart;

    /**
     * A table for testing the neighbour sums of eight cells, held in the bytes of one word. Adding a table entry to
     * that word sets the top bit of each byte whose sum is above the maximum for a birth or a survival. The table's
     * index is a mask of which of the eight cells are alive.
     */
    private final long[] toEnd;

    private final int span;

    /** The smallest neighbour sum that allows a birth or a survival. */
    private final int least;

    /**
     * A mask of the lowest 32 + 2 * range bits. A tile is stepped 32 columns at a time, and this covers those columns
     * and their neighbours on each side.
     */
    private final long inRange;

    /**
     * A copy of the cells being stepped, with one word for each row. A tile is stepped 32 columns at a time. Each word
     * holds those columns and their neighbours, starting r cells to their left, where r is the rule's range.
     */
    private final long[] seen;

    /**
     * Running totals of live cells, used to skip rows that are too empty. Element i counts the first {@code i * GROUP}
     * rows, but only in and near the columns that are being stepped.
     */
    private final int[] counts;

    /**
     * The start and the end of each run of rows that must be stepped. The other rows have too few live cells nearby for
     * a birth or a survival. Row 0 is the top of the rectangle to be stepped.
     */
    private final int[] edges;

    /**
     * Running totals, from row to row, of the live cells near each of eight adjacent columns, with a byte for each
     * column. A neighbour sum is the difference of two totals. A byte may overflow into the next, but the subtraction
     * cancels that.
     */
    private final long[] totals;

    SmallSquareStepper(TableTiles tiles, LongRange rule) {
        super(tiles);
        int range = rule.range();
        span = 2 * range;
        CountSet.Interval birth = rule.birth().intervals().get(0);
        CountSet.Interval survival = rule.survival().intervals().get(0);
        least = Math.min(birth.first(), survival.first() + 1); // the sum for a live cell includes the cell itself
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
     * Returns the preferred side of a tile, in cells; the caller raises it to at least 64. Large tiles are fastest,
     * because there are fewer to copy and schedule, and their empty parts cost little. But the side is at most a
     * quarter of the board's shorter side, so that there are enough tiles to share among threads. On the infinite plane
     * the result is 0, because a lone object takes less memory in a small tile.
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

    /**
     * Fills {@link #counts} with running totals of the live cells in {@code window}, one after every four rows. It
     * counts 32 + 2 * range columns, from column {@code left} on. It may count a few rows too many, which is safe
     * because too high a count only means that fewer rows are skipped.
     */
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

    /**
     * Finds the runs of rows that have enough live cells nearby for a birth or a survival. It writes each run's start
     * and end to {@link #edges}, and returns how many values it wrote. It avoids an "if", which the processor would
     * often mispredict.
     */
    private int findRuns(int height) {
        int groupsSeen = groupsFor(span) + 1;
        int groups = groupsFor(height);
        int edgeCount = 0;
        for (int group = 0; group < groups; group++) {
            edges[edgeCount] = GROUP * group;
            int hasEnough = (least - 1 - (counts[group + groupsSeen] - counts[group])) >>> 31;
            edgeCount += (edgeCount ^ hasEnough) & 1; // edgeCount is odd while inside a run of rows to step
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

    /**
     * Copies rows {@code start} to {@code end - 1} of the window to {@link #seen}, 64 cells from column {@code left}
     * on. Returns a mask of the columns that hold a live cell.
     */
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

    /**
     * Returns the first column, from {@code x} on, where a cell may have enough live neighbours for a birth or a
     * survival. {@code columns} is a mask of the columns that hold a live cell, and the estimate assumes that all cells
     * in those columns are alive.
     */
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

    /**
     * Tests the neighbour sums of the eight columns from {@code x} on against the rule. The results replace
     * {@link #totals}: the top bit of each byte says whether the sum allows that cell to live.
     */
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
     * Copies the results of {@link #testSums}, which say which cells can live, to {@link #lives}. The eight cells of
     * each row go in {@code lives[top + row]}, from bit {@code bit} up. This is a separate loop because one that did
     * both jobs would need too many processor registers.
     */
    private void keepResults(int bit, int top, int start, int end) {
        for (int row = start; row < end; row++) {
            lives[top + row] |= Lanes.topsToBits(totals[row]) << bit;
        }
    }

    /** Masking the index with the table's length lets the JIT omit the bounds check. */
    private static long lookUp(long[] table, long cells) {
        return table[(int) cells & (table.length - 1)];
    }
}
