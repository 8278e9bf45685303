package dev.lifekit.bench.race;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.analysis.SoupSearch;
import dev.lifekit.bench.FarGliders;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import dev.lifekit.io.PatternFormat;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/**
 * The program that a {@link RevisionRace} runs for each of the two revisions, in a JVM of its own. It uses only the API
 * of 0.1.0, so that it works with any revision.
 */
public final class Contestant {
    private static final int MOST_FRAMES = 2000;

    private Contestant() {}

    /** Reads the name of a benchmark from each line of input, runs it, and prints the seconds taken and the result. */
    public static void main(String[] args) throws IOException {
        LongSupplier clock = Boolean.getBoolean("cpuTime")
                ? ManagementFactory.getThreadMXBean()::getCurrentThreadCpuTime
                : System::nanoTime;
        Map<String, Supplier<LongSupplier>> rows = rows();
        BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        for (String name = orders.readLine(); name != null; name = orders.readLine()) {
            LongSupplier work = Objects.requireNonNull(rows.get(name), name).get();
            long start = clock.getAsLong();
            long result = work.getAsLong();
            System.out.println((double) (clock.getAsLong() - start) / 1e9 + " " + result);
        }
    }

    /**
     * Returns the benchmarks by name, such as {@code sparse/acorn}. Each {@code Supplier} does the untimed setup, and
     * returns the work to time. That work returns a number, which is used to check that the two git revisions being
     * compared agree.
     */
    static Map<String, Supplier<LongSupplier>> rows() throws IOException {
        Map<String, Supplier<LongSupplier>> rows = new LinkedHashMap<>();
        Optional<Path> hugeFolder =
                Optional.ofNullable(System.getProperty("huge.patterns")).map(Path::of);
        for (Workload row :
                Workload.matching(java.util.regex.Pattern.compile("^(plane|hashlife|huge|streams)/"), hugeFolder)) {
            Backend backend = row.backend();
            rows.put(row.name(), () -> steps(row.load(backend), row.generations(), 1));
            if (!row.isForHashLife()) {
                rows.put("frames/" + row.file().getFileName(), () -> steps(row.load(backend), 1, MOST_FRAMES));
            }
        }
        rows.put("plane/soup 256", () -> steps(soup("plane", 256, 256), 10_000, 1));
        rows.put("plane/soup 1024", () -> steps(soup("plane", 1024, 1024), 10_000, 1));
        rows.put("plane/soup 4096", () -> steps(soup("plane", 4096, 4096), 1000, 1));
        rows.put("board/torus 1024", () -> steps(soup("T1024", 1024, 1024), 5000, 1));
        rows.put("board/torus 4096", () -> steps(soup("T4096", 4096, 4096), 1000, 1));
        rows.put("board/torus 16384", () -> steps(soup("T16384", 16_384, 16_384), 160, 1));
        rows.put("board/Klein 1024", () -> steps(soup("K1024*,1024", 1024, 1024), 1000, 1));
        rows.put("board/HighLife 1024", () -> steps(soup("T1024", 1024, 1024).rule(LifeRule.HIGHLIFE), 5000, 1));
        rows.put("board/1920x1080 frames", () -> steps(soup("P1920,1080", 1920, 1080), 1, 1000));
        rows.put("board/16x16 frames", () -> steps(soup("T16", 16, 16), 1, 500_000));
        rows.put("sparse/acorn", () -> steps(on(Backend.SPARSE, Patterns.ACORN), 5206, 1));
        rows.put("sparse/gliders", () -> steps(on(Backend.SPARSE, FarGliders.of(100)), 2000, 1));
        rows.put("dense/torus 256", () -> steps(soup("T256", 256, 256).backend(Backend.DENSE), 200, 1));
        rows.put("auto/gun", () -> steps(on(Backend.AUTO, Patterns.GOSPER_GUN), 1L << 40, 1));
        rows.put("auto/soup 1024", () -> steps(soup("plane", 1024, 1024).backend(Backend.AUTO), 10_000, 1));
        rows.put(
                "values/snapshot 4096", () -> snapshot(soup("T4096", 4096, 4096).build()));
        rows.put("values/read RLE 4096", () -> reading(Pattern.random(4096, 4096, 0.5, 1)));
        rows.put(
                "census/3000 soups",
                () -> () -> SoupSearch.builder().build().run(0, 3000).census().total());
        return rows;
    }

    private static Universe.Builder on(Backend backend, Pattern pattern) {
        return Universe.builder().backend(backend).pattern(pattern);
    }

    private static Universe.Builder soup(String topology, int width, int height) {
        return on(Backend.BIT_PARALLEL, Pattern.random(width, height, 0.5, 1)).topology(Topology.parse(topology));
    }

    /** Returns work that builds a universe and steps it {@code times} times, counting its cells after each step. */
    private static LongSupplier steps(Universe.Builder builder, long generations, int times) {
        return () -> {
            Universe universe = builder.skipCycles(false).build();
            long cells = 0;
            for (int i = 0; i < times; i++) {
                universe.step(generations);
                cells += universe.population();
            }
            return cells;
        };
    }

    private static LongSupplier snapshot(Universe universe) {
        return () -> universe.snapshot().population();
    }

    private static LongSupplier reading(Pattern pattern) {
        String text = PatternFiles.toText(PatternFile.of(pattern), PatternFormat.RLE);
        return () -> {
            try {
                return PatternFiles.parse(text).pattern().population();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        };
    }
}
