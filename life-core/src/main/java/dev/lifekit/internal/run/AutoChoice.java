package dev.lifekit.internal.run;

import dev.lifekit.Backend;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.support.Stop;

/**
 * Moves the cells between HashLife and a direct engine, as {@link AutoPolicy} decides. To compare their speeds, it sets
 * the length of each leg and times it.
 */
final class AutoChoice {
    /**
     * Steps with fewer generations than this are not timed, because HashLife could not save the time that moving the
     * cells to it takes.
     */
    private static final long FEWEST_JUDGED = 64;

    /**
     * HashLife's first jump is at least 2^3 generations. It is short so that little time is lost if HashLife turns out
     * to be slow.
     */
    private static final int FIRST_EXPONENT = 3;

    /**
     * A large pattern that looks designed, not random, starts with jumps of 2^12 generations. Many short jumps would be
     * slow, because even a short jump visits the pattern's whole quadtree.
     */
    private static final int TRUSTED_EXPONENT = 12;

    /** Once HashLife's jumps exceed 2^62 generations, it is no longer timed, because no direct engine could keep up. */
    private static final int LAST_EXPONENT = 62;

    /**
     * HashLife must run for this long between checks of its speed. A check may have to count the population, which
     * would be too slow to do after every short step.
     */
    private static final long SHORTEST_REVIEW_NANOS = 1_000_000;

    /**
     * While HashLife has the cells, the direct engine's speed is measured on a copy of them, for at most this number of
     * generations.
     */
    private static final long CHECK_GENERATIONS = 1024;

    private final EngineSlot slot;
    private final Run run;
    private final boolean hasChoice;
    private final AutoPolicy policy;
    private boolean trialDue;
    /** HashLife's next jump is 2^exponent generations. */
    private int exponent = FIRST_EXPONENT;

    private boolean jumpDone;
    private long unjudgedNanos;
    private double unjudgedGenerations;

    AutoChoice(EngineSlot slot, Run run, int stateCount) {
        this.slot = slot;
        this.run = run;
        policy = new AutoPolicy(stateCount);
        hasChoice = slot.candidates().size() > 1 && slot.candidates().contains(Backend.HASHLIFE);
    }

    /**
     * Call this before an edit. If another engine would suit the pattern better after the edit, this moves the cells to
     * that engine, applies the edit there and returns true.
     */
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

    /**
     * Restarts the timing of the engines, after a limit such as a lack of memory has forced the cells into another
     * engine.
     */
    void movedByForce() {
        edited();
        forgetUnjudgedLegs();
        policy.endTrial(0);
        if (hasChoice && slot.isOnHashLife()) {
            policy.startOnHashLife(slot.engine().population().doubleValue(), 0);
        }
    }

    /** Whether the next leg is to be timed, to compare HashLife with the direct engine. */
    boolean isJudging() {
        return hasChoice && (slot.isOnHashLife() ? exponent <= LAST_EXPONENT : run.remaining() >= FEWEST_JUDGED);
    }

    /**
     * Moves the cells to HashLife if it is time to try it, or back to the direct engine if HashLife has proved too
     * slow.
     */
    void beforeLeg() {
        if (!isJudging()) {
            trialDue = false;
        } else if (slot.isOnHashLife()) {
            // Check HashLife's speed now, in case the previous step ended without doing so.
            review(0);
            if (policy.hashLifeHasLost(run.remaining()) && (moveTo(slot.direct()) || !run.isInterrupted())) {
                policy.endTrial(0);
            }
        } else if (trialDue && remainder() == 0) {
            startTrial();
        }
    }

    /**
     * Returns how many generations the direct engine should run before HashLife takes over, so that the rest of the
     * step is a whole number of jumps. HashLife would need extra short jumps for those generations, and even a short
     * jump is costly.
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
        // The move to another engine ignores the step's deadline. If it did not, a large pattern could never change
        // engines during an animation, where every deadline is short.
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
        // A leg is one jump. While the remaining generations are not a multiple of 2^exponent, take shorter jumps, as
        // HashLife does on its own. For example, 21 generations with exponent 3 are run as 1 + 4 + 8 + 8.
        return exponent > LAST_EXPONENT
                ? Run.WHOLE_STEP
                : 1L << Math.min(exponent, run.exactRemaining().getLowestSetBit());
    }

    /** The nanoseconds that the next leg may take. */
    long legNanos() {
        if (!isJudging() || trialDue) {
            return Run.NO_DEADLINE;
        }
        if (slot.isOnHashLife()) {
            return run.nanosLeft() == Run.NO_DEADLINE ? Run.NO_DEADLINE : policy.hashLifeLegNanos();
        }
        return policy.directLegNanos();
    }

    /**
     * Records how long a leg took, to decide which engine is faster. Call it only if {@link #isJudging} was true for
     * that leg.
     */
    void afterLeg(long nanos, long generations) {
        if (slot.isOnHashLife()) {
            jumpDone = generations == 1L << exponent;
            unjudgedNanos += nanos;
            unjudgedGenerations += Math.abs((double) generations);
            // Comparing the engines' speeds takes time, which is wasted if the program never steps again. So after the
            // last leg of a step, leave the comparison to the next step. But compare at once if the step has a
            // deadline, because such steps come in a series, as in an animation.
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
            // Time the direct engine on a copy of the cells. Moving the cells themselves out of HashLife would discard
            // the results that it has remembered.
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
