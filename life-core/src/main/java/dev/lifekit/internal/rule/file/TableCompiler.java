package dev.lifekit.internal.rule.file;

import static dev.lifekit.internal.rule.Diagram.NEIGHBOUR_COUNT;
import static dev.lifekit.internal.rule.IntLists.NO_VALUE;

import dev.lifekit.internal.rule.Diagram;
import dev.lifekit.internal.rule.DiagramBuilder;
import dev.lifekit.internal.rule.IntLists;
import dev.lifekit.internal.rule.TabulationLimits;
import java.util.Arrays;

/**
 * Converts the {@link Cases} of a rule table to a decision diagram. A case lists a set of allowed states for each cell,
 * and then the new state.
 *
 * <p>The diagram reads one cell at a time. After each cell, only the cases that allow its state remain, and that cell's
 * set is removed from them. The diagram gets one node for each different list of cases that can remain.
 *
 * <p>Under the symmetry {@code permute}, the order of the neighbours does not matter, so a neighbour may match any set
 * that a case has left. That avoids listing the 8! permutations of each case.
 */
final class TableCompiler {
    private static final int CENTRE = -1;

    private final int stateCount;
    private final IntLists sets;
    private final int anyState;
    private final boolean permuted;
    private final int[] places;
    private final TabulationLimits limits;
    private final DiagramBuilder builder;

    /**
     * Gives a number to each distinct <em>case</em> of the rule table. A case is a list: a set of allowed states for
     * each cell that is still to be read, and then the new state. So a case gets shorter as the decision diagram reads
     * more cells.
     */
    private final IntLists cases;

    /**
     * A cache of the diagram's nodes, for each number of neighbours already read. A node's key is the list of the
     * table's transitions that can still match at that node.
     */
    private final IntLists[] known = new IntLists[NEIGHBOUR_COUNT];

    /**
     * Used to find duplicates in a list of the rule table's transitions. Each search increments this number and stores
     * it with every transition that it meets. A transition that already has the number is a duplicate.
     */
    private int lastStamp;

    /**
     * Makes a compiler for one rule table.
     *
     * @param sets the sets of cell states that the table uses, each named by its index here
     * @param anyState the index of the set of all states
     * @param places for each neighbour, in the order that the decision diagram reads them, its index among the
     *     neighbours in a line of the table, or -1 if the table ignores it
     */
    TableCompiler(
            int stateCount, IntLists sets, int anyState, boolean permuted, int[] places, TabulationLimits limits) {
        this.stateCount = stateCount;
        this.sets = sets;
        this.anyState = anyState;
        this.permuted = permuted;
        this.places = places;
        this.limits = limits;
        builder = new DiagramBuilder(stateCount, limits);
        cases = new IntLists(limits);
        Arrays.setAll(known, depth -> new IntLists(limits));
    }

    Diagram compile(IntLists table, Diagram.Order order) {
        int[] listed = Arrays.stream(places).filter(place -> place >= 0).toArray();
        limits.countBytes((long) Integer.BYTES * table.size());
        int[] all = new int[table.size()];
        for (int i = 0; i < all.length; i++) {
            int[] reordered = table.toArray(i);
            for (int next = 0; next < listed.length && !permuted; next++) {
                reordered[1 + next] = table.get(i, 1 + listed[next]);
            }
            all[i] = cases.intern(reordered);
        }
        int[] root = childrenOf(all, CENTRE);
        for (IntLists lists : known) {
            lists.release();
        }
        return builder.build(root, order);
    }

    private int nodeFor(int[] left, int count, int depth) {
        if (depth == NEIGHBOUR_COUNT) {
            return newStateOf(left[0]);
        }
        int key = known[depth].intern(left, normalise(left, count));
        if (known[depth].value(key) != NO_VALUE) {
            return known[depth].value(key);
        }
        int[] list = known[depth].toArray(key);
        int[] children;
        if (places[depth] < 0) {
            children = new int[stateCount];
            Arrays.fill(children, nodeFor(list, list.length, depth + 1));
        } else {
            children = childrenOf(list, depth);
        }
        return known[depth].keep(key, builder.node(depth, children));
    }

    /**
     * Returns the children of a diagram node: one for each state of the cell that the node reads. That cell is the
     * centre if {@code depth} is {@link #CENTRE}, and otherwise the neighbour that is read after {@code depth} others.
     * {@code before} lists the table's transitions that match all the cells read so far.
     */
    private int[] childrenOf(int[] before, int depth) {
        int choices = permuted && depth != CENTRE ? cases.length(before[0]) - 1 : 1;
        long bytes = 3L * Integer.BYTES * choices * before.length;
        limits.countBytes(bytes);
        // Split each transition of the table in two: the set of states that it allows for the cell being read
        // (matchedSets), and the rest of it (remainders). Under the symmetry "permute", a neighbour may match any of
        // the transition's sets, so there is one split for each different set.
        int[] matchedSets = new int[choices * before.length];
        int[] remainders = new int[matchedSets.length];
        int matches = 0;
        for (int aCase : before) {
            int[] whole = cases.toArray(aCase);
            for (int taken = 0; taken < choices; taken++) {
                if (taken == 0 || whole[taken] != whole[taken - 1]) {
                    matchedSets[matches] = whole[taken];
                    remainders[matches++] = cases.intern(without(whole, taken));
                }
            }
        }
        int[] alike = firstAlike(matchedSets, matches);
        int[] children = new int[stateCount];
        int[] left = new int[matches];
        for (int state = 0; state < stateCount; state++) {
            if (alike[state] < state) {
                children[state] = children[alike[state]];
                continue;
            }
            limits.countOperations(matches);
            int count = 0;
            for (int i = 0; i < matches; i++) {
                if (contains(matchedSets[i], state)) {
                    left[count++] = remainders[i];
                }
            }
            children[state] = nodeFor(left, count, depth + 1);
        }
        limits.countBytes(-bytes);
        return children;
    }

    /**
     * Groups the states that the cell being read may have, so that each group can share a node of the decision diagram.
     * Two states are in one group if each of the first {@code count} sets in {@code matchedSets} contains both or
     * neither. Returns, for each state, the lowest state in its group.
     */
    private int[] firstAlike(int[] matchedSets, int count) {
        int[] distinct = Arrays.copyOf(matchedSets, count);
        Arrays.sort(distinct);
        // Group together the cell states that no set in matchedSets tells apart. Start with all states in one group,
        // and let each set split every group into the states that it contains and those that it does not.
        int[] groups = new int[stateCount];
        int groupCount = 1;
        int[] movedTo = new int[stateCount + 1];
        for (int i = 0; i < count; i++) {
            int set = distinct[i];
            if (set == anyState || (i > 0 && set == distinct[i - 1])) {
                continue;
            }
            limits.countOperations(sets.length(set));
            if (movedTo.length < groupCount) {
                movedTo = new int[2 * groupCount];
            }
            int firstNew = groupCount;
            for (int member = 0; member < sets.length(set); member++) {
                int state = sets.get(set, member);
                if (movedTo[groups[state]] < firstNew) {
                    movedTo[groups[state]] = groupCount++;
                }
                groups[state] = movedTo[groups[state]];
            }
        }
        limits.countOperations(stateCount + count);
        int[] lowest = new int[groupCount];
        for (int state = stateCount - 1; state >= 0; state--) {
            lowest[groups[state]] = state;
        }
        Arrays.setAll(groups, state -> lowest[groups[state]]);
        return groups;
    }

    private boolean contains(int set, int state) {
        return set < stateCount ? set == state : set == anyState || sets.sortedListContains(set, state);
    }

    /**
     * Simplifies the first {@code size} transitions in {@code list}, and returns how many are left. It drops those that
     * cannot affect the new state, and sorts adjacent ones that give the same new state. This lets more lists share a
     * node of the decision diagram.
     */
    private int normalise(int[] list, int size) {
        limits.countOperations(4L * size);
        int stamp = ++lastStamp;
        int count = 0;
        // The table ends with a case that always matches, so this loop cannot run past the list's end.
        for (int i = 0; count == 0 || !alwaysMatches(list[count - 1]); i++) {
            if (cases.value(list[i]) != stamp) {
                cases.keep(list[i], stamp);
                list[count++] = list[i];
            }
        }
        int last = list[count - 1];
        while (count > 1 && newStateOf(list[count - 2]) == newStateOf(last)) {
            list[--count - 1] = last;
        }
        for (int start = 0, end = 1; end < count; end++) {
            if (newStateOf(list[end]) != newStateOf(list[start])) {
                Arrays.sort(list, start, end);
                start = end;
            }
        }
        return count;
    }

    private static int[] without(int[] array, int index) {
        int[] rest = Arrays.copyOf(array, array.length - 1);
        System.arraycopy(array, index + 1, rest, index, rest.length - index);
        return rest;
    }

    private int newStateOf(int aCase) {
        return cases.get(aCase, cases.length(aCase) - 1);
    }

    private boolean alwaysMatches(int aCase) {
        boolean always = true;
        for (int i = 0; always && i < cases.length(aCase) - 1; i++) {
            always = cases.get(aCase, i) == anyState;
        }
        return always;
    }
}
