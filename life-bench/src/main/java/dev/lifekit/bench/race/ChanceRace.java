package dev.lifekit.bench.race;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleSupplier;

/**
 * Compares the speed of LifeKit on probabilistic rules with a plain array loop that a user would write, and with its
 * own speed on Conway's rule. Each advances a 400x400 torus one generation at a time.
 *
 * <pre>
 * java [-Druns=3] [-DcpuTime=true] -cp benchmarks.jar dev.lifekit.bench.race.ChanceRace [REGEX]
 * </pre>
 */
public final class ChanceRace {
    private static final int SIDE = 400;
    private static final int GENERATIONS = 100;
    private static final double GROWTH = 0.01;
    private static final double LIGHTNING = 0.0001;
    private static final Pattern SOUP = Pattern.random(SIDE, SIDE, 0.4, 1);

    private ChanceRace() {}

    /** Runs each selected comparison, and prints the two speeds and their ratio. */
    public static void main(String[] args) {
        LifeRule fire = LifeRule.of(3, block -> switch (block.state(0, 0)) {
            case 0 -> block.chance(GROWTH) ? 1 : 0;
            case 1 -> block.count(2) > 0 || block.chance(LIGHTNING) ? 2 : 1;
            default -> 0;
        });
        LifeRule noisyLife = LifeRule.parse("B3(0.9)/S23");
        Duel.runAll(
                List.of(
                        new Duel("forest fire, against an array loop", rateOf(fire), ChanceRace::plainFire),
                        new Duel("B3(0.9)/S23, against our B3/S23", rateOf(noisyLife), rateOf(LifeRule.CONWAY))),
                "million cells a second",
                args);
    }

    private static DoubleSupplier rateOf(LifeRule rule) {
        return () -> {
            Universe universe = Universe.builder()
                    .rule(rule)
                    .topology(Topology.torus(SIDE, SIDE))
                    .pattern(SOUP)
                    .build();
            return rate(universe::step);
        };
    }

    private static double rate(Runnable step) {
        double seconds = Stopwatch.seconds(() -> {
            for (int i = 0; i < GENERATIONS; i++) {
                step.run();
            }
        });
        return 1e-6 * SIDE * SIDE * GENERATIONS / seconds;
    }

    private static double plainFire() {
        Random random = new Random(1);
        int[][][] boards = {SOUP.toIntArray(Topology.torus(SIDE, SIDE).bounds()), new int[SIDE][SIDE]};
        return rate(() -> {
            int[][] now = boards[0];
            burn(now, boards[1], random);
            boards[0] = boards[1];
            boards[1] = now;
        });
    }

    private static void burn(int[][] now, int[][] next, Random random) {
        for (int y = 0; y < SIDE; y++) {
            int[] above = now[(y + SIDE - 1) % SIDE];
            int[] row = now[y];
            int[] below = now[(y + 1) % SIDE];
            for (int x = 0; x < SIDE; x++) {
                next[y][x] = switch (row[x]) {
                    case 0 -> random.nextDouble() < GROWTH ? 1 : 0;
                    case 1 ->
                        burns(above, x) || burns(row, x) || burns(below, x) || random.nextDouble() < LIGHTNING ? 2 : 1;
                    default -> 0;
                };
            }
        }
    }

    private static boolean burns(int[] row, int x) {
        return row[x == 0 ? SIDE - 1 : x - 1] == 2 || row[x] == 2 || row[x == SIDE - 1 ? 0 : x + 1] == 2;
    }
}
