package dev.lifekit.internal.engine.patch;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.Kernel;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;

/** What boards and tiles have in common: time moves in passes, and a pass that is not finished leaves no trace. */
public abstract class BitPlaneEngine implements Engine {
    public static final int MARGIN = 4;
    public static final int COLUMN_WIDTH = Long.SIZE - 2 * MARGIN;

    /** Copying and bookkeeping make a pass cost this many generations more than its depth. */
    private static final double PASS_OVERHEAD = 1.5;

    /** A change of depth wakes everything for two passes, which is about this many generations. */
    private static final double WAKING_COST = 8;

    protected final Setup setup;
    protected final CompiledDynamics programs;
    protected final int deepest;

    /** Plane 0 holds the live cells, and plane i + 1 holds bit i of (state - 1). */
    protected final int planes;

    private int lastDepth;

    protected BitPlaneEngine(Setup setup, int deepest) {
        this.setup = setup;
        programs = new CompiledDynamics(setup.dynamics());
        planes = Layers.countFor(setup.dynamics().stateCount());
        // Draws depend on position, which the copies of cells in a margin do not know.
        this.deepest = setup.dynamics().isDeterministic() ? deepest : 1;
    }

    /** Advances by {@code depth} generations and swaps the buffers, or returns false if interrupted. */
    protected abstract boolean pass(int depth, Run run);

    /** Stops trusting the older buffer, as if every cell had been edited. */
    protected abstract void wakeAll();

    /** The share of the occupied space that the last pass worked on, from 0 to 1. */
    protected abstract double shareAwake();

    /** Visits the cells that are in the newer buffer alone, and those in the older alone. */
    protected abstract void compareBuffers(RowVisitor births, RowVisitor deaths);

    /** A word of the newer buffer, in a piece of space that is a tile or a block. */
    protected abstract long word(int plane, int piece, int index);

    /** Visits no row outside the area. It is asked for states only if the visitor is a {@link StateVisitor}. */
    protected abstract void scan(Bounds area, RowVisitor visitor, boolean withStates);

    @Override
    public final void scan(Bounds area, RowVisitor visitor) {
        scan(area, visitor, false);
    }

    @Override
    public final void scanStates(Bounds area, StateVisitor visitor) {
        scan(area, visitor, planes > 1);
    }

    @Override
    public final void advance(Run run) {
        int usualDepth =
                depthFor(run.remaining(), run.nanosLeft() == Run.NO_DEADLINE ? deepest : Math.min(deepest, MARGIN));
        while (run.wantsMore()) {
            int depth = (int) Math.min(usualDepth, run.remaining());
            if (depth != lastDepth) {
                wakeAll();
                lastDepth = depth;
            }
            boolean finished = false;
            try {
                finished = pass(depth, run);
            } finally {
                if (!finished) {
                    wakeAll();
                }
            }
            if (finished) {
                run.completed(depth);
            }
        }
    }

    /** Deep passes are cheaper, but on a mostly sleeping universe it pays to keep a depth that divides the step. */
    private int depthFor(long generations, int most) {
        if (generations == 1 || (lastDepth == most && generations % most == 0)) {
            return (int) Math.min(generations, most);
        }
        int best = 1;
        double leastCost = Double.MAX_VALUE;
        double awake = shareAwake();
        for (int depth = (int) Math.min(most, generations); depth >= 1; depth--) {
            int changes = (depth == lastDepth || lastDepth == 0 ? 0 : 1) + (generations % depth == 0 ? 0 : 2);
            double cost =
                    (double) generations * PASS_OVERHEAD / depth * (awake + 1e-6) + changes * WAKING_COST * (1 - awake);
            if (cost < leastCost) {
                leastCost = cost;
                best = depth;
            }
        }
        return best;
    }

    @Override
    public final void advanceAndCompare(Run run, RowVisitor births, RowVisitor deaths) {
        advance(run);
        if (run.remaining() == 0) {
            compareBuffers(births, deaths);
        }
    }

    /** Visits the cells of a stored word whose column starts at {@code x}. */
    protected static void visit(RowVisitor visitor, long x, long y, long word) {
        if (word != 0) {
            visitor.visit(x, y, word >>> MARGIN);
        }
    }

    /** Visits the live cells of a stored word once for each state among them. */
    protected final void visitStates(StateVisitor visitor, int piece, int index, long x, long y, long live) {
        while (live != 0) {
            long first = live & -live;
            long alike = live;
            int state = 1;
            for (int plane = 1; plane < planes; plane++) {
                long bits = word(plane, piece, index);
                int bit = Long.bitCount(bits & first);
                alike &= bits ^ (bit - 1L);
                state += bit << (plane - 1);
            }
            visitor.visit(x, y, alike >>> MARGIN, state);
            live ^= alike;
        }
    }

    /** The state of a cell of a stored word, counted from the left of its column. */
    protected final int stateOf(int piece, int index, long cell) {
        int state = (int) (word(0, piece, index) >>> (MARGIN + cell)) & 1;
        for (int plane = 1; plane < planes; plane++) {
            state += ((int) (word(plane, piece, index) >>> (MARGIN + cell)) & 1) << (plane - 1);
        }
        return state;
    }

    /** A plane's word after an edit that was given some cells in a state, and left these alive. */
    protected static long edited(int plane, long word, long given, long live, int state) {
        return plane == 0 ? live : (word & ~given) | (given & live & -(((state - 1L) >> (plane - 1)) & 1));
    }

    @Override
    public final Backend backend() {
        return Backend.BIT_PARALLEL;
    }

    @Override
    public final Kernel kernel() {
        return programs.usual(0).kernel();
    }

    @Override
    public final String kernelReason() {
        return programs.usual(0).kernelReason();
    }
}
