package dev.lifekit.bench.race;

import dev.lifekit.Backend;
import dev.lifekit.Universe;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.ref.Reference;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * Compares the speed of LifeKit with Golly's {@code bgolly}, on the patterns in {@code workloads.tsv}. That file groups
 * them into suites. The suite {@code plane} races BIT_PARALLEL against Golly's QuickLife. The others race HASHLIFE (or
 * AUTO, in the suite {@code streams}) against Golly's HashLife. A wrong population stops the race.
 *
 * <pre>
 * java [-Druns=3] [-Dthreads=2] [-Dgolly.patterns=FOLDER] -cp benchmarks.jar dev.lifekit.bench.race.GollyRace [REGEX [FOLDER]]
 * </pre>
 *
 * <p>REGEX selects patterns by {@code suite/file name}. The suites {@code huge}, {@code streams} and {@code viewer} use
 * patterns from the gol_engines project, and run only if the last argument names their folder.
 *
 * <p>LifeKit is timed from reading the pattern until it has counted the population, on one thread of a warmed JVM. Each
 * run has a new universe, built with {@code skipCycles(false)}. With {@code -Dthreads}, a last column gives our speed
 * on that many threads as a multiple of our speed on one.
 */
public final class GollyRace {
    private static final int THREADS = Integer.getInteger("threads", 1);

    /** With {@code -Dauto=true}, LifeKit chooses its own backend for every pattern, as it does by default. */
    private static final boolean AUTO = Boolean.getBoolean("auto");

    private GollyRace() {}

    /**
     * Prints the times of Golly and of LifeKit for each pattern, and the geometric mean of the speed ratios for each
     * suite of patterns.
     */
    public static void main(String[] args) throws IOException, InterruptedException {
        if (THREADS > 1 && Stopwatch.CPU_TIME) {
            throw new IllegalArgumentException("-DcpuTime sees only one thread, so it cannot time -Dthreads");
        }
        System.out.printf("%-38s %9s %9s %7s %8s %8s", "row", "Golly s", "ours s", "ratio", "Golly MB", "heap MB");
        System.out.println(THREADS > 1 ? " " + THREADS + " threads" : "");
        Pattern filter = Pattern.compile(args.length > 0 ? args[0] : "");
        Optional<Path> hugeFolder = args.length > 1 ? Optional.of(Path.of(args[1])) : Optional.empty();
        Map<String, List<Double>> ratios = new LinkedHashMap<>();
        for (Workload workload : Workload.matching(filter, hugeFolder)) {
            ratios.computeIfAbsent(workload.suite(), suite -> new ArrayList<>()).add(race(workload));
        }
        ratios.forEach((suite, all) -> System.out.printf(
                "%s: %.2f times Golly's speed, as the geometric mean of %d rows%n",
                suite, Math.exp(all.stream().mapToDouble(Math::log).sum() / all.size()), all.size()));
    }

    private static double race(Workload workload) throws IOException, InterruptedException {
        long heap = heapHolding(run(workload, 1));
        Stopwatch.warmUp(() -> run(workload, THREADS));
        double[] theirs = new double[Stopwatch.RUNS];
        double[] ours = new double[Stopwatch.RUNS];
        double[] threaded = new double[Stopwatch.RUNS];
        long resident = 0;
        for (int i = 0; i < Stopwatch.RUNS; i++) {
            Bgolly golly = Bgolly.run(workload);
            theirs[i] = golly.seconds();
            resident = Math.max(resident, golly.residentBytes());
            ours[i] = Stopwatch.seconds(() -> run(workload, 1));
            threaded[i] = THREADS > 1 ? Stopwatch.seconds(() -> run(workload, THREADS)) : ours[i];
        }
        double ratio = Stopwatch.median(theirs) / Stopwatch.median(ours);
        System.out.printf(
                "%-38s %9.3f %9.3f %7.2f %8d %8d",
                workload.name(), Stopwatch.median(theirs), Stopwatch.median(ours), ratio, resident >> 20, heap >> 20);
        System.out.println(THREADS > 1 ? " %9.2f".formatted(Stopwatch.median(ours) / Stopwatch.median(threaded)) : "");
        return ratio;
    }

    private static Universe run(Workload workload, int threads) {
        Universe universe = workload.load(AUTO ? Backend.AUTO : workload.backend())
                .skipCycles(false)
                .threads(threads)
                .build();
        while (universe.generation() < workload.generations()) {
            universe.step(workload.step());
        }
        workload.check("LifeKit", universe.population());
        return universe;
    }

    /** Returns the bytes of heap in use after a garbage collection, during which the universe is kept alive. */
    private static long heapHolding(Universe universe) {
        try {
            System.gc();
            return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
        } finally {
            Reference.reachabilityFence(universe);
        }
    }
}
