package dev.lifekit.internal.run;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.Coordinates;

/**
 * Decides between HashLife and a <em>steady</em> engine, one that does every generation. Times are in nanoseconds.
 *
 * <p>HashLife's <em>loss</em> is the time that it has taken beyond what the steady engine would have. It keeps the cells
 * until that passes a stake. The steady engine then has them for several times the loss, so that failed trials waste a
 * bounded share of the run.
 */
final class Referee {
    /** The steady engine's shortest turn: long enough to measure, and for most small jobs to end in it. */
    private static final long SHORTEST_TURN = 2_000_000;

    /** Counting or copying the cells in order to judge is to take one part in this many of the time, at most. */
    private static final int WORK_PER_CHECK = 16;

    /** A job shorter than this is not worth a trial. */
    private static final double SHORTEST_JOB = 15e6;

    /** While each turn ends below this share of the fewest cells yet, chaos is burning out, and a later trial is cheaper. */
    private static final double SETTLING = 0.97;

    /**
     * A trial may lose this share of the time that the steady engine needs for the rest of the step. Until a pattern has
     * been through its periods once, HashLife is as slow on it as on chaos, so a small stake would give up too soon.
     */
    private static final double STAKE = 0.3;

    /** A trial needs a stake of this many moves, so that going there and back leaves half of it for HashLife to prove itself. */
    private static final int MOVES_PER_STAKE = 4;

    /** In chaos HashLife is many times slower. Once it is within this factor it is catching up, and may lose more. */
    private static final int CATCHING_UP = 4;

    /**
     * HashLife is also catching up while a generation costs it less than this share of what it did two reviews ago. While
     * that lasts, only the stake limits its loss, and {@link #PATIENCE} does not.
     */
    private static final double SPEEDING_UP = 0.7;

    private static final double STAKE_WHEN_CATCHING_UP = 0.45;

    /** However long the step, a trial may lose no more than this plus a share of the time so far. So chaos is soon handed back. */
    private static final double PATIENCE = 250e6;

    private static final int TURN_PER_LOSS = 8;

    /**
     * When cells start on HashLife, it may lose as much as this many moves would cost. It is slow at first, and short steps
     * would never give it another trial.
     */
    private static final int HEAD_START_MOVES = 8;

    /** A stride may lose this share of the stake, since it is judged only when it is over. */
    private static final double STAKE_PER_STRIDE = 0.25;

    /** The first stride is what the steady engine does in this share of the stake, so that chaos loses only part of it. */
    private static final double STAKE_FOR_FIRST_STRIDE = 1.0 / 128;

    /** The steady engine may have been timed before the JIT compiled it, so a lead smaller than this is checked. */
    private static final int SAFE_LEAD = 64;

    private static final double FIRST_RETIMING = 100e6;

    /** Each later check comes when the trial has lasted this many times as long. */
    private static final int RETIMING_SPACING = 4;

    // Rough costs in a warm JVM. They stand in until there are measurements, and keep a cold JVM from misleading us.
    private static final double USUAL_GENERATION = 1000;
    private static final double USUAL_CELL_STEP = 1;
    private static final double USUAL_CELL_MOVE = 50;

    // Where leaves hold few cells, it is the leaves that cost.
    private static final double USUAL_LEAF_STEP = 30;
    private static final double USUAL_LEAF_MOVE = 1500;

    /** A pattern of this many leaves takes a cold JVM a tenth of a second to expand. */
    private static final double LARGE_LEAVES = 1 << 13;

    /** A leaf that is not shared takes 37 bytes in a tree. Below this, most are repeats. */
    private static final double SHARED_LEAF_BYTES = 16;

    /** A leaf with fewer cells than this holds a few objects, and not chaos. */
    private static final double LOOSE_LEAF_CELLS = 16;

    /** A pattern sprawls if its box has this many cells for each leaf, so that three leaves in four are empty. */
    private static final double SPRAWLING_LEAF_AREA = 1024;

    /** Cells move as one tree for life, and one for each bit of (state - 1). */
    private final int trees;

    private double steadyGeneration = USUAL_GENERATION;
    private double population;
    private double leavesPerCell; // 0 if it is not known
    private double fewest = Double.NaN; // until the first count since an edit
    private boolean timed; // whether the steady engine has run the present cells
    private long untimedNanos;
    private long untimedGenerations;
    private double worked;
    private long turn = SHORTEST_TURN;
    private long turnLeft = SHORTEST_TURN;

    // The present trial.
    private double loss;
    private double lastLoss;
    private double headStart;
    private boolean catchingUp;
    private boolean speedingUp;
    private double lastGeneration = Double.POSITIVE_INFINITY;
    private double earlierGeneration = Double.POSITIVE_INFINITY;
    private double trialNanos;
    private double nextRecount;
    private double nextRetiming = FIRST_RETIMING;

    Referee(int stateCount) {
        trees = Layers.countFor(stateCount);
    }

    /** Whether a pattern is large and looks engineered, so that it is better left as a tree until a step shows otherwise. */
    static boolean suitsHashLife(Quadtree cells) {
        double leaves = cells.leafCount();
        if (leaves < LARGE_LEAVES || cells.bytes() < SHARED_LEAF_BYTES * leaves) {
            return leaves >= LARGE_LEAVES;
        }
        Bounds box = cells.bounds().orElse(Coordinates.RANGE);
        return cells.population().doubleValue() < LOOSE_LEAF_CELLS * leaves
                && (double) box.width() * box.height() > SPRAWLING_LEAF_AREA * leaves;
    }

    /** Does as {@link #assume(double)} does, and learns how loosely the cells lie. */
    void assume(Quadtree cells) {
        double count = cells.population().doubleValue();
        leavesPerCell = cells.leafCount() / count;
        assume(count);
    }

    /** Forgets the steady engine's speed, since HashLife starts with cells that the other has never stepped. */
    void assume(double cells) {
        population = cells;
        steadyGeneration = usualGeneration();
        loss = 0;
        endTrial(0);
        headStart = HEAD_START_MOVES * move();
    }

    /** Notes that cells were added, so the counts so far say nothing about their future. */
    void placed() {
        leavesPerCell = 0;
        timed = false;
        fewest = Double.NaN;
        turn = SHORTEST_TURN;
    }

    /** How long the steady engine is to run before it is judged again. */
    long steadySlice() {
        return Math.max(SHORTEST_TURN, turnLeft);
    }

    /** How long HashLife is to run, in a step with a deadline, before it is judged again. */
    long hashLifeSlice() {
        return (long) Math.max(PATIENCE, trialNanos);
    }

    /** Records a slice of the steady engine, and tells whether its turn is over with enough left to do for a trial. */
    boolean steadyRan(long nanos, long generations, long remaining) {
        worked += nanos;
        turnLeft = Math.max(0, turnLeft - nanos);
        untimedNanos += nanos;
        untimedGenerations += generations;
        if (!timed || untimedNanos >= SHORTEST_TURN) { // a short leg alone says little
            steadyTimed(untimedNanos, untimedGenerations);
        }
        if (untimedNanos >= SHORTEST_TURN) {
            timed = true;
            untimedNanos = 0;
            untimedGenerations = 0;
        }
        return turnLeft == 0 && job(remaining) > SHORTEST_JOB;
    }

    void steadyTimed(long nanos, long generations) {
        steadyGeneration = (double) Math.max(1, nanos) / (double) Math.max(1, generations);
    }

    /** Ends the steady engine's turn, and tells whether HashLife is to have the next. */
    boolean deservesTrial(double cells, long countingNanos, long remaining) {
        boolean first = Double.isNaN(fewest);
        boolean settling = cells < SETTLING * fewest;
        fewest = first ? cells : Math.min(fewest, cells);
        population = cells;
        turn = Math.max(settling ? 2 * turn : SHORTEST_TURN, WORK_PER_CHECK * countingNanos);
        turnLeft = turn;
        return !first
                && !settling
                && (double) remaining * usualGeneration() > SHORTEST_JOB
                && STAKE * job(remaining) > MOVES_PER_STAKE * move();
    }

    /** Whether HashLife seems to have been the slower, unless the pattern has grown, and a count is affordable. */
    boolean wantsRecount(long nanos, double generations) {
        return nanos > generations * steadyGeneration && worked + (double) nanos >= nextRecount;
    }

    /** Takes it that the steady engine's time follows the population. */
    void recount(double cells, long countingNanos) {
        double before = usualGeneration();
        population = cells;
        steadyGeneration *= usualGeneration() / before;
        nextRecount = worked + (double) WORK_PER_CHECK * countingNanos;
    }

    private boolean isCloseRace(long nanos, double generations) {
        return (double) SAFE_LEAD * nanos > generations * steadyGeneration;
    }

    /** Whether HashLife has held the cells for long enough, on a lead small enough, to time the steady engine again. */
    boolean doubtsLead(long nanos, double generations, long remaining) {
        boolean endsSoon = remaining >= generations && remaining / generations * nanos < WORK_PER_CHECK * move();
        if (trialNanos + nanos < nextRetiming || endsSoon || !isCloseRace(nanos, generations)) {
            return false;
        }
        nextRetiming = RETIMING_SPACING * (trialNanos + nanos);
        return true;
    }

    /** How long that timing may run, or 0 if copying the cells would take too much of the trial or of {@code nanosLeft}. */
    long retimingSlice(long nanos, double generations, long nanosLeft) {
        double affordable = Math.min(nextRetiming / RETIMING_SPACING / WORK_PER_CHECK, nanosLeft / 2.0);
        return isCloseRace(nanos, generations) && move() < affordable ? (long) affordable : 0;
    }

    /** The exponent of the longest stride with which a trial may start. */
    int firstStride(long remaining) {
        return Math.getExponent(STAKE_FOR_FIRST_STRIDE * Math.min(stake(remaining), patience()) / steadyGeneration);
    }

    /** Records the move to HashLife, and sets aside as much for the way back. */
    void moved(long nanos) {
        worked += nanos;
        loss += 2.0 * nanos;
    }

    void hashLifeRan(long nanos, double generations) {
        worked += nanos;
        trialNanos += nanos;
        lastLoss = nanos - generations * steadyGeneration;
        catchingUp = nanos < CATCHING_UP * generations * steadyGeneration;
        speedingUp = nanos < SPEEDING_UP * generations * earlierGeneration;
        earlierGeneration = lastGeneration;
        lastGeneration = nanos / Math.max(1, generations);
        loss = Math.max(0, loss + lastLoss);
    }

    boolean allowsLongerStride(long remaining) {
        return 2 * lastLoss < STAKE_PER_STRIDE * stake(remaining);
    }

    boolean hashLifeHasLost(long remaining) {
        double stake = speedingUp ? stake(remaining) : Math.min(stake(remaining), patience());
        // It is stopped at the stride that ends nearest to the stake.
        return lastLoss > 0 && loss + lastLoss / 2 > Math.max(stake, SHORTEST_TURN + move() + headStart);
    }

    /** Starts the steady engine's turn, after HashLife has lost or has wasted {@code nanos} on reaching a limit. */
    void endTrial(long nanos) {
        turnLeft = (long) (TURN_PER_LOSS * (loss + nanos));
        loss = 0;
        lastLoss = 0;
        headStart = 0;
        catchingUp = false;
        speedingUp = false;
        lastGeneration = Double.POSITIVE_INFINITY;
        earlierGeneration = Double.POSITIVE_INFINITY;
        trialNanos = 0;
        nextRecount = 0;
        nextRetiming = FIRST_RETIMING;
    }

    private double job(long remaining) {
        return (double) remaining * steadyGeneration;
    }

    private double stake(long remaining) {
        return (catchingUp || speedingUp ? STAKE_WHEN_CATCHING_UP : STAKE) * job(remaining);
    }

    private double patience() {
        return PATIENCE + worked / TURN_PER_LOSS;
    }

    private double usualGeneration() {
        return USUAL_GENERATION + Math.max(USUAL_CELL_STEP, USUAL_LEAF_STEP * leavesPerCell) * population;
    }

    private double move() {
        return Math.max(USUAL_CELL_MOVE, USUAL_LEAF_MOVE * leavesPerCell) * population * trees;
    }
}
