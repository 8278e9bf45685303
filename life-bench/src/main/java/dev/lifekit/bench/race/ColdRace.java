package dev.lifekit.bench.race;

import dev.lifekit.Backend;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Races whole {@code ./life} commands, JVM included, against {@code bgolly} on the patterns of {@link GollyRace}. The
 * command chooses its own backend, and has one thread.
 *
 * <pre>
 * java [-Druns=3] [-Dgolly.patterns=FOLDER] -cp benchmarks.jar dev.lifekit.bench.race.ColdRace [REGEX [FOLDER]]
 * </pre>
 */
public final class ColdRace {
    private static final Pattern POPULATION = Pattern.compile("population=(\\d+)");

    private ColdRace() {}

    /**
     * Prints the times of Golly and of LifeKit for each pattern. The working directory must be the root of a checkout.
     */
    public static void main(String[] args) throws IOException, InterruptedException {
        // Run ./life once before timing it, because its first run may have to compile the project.
        life("glider", 0, Backend.AUTO);
        System.out.printf("%-38s %9s %9s %7s%n", "row", "Golly s", "ours s", "ratio");
        Pattern filter = Pattern.compile(args.length > 0 ? args[0] : "");
        Optional<Path> hugeFolder = args.length > 1 ? Optional.of(Path.of(args[1])) : Optional.empty();
        for (Workload workload : Workload.matching(filter, hugeFolder)) {
            if (workload.step() == workload.generations()) {
                race(workload);
            }
        }
    }

    private static void race(Workload workload) throws IOException, InterruptedException {
        double[] theirs = new double[Stopwatch.RUNS];
        double[] ours = new double[Stopwatch.RUNS];
        for (int i = 0; i < Stopwatch.RUNS; i++) {
            theirs[i] = Bgolly.run(workload).seconds();
            ours[i] = Stopwatch.seconds(() ->
                    workload.check("LifeKit", life(workload.file().toString(), workload.generations(), Backend.AUTO)));
        }
        double their = Stopwatch.median(theirs);
        double our = Stopwatch.median(ours);
        System.out.printf("%-38s %9.3f %9.3f %7.2f%n", workload.name(), their, our, their / our);
    }

    /** Runs {@code ./life} on a pattern, and returns the population that it prints. */
    static long life(String pattern, long generations, Backend backend) {
        try {
            Process life = new ProcessBuilder(
                            "./life",
                            pattern,
                            Long.toString(generations),
                            "--summary",
                            "--threads=1",
                            "--backend=" + backend)
                    .redirectErrorStream(true)
                    .start();
            String output = new String(life.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            Matcher population = POPULATION.matcher(output);
            if (!population.find()) {
                throw new IOException("./life printed " + output);
            }
            return Long.parseLong(population.group(1));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
