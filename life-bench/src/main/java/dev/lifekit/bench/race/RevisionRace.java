package dev.lifekit.bench.race;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.ProcessBuilder.Redirect;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * Races this build against any git revision, on the benchmarks of {@link Contestant}. Run it from the root of a
 * checkout.
 *
 * <pre>
 * java [--add-modules jdk.incubator.vector] [-Druns=3] [-DcpuTime=true] [-Dhuge.patterns=FOLDER] \
 *     -cp benchmarks.jar dev.lifekit.bench.race.RevisionRace REVISION [REGEX]
 * </pre>
 *
 * <p>The revision is built once, under {@code target/revisions}. For each suite of benchmarks, each build gets a new
 * JVM with the same options as this JVM. The two warm up on each benchmark, then run it alternately, and must agree on
 * the result. {@code cpuTime} counts only the time that the thread ran, which helps on a busy machine. The suites
 * {@code huge} and {@code streams} run only if {@code huge.patterns} names the folder with their pattern files.
 */
public final class RevisionRace {
    private RevisionRace() {}

    /**
     * Prints the times of the given revision and of this build for each benchmark. For each suite of benchmarks, it
     * also prints the geometric mean and the worst of the speed ratios.
     */
    public static void main(String[] args) throws IOException, InterruptedException {
        if (args.length == 0) {
            throw new IllegalArgumentException(
                    "Give a git revision, and if you like a regular expression for the rows");
        }
        String ours = System.getProperty("java.class.path");
        String theirs = build(args[0]) + File.pathSeparator + ours;
        Pattern filter = Pattern.compile(args.length > 1 ? args[1] : "");
        Map<String, List<String>> suites = new LinkedHashMap<>();
        for (String row : Contestant.rows().keySet()) {
            if (filter.matcher(row).find()) {
                suites.computeIfAbsent(row.substring(0, row.indexOf('/')), suite -> new ArrayList<>())
                        .add(row);
            }
        }
        System.out.printf("%-40s %9s %9s %7s%n", "row", "then s", "now s", "ratio");
        for (Map.Entry<String, List<String>> suite : suites.entrySet()) {
            try (Side then = new Side(theirs);
                    Side now = new Side(ours)) {
                double[] ratios = suite.getValue().stream()
                        .mapToDouble(row -> race(row, then, now))
                        .toArray();
                System.out.printf(
                        "%s: %.2f times as fast, as a geometric mean; worst %.2f%n",
                        suite.getKey(),
                        Math.exp(Arrays.stream(ratios).map(Math::log).sum() / ratios.length),
                        Arrays.stream(ratios).min().orElseThrow());
            }
        }
    }

    private static double race(String row, Side then, Side now) {
        Stopwatch.warmUp(() -> then.run(row));
        Stopwatch.warmUp(() -> now.run(row));
        double[] thens = new double[Stopwatch.RUNS];
        double[] nows = new double[Stopwatch.RUNS];
        for (int i = 0; i < Stopwatch.RUNS; i++) {
            thens[i] = then.run(row);
            nows[i] = now.run(row);
            if (!then.result.equals(now.result)) {
                throw new IllegalStateException(row + " gave " + then.result + " then, and " + now.result + " now");
            }
        }
        double ratio = Stopwatch.median(thens) / Stopwatch.median(nows);
        System.out.printf("%-40s %9.4f %9.4f %7.2f%n", row, Stopwatch.median(thens), Stopwatch.median(nows), ratio);
        return ratio;
    }

    /** Returns the class path of the library at a revision. */
    private static String build(String revision) throws IOException, InterruptedException {
        String commit = output(Path.of("."), "git", "rev-parse", "--verify", revision + "^{commit}");
        Path checkout = Path.of("target", "revisions", commit);
        Path built = checkout.resolve("built");
        if (!Files.exists(checkout)) {
            output(Path.of("."), "git", "clone", "--quiet", "--no-checkout", ".", checkout.toString());
        }
        if (!Files.exists(built)) {
            output(checkout, "git", "checkout", "--quiet", commit);
            output(checkout, "mvn", "-B", "-q", "-pl", "life-io", "-am", "compile");
            Files.createFile(built);
        }
        return checkout.resolve("life-core/target/classes")
                + File.pathSeparator
                + checkout.resolve("life-io/target/classes");
    }

    private static String output(Path folder, String... command) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectError(Redirect.INHERIT)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
        if (process.waitFor() != 0) {
            throw new IOException(String.join(" ", command) + " failed. " + output);
        }
        return output;
    }

    /** A JVM that runs {@link Contestant}. */
    private static final class Side implements AutoCloseable {
        private final PrintStream orders;
        private final BufferedReader answers;
        private String result = "";

        Side(String classPath) throws IOException {
            List<String> command = new ArrayList<>();
            command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
            command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
            command.addAll(List.of("-cp", classPath, Contestant.class.getName()));
            Process jvm =
                    new ProcessBuilder(command).redirectError(Redirect.INHERIT).start();
            orders = new PrintStream(jvm.getOutputStream(), true, UTF_8);
            answers = new BufferedReader(new InputStreamReader(jvm.getInputStream(), UTF_8));
        }

        /** Runs the benchmark named {@code row} in the other JVM, and returns the seconds that it took. */
        double run(String row) {
            orders.println(row);
            String answer = answers.lines().findFirst().orElseThrow(() -> new IllegalStateException(row + " failed"));
            result = answer.substring(answer.indexOf(' ') + 1);
            return Double.parseDouble(answer.substring(0, answer.indexOf(' ')));
        }

        @Override
        public void close() {
            orders.close();
        }
    }
}
