package dev.lifekit.internal.rule;

import static dev.lifekit.internal.rule.BlockRule.MIDDLE;
import static dev.lifekit.internal.rule.Diagram.NEIGHBOUR_COUNT;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;

/**
 * Turns a user's function of the 3x3 block into a decision diagram. Trying every block would take
 * stateCount<sup>9</sup> calls, so this records what the function looks at: which neighbours it asks for, and which
 * states it counts. For each state of the centre, the function is tried only on blocks that differ in those. If it then
 * looks at something new, the work for that centre starts again.
 *
 * <p>A function that draws random numbers of its own would be recorded as a deterministic rule, which is wrong. To
 * detect that, it is called again many times on a sample of the blocks, and is refused if an answer changes.
 */
public final class Tabulator {
    private static final int OPERATIONS_PER_CALL = 3;

    /**
     * How many extra times the user's rule function is called, to check that it has no randomness of its own. This
     * takes a few milliseconds, and almost always catches, say, a forest-fire rule in which lightning strikes 1 cell in
     * 1,000 at random.
     */
    private static final int TEST_CALLS = 1 << 19;

    /** The cost of working out the chance of one possible next state, measured in calls of the user's rule function. */
    private static final long CALLS_PER_SHARE = 8;

    private static final int LARGEST_SAMPLE = 1 << 10;
    private static final int BYTES_PER_SHARE = 96;

    /** A 3x3 block, and the result of the user's rule function for it, as {@link #outcomeOf} encodes it. */
    @SuppressWarnings("ArrayRecordComponent") // an array breaks a record's equals(), which is never called here
    private record Answer(int[] block, int outcome) {}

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
    private final ChanceExplorer explorer = new ChanceExplorer();
    private final List<Odds> randomOdds = new ArrayList<>();
    private final Map<Odds, Integer> outcomeOfOdds = new HashMap<>();
    private final List<Answer> sample = new ArrayList<>();
    private boolean askedForMore;
    private long calls;
    private long blocksTried;
    private long blocksPerSample;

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
     * Returns true or false when the user's rule function calls {@code block.chance(p)}. The answer is not random:
     * {@link ChanceExplorer} reruns the function to try both.
     */
    public boolean chance(double chance) {
        return explorer.answer(chance);
    }

    /**
     * Returns the reason for refusing a user's rule function that gave two different results for the same input.
     * {@code question} describes that input.
     */
    public static String unsteady(String question) {
        return "it gives different answers for " + question + ". Its answers are stored in a"
                + " table, so it cannot use Random or anything else that changes; for a random rule, call"
                + " block.chance(p) in LifeRule.of(stateCount, block -> ...)";
    }

    /**
     * Returns the rule of {@code function}, which gives a cell's next state. The function reads the cell's 3x3 block
     * through {@link #state} and {@link #count}, and may call {@link #chance}.
     */
    public Definition tabulate(IntSupplier function) {
        DiagramBuilder builder = new DiagramBuilder(stateCount, limits);
        int[] root = new int[stateCount];
        for (int centre = 0; centre < stateCount; centre++) {
            Arrays.fill(counted, false);
            Arrays.fill(asked, false);
            asked[MIDDLE] = true;
            block[MIDDLE] = centre;
            sample.clear();
            blocksTried = 0;
            blocksPerSample = 1;
            root[centre] = nodeForCentre(builder, function);
            long lastCall = calls + TEST_CALLS / stateCount;
            while (calls < lastCall) {
                testSample(function);
            }
        }
        return ChanceDiagram.of(
                builder.build(root),
                outcome -> outcome < stateCount ? Odds.certainly(outcome) : randomOdds.get(outcome - stateCount),
                0);
    }

    /**
     * Runs the user's function on the 3x3 cells that are being tried, and returns the next state of the middle one. If
     * that depends on chance, it returns {@code stateCount} plus the index of the odds in {@link #randomOdds}.
     */
    private int outcomeOf(IntSupplier function) {
        explorer.begin();
        int first = call(function);
        if (!explorer.wasAsked()) {
            return first;
        }
        Odds odds = explorer.oddsAfter(first, () -> call(function));
        calls += CALLS_PER_SHARE * odds.shares().size();
        limits.countOperations(
                OPERATIONS_PER_CALL * CALLS_PER_SHARE * odds.shares().size());
        if (odds.isCertain()) {
            return odds.shares().get(0).state();
        }
        return outcomeOfOdds.computeIfAbsent(odds, unseen -> {
            limits.countBytes(BYTES_PER_SHARE * (odds.shares().size() + 1L));
            randomOdds.add(odds);
            return stateCount + randomOdds.size() - 1;
        });
    }

    private int call(IntSupplier function) {
        limits.countOperations(OPERATIONS_PER_CALL);
        calls++;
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

    /**
     * Samples the 3x3 blocks that are tried: it saves every n-th with its result, to check later that the user's rule
     * function gives that result again. When the sample is full, it is checked, half is dropped, and n doubles.
     */
    private void offerToSample(int outcome, IntSupplier function) {
        if (blocksTried++ % blocksPerSample == 0) {
            sample.add(new Answer(block.clone(), outcome));
        }
        if (sample.size() == LARGEST_SAMPLE) {
            testSample(function);
            for (int i = 0; i < LARGEST_SAMPLE / 2; i++) {
                sample.set(i, sample.get(2 * i));
            }
            sample.subList(LARGEST_SAMPLE / 2, LARGEST_SAMPLE).clear();
            blocksPerSample *= 2;
        }
    }

    private void testSample(IntSupplier function) {
        for (Answer earlier : sample) {
            System.arraycopy(earlier.block, 0, block, 0, block.length);
            boolean same;
            try {
                same = outcomeOf(function) == earlier.outcome;
            } catch (AskedForMore lookedElsewhereThisTime) {
                same = false;
            }
            if (!same) {
                throw new IllegalArgumentException(unsteady("the block " + Arrays.toString(block)));
            }
        }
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
     * Adapts the user's rule function to {@link DiagramBuilder}, which supplies one neighbour at a time. The
     * neighbours' states so far are packed into a long, one in each byte. Where the function never reads a neighbour by
     * position, its position cannot matter, so the states of such neighbours are kept sorted.
     */
    private final class FunctionAutomaton implements DiagramBuilder.Automaton {
        private final IntSupplier function;

        /**
         * The lowest of the states that the user's rule function has never passed to {@link Tabulator#count}. The
         * function cannot tell those states apart unless it reads a neighbour by position. So in all other neighbours
         * this state replaces them, and fewer 3x3 blocks need to be tried.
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
            for (int depth = 0; depth < NEIGHBOUR_COUNT; depth++) {
                block[Diagram.neighbour(depth)] = stateAt(summary, depth);
            }
            int outcome = outcomeOf(function);
            offerToSample(outcome, function);
            return outcome;
        }

        private static int stateAt(long summary, int depth) {
            return (int) (summary >>> (8 * depth)) & 0xFF;
        }

        private static long with(long summary, int depth, int state) {
            return (summary & ~(0xFFL << (8 * depth))) | (long) state << (8 * depth);
        }
    }
}
