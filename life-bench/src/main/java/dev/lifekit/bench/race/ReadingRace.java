package dev.lifekit.bench.race;

import dev.lifekit.Pattern;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Compares how fast LifeKit and Golly's {@code bgolly} read large RLE files. It uses three soups and any files that are
 * named, all first written as RLE. It stops if either gives a wrong population.
 *
 * <pre>
 * java [-Druns=3] -cp benchmarks.jar dev.lifekit.bench.race.ReadingRace [FILE...]
 * </pre>
 */
public final class ReadingRace {
    private ReadingRace() {}

    /** Prints the time that Golly and LifeKit each take to read each file. */
    public static void main(String[] args) throws IOException {
        System.out.printf("%-28s %7s %9s %9s %7s%n", "pattern", "MB", "Golly s", "ours s", "ratio");
        race("soup, 3630 squared", Pattern.random(3_630, 3_630, 0.5, 1));
        race("soup, 11480 squared", Pattern.random(11_480, 11_480, 0.5, 1));
        race("1% soup, 16000 squared", Pattern.random(16_000, 16_000, 0.01, 1));
        for (String name : args) {
            Path path = Path.of(name);
            race(String.valueOf(path.getFileName()), PatternFiles.read(path).pattern());
        }
    }

    private static void race(String name, Pattern pattern) throws IOException {
        Path file = Files.createTempFile("race", ".rle");
        try {
            PatternFiles.write(PatternFile.of(pattern), file);
            long population = pattern.population();
            double[] theirs = new double[Stopwatch.RUNS];
            double[] ours = new double[Stopwatch.RUNS];
            for (int i = 0; i < Stopwatch.RUNS; i++) {
                theirs[i] = time("bgolly", () -> readByGolly(file), population);
                ours[i] =
                        time("LifeKit", () -> PatternFiles.read(file).pattern().population(), population);
            }
            double golly = Stopwatch.median(theirs);
            double lifeKit = Stopwatch.median(ours);
            System.out.printf(
                    "%-28s %7.1f %9.3f %9.3f %7.2f%n", name, Files.size(file) / 1e6, golly, lifeKit, golly / lifeKit);
        } finally {
            Files.delete(file);
        }
    }

    /** Reads a file and returns its population. */
    private interface Reading {
        long run() throws IOException;
    }

    private static double time(String who, Reading reading, long expected) throws IOException {
        long start = System.nanoTime();
        long population = reading.run();
        double seconds = (System.nanoTime() - start) / 1e9;
        if (population != expected) {
            throw new IllegalStateException(who + " found " + population + " cells, not " + expected);
        }
        return seconds;
    }

    private static long readByGolly(Path file) throws IOException {
        Process golly = new ProcessBuilder("bgolly", "-m", "0", file.toString()).start();
        return golly.inputReader()
                .lines()
                .filter(line -> line.startsWith("0: "))
                .mapToLong(line -> Long.parseLong(line.substring(3).replace(",", "")))
                .sum();
    }
}
