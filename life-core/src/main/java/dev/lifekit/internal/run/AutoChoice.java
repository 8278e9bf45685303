package dev.lifekit.internal.run;

import dev.lifekit.Backend;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.support.Stop;

/** AUTO's race between HashLife and a steady engine: it sets the legs, and moves the cells when {@link Referee} says so. */
final class AutoChoice {
    /** HashLife cannot repay a move within fewer generations than this, so such steps are not even timed. */
    private static final long SHORTEST_RACE = 64;

    /** HashLife is judged after each stride. They double from 2^3, so that a bad one is never far worse than the last. */
    private static final int FIRST_STRIDE = 3;

    /** Each jump visits the whole tree, so a large pattern that looks engineered is spared the short ones. */
    private static final int TRUSTED_STRIDE = 12;

    /** No other engine will ever do 2^62 generations, so there is nothing left to judge. */
    private static final int LAST_STRIDE = 62;

    /** Counting the cells can take as long as a short step, so those are judged together. */
    private static final long SHORTEST_REVIEW_NANOS = 1_000_000;

    /** The most generations that the steady engine does when it is timed on a copy. */
    private static final long RETIMING_GENERATIONS = 1024;

    private final EngineSlot slot;
    private final Run run;
    private final boolean races;
    private final Referee referee;
    private boolean trialDue;
    private int stride = FIRST_STRIDE; // as an exponent of 2
    private boolean strideDone;
    private long unjudgedNanos;
    private double unjudgedGenerations;

    AutoChoice(EngineSlot slot, Run run, int stateCount) {
        this.slot = slot;
        this.run = run;
        referee = new Referee(stateCount);
        races = slot.candidates().size() > 1 && slot.candidates().contains(Backend.HASHLIFE);
    }

    /** Makes an edit in another engine if that suits the new cells better, and tells whether it did. */
    boolean movesFor(Edit edit) {
        edited();
        if (slot.candidates().size() == 1 || (edit.births().isEmpty() && !edit.isReset())) {
            return false;
        }
        referee.placed();
        boolean suitsHashLife = races && Referee.suitsHashLife(edit.births());
        Backend best = suitsHashLife ? Backend.HASHLIFE : slot.candidates().get(0);
        boolean moved = (suitsHashLife || edit.isReset())
                && best != slot.engine().backend()
                && slot.moveTo(best, edit, Stop.NEVER);
        if (suitsHashLife && slot.isOnHashLife() && (moved || edit.isReset())) {
            referee.assume(edit.births());
            forgetUnjudgedLegs();
            stride = TRUSTED_STRIDE;
        }
        return moved;
    }

    void edited() {
        trialDue = false;
        stride = FIRST_STRIDE;
        strideDone = false;
    }

    /** Notes that a shortage, and not the race, has moved the cells. */
    void movedByForce() {
        edited();
        forgetUnjudgedLegs();
        referee.endTrial(0);
        if (races && slot.isOnHashLife()) {
            referee.assume(slot.engine().population().doubleValue());
        }
    }

    /** Whether the next leg is to be timed. */
    boolean isJudging() {
        return races && (slot.isOnHashLife() ? stride <= LAST_STRIDE : run.remaining() >= SHORTEST_RACE);
    }

    /** Moves the cells if a trial is to begin or end. */
    void beforeLeg() {
        if (!isJudging()) {
            trialDue = false;
        } else if (slot.isOnHashLife()) {
            review(0); // what the last step left unjudged
            if (referee.hashLifeHasLost(run.remaining()) && (moveTo(slot.steady()) || !run.isInterrupted())) {
                referee.endTrial(0);
            }
        } else if (trialDue && oddGenerations() == 0) {
            startTrial();
        }
    }

    /** Even HashLife's shortest jump visits the whole tree, so what is over a multiple of its stride is done before. */
    private long oddGenerations() {
        return run.exactRemaining().longValue() & ((1L << stride) - 1);
    }

    private void startTrial() {
        trialDue = false;
        long start = run.now();
        int first = stride;
        if (moveTo(Backend.HASHLIFE)) {
            stride = first;
            referee.moved(run.now() - start);
        } else {
            referee.endTrial(run.now() - start);
        }
    }

    private boolean moveTo(Backend backend) {
        // A move goes on past a deadline, since one that is too long for a frame could otherwise never be made.
        boolean moved = slot.moveTo(backend, null, Stop.ON_INTERRUPT);
        if (moved) {
            edited();
            forgetUnjudgedLegs();
        }
        return moved;
    }

    /** The most generations that the next leg may have. */
    long legLength() {
        if (!slot.isOnHashLife()) {
            return trialDue ? oddGenerations() : Run.WHOLE_STEP;
        }
        if (!isJudging() || run.remaining() < SHORTEST_RACE || run.nanosLeft() != Run.NO_DEADLINE) {
            return Run.WHOLE_STEP;
        }
        if (strideDone && referee.allowsLongerStride(run.remaining())) {
            stride++;
        }
        // The low bits go first, as HashLife itself would take them.
        return stride > LAST_STRIDE
                ? Run.WHOLE_STEP
                : 1L << Math.min(stride, run.exactRemaining().getLowestSetBit());
    }

    /** The time that the next leg may take. */
    long legNanos() {
        if (!isJudging() || trialDue) {
            return Run.NO_DEADLINE;
        }
        if (slot.isOnHashLife()) {
            return run.nanosLeft() == Run.NO_DEADLINE ? Run.NO_DEADLINE : referee.hashLifeSlice();
        }
        return referee.steadySlice();
    }

    /** Judges a leg that {@link #isJudging} asked to have timed. */
    void afterLeg(long nanos, long generations) {
        if (slot.isOnHashLife()) {
            strideDone = generations == 1L << stride;
            unjudgedNanos += nanos;
            unjudgedGenerations += Math.abs((double) generations);
            // A step may be the program's last, so its end is judged by the next. A frame has time set aside for that.
            if (run.remaining() > 0 || run.nanosLeft() != Run.NO_DEADLINE) {
                review(run.remaining());
            }
        } else if (referee.steadyRan(nanos, generations, run.remaining())
                && !trialDue
                && run.remaining() >= SHORTEST_RACE
                && !run.isInterrupted()) {
            long start = run.now();
            double cells = slot.engine().population().doubleValue();
            trialDue = referee.deservesTrial(cells, run.now() - start, run.remaining());
            stride = Math.max(FIRST_STRIDE, Math.min(referee.firstStride(run.remaining()), LAST_STRIDE));
        }
    }

    private void review(long remaining) {
        if (unjudgedNanos < SHORTEST_REVIEW_NANOS || stride > LAST_STRIDE || run.isInterrupted()) {
            return;
        }
        boolean doubted = referee.doubtsLead(unjudgedNanos, unjudgedGenerations, remaining);
        if (doubted || referee.wantsRecount(unjudgedNanos, unjudgedGenerations)) {
            long start = run.now();
            double cells = slot.engine().population().doubleValue();
            referee.recount(cells, run.now() - start);
        }
        long slice = doubted ? referee.retimingSlice(unjudgedNanos, unjudgedGenerations, run.nanosLeft()) : 0;
        if (slice > 0) {
            // On a copy, so that HashLife keeps what it has learnt.
            slot.lendCopy(slot.steady(), run, copy -> timeSteady(copy, slice));
        }
        referee.hashLifeRan(unjudgedNanos, unjudgedGenerations);
        forgetUnjudgedLegs();
    }

    private void forgetUnjudgedLegs() {
        unjudgedNanos = 0;
        unjudgedGenerations = 0;
    }

    private void timeSteady(Engine copy, long nanos) {
        Run timing = new Run(run::now);
        timing.start(RETIMING_GENERATIONS, nanos);
        long start = run.now();
        try {
            copy.advance(timing);
        } catch (LimitExceededException | OutOfMemoryError steadyCouldNotTakeOver) {
            return;
        }
        referee.steadyTimed(run.now() - start, timing.generation());
    }
}
