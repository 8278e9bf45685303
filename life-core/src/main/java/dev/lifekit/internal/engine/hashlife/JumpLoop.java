package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;
import dev.lifekit.internal.support.Stopped;
import java.math.BigInteger;

/** Carries out one step, of any length, as a series of jumps. */
final class JumpLoop {
    private final CellTree tree;
    private final NodeStore store;
    private final int parities;
    private final JumpSizes sizes;
    private final Stop stop = this::poll;
    private final Run run;
    private int exponent;

    /**
     * Prepares the step that {@code run} describes. {@code parities} is 2 if the rule differs on odd generations, and
     * otherwise 1.
     */
    JumpLoop(CellTree tree, JumpSizes sizes, int parities, Run run) {
        this.sizes = sizes;
        this.run = run;
        this.tree = tree;
        this.parities = parities;
        store = tree.store();
    }

    void advance() {
        long budget = run.nanosLeft();
        boolean moved = false;
        RepeatFinder repeats = null;
        tree.scheduler().startStep();
        store.startStep();
        while (run.wantsMore()) {
            if (tree.root() == Nodes.EMPTY) {
                run.completed(run.exactRemaining());
                return;
            }
            exponent = run.nanosLeft() > 0 ? sizes.next(run) : Math.min(sizes.next(run), JumpSizes.SHORT);
            if (!jump(budget, moved)) {
                continue;
            }
            moved = true;
            if (exponent < Long.SIZE - 1) {
                run.completed(1L << exponent);
            } else {
                run.completed(BigInteger.ONE.shiftLeft(exponent));
            }
            if (exponent == JumpSizes.GREATEST) {
                repeats = repeats == null ? new RepeatFinder() : repeats;
                repeats.skipPeriods(tree.reader().snapshot(Budget.ofHeap()), run);
            }
        }
    }

    private boolean jump(long budget, boolean moved) {
        long start = run.now();
        long collections = store.collections();
        try {
            tree.jump(exponent, (int) run.generation() & (parities - 1), stop);
            sizes.finished(exponent, run.now() - start, budget, store.collections() > collections);
            return true;
        } catch (StoreFull noRoom) {
            if (exponent == 0) {
                throw store.full();
            }
            sizes.outOfRoom(exponent);
            return false;
        } catch (Stopped stopped) {
            if (!moved && !run.isInterrupted()) {
                sizes.overran(exponent);
            }
            return false;
        }
    }

    /**
     * Calls the user's progress listener when a report is needed, and returns whether to abandon the jump.
     *
     * <p>A step with a deadline must advance by at least one generation. If it has not advanced by the deadline, a
     * short jump is allowed to finish late. A long jump is abandoned, and {@link #advance} makes a short one instead.
     */
    private boolean poll() {
        if (store.isReadable()) {
            run.report();
        }
        return run.isDue() || (exponent > JumpSizes.SHORT && run.nanosLeft() <= 0);
    }
}
