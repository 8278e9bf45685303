package dev.lifekit.internal.analysis.stagnation;

import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.TupleIndex;
import java.util.Arrays;

/**
 * A set of places, which is taken apart into clusters that are out of each other's reach. A cluster that lies across the seam of
 * a plain torus or tube comes out in one piece. Shifted and twisted seams are not followed.
 */
final class Clusters {
    /** The most places to look at for one cluster, which is enough for 8,000 cells under a rule of range 1. */
    private static final int MOST_LOOKS = 200_000;

    private static final int NANOS_PER_LOOK = 8;

    private final Agenda agenda;
    private final Budget budget;
    private final TupleIndex index; // by x / 64 and y
    private long[] words;
    private Surface surface = Surface.PLANE;
    private int reach;
    private int firstLeft;

    Clusters(int expectedWords, Agenda agenda, Budget budget) {
        this.budget = budget;
        this.agenda = agenda;
        index = TupleIndex.ofPairs(expectedWords, budget);
        words = budget.longs(expectedWords);
    }

    /** Empties the set. From now on, places up to {@code newReach} apart along both axes are in one cluster. */
    void reset(Surface newSurface, int newReach) {
        surface = newSurface;
        reach = newReach;
        Arrays.fill(words, 0);
        index.clear();
        firstLeft = 0;
    }

    /** Adds the places (x + i, y) for each set bit i. */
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
        while (firstLeft < index.size() && words[firstLeft] == 0) {
            firstLeft++;
        }
        return firstLeft == index.size();
    }

    /** Moves the next cluster into an empty list, one place to a word. Returns false if it is too large. */
    boolean takeNext(CellList cluster) {
        long x = (index.get(firstLeft, 0) << 6) + Long.numberOfTrailingZeros(words[firstLeft]);
        takeRow(x, x, index.get(firstLeft, 1), cluster);
        long looksPerPlace = (2L * reach + 1) * (2L * reach + 1);
        for (int place = 0; place < cluster.size(); place++) {
            if ((place + 1) * looksPerPlace > MOST_LOOKS) {
                return false;
            }
            for (int dy = -reach; dy <= reach; dy++) {
                takeRow(cluster.x(place) - reach, cluster.x(place) + reach, cluster.y(place) + dy, cluster);
            }
            agenda.charge(looksPerPlace * NANOS_PER_LOOK);
        }
        return true;
    }

    private void takeRow(long left, long right, long y, CellList cluster) {
        long row = wrapY(y);
        long column = Long.MAX_VALUE;
        int word = TupleIndex.ABSENT;
        for (long x = left; x <= right; x++) {
            long onBoard = wrapX(x);
            if (onBoard >> 6 != column) {
                column = onBoard >> 6;
                word = index.find(column, row);
            }
            if (word != TupleIndex.ABSENT && (words[word] & (1L << onBoard)) != 0) {
                words[word] ^= 1L << onBoard;
                cluster.visit(x, y, 1);
            }
        }
    }

    long wrapX(long x) {
        return wrap(x, surface.width());
    }

    long wrapY(long y) {
        return wrap(y, surface.height());
    }

    private long wrap(long position, int side) {
        return (position >= 0 && position < side) || side == 0 || !surface.isPlainTorus()
                ? position
                : Math.floorMod(position, side);
    }
}
