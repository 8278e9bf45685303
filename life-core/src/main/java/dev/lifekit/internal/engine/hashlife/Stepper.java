package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.quadtree.Quadtree;
import java.math.BigInteger;
import java.util.function.BooleanSupplier;

/** Makes a step of any length out of jumps. */
final class Stepper {
    private final NodeStore store;
    private final Plane plane;
    private final BaseCase baseCase;
    private final JumpSizes pace = new JumpSizes();
    private final BooleanSupplier stop = this::poll;
    private Run run = new Run(() -> 0);
    private int exponent;

    Stepper(NodeStore store, Plane plane, BaseCase baseCase) {
        this.baseCase = baseCase;
        this.store = store;
        this.plane = plane;
    }

    void edited() {
        pace.reset();
    }

    void advance(Run order) {
        run = order;
        long budget = run.nanosLeft();
        boolean moved = false;
        RepeatFinder repeats = null;
        while (run.wantsMore()) {
            if (plane.root() == Nodes.EMPTY) {
                run.completed(run.exactRemaining());
                return;
            }
            exponent = run.nanosLeft() > 0 ? pace.next(run) : Math.min(pace.next(run), JumpSizes.SHORT);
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
                repeats.skipPeriods(Quadtree.copyOf(store.arena(), plane.root(), plane.level(), () -> {}), run);
            }
        }
    }

    private boolean jump(long budget, boolean moved) {
        long start = run.now();
        long collections = store.collections();
        try {
            baseCase.startAt(run.generation());
            plane.jump(exponent, stop);
            pace.finished(exponent, run.now() - start, budget, store.collections() > collections);
            return true;
        } catch (Abandoned abandoned) {
            if (abandoned.isOutOfRoom()) {
                if (exponent == 0) {
                    throw store.full();
                }
                pace.outOfRoom(exponent);
            } else if (!moved && !run.isInterrupted()) {
                pace.overran(exponent);
            }
            return false;
        }
    }

    /** A timed step that still owes its one generation drops a long jump too, and pays with a short one. */
    private boolean poll() {
        if (store.isReadable()) {
            run.report();
        }
        return run.shouldStop() || (exponent > JumpSizes.SHORT && run.nanosLeft() <= 0);
    }
}
