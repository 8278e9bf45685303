package dev.lifekit.internal.run;

/**
 * The rules by which AUTO chooses between HashLife and a direct engine, numbered as in {@code package-info.java}. Times
 * are in nanoseconds.
 */
final class AutoPolicy {
    /** HashLife is not tried on a step that the direct engine would finish in fewer nanoseconds than this. */
    private static final double SHORTEST_JOB = 15e6;

    /** A population that is below this share of its lowest value so far is still falling. */
    private static final double FALLING = 0.97;

    /**
     * HashLife may fall behind the direct engine by this share of the time that the direct engine needs for the rest of
     * the step. Until a pattern has been through its periods once, HashLife is as slow on it as on a chaotic pattern,
     * so with a small share we would give up too soon.
     */
    private static final double LOSS_SHARE = 0.4;

    /**
     * The nanoseconds by which HashLife may at first fall behind the direct engine, however long the step is. So a
     * chaotic pattern soon returns to the direct engine.
     */
    private static final double FIRST_LOSS = 250e6;

    /** HashLife is speeding up if a generation takes it less than this share of what it took two legs before. */
    private static final double SPEEDING_UP = 0.7;

    /**
     * Useful work should take about this factor more time than work that may be wasted, such as trying HashLife without
     * success or counting the cells.
     */
    private static final int WORK_PER_WASTE = 8;

    /**
     * If HashLife seems faster by less than this factor, the direct engine is timed again. Its first timing may have
     * been before the JIT compiled it.
     */
    private static final int SAFE_LEAD = 64;

    private final DirectCost direct;
    private double worked;
    private double lowestPopulation = Double.NaN; // until the first count since an edit
    private long turn = DirectCost.WINDOW;
    private long turnLeft = DirectCost.WINDOW;
    private Trial trial = new Trial(0);

    /** The timings of HashLife since the cells were last moved to it. */
    private static final class Trial {
        final double leastAllowed;
        double nanos;
        double loss;
        double lastLoss;
        double nextCheck = FIRST_LOSS / 2;

        /** The nanoseconds for one generation in each of the last three legs, the latest first. */
        final double[] paces = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};

        Trial(double leastAllowed) {
            this.leastAllowed = leastAllowed;
        }
    }

    AutoPolicy(int stateCount) {
        direct = new DirectCost(stateCount);
    }

    /**
     * Notes that the cells start on HashLife (rule 1 in {@code package-info.java}). If they left it, short steps would
     * never bring them back. So HashLife may fall behind by the time of several moves between engines.
     */
    void startOnHashLife(double cells, double leaves) {
        direct.guess(cells, leaves);
        turnLeft = 0;
        trial = new Trial(WORK_PER_WASTE * direct.move());
    }

    /** Notes that cells were added, so earlier populations no longer show whether the population is falling. */
    void cellsAdded() {
        lowestPopulation = Double.NaN;
        turn = DirectCost.WINDOW;
    }

    /** Returns the nanoseconds that the direct engine's next leg may take (rule 2 in {@code package-info.java}). */
    long directLegNanos() {
        return Math.max(DirectCost.WINDOW, turnLeft);
    }

    /**
     * Records a leg of the direct engine. Returns true if that engine has run for its allotted time, and the rest of
     * the step is long enough to try HashLife on.
     */
    boolean directRan(long nanos, long generations, long remaining) {
        worked += nanos;
        turnLeft = Math.max(0, turnLeft - nanos);
        direct.measured(nanos, generations);
        return turnLeft == 0 && (double) remaining * direct.generation() > SHORTEST_JOB;
    }

    /**
     * Returns whether to try HashLife now, and sets how long the direct engine runs before this is asked again (rule 3
     * in {@code package-info.java}).
     */
    boolean deservesTrial(double cells, long countingNanos, long remaining) {
        boolean first = Double.isNaN(lowestPopulation);
        boolean falling = cells < FALLING * lowestPopulation;
        lowestPopulation = first ? cells : Math.min(lowestPopulation, cells);
        direct.counted(cells);
        turn = Math.max(falling ? 2 * turn : DirectCost.WINDOW, 2 * WORK_PER_WASTE * countingNanos);
        turnLeft = turn;
        boolean longEnough = (double) remaining * direct.typicalGeneration() > SHORTEST_JOB;
        // Moving the cells to HashLife and back must take less than half of the time that may be wasted on trying it.
        return !first && !falling && longEnough && allowance(remaining) > 5 * direct.move();
    }

    /**
     * Starts timing HashLife, after moving the cells to it took {@code nanos}. That time counts against HashLife twice,
     * to allow for the move back that may follow.
     */
    void moved(long nanos) {
        worked += nanos;
        trial = new Trial(0);
        trial.loss = 2.0 * nanos;
    }

    /**
     * Returns k such that HashLife's first jump is 2^k generations (rule 4 in {@code package-info.java}). The jump is
     * so short that it wastes little time even on a chaotic pattern.
     */
    int firstJump(long remaining) {
        return Math.getExponent(Math.min(allowance(remaining), cap()) / (2 * SAFE_LEAD) / direct.generation());
    }

    /**
     * Whether HashLife's next jump may be twice as long (rule 4 in {@code package-info.java}). A jump's time is known
     * only when it is over, so the last jump must have wasted only a small part of the time that HashLife may waste.
     */
    boolean allowsLongerJump(long remaining) {
        return WORK_PER_WASTE * trial.lastLoss < allowance(remaining);
    }

    /** How long a leg of HashLife is in a step with a deadline. */
    long hashLifeLegNanos() {
        return (long) Math.max(FIRST_LOSS, trial.nanos);
    }

    boolean seemsSlower(long nanos, double generations) {
        return nanos > generations * direct.generation();
    }

    /** Scales the estimate of the direct engine's time to a new population (rule 6 in {@code package-info.java}). */
    void recounted(double cells) {
        direct.grewTo(cells);
    }

    /**
     * Whether to time the direct engine again while HashLife has the cells (rule 6 in {@code package-info.java}).
     * {@code nanos} and {@code generations} are those of a HashLife leg that is not yet recorded.
     */
    boolean wantsCheck(long nanos, double generations, long remaining) {
        boolean endsSoon =
                remaining >= generations && remaining / generations * nanos < 2 * WORK_PER_WASTE * direct.move();
        if (trial.nanos + nanos < trial.nextCheck || endsSoon || !seemsSlower(SAFE_LEAD * nanos, generations)) {
            return false;
        }
        trial.nextCheck = 4 * (trial.nanos + nanos);
        return true;
    }

    /**
     * Returns how long the direct engine may be timed on a copy of the cells, or 0 if the copy is not worth its cost
     * (rule 6 in {@code package-info.java}).
     */
    long checkNanos(long nanos, double generations, long nanosLeft) {
        double affordable = Math.min((trial.nanos + nanos) / (2 * WORK_PER_WASTE), nanosLeft / 2.0);
        return seemsSlower(SAFE_LEAD * nanos, generations) && direct.move() < affordable ? (long) affordable : 0;
    }

    void checked(long nanos, long generations) {
        direct.measured(nanos, generations);
    }

    void hashLifeRan(long nanos, double generations) {
        worked += nanos;
        trial.nanos += nanos;
        trial.lastLoss = nanos - generations * direct.generation();
        trial.loss = Math.max(0, trial.loss + trial.lastLoss);
        System.arraycopy(trial.paces, 0, trial.paces, 1, 2);
        trial.paces[0] = nanos / Math.max(1, generations);
    }

    /**
     * Whether HashLife has fallen so far behind the direct engine that the cells should move back (rule 5 in
     * {@code package-info.java}). Half of the time that the next leg is expected to waste is included, so that HashLife
     * stops after the leg that ends nearest to the limit.
     */
    boolean hashLifeHasLost(long remaining) {
        boolean speedingUp = trial.paces[0] < SPEEDING_UP * trial.paces[2];
        double most = speedingUp ? allowance(remaining) : Math.min(allowance(remaining), cap());
        double least = DirectCost.WINDOW + direct.move() + trial.leastAllowed;
        return trial.lastLoss > 0 && trial.loss + trial.lastLoss / 2 > Math.max(most, least);
    }

    /**
     * Sets how long the direct engine runs before HashLife is tried again (rule 2 in {@code package-info.java}). It is
     * called when HashLife has proved too slow, or when a move to it has failed after {@code nanos}.
     */
    void endTrial(long nanos) {
        turnLeft = (long) (WORK_PER_WASTE * (trial.loss + nanos));
        trial = new Trial(0);
    }

    private double allowance(long remaining) {
        return LOSS_SHARE * (double) remaining * direct.generation();
    }

    private double cap() {
        return FIRST_LOSS + worked / WORK_PER_WASTE;
    }
}
