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
 * Steps cells on the plane, and records which of them have affected each other. A live cell is put in the same group as
 * its live neighbours, and as the cells that it came from. Groups that only pass close by stay separate, unless one of
 * them prevents a birth that the other would cause alone.
 */
final class InteractionTracker {
    private final Budget budget;
    private final PlaneRule rule;
    private final DisjointSets groups;
    private boolean odd;

    // The live cells of the present generation, in reading order. cells[i] descends from the starting cell whose index
    // is ancestors[i].
    private long[] cells;
    private int[] ancestors;
    private int size;

    private long[] nextCells = {};
    private int[] nextAncestors = {};

    /**
     * For each arrangement of 3x3 cells, whether its live cells might affect each other. They might if the centre is
     * alive, or if some subset of them would cause a birth.
     */
    private final boolean[] mayMatter = new boolean[BLOCKS];

    private final int[] groupAtBit = new int[9];

    InteractionTracker(long[] start, boolean odd, PlaneRule rule, Budget budget) {
        this.budget = budget;
        this.rule = rule;
        this.odd = odd;
        size = start.length;
        groups = new DisjointSets(size);
        cells = budget.make((long) size * Long.BYTES, start::clone);
        ancestors = IntStream.range(0, size).toArray();
        for (int block = 0; block < BLOCKS; block++) {
            mayMatter[block] = (block & CENTRE) != 0 || rule.next(block, false) || rule.next(block, true);
            for (int rest = block; rest != 0; rest &= rest - 1) {
                mayMatter[block] |= mayMatter[block ^ Integer.lowestOneBit(rest)];
            }
        }
    }

    /** Returns the present live cells, split into groups that have not affected each other. */
    List<long[]> groups() {
        DisjointSets present = new DisjointSets(size);
        Map<Integer, Integer> firstMembers = new HashMap<>();
        for (int i = 0; i < size; i++) {
            Integer first = firstMembers.putIfAbsent(groups.find(ancestors[i]), i);
            present.join(i, first == null ? i : first);
        }
        return Cells.groups(present, Arrays.copyOf(cells, size), budget);
    }

    void step() {
        budget.checkStop();
        int born = 0;
        for (BlockSweep sweep = new BlockSweep(cells, size); sweep.advance(); ) {
            boolean lives = rule.next(sweep.block(), odd);
            if (lives) {
                append(born++, sweep.centre(), joinInteracting(sweep, true));
            } else if (mayMatter[sweep.block()]) {
                joinInteracting(sweep, (sweep.block() & CENTRE) != 0);
            }
        }
        swapGenerations(born);
    }

    /**
     * Puts the live cells in the 3x3 window of {@code sweep} into one group, if they affect each other. Returns the
     * identifier of a group that has a cell in the window.
     */
    private int joinInteracting(BlockSweep sweep, boolean holdsLife) {
        int block = sweep.block();
        int first = -1;
        boolean mixed = false;
        for (int row = 0; row < 3; row++) {
            int index = sweep.endOfRow(row);
            for (int rest = block & (0b111_000_000 >> (3 * row)); rest != 0; rest &= rest - 1) {
                int group = groups.find(ancestors[--index]);
                groupAtBit[Integer.numberOfTrailingZeros(rest)] = group;
                first = first < 0 ? group : first;
                mixed |= group != first;
            }
        }
        if (mixed && (holdsLife || oneAloneGivesBirth(block))) {
            for (int rest = block; rest != 0; rest &= rest - 1) {
                groups.join(first, groupAt(rest));
            }
        }
        return first;
    }

    private boolean oneAloneGivesBirth(int block) {
        for (int untried = block; untried != 0; ) {
            int alone = 0;
            for (int rest = untried; rest != 0; rest &= rest - 1) {
                alone |= groupAt(rest) == groupAt(untried) ? Integer.lowestOneBit(rest) : 0;
            }
            if (rule.next(alone, odd)) {
                return true;
            }
            untried ^= alone;
        }
        return false;
    }

    private int groupAt(int bits) {
        return groupAtBit[Integer.numberOfTrailingZeros(bits)];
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
