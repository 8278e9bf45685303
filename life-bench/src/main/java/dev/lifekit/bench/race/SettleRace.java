package dev.lifekit.bench.race;

import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Symmetry;
import dev.lifekit.Universe;
import dev.lifekit.analysis.Analysis;
import dev.lifekit.analysis.SearchLimit;
import dev.lifekit.analysis.SoupSearch;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;

/**
 * Times {@code Analysis.settle} on one thread. It compares settling many small patterns one by one with giving them all
 * to a {@link SoupSearch}. It then settles ever larger fleets of gliders, to see whether the time per glider stays the
 * same.
 */
public final class SettleRace {
    private static final int PATTERNS = 2000;
    private static final int GLIDER_SPACING = 10;

    private SettleRace() {}

    public static void main(String[] args) {
        race(
                "soups",
                LongStream.range(0, PATTERNS)
                        .mapToObj(seed -> Pattern.random(16, 16, 0.5, seed))
                        .toList());
        race(
                "collisions",
                LongStream.range(0, PATTERNS).mapToObj(SettleRace::collision).toList());
        for (int gliders : new int[] {9_000, 27_000, 81_000}) {
            timeFleet(gliders, (int) Math.sqrt(gliders));
            timeFleet(gliders, gliders);
        }
    }

    private static Pattern collision(long number) {
        Pattern opposite = Patterns.GLIDER.transform(Symmetry.ROTATE_180);
        return Patterns.GLIDER
                .union(opposite.moveTo(12 + number % 10, 12 + number / 10 % 10))
                .union(Patterns.BLOCK.moveTo(6 + number / 100 % 4, 5 + number / 400));
    }

    private static void race(String name, List<Pattern> patterns) {
        SoupSearch search =
                SoupSearch.builder().soups(number -> patterns.get((int) number)).build();
        Runnable loop = () -> patterns.forEach(SettleRace::settle);
        Runnable census = () -> search.run(0, patterns.size());
        for (int i = 0; i < 3; i++) {
            Stopwatch.warmUp(loop);
            Stopwatch.warmUp(census);
        }
        double loopSeconds = median(loop);
        double censusSeconds = median(census);
        System.out.printf(
                Locale.ROOT,
                "%-10s settle %,7.0f a second, SoupSearch %,7.0f a second, ratio %.2f%n",
                name,
                patterns.size() / loopSeconds,
                patterns.size() / censusSeconds,
                censusSeconds / loopSeconds);
    }

    private static void timeFleet(int gliders, int columns) {
        Pattern.Builder cells = Pattern.builder();
        for (long i = 0; i < gliders; i++) {
            long left = i % columns * GLIDER_SPACING;
            long top = i / columns * GLIDER_SPACING;
            Patterns.GLIDER.forEachCell((x, y) -> cells.add(left + x, top + y));
        }
        Pattern fleet = cells.build();
        double seconds = median(() -> settle(fleet));
        System.out.printf(
                Locale.ROOT,
                "%,6d gliders in %,6d columns: %.3f s, %.1f us each%n",
                gliders,
                columns,
                seconds,
                seconds * 1e6 / gliders);
    }

    private static void settle(Pattern pattern) {
        Analysis.settle(Universe.of(pattern), SearchLimit.DEFAULT.withPopulation(1_000_000));
    }

    private static double median(Runnable work) {
        double[] seconds = new double[Stopwatch.RUNS];
        for (int i = 0; i < seconds.length; i++) {
            seconds[i] = Stopwatch.seconds(work);
        }
        return Stopwatch.median(seconds);
    }
}
