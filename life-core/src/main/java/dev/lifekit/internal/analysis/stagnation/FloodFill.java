package dev.lifekit.internal.analysis.stagnation;

import dev.lifekit.internal.analysis.objects.Unfolding;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.TupleIndex;
import java.util.Arrays;

/**
 * A set of positions, from which clusters are removed one at a time by flood fill. A cluster that lies across the
 * joined edges of a plain torus or tube comes out in one piece. Edges that are joined with a shift or a twist are not
 * crossed.
 *
 * <p>{@code Components} finds the same clusters faster, but it needs all the cells sorted first, and a sort cannot be
 * spread over several frames of a display. A flood fill takes the cells in any order, and can stop at the first cluster
 * that does not repeat.
 */
final class FloodFill {
    /**
     * The most positions to look up for one group of connected cells, before the group is refused as too large. Under a
     * rule of range 1, that is enough for 8,000 cells.
     */
    private static final int MOST_LOOKUPS = 200_000;

    private static final int NANOS_PER_LOOKUP = 8;

    private final TaskQueue tasks;
    private final Budget budget;
    private final TupleIndex index; // gives the index in "words" for each pair (x / 64, y)
    private long[] words;
    private Unfolding board;
    private int reach;
    private int firstRemaining;

    FloodFill(int expectedWords, TaskQueue tasks, Budget budget) {
        this.budget = budget;
        this.tasks = tasks;
        index = TupleIndex.ofPairs(expectedWords, budget);
        words = budget.longs(expectedWords);
        board = new Unfolding(Surface.PLANE, budget);
    }

    /** Empties the set. From now on, positions at most {@code newReach} apart along both axes are in one cluster. */
    void reset(Surface surface, int newReach) {
        board = new Unfolding(surface, budget);
        reach = newReach;
        Arrays.fill(words, 0);
        index.clear();
        firstRemaining = 0;
    }

    /** Adds the position (x + i, y) for each bit i that is set in {@code cells}. */
    void add(long x, long y, long cells) {
        int shift = (int) x & 63;
        addToWord(x >> 6, y, cells << shift);
        addToWord((x >> 6) + 1, y, shift == 0 ? 0 : cells >>> -shift);
    }

    private void addToWord(long column, long y, long cells) {
        if (cells != 0) {
            int word = index.intern(column, y);
            words = budget.atLeast(words, word + 1L);
            words[word] |= cells;
        }
    }

    boolean isEmpty() {
        while (firstRemaining < index.size() && words[firstRemaining] == 0) {
            firstRemaining++;
        }
        return firstRemaining == index.size();
    }

    /**
     * Removes the next cluster (group of nearby cells) from the cells that remain, and puts it in {@code cluster},
     * which must be empty. Returns false if the cluster is too large.
     */
    boolean takeNext(CellList cluster) {
        long x = (index.get(firstRemaining, 0) << 6) + Long.numberOfTrailingZeros(words[firstRemaining]);
        takeRow(x, x, index.get(firstRemaining, 1), cluster);
        long lookupsPerPosition = (2L * reach + 1) * (2L * reach + 1);
        for (int position = 0; position < cluster.size(); position++) {
            if ((position + 1) * lookupsPerPosition > MOST_LOOKUPS) {
                return false;
            }
            for (int dy = -reach; dy <= reach; dy++) {
                takeRow(cluster.x(position) - reach, cluster.x(position) + reach, cluster.y(position) + dy, cluster);
            }
            tasks.charge(lookupsPerPosition * NANOS_PER_LOOKUP);
        }
        return true;
    }

    private void takeRow(long left, long right, long y, CellList cluster) {
        long row = board.foldY(y);
        for (long x = left, count; x <= right; x += count) {
            // The cells are stored as bits, 64 to a long. Cells of this row that share a long are taken together,
            // unless they cross a joined edge of the board. In that case only one cell is taken.
            long onBoard = board.foldX(x);
            count = Math.min(right - x + 1, Long.SIZE - (onBoard & 63));
            count = board.foldX(x + count - 1) == onBoard + count - 1 ? count : 1;
            int word = index.find(onBoard >> 6, row);
            long taken = word == TupleIndex.ABSENT ? 0 : (words[word] >>> onBoard) & (-1L >>> -count);
            for (; taken != 0; taken &= taken - 1) {
                int i = Long.numberOfTrailingZeros(taken);
                words[word] ^= 1L << (onBoard + i);
                cluster.visit(x + i, y, 1);
            }
        }
    }

    Unfolding board() {
        return board;
    }
}
