package dev.lifekit.bench.race;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.DoubleSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Compares the speed of BIT_PARALLEL with the C program {@code baseline.c}, and with itself under other rules, boards
 * and numbers of threads. It runs the first 1,000 generations of soups of density 50%.
 *
 * <pre>
 * java [--add-modules jdk.incubator.vector] [-Druns=3] -cp benchmarks.jar dev.lifekit.bench.race.BoardRace [REGEX]
 * </pre>
 *
 * <p>The regular expression selects comparisons by name. Only the stepping is timed, and LifeKit is told not to skip
 * generations when a soup starts to repeat.
 */
public final class BoardRace {
    private static final int GENERATIONS = 1000;
    private static final int RANDOM_RULES = 3;

    private BoardRace() {}

    /** Runs each selected comparison, and prints the two speeds and their ratio. */
    public static void main(String[] args) throws IOException {
        Baseline baseline = new Baseline();
        DoubleSupplier conway = square(1024, LifeRule.CONWAY, 1);
        List<Duel> duels = new ArrayList<>();
        for (int side : List.of(1024, 4096, 16384)) {
            duels.add(new Duel(
                    "native: " + side + " against baseline.c",
                    square(side, LifeRule.CONWAY, 1),
                    () -> baseline.rate(side, GENERATIONS)));
        }
        for (int side : List.of(256, 4096, 16384)) {
            duels.add(new Duel(
                    "threads: " + side + ", two against one",
                    square(side, LifeRule.CONWAY, 2),
                    square(side, LifeRule.CONWAY, 1)));
        }
        duels.add(new Duel("threads: 2048 on the plane, two against one", plane(2048, 2), plane(2048, 1)));
        for (Topology screen : List.of(Topology.bounded(1920, 1080), Topology.torus(1920, 1080))) {
            duels.add(new Duel(
                    "frames: " + screen + " by step() against 1024",
                    rate(Universe.builder().topology(screen), 1920, 1080, 1),
                    conway));
        }
        for (LifeRule rule : rules()) {
            duels.add(new Duel("rules: " + rule + " against Conway", square(1024, rule, 1), conway));
        }
        Universe sample = Universe.builder().backend(Backend.BIT_PARALLEL).build();
        System.out.println(sample.kernel() + " kernel: " + sample.kernelReason());
        Duel.runAll(duels, "billions of cells a second", args);
    }

    private static List<LifeRule> rules() {
        Random random = new Random(1);
        List<LifeRule> rules = new ArrayList<>(List.of(LifeRule.HIGHLIFE, LifeRule.DAY_AND_NIGHT));
        for (int i = 0; i < RANDOM_RULES; i++) {
            rules.add(LifeRule.of(someCounts(1, random), someCounts(0, random)));
        }
        return rules;
    }

    private static Set<Integer> someCounts(int lowest, Random random) {
        return IntStream.rangeClosed(lowest, 8)
                .filter(count -> random.nextBoolean())
                .boxed()
                .collect(Collectors.toSet());
    }

    private static DoubleSupplier square(int side, LifeRule rule, int threads) {
        return rate(
                Universe.builder()
                        .topology(Topology.torus(side, side))
                        .rule(rule)
                        .threads(threads),
                side,
                side,
                GENERATIONS);
    }

    private static DoubleSupplier plane(int side, int threads) {
        return rate(Universe.builder().threads(threads), side, side, GENERATIONS);
    }

    private static DoubleSupplier rate(Universe.Builder builder, int width, int height, int eachStep) {
        return () -> {
            Universe universe = builder.backend(Backend.BIT_PARALLEL)
                    .skipCycles(false)
                    .pattern(Pattern.random(width, height, 0.5, 1))
                    .build();
            double seconds = Stopwatch.seconds(() -> {
                while (universe.generation() < GENERATIONS) {
                    universe.step(eachStep);
                }
            });
            return 1e-9 * width * height * GENERATIONS / seconds;
        };
    }
}
