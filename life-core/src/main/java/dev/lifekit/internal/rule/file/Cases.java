package dev.lifekit.internal.rule.file;

import static dev.lifekit.internal.rule.Diagram.NEIGHBOUR_COUNT;
import static dev.lifekit.internal.rule.IntLists.NO_VALUE;

import dev.lifekit.internal.rule.Diagram;
import dev.lifekit.internal.rule.DiagramBuilder;
import dev.lifekit.internal.rule.IntLists;
import dev.lifekit.internal.rule.TabulationLimits;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Holds the cases of a rule file's table in order of priority, and converts them to a decision diagram. A line of the
 * table gives one or more cases.
 *
 * <p>A <em>case</em> is a list: the set of allowed states for each cell that is still to be read, and then the new state.
 * Reading a cell keeps the cases whose first set contains the cell's state, and removes that set from them. The diagram gets
 * one node for each different list of cases that can remain. Under the symmetry {@code permute}, the neighbours' sets are
 * sorted and any one of them may match the cell. So the 8! permutations of a line are never listed.
 */
final class Cases {
    private final int stateCount;
    private final TableNeighbourhood neighbourhood;
    private final boolean permuted;
    private final List<int[]> images;
    private final TabulationLimits limits;

    /** Gives each distinct set of states a number. The set that contains only state s has number s. */
    private final IntLists sets;

    private final int anyState;
    private final IntLists cases;

    /**
     * Maps the order in which the decision diagram reads the neighbours to the order in which a line of the rule table
     * lists them.
     */
    private final int[] order;

    private final CaseList table;

    /**
     * The number of lists of transitions that have been checked for duplicates. A check marks each transition with the
     * current number, so a transition that already has that mark is a duplicate.
     */
    private int lastStamp;

    Cases(int stateCount, TableNeighbourhood neighbourhood, String symmetry, TabulationLimits limits) {
        this.stateCount = stateCount;
        this.neighbourhood = neighbourhood;
        this.limits = limits;
        permuted = symmetry.equals(TableNeighbourhood.PERMUTE);
        images = neighbourhood.images(symmetry);
        order = IntStream.range(0, NEIGHBOUR_COUNT)
                .map(depth -> neighbourhood.indexOf(Diagram.neighbour(depth)))
                .filter(index -> index >= 0)
                .toArray();
        sets = new IntLists(limits);
        for (int state = 0; state < stateCount; state++) {
            sets.intern(state);
        }
        anyState = sets.intern(IntStream.range(0, stateCount).toArray());
        cases = new IntLists(limits);
        table = new CaseList();
    }

    int inputCount() {
        return 1 + order.length;
    }

    int setOf(Collection<Integer> states) {
        return sets.intern(states.stream().mapToInt(Integer::intValue).sorted().toArray());
    }

    /**
     * Adds one transition of the rule table, with its rotations and reflections under the table's symmetry.
     * {@code line} has the set of allowed states for the centre, then a set for each neighbour, and last the new state.
     */
    void add(int[] line) {
        int[] image = line.clone();
        for (int[] source : images) {
            for (int i = 0; i < order.length; i++) {
                image[1 + i] = line[1 + source[order[i]]];
            }
            if (permuted) {
                Arrays.sort(image, 1, inputCount());
            }
            table.add(cases.intern(image));
        }
    }

    Diagram toDiagram() {
        int[] unchanged = new int[inputCount() + 1];
        Arrays.fill(unchanged, anyState);
        for (int state = 0; state < stateCount; state++) {
            unchanged[0] = unchanged[inputCount()] = state;
            add(unchanged);
        }
        DiagramBuilder builder = new DiagramBuilder(stateCount, limits);
        IntLists[] known = new IntLists[NEIGHBOUR_COUNT];
        int[] root = new int[stateCount];
        Arrays.setAll(known, depth -> new IntLists(limits));
        CaseList[] byCentre = read(Arrays.copyOf(table.items, table.size), false);
        for (int centre = 0; centre < stateCount; centre++) {
            root[centre] = nodeFor(byCentre[centre], 0, builder, known);
        }
        return builder.build(root);
    }

    private int nodeFor(CaseList left, int depth, DiagramBuilder builder, IntLists[] known) {
        if (depth == NEIGHBOUR_COUNT) {
            return cases.get(left.items[0], 0);
        }
        int key = known[depth].intern(left.normalised());
        if (known[depth].value(key) != NO_VALUE) {
            return known[depth].value(key);
        }
        int[] children = new int[stateCount];
        if (neighbourhood.indexOf(Diagram.neighbour(depth)) < 0) {
            Arrays.fill(children, nodeFor(left, depth + 1, builder, known));
        } else {
            CaseList[] byState = read(known[depth].toArray(key), permuted);
            for (int state = 0; state < stateCount; state++) {
                boolean likeTheLast = state > 0 && byState[state].isLike(byState[state - 1]);
                children[state] =
                        likeTheLast ? children[state - 1] : nodeFor(byState[state], depth + 1, builder, known);
            }
            for (CaseList list : byState) {
                list.release();
            }
        }
        return known[depth].keep(key, builder.node(depth, children));
    }

    /**
     * Matches the next cell of the 3x3 block against the rule table's transitions in {@code before}. Element s of the
     * result lists the transitions that still match if that cell has state s.
     */
    private CaseList[] read(int[] before, boolean anySetMayTakeIt) {
        CaseList[] after = new CaseList[stateCount];
        Arrays.setAll(after, state -> new CaseList());
        for (int aCase : before) {
            int[] whole = cases.toArray(aCase);
            for (int taken = 0; taken < (anySetMayTakeIt ? whole.length - 1 : 1); taken++) {
                int set = whole[taken];
                if (taken == 0 || set != whole[taken - 1]) {
                    int rest = cases.intern(without(whole, taken));
                    for (int member = 0; member < sets.length(set); member++) {
                        after[sets.get(set, member)].add(rest);
                    }
                }
            }
        }
        return after;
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

    /** A list of cases (transitions of the rule table) in order of priority. The first one that matches decides. */
    private final class CaseList {
        private int[] items = new int[0];
        private int size;

        void add(int aCase) {
            limits.countOperations(1);
            if (size == items.length) {
                limits.countBytes(Integer.BYTES * (size + 4L));
                items = Arrays.copyOf(items, 2 * size + 4);
            }
            items[size++] = aCase;
        }

        void release() {
            limits.countBytes(-(long) Integer.BYTES * items.length);
        }

        boolean isLike(CaseList other) {
            return size == other.size && Arrays.equals(items, other.items);
        }

        /**
         * Returns this list of cases (transitions of the rule table) in a standard order, so that more lists are equal
         * and share a node of the decision diagram. It drops cases that cannot affect the outcome, and sorts adjacent
         * cases that give the same new state.
         */
        int[] normalised() {
            limits.countOperations(4L * size);
            int stamp = ++lastStamp;
            int[] kept = new int[size];
            int count = 0;
            // The rule table ends with a transition that always matches, so this loop cannot run past the list's end.
            for (int i = 0; count == 0 || !alwaysMatches(kept[count - 1]); i++) {
                if (cases.value(items[i]) != stamp) {
                    cases.keep(items[i], stamp);
                    kept[count++] = items[i];
                }
            }
            int last = kept[count - 1];
            while (count > 1 && newStateOf(kept[count - 2]) == newStateOf(last)) {
                kept[--count - 1] = last;
            }
            for (int start = 0, end = 1; end < count; end++) {
                if (newStateOf(kept[end]) != newStateOf(kept[start])) {
                    Arrays.sort(kept, start, end);
                    start = end;
                }
            }
            return Arrays.copyOf(kept, count);
        }
    }
}
