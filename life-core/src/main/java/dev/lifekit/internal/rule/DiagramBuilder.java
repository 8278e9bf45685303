package dev.lifekit.internal.rule;

import static dev.lifekit.internal.rule.Diagram.CORNER_COUNT;
import static dev.lifekit.internal.rule.Diagram.NEIGHBOUR_COUNT;
import static dev.lifekit.internal.rule.IntLists.NO_VALUE;

import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * Builds a {@link Diagram}, which is a rule as a decision diagram, from the bottom up. The <em>depth</em> of one of its
 * nodes is the number of neighbours that are read before that node.
 */
public final class DiagramBuilder {
    /**
     * Computes the next state of a cell that is in one particular state, by reading its eight neighbours one at a time
     * in the diagram's order. Between neighbours it keeps only a <em>summary</em>, such as the number of live ones so
     * far. The fewer different summaries there are, the faster the diagram is built.
     */
    public interface Automaton {
        long start();

        long after(long summary, int depth, int state);

        int nextState(long summary);
    }

    private final int stateCount;
    private final TabulationLimits limits;
    private final IntLists[] nodes = new IntLists[NEIGHBOUR_COUNT];

    public DiagramBuilder(int stateCount, TabulationLimits limits) {
        this.stateCount = stateCount;
        this.limits = limits;
        Arrays.setAll(nodes, depth -> new IntLists(limits));
    }

    public static Diagram tabulate(int stateCount, TabulationLimits limits, IntFunction<Automaton> automatonForCentre) {
        DiagramBuilder builder = new DiagramBuilder(stateCount, limits);
        int[] root = new int[stateCount];
        for (int centre = 0; centre < stateCount; centre++) {
            root[centre] = builder.nodeFor(automatonForCentre.apply(centre));
        }
        return builder.build(root);
    }

    /** Returns a diagram node that reads all eight neighbours, and gives the same new states as {@code automaton}. */
    int nodeFor(Automaton automaton) {
        IntLists known = new IntLists(limits);
        try {
            return nodeAfter(automaton, known, 0, automaton.start());
        } finally {
            known.release();
        }
    }

    private int nodeAfter(Automaton automaton, IntLists known, int depth, long summary) {
        if (depth == NEIGHBOUR_COUNT) {
            return automaton.nextState(summary);
        }
        int key = known.intern(depth, (int) (summary >> 32), (int) summary);
        if (known.value(key) != NO_VALUE) {
            return known.value(key);
        }
        int[] children = new int[stateCount];
        long previous = 0;
        for (int state = 0; state < stateCount; state++) {
            long next = automaton.after(summary, depth, state);
            children[state] =
                    state > 0 && next == previous ? children[state - 1] : nodeAfter(automaton, known, depth + 1, next);
            previous = next;
        }
        return known.keep(key, node(depth, children));
    }

    /**
     * Returns the diagram node that reads a neighbour after {@code depth} others, and has one child for each state of
     * that neighbour. The children are nodes of the next depth, or for the last neighbour the cell's new states.
     */
    public int node(int depth, int[] children) {
        return nodes[depth].intern(children);
    }

    /**
     * Returns the diagram of the nodes that can be reached from {@code root}. For each state of the centre cell,
     * {@code root} holds the diagram node that reads the first neighbour.
     */
    public Diagram build(int[] root) {
        return build(root, Diagram.Order.CORNERS_FIRST);
    }

    /** Works like {@link #build(int[])}, for nodes that read the neighbours in the given order. */
    public Diagram build(int[] root, Diagram.Order order) {
        int[][] reached = new int[NEIGHBOUR_COUNT][];
        // Find out whether the diagram must read the four corner neighbours. It can skip them only if they never affect
        // the result and are the first neighbours to be read.
        boolean readsCorners = order != Diagram.Order.CORNERS_FIRST;
        int[] above = root;
        for (int depth = 0; depth < NEIGHBOUR_COUNT; depth++) {
            reached[depth] = number(depth, above);
            for (int node : reached[depth]) {
                readsCorners |= depth < CORNER_COUNT && !isConstant(depth, node);
            }
            above = reached[depth];
        }
        int firstDepth = readsCorners ? 0 : CORNER_COUNT;
        int[] offsets = new int[NEIGHBOUR_COUNT + 1];
        offsets[firstDepth] = stateCount;
        for (int depth = firstDepth; depth < NEIGHBOUR_COUNT; depth++) {
            offsets[depth + 1] = offsets[depth] + reached[depth].length * stateCount;
        }
        limits.countBytes((long) Integer.BYTES * offsets[NEIGHBOUR_COUNT]);
        int[] entries = new int[offsets[NEIGHBOUR_COUNT]];
        int at = 0;
        for (int node : root) {
            for (int depth = 0; depth < firstDepth; depth++) {
                node = nodes[depth].get(node, 0);
            }
            entries[at++] = entryFor(firstDepth, node, offsets);
        }
        for (int depth = firstDepth; depth < NEIGHBOUR_COUNT; depth++) {
            for (int node : reached[depth]) {
                for (int state = 0; state < stateCount; state++) {
                    entries[at++] = entryFor(depth + 1, nodes[depth].get(node, state), offsets);
                }
            }
        }
        return new Diagram(stateCount, order, readsCorners, entries);
    }

    /**
     * Returns the diagram's nodes at {@code depth} that can be reached from {@code above}, the nodes one level up. They
     * are listed in the order in which they are first reached, and each node's index in that list is recorded.
     */
    private int[] number(int depth, int[] above) {
        int[] order = new int[nodes[depth].size()];
        int count = 0;
        for (int parent : above) {
            for (int node : depth == 0 ? new int[] {parent} : nodes[depth - 1].toArray(parent)) {
                if (nodes[depth].value(node) == NO_VALUE) {
                    order[nodes[depth].keep(node, count++)] = node;
                }
            }
        }
        return Arrays.copyOf(order, count);
    }

    private boolean isConstant(int depth, int node) {
        int[] children = nodes[depth].toArray(node);
        return Arrays.stream(children).allMatch(child -> child == children[0]);
    }

    private int entryFor(int depth, int node, int[] offsets) {
        return depth == NEIGHBOUR_COUNT ? node : offsets[depth] + nodes[depth].value(node) * stateCount;
    }
}
