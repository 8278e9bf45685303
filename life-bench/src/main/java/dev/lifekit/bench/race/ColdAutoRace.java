package dev.lifekit.bench.race;

import dev.lifekit.Backend;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * Compares the time of a whole {@code ./life} command with and without {@code --backend hashlife}, on a short run of
 * huge patterns. The difference is the time that AUTO takes to choose a backend.
 *
 * <pre>
 * java [-Druns=3] -cp benchmarks.jar dev.lifekit.bench.race.ColdAutoRace FILE...
 * </pre>
 */
public final class ColdAutoRace {
    private static final int GENERATIONS = 64;

    private ColdAutoRace() {}

    /**
     * Prints the speed with AUTO and with HASHLIFE for each file. The working directory must be the root of a checkout.
     */
    public static void main(String[] files) {
        Duel.runAll(Arrays.stream(files).map(ColdAutoRace::duel).toList(), "generations a second", new String[0]);
    }

    private static Duel duel(String file) {
        return new Duel(
                String.valueOf(Path.of(file).getFileName()),
                () -> rate(file, Backend.AUTO),
                () -> rate(file, Backend.HASHLIFE));
    }

    private static double rate(String file, Backend backend) {
        return GENERATIONS / Stopwatch.seconds(() -> ColdRace.life(file, GENERATIONS, backend));
    }
}
