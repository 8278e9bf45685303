package dev.lifekit.internal.rule;

import static dev.lifekit.internal.rule.BlockRule.MIDDLE;
import static dev.lifekit.internal.rule.Diagram.NEIGHBOUR_COUNT;

import java.util.Arrays;
import java.util.function.IntSupplier;

/**
 * Turns a user's function of the 3x3 block into a decision diagram. Trying every block would take
 * stateCount<sup>9</sup> calls, so this records what the function looks at: which neighbours it asks for, and which
 * states it counts. For each state of the centre, the function is tried only on blocks that differ in those. If it then
 * looks at something new, the work for that centre starts again.
 */
public final class Tabulator {
    private static final int OPERATIONS_PER_CALL = 3;

    private static final class AskedForMore extends RuntimeException {
        private static final long serialVersionUID = 1;

        AskedForMore() {
            super(null, null, false, false);
        }
    }

    private final int stateCount;
    private final TabulationLimits limits = new TabulationLimits();
    private final int[] block = new int[9];
    private final boolean[] asked = new boolean[9];
    private final boolean[] counted;
    private boolean askedForMore;

    public Tabulator(int stateCount) {
        this.stateCount = Definition.checkedStateCount(stateCount);
        counted = new boolean[stateCount];
    }

    /** Returns the state at an offset from the centre of the 3x3 block on which the user's function is being called. */
    public int state(int dx, int dy) {
        if (dx < -1 || dx > 1 || dy < -1 || dy > 1) {
            throw new IllegalArgumentException("an offset in the block is from -1 to 1, not (" + dx + ", " + dy + ")");
        }
        int cell = MIDDLE + 3 * dy + dx;
        askedForMore |= !asked[cell];
        asked[cell] = true;
        return block[cell];
    }

    /** Counts the neighbours that are in a state, in the 3x3 block on which the user's function is being called. */
    public int count(int state) {
        if (state < 0 || state >= stateCount) {
            return 0;
        }
        askedForMore |= !counted[state];
        counted[state] = true;
        int count = 0;
        for (int cell = 0; cell < block.length; cell++) {
            count += cell != MIDDLE && block[cell] == state ? 1 : 0;
        }
        return count;
    }

    /**
     * Builds the decision diagram of {@code function}, which returns a cell's next state. The function reads the cell's
     * 3x3 block through {@link #state} and {@link #count}.
     */
    public Diagram tabulate(IntSupplier function) {
        DiagramBuilder builder = new DiagramBuilder(stateCount, limits);
        int[] root = new int[stateCount];
        for (int centre = 0; centre < stateCount; centre++) {
            Arrays.fill(counted, false);
            Arrays.fill(asked, false);
            asked[MIDDLE] = true;
            block[MIDDLE] = centre;
            root[centre] = nodeForCentre(builder, function);
        }
        return builder.build(root);
    }

    private int nodeForCentre(DiagramBuilder builder, IntSupplier function) {
        while (true) {
            try {
                return builder.nodeFor(new FunctionAutomaton(function));
            } catch (AskedForMore e) {
                askedForMore = false;
            }
        }
    }

    /**
     * Adapts the user's rule function to {@link DiagramBuilder}, which supplies one neighbour at a time. The states
     * read so far are packed into a long, one in each byte. Those that the function only counts are kept sorted, so
     * that their order makes no difference.
     */
    private final class FunctionAutomaton implements DiagramBuilder.Automaton {
        private final IntSupplier function;

        /**
         * A state that the user's rule function has never passed to {@code count}. Counting cannot tell such states
         * apart, so this one stands for all of them.
         */
        private int uncounted;

        FunctionAutomaton(IntSupplier function) {
            this.function = function;
            while (uncounted < stateCount && counted[uncounted]) {
                uncounted++;
            }
        }

        @Override
        public long start() {
            return 0;
        }

        @Override
        public long after(long summary, int depth, int state) {
            if (asked[Diagram.neighbour(depth)]) {
                return with(summary, depth, state);
            }
            long sorted = summary;
            int carried = counted[state] ? state : uncounted;
            for (int earlier = 0; earlier < depth; earlier++) {
                int there = stateAt(summary, earlier);
                if (!asked[Diagram.neighbour(earlier)] && there > carried) {
                    sorted = with(sorted, earlier, carried);
                    carried = there;
                }
            }
            return with(sorted, depth, carried);
        }

        @Override
        public int nextState(long summary) {
            limits.countOperations(OPERATIONS_PER_CALL);
            for (int depth = 0; depth < NEIGHBOUR_COUNT; depth++) {
                block[Diagram.neighbour(depth)] = stateAt(summary, depth);
            }
            int next = function.getAsInt();
            if (askedForMore) {
                throw new AskedForMore();
            }
            if (next < 0 || next >= stateCount) {
                throw new IllegalArgumentException("it gives state " + next + " for the block " + Arrays.toString(block)
                        + ", but states are from 0 to " + (stateCount - 1));
            }
            return next;
        }

        private static int stateAt(long summary, int depth) {
            return (int) (summary >>> (8 * depth)) & 0xFF;
        }

        private static long with(long summary, int depth, int state) {
            return (summary & ~(0xFFL << (8 * depth))) | (long) state << (8 * depth);
        }
    }
}
