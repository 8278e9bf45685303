package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.quadtree.Nodes.LEAF_SIDE;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Clearances;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.TreeCount;
import dev.lifekit.internal.quadtree.TreeWalk;
import dev.lifekit.internal.render.Canvas;
import dev.lifekit.internal.render.TreePainter;
import dev.lifekit.internal.space.CellSource;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Reads the cells of a plane. It remembers the population and the extent of each square that it has measured, so after a small
 * change it measures only the new squares.
 */
final class Reader implements CellSource {
    /** A root of this level ends where the coordinate range does. */
    private static final int ADDRESSABLE_LEVEL = 62;

    /** About what one remembered measure takes. */
    private static final int MEASURE_BYTES = 96;

    private final Plane plane;
    private final Arena arena;
    private final LeafFormat format;
    private final Budget memory;
    private final int stateCount;
    private final StateView states;
    private final Nodes live;
    private final TreeWalk.LeafVisitor stateScanner = this::visitStates;
    private @Nullable StateVisitor stateVisitor;

    // What is remembered. A handle stands for the same cells until a collection.
    private @Nullable TreeCount counts;
    private @Nullable Clearances clearances;
    private long collections;
    private long charged;
    private int rootInRange = Nodes.EMPTY;

    Reader(Plane plane, Budget memory, int stateCount) {
        this.plane = plane;
        this.memory = memory;
        this.stateCount = stateCount;
        arena = plane.store().arena();
        format = plane.store().format();
        states = new StateView(arena, format, state -> true);
        live = format.hasStates() ? states : arena;
    }

    Reader upToDate() {
        if (collections != plane.store().collections()) {
            collections = plane.store().collections();
            forget();
        }
        return this;
    }

    void forget() {
        counts = null;
        clearances = null;
        rootInRange = Nodes.EMPTY;
        memory.release(charged);
        charged = 0;
    }

    int state(long x, long y) {
        return states.state(TreeWalk.leafAt(arena, plane.root(), plane.level(), x, y), x, y);
    }

    @Override
    public void scan(Bounds area, RowVisitor visitor) {
        TreeWalk.scan(live, plane.root(), plane.level(), area, visitor);
    }

    @Override
    public void scanStates(Bounds area, StateVisitor visitor) {
        if (!format.hasStates()) {
            scan(area, visitor);
            return;
        }
        StateVisitor outer = stateVisitor; // a visitor may start a scan of its own
        stateVisitor = visitor;
        try {
            TreeWalk.scanLeaves(arena, plane.root(), plane.level(), area, stateScanner);
        } finally {
            stateVisitor = outer;
        }
    }

    /** Visits each row of a 16x16 square in runs of one state. */
    private void visitStates(long left, long top, int square) {
        StateVisitor visitor = stateVisitor;
        for (int y = 0; y < LEAF_SIDE && visitor != null; y++) {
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
        counts = null; // in case the count fails half-way
        BigInteger population = known.count(plane.root(), plane.level());
        counts = known;
        payForMeasures();
        return population;
    }

    BigInteger[] populationByState() {
        BigInteger[] populations = new BigInteger[stateCount];
        Arrays.fill(populations, BigInteger.ZERO);
        countStates(1, stateCount, population(), populations);
        return populations;
    }

    /** Halves a range of states whose total is known, so that unused states cost next to nothing. */
    private void countStates(int from, int to, BigInteger total, BigInteger[] populations) {
        if (to - from == 1) {
            populations[from] = total;
        } else if (total.signum() > 0) {
            int middle = (from + to) / 2;
            Nodes lower = view(state -> state >= from && state < middle);
            BigInteger part = TreeCount.cells(lower, plane.root(), plane.level());
            countStates(from, middle, part, populations);
            countStates(middle, to, total.subtract(part), populations);
        }
    }

    Optional<Bounds> bounds() {
        Optional<Bounds> bounds = clearances().bounds(plane.root(), plane.level());
        payForMeasures();
        return bounds;
    }

    boolean isInRange() {
        if (plane.level() <= ADDRESSABLE_LEVEL || plane.root() == rootInRange) {
            return true;
        }
        boolean inRange = bounds().isPresent();
        rootInRange = inRange ? plane.root() : rootInRange;
        return inRange;
    }

    void paint(Canvas canvas) {
        if (canvas.showsStates() && format.hasStates()) {
            canvas.paint(this);
        } else {
            TreePainter.paint(clearances(), plane.root(), plane.level(), canvas.view(), canvas.pixels(), canvas.live());
            payForMeasures();
        }
    }

    Layers snapshot(Budget budget) {
        if (plane.holdsOnlyCells() && !format.hasStates()) {
            return Layers.of(WholeCopy.of(arena, plane.root(), plane.level(), budget));
        }
        List<Quadtree> bits = new ArrayList<>();
        for (int bit = 1; bit <= stateCount - 2; bit *= 2) {
            int mask = bit;
            bits.add(Quadtree.copyOf(view(state -> ((state - 1) & mask) != 0), plane.root(), plane.level(), budget));
        }
        return new Layers(Quadtree.copyOf(live, plane.root(), plane.level(), budget), bits);
    }

    private Nodes view(IntPredicate shown) {
        return new StateView(arena, format, shown);
    }

    private Clearances clearances() {
        if (clearances == null) {
            clearances = new Clearances(live);
        }
        return clearances;
    }

    /** The measures grow as they are taken, so they are charged afterwards, and forgotten if they do not fit. */
    private void payForMeasures() {
        long measures = (counts == null ? 0L : counts.size()) + (clearances == null ? 0 : clearances.size());
        long owed = MEASURE_BYTES * measures - charged;
        if (owed > memory.available()) {
            forget();
        } else if (owed > 0) {
            memory.release(-owed); // not charge(), since they are in the heap already
            charged += owed;
        }
    }
}
