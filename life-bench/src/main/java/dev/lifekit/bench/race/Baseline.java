package dev.lifekit.bench.race;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The C program {@code baseline.c}, whose speed we compare ours with. {@code cc} compiles it for this processor. */
final class Baseline {
    private final Path program;

    Baseline() throws IOException {
        Path folder = Files.createTempDirectory("baseline");
        Path source = folder.resolve("baseline.c");
        program = folder.resolve("baseline");
        for (Path path : new Path[] {folder, source, program}) {
            path.toFile().deleteOnExit();
        }
        try (InputStream in = Objects.requireNonNull(Baseline.class.getResourceAsStream("baseline.c"))) {
            Files.copy(in, source);
        }
        run("cc", "-O3", "-march=native", source.toString(), "-o", program.toString());
    }

    /** Runs the C program on a square torus, and returns its speed in billions of cell updates a second. */
    double rate(int side, int generations) {
        String report = run(program.toString(), Integer.toString(side), Integer.toString(generations));
        return Double.parseDouble(report.substring(0, report.indexOf(' ')));
    }

    private static String run(String... command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            if (process.onExit().join().exitValue() != 0) {
                throw new IOException(String.join(" ", command) + " failed: " + output);
            }
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
