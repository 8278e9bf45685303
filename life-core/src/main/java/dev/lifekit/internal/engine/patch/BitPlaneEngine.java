package dev.lifekit.internal.engine.patch;

import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.Kernel;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.kernel.CompiledDynamics;

/** An engine that steps {@link BitPlanes} with a kernel. This class chooses how many generations each pass computes. */
public abstract class BitPlaneEngine extends PatchEngine {
    /** The fixed cost of a pass, for copying and bookkeeping. The unit is the time to compute one generation. */
    private static final double PASS_OVERHEAD = 1.5;

    /**
     * The cost of changing the number of generations per pass, which wakes every cell for two passes. The unit is the
     * time to compute one generation.
     */
    private static final double WAKING_COST = 8;

    protected final CompiledDynamics compiled;

    /** The most generations that one pass may compute. */
    protected final int deepest;

    private final PatchMap map;
    private final BitPlanes planes;
    private int lastDepth;

    protected BitPlaneEngine(Setup setup, PatchMap map, BitPlanes planes, int deepest) {
        super(setup, map, planes);
        this.map = map;
        this.planes = planes;
        compiled = new CompiledDynamics(setup.dynamics());
        // A probabilistic rule gets passes of one generation. Longer passes would have to step the cells in the margins
        // too, and no random numbers are drawn for those cells.
        this.deepest = setup.dynamics().isDeterministic() ? deepest : 1;
    }

    /** Returns the fraction of the patches that the last pass stepped, from 0 to 1. */
    protected abstract double shareAwake();

    @Override
    public final void advance(Run run) {
        int usualDepth =
                depthFor(run.remaining(), run.nanosLeft() == Run.NO_DEADLINE ? deepest : Math.min(deepest, MARGIN));
        while (run.wantsMore()) {
            int depth = (int) Math.min(usualDepth, run.remaining());
            if (depth != lastDepth) {
                wakeAll(); // a region can sleep only while all passes advance by the same number of generations
                lastDepth = depth;
            }
            advanceBy(depth, run);
        }
    }

    /**
     * Chooses the depth, which is the number of generations in each pass. Deep passes cost less for each generation,
     * but a change of depth wakes all sleeping cells. So when most cells sleep, it is better to keep to one depth that
     * divides {@code generations}.
     */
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
    protected final void abandonPass() {
        wakeAll();
    }

    @Override
    protected final void eraseAll() {
        wakeAll(); // erasing changes the cells, so no region may sleep through the next passes
        for (long[][] plane : planes.newer) {
            for (int patch = 0; patch < map.end(); patch++) {
                if (plane[patch] != planes.blank) {
                    System.arraycopy(planes.blank, 0, plane[patch], 0, planes.blank.length);
                }
            }
        }
        summaries.invalidateAll();
    }

    @Override
    public final Kernel kernel() {
        return compiled.usual(0).kernel();
    }

    @Override
    public final String kernelReason() {
        return compiled.usual(0).kernelReason();
    }
}
