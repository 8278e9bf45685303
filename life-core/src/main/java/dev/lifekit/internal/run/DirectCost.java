package dev.lifekit.internal.run;

import dev.lifekit.internal.quadtree.Layers;

/**
 * Estimates, in nanoseconds, what a generation costs the direct engine and what it costs to move the cells between
 * engines.
 */
final class DirectCost {
    /**
     * The time of one generation is averaged over the last 2 ms of stepping, because a shorter time cannot be measured
     * well.
     */
    static final long WINDOW = 2_000_000;

    // Typical nanoseconds in a warm JVM, used until there are measurements: the fixed cost of a generation, the cost of
    // stepping one cell, and the cost of moving one cell to another engine.
    private static final double GENERATION = 1000;
    private static final double CELL_STEP = 1;
    private static final double CELL_MOVE = 50;

    /**
     * An engine spends time even on a nearly empty leaf. So estimates assume at least this number of live cells per
     * leaf, on average.
     */
    private static final double CELLS_PER_LEAF = 30;

    private final int bitPlanes;
    private double population;
    private double weightOfCell = 1;
    private double nanos = GENERATION;
    private double generations = 1;

    DirectCost(int stateCount) {
        bitPlanes = Layers.countFor(stateCount);
    }

    double generation() {
        return nanos / generations;
    }

    /**
     * Estimates the nanoseconds of a generation from the population alone. Unlike a measurement, this is right even
     * before the JIT has compiled the engine.
     */
    double typicalGeneration() {
        return GENERATION + CELL_STEP * weightOfCell * population;
    }

    double move() {
        return CELL_MOVE * weightOfCell * population * bitPlanes;
    }

    /**
     * Replaces the measurements with an estimate from the numbers of live cells and leaves. Pass 0 for {@code leaves}
     * if they have not been counted.
     */
    void guess(double cells, double leaves) {
        population = cells;
        weightOfCell = Math.max(1, CELLS_PER_LEAF * leaves / Math.max(1, cells));
        nanos = typicalGeneration();
        generations = 1;
    }

    /**
     * Adds a measurement to the average time of a generation. Earlier measurements lose weight, so that the average
     * covers about the last {@link #WINDOW} nanoseconds of stepping.
     */
    void measured(long newNanos, long newGenerations) {
        double kept = Math.min(1, Math.max(0, WINDOW - newNanos) / nanos);
        nanos = kept * nanos + Math.max(1, newNanos);
        generations = kept * generations + Math.max(1, newGenerations);
    }

    /**
     * Records the number of live cells. It is used to estimate the time of a generation, and of moving the cells to
     * another engine.
     */
    void counted(double cells) {
        population = cells;
        weightOfCell = 1;
    }

    /**
     * Scales the estimated time of a generation to a new population, which was reached while HashLife had the cells.
     */
    void grewTo(double cells) {
        double before = typicalGeneration();
        population = cells;
        nanos *= typicalGeneration() / before;
    }
}
