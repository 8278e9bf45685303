package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.EdgeDistances;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.TreeCount;
import dev.lifekit.internal.quadtree.TreeWalk;
import dev.lifekit.internal.render.Canvas;
import dev.lifekit.internal.render.StateTreePainter;
import dev.lifekit.internal.render.TreePainter;
import dev.lifekit.internal.space.CellSource;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.LongMemo;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads the cells of a {@link CellTree}. It caches the population and the extent of each square that it has measured,
 * so after a small change it measures only the new squares.
 */
final class TreeReader implements CellSource, StateTreePainter.Tree {
    /**
     * The level of the root that covers exactly the cells whose coordinates the library allows. A pattern whose root
     * has this level or a lower one has no cell outside that range.
     */
    private static final int ADDRESSABLE_LEVEL = 62;

    /** The approximate bytes of one cached fact about a square, such as its population. */
    private static final int MEASURE_BYTES = 96;

    private final CellTree tree;
    private final Arena arena;
    private final LeafFormat format;
    private final Budget memory;
    private final int stateCount;
    private final StateView states;
    private final Nodes live;
    private final TreeWalk.LeafVisitor stateScanner =
            (x, y, square) -> visitStates(x, y, square, Objects.requireNonNull(this.stateVisitor));
    private @Nullable StateVisitor stateVisitor;

    private @Nullable StateTreePainter statePainter;

    // Three caches about squares: the lowest state among a square's live cells, its population, and the distances from
    // its edges to its live cells. They are keyed by handle, so a garbage collection invalidates them.
    private @Nullable LongMemo lowestStates;
    private @Nullable TreeCount counts;
    private @Nullable EdgeDistances edgeDistances;
    private long collections;
    private long charged;
    private int rootInRange = Nodes.EMPTY;

    TreeReader(CellTree tree, Budget memory, int stateCount) {
        this.tree = tree;
        this.memory = memory;
        this.stateCount = stateCount;
        arena = tree.store().arena();
        format = tree.store().format();
        states = new StateView(arena, format, state -> true);
        live = format.hasStates() ? states : arena;
    }

    TreeReader upToDate() {
        if (collections != tree.store().collections()) {
            collections = tree.store().collections();
            forget();
        }
        return this;
    }

    void forget() {
        counts = null;
        lowestStates = null;
        statePainter = null;
        edgeDistances = null;
        rootInRange = Nodes.EMPTY;
        memory.release(charged);
        charged = 0;
    }

    int state(long x, long y) {
        return states.state(TreeWalk.leafAt(arena, tree.root(), tree.level(), x, y), x, y);
    }

    @Override
    public void scan(Bounds area, RowVisitor visitor) {
        TreeWalk.scan(live, tree.root(), tree.level(), area, visitor);
    }

    @Override
    public void scanStates(Bounds area, StateVisitor visitor) {
        if (!format.hasStates()) {
            scan(area, visitor);
            return;
        }
        // A visitor may start another scan, so the visitor of the outer scan is restored afterwards.
        StateVisitor outer = stateVisitor;
        stateVisitor = visitor;
        try {
            TreeWalk.scanLeaves(arena, tree.root(), tree.level(), area, stateScanner);
        } finally {
            stateVisitor = outer;
        }
    }

    /**
     * Passes the live cells of a 16x16 square to the visitor, row by row. All the cells in one call have the same
     * state, so a row with several states takes several calls.
     */
    @Override
    public void visitStates(long left, long top, int square, StateVisitor visitor) {
        for (int y = 0; y < LEAF_SIDE; y++) {
            long run = 0;
            int runState = 0;
            for (long row = states.row(square, y); row != 0; row &= row - 1) {
                int state = states.state(square, Long.numberOfTrailingZeros(row), y);
                if (state != runState && run != 0) {
                    visitor.visit(left, top + y, run, runState);
                    run = 0;
                }
                run |= Long.lowestOneBit(row);
                runState = state;
            }
            if (run != 0) {
                visitor.visit(left, top + y, run, runState);
            }
        }
    }

    BigInteger population() {
        TreeCount known = counts != null ? counts : new TreeCount(live);
        // If the count fails half-way, the cache may be inconsistent and must not be kept.
        counts = null;
        BigInteger population = known.count(tree.root(), tree.level());
        counts = known;
        chargeForCaches();
        return population;
    }

    BigInteger[] populationByState() {
        BigInteger[] populations = new BigInteger[stateCount];
        Arrays.fill(populations, BigInteger.ZERO);
        countStates(1, stateCount, population(), populations);
        return populations;
    }

    /**
     * Counts the cells in each state from {@code from} to {@code to - 1}, given their total. It halves the range each
     * time and skips a half that has no cells, so unused states cost almost nothing.
     */
    private void countStates(int from, int to, BigInteger total, BigInteger[] populations) {
        if (to - from == 1) {
            populations[from] = total;
        } else if (total.signum() > 0) {
            int middle = (from + to) / 2;
            Nodes lower = view(state -> state >= from && state < middle);
            BigInteger count = TreeCount.cells(lower, tree.root(), tree.level());
            countStates(from, middle, count, populations);
            countStates(middle, to, total.subtract(count), populations);
        }
    }

    Optional<Bounds> bounds() {
        Optional<Bounds> bounds = edgeDistances().bounds(tree.root(), tree.level());
        chargeForCaches();
        return bounds;
    }

    boolean isInRange() {
        if (tree.level() <= ADDRESSABLE_LEVEL || tree.root() == rootInRange) {
            return true;
        }
        boolean inRange = bounds().isPresent();
        rootInRange = inRange ? tree.root() : rootInRange;
        return inRange;
    }

    void paint(Canvas canvas) {
        if (canvas.showsStates()) {
            statePainter = statePainter == null ? new StateTreePainter(this) : statePainter;
            statePainter.paint(tree.root(), tree.level(), canvas);
        } else {
            TreePainter.paint(
                    edgeDistances(), tree.root(), tree.level(), canvas.view(), canvas.pixels(), canvas.live());
        }
        chargeForCaches();
    }

    @Override
    public Nodes nodes() {
        return arena;
    }

    @Override
    public int lowestState(int node, int level) {
        int lowest = stateCount;
        if (node == Nodes.EMPTY) {
            return lowest;
        }
        if (level == format.level()) {
            for (int bit = 0; bit < 4 * Long.SIZE; bit += format.cellBits()) {
                int state = format.state(arena.word(node, bit >> 6), bit);
                lowest = state == 0 ? lowest : Math.min(lowest, state);
            }
            return lowest;
        }
        LongMemo memo = lowestStates == null ? new LongMemo(Budget.ofHeap()) : lowestStates;
        lowestStates = memo;
        long known = memo.get(node, level);
        if (known != LongMemo.UNKNOWN) {
            return (int) known;
        }
        for (int q = 0; q < 4 && lowest > 1; q++) {
            lowest = Math.min(lowest, lowestState(arena.child(node, q), level - 1));
        }
        return (int) memo.put(node, level, lowest);
    }

    Layers snapshot(Budget budget) {
        if (tree.holdsOnlyCells() && !format.hasStates()) {
            return Layers.of(WholeCopy.of(arena, tree.root(), tree.level(), budget));
        }
        List<Quadtree> bits = new ArrayList<>();
        for (int bit = 1; bit <= stateCount - 2; bit *= 2) {
            int mask = bit;
            bits.add(Quadtree.copyOf(view(state -> ((state - 1) & mask) != 0), tree.root(), tree.level(), budget));
        }
        return new Layers(Quadtree.copyOf(live, tree.root(), tree.level(), budget), bits);
    }

    private Nodes view(IntPredicate shown) {
        return new StateView(arena, format, shown);
    }

    private EdgeDistances edgeDistances() {
        if (edgeDistances == null) {
            edgeDistances = new EdgeDistances(live);
        }
        return edgeDistances;
    }

    /**
     * Charges the caches to the budget. Their size is known only after they have grown, so they are charged afterwards,
     * and dropped if they do not fit.
     */
    private void chargeForCaches() {
        long measures = (counts == null ? 0L : counts.size()) + (edgeDistances == null ? 0 : edgeDistances.size());
        measures += lowestStates == null ? 0 : lowestStates.size();
        long owed = MEASURE_BYTES * measures - charged;
        if (owed > memory.available()) {
            forget();
        } else if (owed > 0) {
            // Charge the budget for the growth of the caches, by releasing a negative amount. Budget.charge() would
            // also ask the heap for room, which is not needed because the caches are already allocated.
            memory.release(-owed);
            charged += owed;
        }
    }
}
