package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;
import dev.lifekit.internal.support.Stopped;
import java.math.BigInteger;

/** Makes one step, of any length, out of jumps. */
final class Stepper {
    private final Plane plane;
    private final NodeStore store;
    private final int phases;
    private final JumpSizes sizes;
    private final Stop stop = this::poll;
    private final Run run;
    private int exponent;

    /** A rule has two phases if it differs on odd generations, and otherwise one. */
    Stepper(Plane plane, JumpSizes sizes, int phases, Run run) {
        this.sizes = sizes;
        this.run = run;
        this.plane = plane;
        this.phases = phases;
        store = plane.store();
    }

    void advance() {
        long budget = run.nanosLeft();
        boolean moved = false;
        RepeatFinder repeats = null;
        plane.scheduler().startStep();
        store.startStep();
        while (run.wantsMore()) {
            if (plane.root() == Nodes.EMPTY) {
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
                repeats.skipPeriods(plane.reader().snapshot(Budget.ofHeap()), run);
            }
        }
    }

    private boolean jump(long budget, boolean moved) {
        long start = run.now();
        long collections = store.collections();
        try {
            plane.jump(exponent, (int) run.generation() & (phases - 1), stop);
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
     * Runs the listener, and says whether to drop the jump. A timed step must do at least one generation, so the deadline alone
     * does not stop it before that. A long jump is dropped at the deadline all the same, and {@link #advance} makes a short one
     * in its place.
     */
    private boolean poll() {
        if (store.isReadable()) {
            run.report();
        }
        return run.isDue() || (exponent > JumpSizes.SHORT && run.nanosLeft() <= 0);
    }
}
