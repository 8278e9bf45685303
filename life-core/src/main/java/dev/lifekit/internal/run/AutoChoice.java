package dev.lifekit.internal.run;

import dev.lifekit.Backend;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.support.Stop;

/** Carries out {@link AutoPolicy}: it sets the length of each leg, times it, and moves the cells between engines. */
final class AutoChoice {
    /** HashLife cannot repay a move within fewer generations than this, so such steps are not even timed. */
    private static final long FEWEST_JUDGED = 64;

    /** HashLife is judged after each jump. Jumps double from 2^3, so that a bad one is never far worse than the one before. */
    private static final int FIRST_EXPONENT = 3;

    /** Each jump visits the whole tree, so a large pattern that looks engineered starts with jumps of 2^12. */
    private static final int TRUSTED_EXPONENT = 12;

    /** No other engine will ever do 2^62 generations, so there is nothing left to judge. */
    private static final int LAST_EXPONENT = 62;

    /** Counting the cells can take as long as a short step, so those are judged together. */
    private static final long SHORTEST_REVIEW_NANOS = 1_000_000;

    /** The most generations that the direct engine does when it is timed on a copy. */
    private static final long CHECK_GENERATIONS = 1024;

    private final EngineSlot slot;
    private final Run run;
    private final boolean hasChoice;
    private final AutoPolicy policy;
    private boolean trialDue;
    private int exponent = FIRST_EXPONENT; // the next jump is 2^exponent generations
    private boolean jumpDone;
    private long unjudgedNanos;
    private double unjudgedGenerations;

    AutoChoice(EngineSlot slot, Run run, int stateCount) {
        this.slot = slot;
        this.run = run;
        policy = new AutoPolicy(stateCount);
        hasChoice = slot.candidates().size() > 1 && slot.candidates().contains(Backend.HASHLIFE);
    }

    /** Makes an edit in another engine if that suits the new cells better, and tells whether it did. */
    boolean movesFor(Edit edit) {
        edited();
        if (slot.candidates().size() == 1 || (edit.births().isEmpty() && !edit.isReset())) {
            return false;
        }
        policy.cellsAdded();
        boolean suitsHashLife = hasChoice && PatternTraits.suitHashLife(edit.births());
        Backend best = suitsHashLife ? Backend.HASHLIFE : slot.candidates().get(0);
        boolean moved = (suitsHashLife || edit.isReset())
                && best != slot.engine().backend()
                && slot.moveTo(best, edit, Stop.NEVER);
        if (suitsHashLife && slot.isOnHashLife() && (moved || edit.isReset())) {
            policy.startOnHashLife(
                    edit.births().population().doubleValue(), edit.births().leafCount());
            forgetUnjudgedLegs();
            exponent = TRUSTED_EXPONENT;
        }
        return moved;
    }

    void edited() {
        trialDue = false;
        exponent = FIRST_EXPONENT;
        jumpDone = false;
    }

    /** Notes that the cells were moved because an engine had reached a limit. */
    void movedByForce() {
        edited();
        forgetUnjudgedLegs();
        policy.endTrial(0);
        if (hasChoice && slot.isOnHashLife()) {
            policy.startOnHashLife(slot.engine().population().doubleValue(), 0);
        }
    }

    /** Whether the next leg is to be timed. */
    boolean isJudging() {
        return hasChoice && (slot.isOnHashLife() ? exponent <= LAST_EXPONENT : run.remaining() >= FEWEST_JUDGED);
    }

    /** Moves the cells if a trial is to begin or end. */
    void beforeLeg() {
        if (!isJudging()) {
            trialDue = false;
        } else if (slot.isOnHashLife()) {
            review(0); // what the last step left unjudged
            if (policy.hashLifeHasLost(run.remaining()) && (moveTo(slot.direct()) || !run.isInterrupted())) {
                policy.endTrial(0);
            }
        } else if (trialDue && remainder() == 0) {
            startTrial();
        }
    }

    /**
     * A HashLife jump has a fixed cost, however short it is. So the direct engine first does the remainder, and HashLife is left
     * with whole jumps.
     */
    private long remainder() {
        return run.exactRemaining().longValue() & ((1L << exponent) - 1);
    }

    private void startTrial() {
        trialDue = false;
        long start = run.now();
        int first = exponent;
        if (moveTo(Backend.HASHLIFE)) {
            exponent = first;
            policy.moved(run.now() - start);
        } else {
            policy.endTrial(run.now() - start);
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
            return trialDue ? remainder() : Run.WHOLE_STEP;
        }
        if (!isJudging() || run.remaining() < FEWEST_JUDGED || run.nanosLeft() != Run.NO_DEADLINE) {
            return Run.WHOLE_STEP;
        }
        if (jumpDone && policy.allowsLongerJump(run.remaining())) {
            exponent++;
        }
        // A leg is one jump. The step's shorter jumps come first, as they would in HashLife alone.
        return exponent > LAST_EXPONENT
                ? Run.WHOLE_STEP
                : 1L << Math.min(exponent, run.exactRemaining().getLowestSetBit());
    }

    /** The time that the next leg may take. */
    long legNanos() {
        if (!isJudging() || trialDue) {
            return Run.NO_DEADLINE;
        }
        if (slot.isOnHashLife()) {
            return run.nanosLeft() == Run.NO_DEADLINE ? Run.NO_DEADLINE : policy.hashLifeLegNanos();
        }
        return policy.directLegNanos();
    }

    /** Judges a leg that {@link #isJudging} asked to have timed. */
    void afterLeg(long nanos, long generations) {
        if (slot.isOnHashLife()) {
            jumpDone = generations == 1L << exponent;
            unjudgedNanos += nanos;
            unjudgedGenerations += Math.abs((double) generations);
            // Judging takes time, and this step may be the program's last. So its end is judged when the next one
            // begins,
            // unless it has a deadline, in which case more steps are sure to come.
            if (run.remaining() > 0 || run.nanosLeft() != Run.NO_DEADLINE) {
                review(run.remaining());
            }
        } else if (policy.directRan(nanos, generations, run.remaining())
                && !trialDue
                && run.remaining() >= FEWEST_JUDGED
                && !run.isInterrupted()) {
            long start = run.now();
            double cells = slot.engine().population().doubleValue();
            trialDue = policy.deservesTrial(cells, run.now() - start, run.remaining());
            exponent = Math.max(FIRST_EXPONENT, Math.min(policy.firstJump(run.remaining()), LAST_EXPONENT));
        }
    }

    private void review(long remaining) {
        if (unjudgedNanos < SHORTEST_REVIEW_NANOS || exponent > LAST_EXPONENT || run.isInterrupted()) {
            return;
        }
        boolean checks = policy.wantsCheck(unjudgedNanos, unjudgedGenerations, remaining);
        if (checks || policy.seemsSlower(unjudgedNanos, unjudgedGenerations)) {
            policy.recounted(slot.engine().population().doubleValue());
        }
        long nanos = checks ? policy.checkNanos(unjudgedNanos, unjudgedGenerations, run.nanosLeft()) : 0;
        if (nanos > 0) {
            // On a copy, so that HashLife keeps what it has learnt.
            slot.lendCopy(slot.direct(), run, copy -> timeDirect(copy, nanos));
        }
        policy.hashLifeRan(unjudgedNanos, unjudgedGenerations);
        forgetUnjudgedLegs();
    }

    private void forgetUnjudgedLegs() {
        unjudgedNanos = 0;
        unjudgedGenerations = 0;
    }

    private void timeDirect(Engine copy, long nanos) {
        Run timing = new Run(run::now);
        timing.start(CHECK_GENERATIONS, nanos);
        long start = run.now();
        try {
            copy.advance(timing);
        } catch (LimitExceededException | OutOfMemoryError directCouldNotTakeOver) {
            return;
        }
        policy.checked(run.now() - start, timing.generation());
    }
}
