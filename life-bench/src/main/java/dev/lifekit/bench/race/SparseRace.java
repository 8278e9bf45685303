package dev.lifekit.bench.race;

import dev.lifekit.Backend;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Universe;
import dev.lifekit.bench.FarGliders;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;

/**
 * Races SPARSE against the textbook Life on a {@code HashSet} of cells. The arguments are those of {@link BoardRace}.
 */
public final class SparseRace {
    /**
     * A cell with a well-mixed hash code. A record's default, 31x + y, collides often within a pattern, which would
     * make the {@code HashSet} version unfairly slow.
     */
    private record Cell(long x, long y) {
        @Override
        public int hashCode() {
            return Long.hashCode(x * 0x9E3779B97F4A7C15L + y);
        }
    }

    private SparseRace() {}

    /** Prints, for each pattern, the speeds of the SPARSE backend and of a textbook Life on a {@code HashSet}. */
    public static void main(String[] args) {
        Duel.runAll(
                List.of(duel("acorn", Patterns.ACORN, 5206), duel("100 far-apart gliders", FarGliders.of(100), 2000)),
                "thousands of generations a second",
                args);
    }

    private static Duel duel(String name, Pattern pattern, int generations) {
        long population = textbook(pattern, generations);
        return new Duel(
                name + ", " + generations + " generations",
                () -> rate(() -> sparse(pattern, generations), generations, population),
                () -> rate(() -> textbook(pattern, generations), generations, population));
    }

    private static double rate(LongSupplier run, int generations, long population) {
        double seconds = Stopwatch.seconds(() -> {
            if (run.getAsLong() != population) {
                throw new IllegalStateException("SPARSE and the textbook disagree");
            }
        });
        return generations / seconds / 1000;
    }

    private static long sparse(Pattern pattern, int generations) {
        Universe universe = Universe.builder()
                .backend(Backend.SPARSE)
                .skipCycles(false)
                .pattern(pattern)
                .build();
        universe.step(generations);
        return universe.population();
    }

    private static long textbook(Pattern pattern, int generations) {
        Set<Cell> first = new HashSet<>();
        pattern.forEachCell((x, y) -> first.add(new Cell(x, y)));
        Set<Cell> live = first;
        for (int i = 0; i < generations; i++) {
            live = next(live);
        }
        return live.size();
    }

    private static Set<Cell> next(Set<Cell> live) {
        Map<Cell, Integer> counts = new HashMap<>();
        for (Cell cell : live) {
            for (int dy = -1; dy <= 1; dy++) {
                for (int dx = -1; dx <= 1; dx++) {
                    if (dx != 0 || dy != 0) {
                        counts.merge(new Cell(cell.x + dx, cell.y + dy), 1, Integer::sum);
                    }
                }
            }
        }
        Set<Cell> next = new HashSet<>();
        counts.forEach((cell, count) -> {
            if (count == 3 || (count == 2 && live.contains(cell))) {
                next.add(cell);
            }
        });
        return next;
    }
}
