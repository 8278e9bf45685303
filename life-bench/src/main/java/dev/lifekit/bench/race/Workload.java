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
import java.util.regex.Pattern;

/** A pattern from Golly's installation, how far to run it, and the population that it must then have. */
record Workload(String suite, Path file, long generations, long population) {
    private static final Path PATTERNS = Path.of(System.getProperty("golly.patterns", "/usr/share/golly/Patterns"));

    /** Returns the rows whose {@code suite/file name} holds a match for {@code filter}. */
    static List<Workload> matching(Pattern filter) throws IOException {
        try (InputStream in = Objects.requireNonNull(Workload.class.getResourceAsStream("workloads.tsv"))) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .map(line -> line.split("\t", -1))
                    .map(row -> new Workload(
                            row[0], PATTERNS.resolve(row[1]), Long.parseLong(row[2]), Long.parseLong(row[3])))
                    .filter(workload -> filter.matcher(workload.name()).find())
                    .toList();
        }
    }

    String name() {
        return suite + "/" + file.getFileName();
    }

    boolean isForHashLife() {
        return suite.equals("hashlife");
    }

    /** Reads the file and sets up a universe for it. */
    Universe.Builder load(Backend backend) {
        try {
            return PatternFiles.read(file).toUniverseBuilder().backend(backend);
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot read " + file + "; -Dgolly.patterns=FOLDER says where to look", e);
        }
    }

    void check(String runner, long actual) {
        if (actual != population) {
            throw new IllegalStateException(
                    runner + " gives " + actual + " cells for " + name() + ", not " + population);
        }
    }
}
