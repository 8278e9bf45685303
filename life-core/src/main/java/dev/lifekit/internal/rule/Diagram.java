package dev.lifekit.internal.rule;

import dev.lifekit.internal.support.Hashing;
import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * A rule stored as a decision diagram. Finding a cell's next state takes one array read for each cell of its 3x3 block.
 * A node of the diagram is {@code stateCount} consecutive entries of one array, and is named by its offset. The root is
 * at offset 0. Its entry for the state of the centre cell is the offset of the next node, which is indexed by the state
 * of the first neighbour, and so on. The entry for the last neighbour is the new state.
 *
 * <p>The neighbours are read in an {@link Order}, without the corners if they never matter. The centre comes first to
 * keep the diagram small. Each state of the centre has a sub-diagram, and their sizes then only add up. With the centre
 * last, the sizes could multiply. Equal nodes are stored once and in a fixed order, so equal functions that are read in
 * the same order have equal arrays.
 */
public final class Diagram implements BlockRule {
    /** An order in which a diagram reads the neighbours. The size of a diagram can depend greatly on it. */
    public enum Order {
        /** Reads the neighbours in the order NW NE SW SE N W E S. It is used unless it makes the diagram too large. */
        CORNERS_FIRST("02681357"),

        /**
         * The order NW N NE E SE S SW W, for a rule table whose diagram would otherwise be too large. The lines of a
         * table tend to test neighbours that touch, and this order reads those one after another.
         */
        CLOCKWISE("01258763");

        private final String cells;

        Order(String cells) {
            this.cells = cells;
        }

        /** The index in a 3x3 block, counted row by row, of the neighbour that is read after {@code depth} others. */
        public int neighbour(int depth) {
            return cells.charAt(depth) - '0';
        }
    }

    public static final int NEIGHBOUR_COUNT = 8;
    public static final int CORNER_COUNT = 4;

    private final int stateCount;
    private final Order order;
    private final boolean readsCorners;
    private final int[] entries;

    Diagram(int stateCount, Order order, boolean readsCorners, int[] entries) {
        this.order = order;
        this.stateCount = stateCount;
        this.readsCorners = readsCorners;
        this.entries = entries;
    }

    /**
     * Returns the index, counted row by row in a 3x3 block, of the neighbour that comes at position {@code depth} (from
     * 0) in the usual reading order, {@link Order#CORNERS_FIRST}.
     */
    public static int neighbour(int depth) {
        return Order.CORNERS_FIRST.neighbour(depth);
    }

    public Order order() {
        return order;
    }

    @Override
    public int stateCount() {
        return stateCount;
    }

    public boolean readsCorners() {
        return readsCorners;
    }

    /**
     * Returns the array that holds all the nodes of this diagram, for loops that read it directly. It must not be
     * changed.
     */
    public int[] entries() {
        return entries;
    }

    public int next(int nw, int n, int ne, int w, int c, int e, int sw, int s, int se) {
        int[] at = entries;
        if (order == Order.CLOCKWISE) {
            return at[at[at[at[at[at[at[at[at[c] + nw] + n] + ne] + e] + se] + s] + sw] + w];
        }
        int node = readsCorners ? at[at[at[at[at[c] + nw] + ne] + sw] + se] : at[c];
        return at[at[at[at[node + n] + w] + e] + s];
    }

    @Override
    public int next(int[] block) {
        return next(block[0], block[1], block[2], block[3], block[4], block[5], block[6], block[7], block[8]);
    }

    /**
     * Returns the index in {@link #entries} where the last level of nodes starts. Entries before it are offsets of
     * nodes, and the others are new states.
     */
    public int firstResult() {
        // Reading state 0 for each cell leads to the diagram's first table for the next cell. So follow state 0 to find
        // the first table for the last neighbour.
        int node = afterCentre(0);
        for (int depth = 0; depth < NEIGHBOUR_COUNT - 1; depth++) {
            node = after(node, depth, 0);
        }
        return node;
    }

    public int afterCentre(int state) {
        return entries[state];
    }

    /**
     * Takes one step down the decision diagram, from {@code node}, for a neighbour that has {@code state}. It returns
     * the next node, or the cell's new state if this was the last neighbour. {@code depth} is the number of neighbours
     * already read. Callers pass all eight neighbours in order; if the rule ignores corners, a corner leaves the node
     * unchanged.
     */
    public int after(int node, int depth, int state) {
        return depth < CORNER_COUNT && !readsCorners ? node : entries[node + state];
    }

    @Override
    public Diagram toDiagram() {
        return this;
    }

    @Override
    public boolean fillsEmptySpace() {
        return next(new int[9]) != 0;
    }

    /**
     * Returns the same rule as a {@link RuleTable} or as {@link Generations} if it fits one of them, and otherwise this
     * diagram.
     */
    public Definition simplest() {
        RuleTable table = new RuleTable(this::chanceOfStateOne, 0);
        if (stateCount == 2) {
            return table;
        }
        Generations generations = new Generations(table, stateCount);
        boolean ages = !fillsEmptySpace() && next(0, 0, 0, 0, 2, 0, 0, 0, 0) == 3 % stateCount;
        return ages && equals(generations.toDiagram()) ? generations : this;
    }

    /**
     * Returns 1 if the centre of a 3x3 block has state 1 in the next generation, and otherwise 0. The block has only
     * states 0 and 1, and is given as nine bits.
     */
    public double chanceOfStateOne(int bits) {
        return next(blockOf(bits)) == 1 ? 1 : 0;
    }

    /** Returns the nine states, row by row, of a 3x3 block that is given as nine bits. */
    static int[] blockOf(int bits) {
        int[] block = new int[9];
        Arrays.setAll(block, cell -> bits >> (8 - cell) & 1);
        return block;
    }

    @Override
    public boolean isHexagonal() {
        int read = 0;
        BitSet nodes = new BitSet();
        Arrays.stream(entries, 0, stateCount).forEach(nodes::set);
        for (int depth = 0; depth < NEIGHBOUR_COUNT && readsCorners; depth++) {
            BitSet below = new BitSet();
            for (int node = nodes.nextSetBit(0); node >= 0; node = nodes.nextSetBit(node + 1)) {
                for (int state = 0; state < stateCount; state++) {
                    below.set(entries[node + state]);
                    // Equal nodes are stored once, so a neighbour matters only if two of its states lead to different
                    // nodes.
                    read |= entries[node + state] == entries[node] ? 0 : 1 << (8 - order.neighbour(depth));
                }
            }
            nodes = below;
        }
        return Neighbourhood.isHexagonal(read);
    }

    @Override
    public int[] palette() {
        return Palettes.distinct(stateCount);
    }

    /** Returns a name made from a hash of the diagram's entries, because a diagram has no rule notation. */
    @Override
    public String notation() {
        return "Rule-" + Long.toHexString(digest());
    }

    long digest() {
        long hash = stateCount;
        for (int entry : entries) {
            hash = Hashing.fold(hash, entry);
        }
        return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Diagram that
                && stateCount == that.stateCount
                && order == that.order
                && readsCorners == that.readsCorners
                && Arrays.equals(entries, that.entries);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(entries);
    }
}
