package dev.lifekit.bench.race;

import dev.lifekit.Backend;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;

/**
 * Measures how much slower AUTO is than the best backend, on the patterns in {@code workloads.tsv} and on dense soups.
 * The target is at most 1.5 times the time of the best backend, plus 50 ms. The arguments are those of
 * {@link GollyRace}, and names that start with {@code soup/} select the soups.
 */
public final class AutoRace {
    private static final double FACTOR = 1.5;
    private static final double GRACE_SECONDS = 0.05;

    private record Row(String name, Function<Backend, Universe.Builder> setUp, long generations, boolean plane) {}

    private record Result(double seconds, long population, Backend last) {}

    private AutoRace() {}

    /**
     * Prints the times for each pattern, and exits with status 1 if AUTO was too far behind the best backend on any.
     */
    public static void main(String[] args) throws IOException, InterruptedException, ExecutionException {
        java.util.regex.Pattern filter = java.util.regex.Pattern.compile(args.length > 0 ? args[0] : "");
        List<Row> rows = new ArrayList<>();
        for (Workload workload : Workload.matching(filter)) {
            rows.add(new Row(workload.name(), workload::load, workload.generations(), true));
        }
        for (Row soup : List.of(
                soup(256, "plane", 100_000),
                soup(1024, "plane", 10_000),
                soup(4096, "plane", 1000),
                soup(4096, "torus:4096x4096", 1000))) {
            if (filter.matcher(soup.name()).find()) {
                rows.add(soup);
            }
        }
        System.out.printf(
                "%-38s %8s %12s %9s %6s  %s%n", "row", "AUTO s", "BIT_PARALLEL", "HASHLIFE", "ratio", "ends on");
        ExecutorService runner = Executors.newSingleThreadExecutor();
        boolean met = true;
        try {
            for (Row row : rows) {
                met &= race(row, runner);
            }
        } finally {
            runner.shutdown();
        }
        System.exit(met ? 0 : 1);
    }

    private static Row soup(int side, String topology, long generations) {
        Pattern cells = Pattern.random(side, side, 0.5, 1);
        Topology where = Topology.parse(topology);
        return new Row(
                "soup/" + side + " " + topology + " " + generations,
                backend -> Universe.builder().topology(where).pattern(cells).backend(backend),
                generations,
                where.isPlane());
    }

    private static boolean race(Row row, ExecutorService runner) throws InterruptedException, ExecutionException {
        Stopwatch.warmUp(() -> run(row, Backend.AUTO));
        Result auto = run(row, Backend.AUTO);
        // Stop timing a backend once it is clearly slower than AUTO, because some would take years to finish.
        double cutOff = FACTOR * auto.seconds() + GRACE_SECONDS;
        double[] autos = new double[Stopwatch.RUNS];
        double[] tiles = new double[Stopwatch.RUNS];
        double[] hashes = new double[Stopwatch.RUNS];
        for (int i = 0; i < Stopwatch.RUNS; i++) {
            autos[i] = run(row, Backend.AUTO).seconds();
            tiles[i] = rival(row, Backend.BIT_PARALLEL, cutOff, auto, runner);
            hashes[i] = row.plane() ? rival(row, Backend.HASHLIFE, cutOff, auto, runner) : Double.POSITIVE_INFINITY;
        }
        double ours = Stopwatch.median(autos);
        double best = Math.min(Stopwatch.median(tiles), Stopwatch.median(hashes));
        boolean met = ours <= FACTOR * best + GRACE_SECONDS;
        System.out.printf(
                "%-38s %8.3f %12s %9s %6s  %s%s%n",
                row.name(),
                ours,
                show(Stopwatch.median(tiles)),
                row.plane() ? show(Stopwatch.median(hashes)) : "-",
                Double.isInfinite(best) ? "< 1" : String.format("%.2f", ours / best),
                auto.last(),
                met ? "" : "  MISSED");
        return met;
    }

    private static String show(double seconds) {
        return Double.isInfinite(seconds) ? "slower" : String.format("%.3f", seconds);
    }

    /**
     * Returns the seconds that a backend takes, or infinity if it runs past {@code cutOff} seconds or reaches a limit.
     */
    private static double rival(Row row, Backend backend, double cutOff, Result auto, ExecutorService runner)
            throws InterruptedException, ExecutionException {
        Future<Result> future = runner.submit(() -> run(row, backend));
        try {
            Result result = future.get((long) (cutOff * 1e9), TimeUnit.NANOSECONDS);
            if (result.population() != auto.population()) {
                throw new IllegalStateException(backend + " and AUTO disagree on " + row.name());
            }
            return result.seconds();
        } catch (TimeoutException tooSlow) {
            future.cancel(true);
            runner.submit(() -> {}).get(); // waits until the cancelled run has really stopped
            return Double.POSITIVE_INFINITY;
        } catch (ExecutionException e) {
            if (e.getCause() instanceof LimitExceededException) {
                return Double.POSITIVE_INFINITY;
            }
            throw e;
        }
    }

    private static Result run(Row row, Backend backend) {
        long start = System.nanoTime();
        Universe universe = row.setUp().apply(backend).build();
        universe.step(row.generations());
        long population = universe.population();
        return new Result((System.nanoTime() - start) / 1e9, population, universe.backend());
    }
}
