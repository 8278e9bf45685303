package dev.lifekit.internal.auto;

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

    /** A job shorter than this is not worth a trial. */
    private static final double SHORTEST_JOB = 15e6;

    /** A trial may lose this share of the time that the steady engine needs for the rest of the step. */
    private static final double STAKE = 1.0 / 8;

    /** However long the step, chaos at its start is soon handed back: after this, plus a share of the time so far. */
    private static final double PATIENCE = 250e6;

    private static final int TURN_PER_LOSS = 4;

    // Rough costs in a warm JVM. They stand in until there are measurements, and keep a cold JVM from misleading us.
    private static final double USUAL_GENERATION = 1000;
    private static final double USUAL_CELL_STEP = 1;
    private static final double USUAL_CELL_MOVE = 50;

    private double steadyGeneration = Double.NaN;
    private double population;
    private double worked;
    private double loss;
    private long turnLeft = SHORTEST_TURN;

    /** Forgets the steady engine's speed, since HashLife starts with cells that the other has never stepped. */
    void assume(double cells) {
        population = cells;
        steadyGeneration = usualGeneration();
        loss = 0;
    }

    /** How long the steady engine is to run before it is judged again. */
    long steadySlice() {
        return Math.max(SHORTEST_TURN, Math.max(turnLeft, (long) (worked / 8)));
    }

    /** How long HashLife is to run, in a step with a deadline, before it is judged again. */
    long hashLifeSlice() {
        return (long) Math.max(PATIENCE, worked);
    }

    /** Records a slice of the steady engine, and tells whether its turn is over. */
    boolean steadyRan(long nanos, long generations) {
        worked += nanos;
        turnLeft -= nanos;
        steadyGeneration = (double) nanos / Math.max(1, generations);
        return turnLeft <= 0;
    }

    /** Ends the steady engine's turn, and tells whether HashLife is to have the next. */
    boolean deservesTrial(double cells, long remaining) {
        population = cells;
        loss = 0;
        turnLeft = steadySlice();
        double job = (double) remaining * steadyGeneration;
        return (double) remaining * usualGeneration() > SHORTEST_JOB && job > SHORTEST_JOB && STAKE * job > move();
    }

    /** Whether HashLife seems to have been the slower, unless the pattern has grown. */
    boolean seemsSlow(long nanos, double generations) {
        return nanos > generations * steadyGeneration;
    }

    /** Takes it that the steady engine's time follows the population. */
    void recount(double cells) {
        double before = usualGeneration();
        population = cells;
        steadyGeneration *= usualGeneration() / before;
    }

    void hashLifeRan(long nanos, double generations) {
        worked += nanos;
        loss = Math.max(0, loss + nanos - generations * steadyGeneration);
    }

    boolean hashLifeHasLost(long remaining) {
        double stake = Math.min(STAKE * (double) remaining * steadyGeneration, PATIENCE + worked / TURN_PER_LOSS);
        return loss > Math.max(stake, SHORTEST_TURN + move());
    }

    /** Starts the steady engine's turn, after HashLife has lost or has wasted {@code nanos} on reaching a limit. */
    void endTrial(long nanos) {
        turnLeft = (long) (TURN_PER_LOSS * (loss + nanos));
        loss = 0;
    }

    private double usualGeneration() {
        return USUAL_GENERATION + USUAL_CELL_STEP * population;
    }

    private double move() {
        return USUAL_CELL_MOVE * population;
    }
}
