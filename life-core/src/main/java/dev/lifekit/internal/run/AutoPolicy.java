package dev.lifekit.internal.run;

/**
 * The rules by which AUTO chooses between HashLife and a direct engine, numbered as in the package's essay. Times are in
 * nanoseconds.
 */
final class AutoPolicy {
    /** A step that the direct engine would finish sooner than this gets no trial. */
    private static final double SHORTEST_JOB = 15e6;

    /** A population that is below this share of its lowest value so far is still falling. */
    private static final double FALLING = 0.97;

    /**
     * HashLife may lose this share of the time that the direct engine needs for the rest of the step. Until a pattern has been
     * through its periods once, HashLife is as slow on it as on chaos, so a small share would give up too soon.
     */
    private static final double LOSS_SHARE = 0.4;

    /** However long the step is, HashLife may at first lose only this much, so that chaos is soon handed back. */
    private static final double FIRST_LOSS = 250e6;

    /** HashLife is speeding up if a generation takes it less than this share of what it took two legs before. */
    private static final double SPEEDING_UP = 0.7;

    /** Whatever may turn out to be wasted, such as a failed trial or a count, is kept to about one part in this many. */
    private static final int WORK_PER_WASTE = 8;

    /** The direct engine may have been timed before the JIT compiled it, so a lead that is smaller than this is checked. */
    private static final int SAFE_LEAD = 64;

    private final DirectCost direct;
    private double worked;
    private double lowestPopulation = Double.NaN; // until the first count since an edit
    private long turn = DirectCost.WINDOW;
    private long turnLeft = DirectCost.WINDOW;
    private Trial trial = new Trial(0);

    /** What HashLife has done since it last got the cells. */
    private static final class Trial {
        final double leastAllowed;
        double nanos;
        double loss;
        double lastLoss;
        double nextCheck = FIRST_LOSS / 2;

        /** What a generation took in each of the last three legs, the latest first. */
        final double[] paces = {Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY, Double.POSITIVE_INFINITY};

        Trial(double leastAllowed) {
            this.leastAllowed = leastAllowed;
        }
    }

    AutoPolicy(int stateCount) {
        direct = new DirectCost(stateCount);
    }

    /** Rule 1. Short steps would never give these cells another trial, so HashLife may lose as much as several moves. */
    void startOnHashLife(double cells, double leaves) {
        direct.guess(cells, leaves);
        turnLeft = 0;
        trial = new Trial(WORK_PER_WASTE * direct.move());
    }

    /** Notes that cells were added, so the counts so far say nothing about their future. */
    void cellsAdded() {
        lowestPopulation = Double.NaN;
        turn = DirectCost.WINDOW;
    }

    /** Rule 2: how long the direct engine's next leg is. */
    long directLegNanos() {
        return Math.max(DirectCost.WINDOW, turnLeft);
    }

    /** Records a leg of the direct engine, and tells whether its turn is over with enough left to do for a trial. */
    boolean directRan(long nanos, long generations, long remaining) {
        worked += nanos;
        turnLeft = Math.max(0, turnLeft - nanos);
        direct.measured(nanos, generations);
        return turnLeft == 0 && (double) remaining * direct.generation() > SHORTEST_JOB;
    }

    /** Rule 3. Starts the direct engine's next turn, and tells whether HashLife is to have a trial first. */
    boolean deservesTrial(double cells, long countingNanos, long remaining) {
        boolean first = Double.isNaN(lowestPopulation);
        boolean falling = cells < FALLING * lowestPopulation;
        lowestPopulation = first ? cells : Math.min(lowestPopulation, cells);
        direct.counted(cells);
        turn = Math.max(falling ? 2 * turn : DirectCost.WINDOW, 2 * WORK_PER_WASTE * countingNanos);
        turnLeft = turn;
        boolean longEnough = (double) remaining * direct.typicalGeneration() > SHORTEST_JOB;
        // The moves there and back may use up less than half of the allowance.
        return !first && !falling && longEnough && allowance(remaining) > 5 * direct.move();
    }

    /** Starts a trial. The move to HashLife counts as a loss, and so does the move back that may follow. */
    void moved(long nanos) {
        worked += nanos;
        trial = new Trial(0);
        trial.loss = 2.0 * nanos;
    }

    /** Rule 4: the exponent of the first jump. It is short enough that even chaos cannot lose much in it. */
    int firstJump(long remaining) {
        return Math.getExponent(Math.min(allowance(remaining), cap()) / (2 * SAFE_LEAD) / direct.generation());
    }

    /** Rule 4. A jump is judged only when it is over, so it doubles only while its loss is small beside the allowance. */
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

    /** Rule 6. */
    void recounted(double cells) {
        direct.grewTo(cells);
    }

    /** Rule 6: whether it is time to check the estimate of the direct engine, after a leg that is not yet recorded. */
    boolean wantsCheck(long nanos, double generations, long remaining) {
        boolean endsSoon =
                remaining >= generations && remaining / generations * nanos < 2 * WORK_PER_WASTE * direct.move();
        if (trial.nanos + nanos < trial.nextCheck || endsSoon || !seemsSlower(SAFE_LEAD * nanos, generations)) {
            return false;
        }
        trial.nextCheck = 4 * (trial.nanos + nanos);
        return true;
    }

    /** Rule 6: how long the direct engine may run a copy of the cells, or 0 if the copy would cost too much. */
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

    /** Rule 5. Half of the next leg's loss is counted in, so that the trial ends at the leg that comes nearest to the limit. */
    boolean hashLifeHasLost(long remaining) {
        boolean speedingUp = trial.paces[0] < SPEEDING_UP * trial.paces[2];
        double most = speedingUp ? allowance(remaining) : Math.min(allowance(remaining), cap());
        double least = DirectCost.WINDOW + direct.move() + trial.leastAllowed;
        return trial.lastLoss > 0 && trial.loss + trial.lastLoss / 2 > Math.max(most, least);
    }

    /** Rule 2. Starts the direct engine's turn, after HashLife has lost or has wasted {@code nanos} on a move that failed. */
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
