package dev.lifekit.bench.race;

import dev.lifekit.Backend;
import dev.lifekit.Universe;
import dev.lifekit.io.PatternFiles;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * One line of {@code workloads.tsv}: a pattern file, the generations to run in all and in each step, and the population
 * that is expected at the end.
 */
record Workload(String suite, Path file, long generations, long population, long step) {
    private static final Path PATTERNS = Path.of(System.getProperty("golly.patterns", "/usr/share/golly/Patterns"));
    private static final Set<String> GOLLY_SUITES = Set.of("plane", "hashlife");

    /**
     * Returns the workloads whose files come with Golly, and whose {@code suite/file name} contains a match for
     * {@code filter}.
     */
    static List<Workload> matching(Pattern filter) throws IOException {
        return matching(filter, Optional.empty());
    }

    /**
     * Returns the workloads whose {@code suite/file name} contains a match for {@code filter}. Those whose files do not
     * come with Golly are included only if {@code hugeFolder} says where the files are.
     */
    static List<Workload> matching(Pattern filter, Optional<Path> hugeFolder) throws IOException {
        try (InputStream in = Objects.requireNonNull(Workload.class.getResourceAsStream("workloads.tsv"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split("\t", -1))
                    .flatMap(row -> (GOLLY_SUITES.contains(row[0]) ? Optional.of(PATTERNS) : hugeFolder)
                            .map(folder -> parse(row, folder)).stream())
                    .filter(workload -> filter.matcher(workload.name()).find())
                    .toList();
        }
    }

    private static Workload parse(String[] row, Path folder) {
        long generations = Long.parseLong(row[2]);
        long step = row.length > 4 ? Long.parseLong(row[4]) : generations;
        return new Workload(row[0], folder.resolve(row[1]), generations, Long.parseLong(row[3]), step);
    }

    String name() {
        return suite + "/" + file.getFileName();
    }

    boolean isForHashLife() {
        return !suite.equals("plane");
    }

    /** Returns the backend on which this workload is timed. */
    Backend backend() {
        return suite.equals("streams") ? Backend.AUTO : isForHashLife() ? Backend.HASHLIFE : Backend.BIT_PARALLEL;
    }

    /** Reads the file and sets up a universe for it. */
    Universe.Builder load(Backend backend) {
        try {
            return PatternFiles.read(file).toUniverseBuilder().backend(backend);
        } catch (IOException e) {
            throw new UncheckedIOException(
                    "Cannot read " + file
                            + (GOLLY_SUITES.contains(suite) ? "; -Dgolly.patterns=FOLDER says where to look" : ""),
                    e);
        }
    }

    void check(String runner, long actual) {
        if (actual != population) {
            throw new IllegalStateException(
                    runner + " gives " + actual + " cells for " + name() + ", not " + population);
        }
    }
}
