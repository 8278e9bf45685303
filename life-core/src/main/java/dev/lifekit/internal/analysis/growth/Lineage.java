package dev.lifekit.internal.analysis.growth;

import static dev.lifekit.internal.rule.Neighbourhood.BLOCKS;
import static dev.lifekit.internal.rule.Neighbourhood.CENTRE;

import dev.lifekit.internal.analysis.objects.BlockSweep;
import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.DisjointSets;
import dev.lifekit.internal.analysis.objects.PlaneRule;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * Steps cells on the plane, and keeps track of which have affected which. A cell is of one family with its neighbours and
 * its parents. Families that merely pass close by stay apart, unless one of them prevents a birth that the other would cause.
 */
final class Lineage {
    private final Budget budget;
    private final PlaneRule rule;
    private final DisjointSets families;
    private boolean odd;

    // The present generation in reading order, with an ancestor for each cell.
    private long[] cells;
    private int[] ancestors;
    private int size;

    private long[] nextCells = {};
    private int[] nextAncestors = {};

    /** The blocks with a live centre, or with a subset of cells that gives birth. Only in these can families interact. */
    private final boolean[] mayMatter = new boolean[BLOCKS];

    private final int[] familyAtBit = new int[9];

    Lineage(long[] start, boolean odd, PlaneRule rule, Budget budget) {
        this.budget = budget;
        this.rule = rule;
        this.odd = odd;
        size = start.length;
        families = new DisjointSets(size);
        cells = budget.make((long) size * Long.BYTES, start::clone);
        ancestors = IntStream.range(0, size).toArray();
        for (int block = 0; block < BLOCKS; block++) {
            mayMatter[block] = (block & CENTRE) != 0 || rule.next(block, false) || rule.next(block, true);
            for (int rest = block; rest != 0; rest &= rest - 1) {
                mayMatter[block] |= mayMatter[block ^ Integer.lowestOneBit(rest)];
            }
        }
    }

    /** The present cells of each family that has any. */
    List<long[]> families() {
        DisjointSets kin = new DisjointSets(size);
        Map<Integer, Integer> firstMembers = new HashMap<>();
        for (int i = 0; i < size; i++) {
            Integer first = firstMembers.putIfAbsent(families.find(ancestors[i]), i);
            kin.join(i, first == null ? i : first);
        }
        return Cells.groups(kin, Arrays.copyOf(cells, size), budget);
    }

    void step() {
        budget.checkStop();
        int born = 0;
        for (BlockSweep sweep = new BlockSweep(cells, size); sweep.advance(); ) {
            boolean lives = rule.next(sweep.block(), odd);
            if (lives) {
                append(born++, sweep.centre(), relate(sweep, true));
            } else if (mayMatter[sweep.block()]) {
                relate(sweep, (sweep.block() & CENTRE) != 0);
            }
        }
        swapGenerations(born);
    }

    /** Joins the families in a block if they matter to each other there, and returns one of them. */
    private int relate(BlockSweep sweep, boolean holdsLife) {
        int block = sweep.block();
        int first = -1;
        boolean mixed = false;
        for (int row = 0; row < 3; row++) {
            int index = sweep.endOfRow(row);
            for (int rest = block & (0b111_000_000 >> (3 * row)); rest != 0; rest &= rest - 1) {
                int family = families.find(ancestors[--index]);
                familyAtBit[Integer.numberOfTrailingZeros(rest)] = family;
                first = first < 0 ? family : first;
                mixed |= family != first;
            }
        }
        if (mixed && (holdsLife || oneAloneGivesBirth(block))) {
            for (int rest = block; rest != 0; rest &= rest - 1) {
                families.join(first, familyAt(rest));
            }
        }
        return first;
    }

    private boolean oneAloneGivesBirth(int block) {
        for (int untried = block; untried != 0; ) {
            int alone = 0;
            for (int rest = untried; rest != 0; rest &= rest - 1) {
                alone |= familyAt(rest) == familyAt(untried) ? Integer.lowestOneBit(rest) : 0;
            }
            if (rule.next(alone, odd)) {
                return true;
            }
            untried ^= alone;
        }
        return false;
    }

    /** The family of the lowest of some bits of the block. */
    private int familyAt(int bits) {
        return familyAtBit[Integer.numberOfTrailingZeros(bits)];
    }

    private void append(int index, long cell, int ancestor) {
        if (index == nextCells.length) {
            nextCells = budget.resized(nextCells, 2L * index + 16);
            nextAncestors = Arrays.copyOf(nextAncestors, 2 * index + 16);
        }
        nextCells[index] = cell;
        nextAncestors[index] = ancestor;
    }

    private void swapGenerations(int nextSize) {
        long[] spareCells = cells;
        int[] spareAncestors = ancestors;
        cells = nextCells;
        ancestors = nextAncestors;
        nextCells = spareCells;
        nextAncestors = spareAncestors;
        size = nextSize;
        odd = !odd;
    }
}
