package dev.lifekit.internal.run;

/**
 * The rules by which AUTO chooses between HashLife and a direct engine, numbered as in {@code package-info.java}. Times
 * are in nanoseconds.
 */
final class AutoPolicy {
    /** HashLife is not tried on a step that the direct engine would finish in fewer nanoseconds than this. */
    private static final double SHORTEST_JOB = 15e6;

    /**
     * A population counts as still falling if it is below this share of the lowest earlier count. HashLife is not tried
     * until the fall ends.
     */
    private static final double FALLING = 0.97;

    /**
     * HashLife is given up once it is behind the direct engine by this share of the time that the direct engine would
     * need for the rest of the step. The share is large because HashLife is slow until the pattern starts to repeat.
     */
    private static final double LOSS_SHARE = 0.4;

    /**
     * When HashLife is first tried, it may fall about this many nanoseconds behind the direct engine. This limit is the
     * same for steps of any length, so a chaotic pattern, on which HashLife is slow, wastes little time.
     */
    private static final double FIRST_LOSS = 250e6;

    /**
     * HashLife counts as speeding up if its time per generation has fallen, within two legs, to less than this share of
     * the earlier time.
     */
    private static final double SPEEDING_UP = 0.7;

    /**
     * The ratio that we aim for between the time of useful work and the time that may be wasted, for example on trying
     * HashLife or on counting the cells.
     */
    private static final int WORK_PER_WASTE = 8;

    /**
     * If HashLife seems faster by less than this factor, the direct engine is timed again. Its first timing may have
     * been before the JIT compiled it.
     */
    private static final int SAFE_LEAD = 64;

    private final DirectCost direct;
    private double worked;
    /** The lowest population that was counted since cells were last added, or NaN before the first count. */
    private double lowestPopulation = Double.NaN;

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
     * Notes that the cells start on HashLife (rule 1 in {@code package-info.java}). HashLife may then fall further
     * behind the direct engine than usual before it is given up. Giving up too early is costly, because HashLife is
     * tried again only in a long step.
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
     * Records the time of a leg of the direct engine. Returns true if it is time to consider HashLife again, and enough
     * of the step is left for that.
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
        // Try HashLife only if moving the cells there and back is cheap compared with the rest of the step.
        return !first && !falling && longEnough && allowance(remaining) > 5 * direct.move();
    }

    /**
     * Starts timing HashLife. {@code nanos} is the time that moving the cells to it took. HashLife starts twice that
     * far behind the direct engine, to allow for a move back as well.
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
     * Whether HashLife's next jump may be twice as long as the last (rule 4 in {@code package-info.java}). The time of
     * a jump cannot be predicted, so jumps grow only while they lose little time against the direct engine.
     */
    boolean allowsLongerJump(long remaining) {
        return WORK_PER_WASTE * trial.lastLoss < allowance(remaining);
    }

    /** Returns the nanoseconds that one leg of HashLife may take, in a step that has a deadline. */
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
     * Whether to measure the direct engine's speed again, on a copy of the cells, while HashLife is in use (rule 6 in
     * {@code package-info.java}). HashLife has just run {@code generations} in {@code nanos}. Call this before passing
     * those to {@link #hashLifeRan}.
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
     * Returns the nanoseconds to spend on measuring the direct engine's speed on a copy of the cells, or 0 if that is
     * not worth the cost (rule 6 in {@code package-info.java}).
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
     * Whether HashLife is so far behind the direct engine that the cells should move back (rule 5 in
     * {@code package-info.java}). This is asked only between legs, so on average HashLife would be stopped half a leg
     * too late. To correct that, it counts as further behind by half of the time that it lost in the last leg.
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
