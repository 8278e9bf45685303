package dev.lifekit.bench.race;

import dev.lifekit.Backend;
import dev.lifekit.Universe;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Races LifeKit against {@code bgolly}: BIT_PARALLEL against QuickLife on the {@code plane} rows of {@code workloads.tsv},
 * and HASHLIFE against HashLife on the {@code hashlife} rows. A wrong population from either ends the race.
 *
 * <pre>
 * java [-Druns=3] [-Dgolly.patterns=FOLDER] -cp benchmarks.jar dev.lifekit.bench.race.GollyRace [REGEX]
 * </pre>
 *
 * <p>The regular expression picks rows by {@code suite/file name}. We are timed from reading the file to the population, on
 * one thread of a warmed JVM, with a new universe each time and no cycle skipping.
 */
public final class GollyRace {
    private GollyRace() {}

    /** Prints a line for each row, and the geometric mean for each suite. */
    public static void main(String[] args) throws IOException, InterruptedException {
        System.out.printf("%-38s %9s %9s %7s %8s %8s%n", "row", "Golly s", "ours s", "ratio", "Golly MB", "heap MB");
        Map<String, List<Double>> ratios = new LinkedHashMap<>();
        for (Workload workload : Workload.matching(Pattern.compile(args.length > 0 ? args[0] : ""))) {
            ratios.computeIfAbsent(workload.suite(), suite -> new ArrayList<>()).add(race(workload));
        }
        ratios.forEach((suite, all) -> System.out.printf(
                "%s: %.2f times Golly's speed, as the geometric mean of %d rows%n",
                suite, Math.exp(all.stream().mapToDouble(Math::log).sum() / all.size()), all.size()));
    }

    private static double race(Workload workload) throws IOException, InterruptedException {
        long heap = heapHolding(run(workload));
        Stopwatch.warmUp(() -> run(workload));
        double[] theirs = new double[Stopwatch.RUNS];
        double[] ours = new double[Stopwatch.RUNS];
        long resident = 0;
        for (int i = 0; i < Stopwatch.RUNS; i++) {
            Bgolly golly = Bgolly.run(workload);
            theirs[i] = golly.seconds();
            resident = Math.max(resident, golly.residentBytes());
            ours[i] = Stopwatch.seconds(() -> run(workload));
        }
        double ratio = Stopwatch.median(theirs) / Stopwatch.median(ours);
        System.out.printf(
                "%-38s %9.3f %9.3f %7.2f %8d %8d%n",
                workload.name(), Stopwatch.median(theirs), Stopwatch.median(ours), ratio, resident >> 20, heap >> 20);
        return ratio;
    }

    private static Universe run(Workload workload) {
        Universe universe = workload.load(workload.isForHashLife() ? Backend.HASHLIFE : Backend.BIT_PARALLEL)
                .skipCycles(false)
                .build();
        universe.step(workload.generations());
        workload.check("LifeKit", universe.population());
        return universe;
    }

    /** The whole heap in use, once all but the universe has been collected. */
    private static long heapHolding(Universe universe) {
        try {
            System.gc();
            return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        } finally {
            Reference.reachabilityFence(universe);
        }
    }
}
