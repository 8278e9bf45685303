package dev.lifekit.internal.kernel;

import static dev.lifekit.internal.rule.MarkingRule.BOUNDARY;
import static dev.lifekit.internal.rule.MarkingRule.ODD;
import static dev.lifekit.internal.rule.MarkingRule.SUPER_STATES;

import dev.lifekit.internal.rule.MarkingRule;
import java.util.Arrays;

/**
 * Steps a Super rule. Its states 0 to 6 behave as in a History rule, so a strip with no higher state is left to
 * {@link HistoryLogic}. Any other strip is stepped one state at a time, for the states that it holds. {@link
 * MarkingRule} says what becomes of each state, and this class finds the cells to which each case applies.
 *
 * <p>Here a <em>mask</em> is a strip that marks some cells. A set of states is an int with bit s set for state s.
 */
final class SuperLogic implements StateLogic {
    /** The first bit plane that only Super's higher states use. States 0 to 6 fit in the planes before it. */
    private static final int FIRST_SUPER_PLANE = 4;

    private final StripKernel kernel;
    private final CompiledRule table;
    private final CompiledRule beside;
    private final HistoryLogic history;

    // Strips that each mark a set of cells during a step. They are fields so that a step allocates nothing.
    private final long[] none;
    private final long[] lives; // the cells that the two-state rule makes or keeps alive
    private final long[] besideBoundary;
    private final long[] newborn; // the cells that are born in a state that depends on their live neighbours
    private final long[] besideColour;
    private final long[] mixed;
    private final long[] undecided;
    private final long[] selected;
    private final long[] near;
    private final long[] moved;

    // The arguments of the current call of step(), and a bit mask of the states that occur in its input cells.
    private Layout layout = Layout.STRAIGHT;
    private long[][] cells = {};
    private long[][] next = {};
    private int words;
    private int present;

    SuperLogic(StripKernel kernel, CompiledRule table, CompiledRule beside) {
        this.kernel = kernel;
        this.table = table;
        this.beside = beside;
        history = new HistoryLogic(kernel, table, beside);
        none = kernel.newStrip();
        lives = kernel.newStrip();
        besideBoundary = kernel.newStrip();
        newborn = kernel.newStrip();
        besideColour = kernel.newStrip();
        mixed = kernel.newStrip();
        undecided = kernel.newStrip();
        selected = kernel.newStrip();
        near = kernel.newStrip();
        moved = kernel.newStrip();
    }

    @Override
    public void step(Layout newLayout, long[][] newCells, long[][] newNext, int newWords, long keep) {
        layout = newLayout;
        cells = newCells;
        next = newNext;
        words = newWords;
        if (hasOnlyHistoryStates()) {
            history.step(layout, cells, next, words, keep);
            for (int plane = FIRST_SUPER_PLANE; plane < next.length; plane++) {
                clear(next[plane]);
            }
            return;
        }
        present = 1;
        for (int state = 1; state < SUPER_STATES; state++) {
            present |= isEmpty(select(1 << state, selected)) ? 0 : 1 << state;
        }
        kernel.step(table, layout, select(ODD & present, selected), lives, words, -1);
        findBeside(1 << BOUNDARY, besideBoundary);
        for (int plane = 0; plane < next.length; plane++) {
            System.arraycopy(cells[plane], 0, next[plane], 0, words);
        }
        clear(newborn);
        for (int states = present; states != 0; states &= states - 1) {
            stepCellsIn(Integer.numberOfTrailingZeros(states));
        }
        giveStatesToNewborn();
        for (int plane = 0; plane < next.length && keep != -1; plane++) {
            keepColumns(next[plane], keep);
        }
    }

    private boolean hasOnlyHistoryStates() {
        long[] twos = cells[2];
        long[] fours = cells[3];
        long[] eights = cells[4];
        long[] sixteens = cells[5];
        long[] higher = selected;
        for (int i = 0; i < words; i++) {
            higher[i] = (twos[i] & fours[i]) | eights[i] | sixteens[i]; // marks the cells in state 7 or higher
        }
        return isEmpty(higher);
    }

    /**
     * Writes the next state of every cell that is now in {@code state}. A newborn cell whose state depends on its live
     * neighbours gets state 0 for now, and is added to {@link #newborn}.
     */
    private void stepCellsIn(int state) {
        select(1 << state, undecided);
        boolean alive = state % 2 == 1;
        int byBoundary = MarkingRule.next(state, true, 1 << BOUNDARY);
        if ((present & 1 << BOUNDARY) != 0 && (alive || byBoundary == 0)) {
            change(take(undecided, besideBoundary), state, byBoundary);
        }
        int ifItLives = MarkingRule.next(state, true, 1 << 1);
        take(undecided, lives);
        if (alive || ifItLives != 1) {
            change(moved, state, ifItLives);
        } else {
            change(moved, state, 0);
            flip(newborn, moved);
        }
        int triggers = MarkingRule.triggersOf(state) & present;
        if (triggers != 0) {
            change(take(undecided, findBeside(triggers, near)), state, MarkingRule.next(state, false, triggers));
        }
        change(undecided, state, MarkingRule.next(state, false, 0));
    }

    /**
     * Gives each cell in {@link #newborn} the state that {@link MarkingRule} derives from its live neighbours. A cell
     * may inherit a neighbour's <em>colour</em>, which is an odd state from 9 up. Otherwise it gets state 13 if every
     * live neighbour is in state 7 or in a state from 13 up, and state 1 if not.
     */
    private void giveStatesToNewborn() {
        int colours = ODD & present & -(1 << 9);
        clear(besideColour);
        clear(mixed);
        for (int rest = Integer.bitCount(colours) > 1 ? colours : 0; rest != 0; rest &= rest - 1) {
            noteColour(findBeside(Integer.lowestOneBit(rest), near));
        }
        for (int rest = colours; rest != 0; rest &= rest - 1) {
            int colour = Integer.numberOfTrailingZeros(rest);
            findBeside(1 << colour, undecided);
            take(undecided, mixed);
            // Under a Super rule, a newborn cell inherits a neighbour's state unless certain other states are beside
            // it. statesThatSpoil() finds those states by watching whether the result changes. That fails for state 13,
            // which a cell may also get without inheriting it. So ask about state 15, which the same states block.
            int alike = colour == 13 ? 15 : colour;
            take(undecided, findBeside(statesThatSpoil(ODD & ~colours, 1 << alike), near));
            change(take(newborn, undecided), 0, colour);
        }
        findBeside(ODD, undecided);
        take(undecided, findBeside(statesThatSpoil(ODD, 1 << 13 | 1 << 15), near));
        change(take(newborn, undecided), 0, 13);
        change(newborn, 0, 1);
    }

    /**
     * Finds the cells that have neighbours of two different <em>colours</em> (odd states from 9 up), and collects them
     * in {@link #mixed}. Call it once for each colour, with the cells that are beside that colour.
     */
    private void noteColour(long[] besideIt) {
        long[] once = besideColour;
        long[] twice = mixed;
        for (int i = 0; i < words; i++) {
            twice[i] |= once[i] & besideIt[i];
            once[i] |= besideIt[i];
        }
    }

    /**
     * A newborn cell's state depends on {@code parents}, the set of its live neighbours' states. Returns those of
     * {@code states} that would give it a different state if they were added to that set.
     */
    private int statesThatSpoil(int states, int parents) {
        int spoilers = 0;
        for (int rest = states & present; rest != 0; rest &= rest - 1) {
            int other = Integer.lowestOneBit(rest);
            spoilers |= MarkingRule.next(0, true, parents | other) != MarkingRule.next(0, true, parents) ? other : 0;
        }
        return spoilers;
    }

    /** Fills a mask with the cells that have a neighbour in one of the given states, and returns it. */
    private long[] findBeside(int states, long[] mask) {
        if ((states & present) == 0) {
            clear(mask);
        } else {
            kernel.step(beside, layout, select(states & present, selected), mask, words, -1);
        }
        return mask;
    }

    /** Fills a mask with the cells that are in one of the given states, and returns it. */
    private long[] select(int states, long[] mask) {
        clear(mask);
        for (int rest = states; rest != 0; rest &= rest - 1) {
            addCellsWith(planesOf(Integer.numberOfTrailingZeros(rest)), mask);
        }
        return mask;
    }

    /**
     * Adds to {@code mask} all the cells that have one state. {@code planes} is that state, as {@link #planesOf}
     * encodes it.
     */
    private void addCellsWith(int planes, long[] mask) {
        long[] live = cells[0];
        long[] ones = cells[1];
        long[] twos = cells[2];
        long[] fours = cells[3];
        long[] eights = cells[4];
        long[] sixteens = cells[5];
        long wantLive = -(planes & 1);
        long wantOnes = -(planes >> 1 & 1);
        long wantTwos = -(planes >> 2 & 1);
        long wantFours = -(planes >> 3 & 1);
        long wantEights = -(planes >> 4 & 1);
        long wantSixteens = -(planes >> 5 & 1);
        for (int i = 0; i < words; i++) {
            mask[i] |= ~((live[i] ^ wantLive)
                    | (ones[i] ^ wantOnes)
                    | (twos[i] ^ wantTwos)
                    | (fours[i] ^ wantFours)
                    | (eights[i] ^ wantEights)
                    | (sixteens[i] ^ wantSixteens));
        }
    }

    /**
     * Removes from {@code mask} the cells that are also in {@code where}. Returns the removed cells, in the array
     * {@link #moved}.
     */
    private long[] take(long[] mask, long[] where) {
        long[] taken = moved;
        for (int i = 0; i < words; i++) {
            long before = mask[i];
            long both = before & where[i];
            taken[i] = both;
            mask[i] = before ^ both;
        }
        return taken;
    }

    /**
     * Changes the state of the cells in {@code mask} from {@code from} to {@code to}, in the output of the step. They
     * must all have state {@code from} there.
     */
    private void change(long[] mask, int from, int to) {
        for (int planes = planesOf(from) ^ planesOf(to); planes != 0; planes &= planes - 1) {
            flip(next[Integer.numberOfTrailingZeros(planes)], mask);
        }
    }

    /** Returns how a state is stored: bit i of the result is the cell's bit in bit plane i. */
    private static int planesOf(int state) {
        return state == 0 ? 0 : (state - 1) << 1 | 1;
    }

    private void flip(long[] strip, long[] mask) {
        for (int i = 0; i < words; i++) {
            strip[i] ^= mask[i];
        }
    }

    private void keepColumns(long[] strip, long keep) {
        for (int i = 0; i < words; i++) {
            strip[i] &= keep;
        }
    }

    private void clear(long[] mask) {
        System.arraycopy(none, 0, mask, 0, words);
    }

    private boolean isEmpty(long[] mask) {
        return Arrays.equals(mask, 0, words, none, 0, words);
    }
}
