package dev.lifekit.bench.race;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/**
 * Races LifeKit against Golly's {@code bgolly} on the patterns in {@code states.tsv}, whose rules have more than two
 * states or see beyond the 3x3 block. The race stops if the two programs give different populations.
 *
 * <pre>
 * java [-Druns=3] [-DcpuTime=true] [-Dbackend=AUTO] [-Dgolly.patterns=FOLDER] -cp benchmarks.jar dev.lifekit.bench.race.StatesRace [REGEX]
 * </pre>
 *
 * <p>The regular expression selects patterns by name. LifeKit is timed from building the universe until it has counted
 * the population, on one thread of a warmed JVM. Rule files are read from the folder {@code Rules} next to FOLDER.
 */
public final class StatesRace {
    private static final Path PATTERNS = Path.of(System.getProperty("golly.patterns", "/usr/share/golly/Patterns"));
    private static final Path RULES = PATTERNS.resolveSibling("Rules");
    private static final Backend BACKEND = Backend.valueOf(System.getProperty("backend", "AUTO"));
    private static final String SOUP = "soup ";

    private record Row(String algorithm, String pattern, long generations, double target) {}

    private StatesRace() {}

    /** Prints the times of Golly and of LifeKit for each selected pattern in {@code states.tsv}. */
    public static void main(String[] args) throws IOException, InterruptedException {
        System.out.printf("%-48s %9s %9s %7s %7s  %s%n", "row", "Golly s", "ours s", "ratio", "target", "backend");
        for (Row row : rows()) {
            if (args.length > 0 && !row.pattern.matches(".*(" + args[0] + ").*")) {
                continue;
            }
            if (row.pattern.startsWith(SOUP)) {
                raceSoup(row);
            } else {
                race(row, PATTERNS.resolve(row.pattern));
            }
        }
    }

    private static List<Row> rows() throws IOException {
        try (InputStream in = Objects.requireNonNull(StatesRace.class.getResourceAsStream("states.tsv"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split("\t", -1))
                    .map(row -> new Row(row[0], row[1], Long.parseLong(row[2]), Double.parseDouble(row[3])))
                    .toList();
        }
    }

    private static void raceSoup(Row row) throws IOException, InterruptedException {
        String[] ruleAndBoard = row.pattern.substring(SOUP.length()).split(":", -1);
        PatternFile soup = PatternFile.of(Pattern.random(1024, 1024, 0.5, 1))
                .withRule(LifeRule.parse(ruleAndBoard[0]))
                .withTopology(Topology.parse(ruleAndBoard[1]));
        Path path = Files.createTempFile("soup", ".rle");
        try {
            PatternFiles.write(soup, path);
            race(row, path);
        } finally {
            Files.delete(path);
        }
    }

    private static void race(Row row, Path path) throws IOException, InterruptedException {
        PatternFile file = PatternFiles.reader().withRuleFolder(RULES).read(path);
        Universe[] last = new Universe[1];
        long[] population = new long[1];
        Runnable run = () -> {
            last[0] = file.toUniverseBuilder().backend(BACKEND).build();
            last[0].step(row.generations);
            population[0] = last[0].population();
        };
        Stopwatch.warmUp(run);
        double[] theirs = new double[Stopwatch.RUNS];
        double[] ours = new double[Stopwatch.RUNS];
        List<String> options = List.of("-a", row.algorithm, "-s", RULES + "/", "-M", "4000");
        for (int i = 0; i < Stopwatch.RUNS; i++) {
            ours[i] = Stopwatch.seconds(run);
            theirs[i] = Bgolly.run(options, path, row.generations, gollys -> check(row, population[0], gollys))
                    .seconds();
        }
        double their = Stopwatch.median(theirs);
        double our = Stopwatch.median(ours);
        System.out.printf(
                "%-48s %9.3f %9.3f %7.1f %7.1f  %s%n",
                row.pattern, their, our, their / our, row.target, last[0].backend());
    }

    private static void check(Row row, long ours, long gollys) {
        if (ours != gollys) {
            throw new IllegalStateException("We give " + ours + " cells for " + row.pattern + ", and bgolly " + gollys);
        }
    }
}
