package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Finds the generation at which the universe of an {@link AshSearch} settled, without running it again from the start.
 * It records the recent populations, which show roughly when that was, and a few checkpoints (copies of the universe)
 * to replay from.
 */
final class Replay {
    private record Sample(long time, long population) {}

    private record Checkpoint(long time, Driver universe) {}

    private static final int SAMPLES_KEPT = 64;
    private static final int CHECKPOINTS_KEPT = 2;

    /** The fewest generations between two copies of the universe. A copy costs about as much as 100 generations. */
    private static final int LEAST_INTERVAL = 10 * AshSearch.SAMPLE_INTERVAL;

    private final AshSearch search;
    private final Checkpoint origin;
    private final Budget budget;
    private final Deque<Sample> samples = new ArrayDeque<>();
    private final Deque<Checkpoint> checkpoints = new ArrayDeque<>();
    private long nextCheckpoint = LEAST_INTERVAL;

    /** Starts to record a search. {@code origin} is the searched universe at time 0, and must not be changed. */
    Replay(AshSearch search, Driver origin, Budget budget) {
        this.search = search;
        this.origin = new Checkpoint(0, origin);
        this.budget = budget;
    }

    /** Records the population at the search's present generation, and copies the universe if a checkpoint is due. */
    void record() {
        long time = search.elapsed();
        if (samples.size() == SAMPLES_KEPT) {
            samples.removeLast();
        }
        samples.addFirst(new Sample(time, search.population()));
        // A checkpoint only saves time, so none is taken unless most of the memory is free.
        if (time >= nextCheckpoint && budget.held() < budget.available() / 8) {
            nextCheckpoint = time + Math.max(LEAST_INTERVAL, time / 8);
            if (checkpoints.size() == CHECKPOINTS_KEPT) {
                checkpoints.removeLast().universe.close();
            }
            checkpoints.addFirst(new Checkpoint(time, search.universe().copy(budget)));
        }
    }

    /** Returns the generation at which the universe settled into the ash that {@code parts} describes. */
    long onsetOf(List<Part> parts) {
        long unsettled = samples.stream()
                .filter(sample -> sample.population != Part.populationAt(parts, sample.time - search.elapsed()))
                .mapToLong(Sample::time)
                .findFirst()
                .orElse(0);
        Checkpoint start = checkpoints.stream()
                .filter(checkpoint -> checkpoint.time <= unsettled)
                .findFirst()
                .orElse(origin);
        return search.onset(scope -> Universes.after(start.universe, unsettled - start.time, scope), unsettled, parts);
    }
}
