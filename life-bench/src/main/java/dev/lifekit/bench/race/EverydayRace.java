package dev.lifekit.bench.race;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;

/**
 * Compares the speed of BIT_PARALLEL with Golly and with the C program {@code baseline.c}. It also measures how much
 * unusual rules and boards slow BIT_PARALLEL down.
 *
 * <pre>
 * java [--add-modules jdk.incubator.vector] [-Druns=3] [-Dside=1024] -cp benchmarks.jar dev.lifekit.bench.race.EverydayRace [REGEX]
 * </pre>
 *
 * <p>The regular expression selects comparisons by name. {@code side} is the width and height of the soups that are
 * stepped one generation at a time.
 */
public final class EverydayRace {
    private static final int SIDE = Integer.getInteger("side", 1024);
    private static final int GENERATIONS = 1000;
    private static final int GLIDER_BOARD = 4096;

    /** How many generations a lone glider is timed for: enough to cross its board twice. */
    private static final int GLIDER_GENERATIONS = 8 * GLIDER_BOARD;

    private EverydayRace() {}

    /** Runs each selected comparison, and prints the two speeds and their ratio. */
    public static void main(String[] args) throws IOException {
        List<Duel> duels = new ArrayList<>();
        Topology torus = Topology.torus(SIDE, SIDE);
        DoubleSupplier life = frames(LifeRule.CONWAY, torus);
        for (String rule : List.of("B3-k/S2-i34q", "B2-a/S12", "B2ce3aiy/S12aei3r", "B2ikn3aijn4cw/S2-c3-ky4aqt5e")) {
            duels.add(new Duel("hensel: " + rule + " against Life", frames(LifeRule.parse(rule), torus), life));
        }
        for (Workload guns : Workload.matching(java.util.regex.Pattern.compile("^plane/horiship-guns"))) {
            duels.add(new Duel("golly: horiship-guns against QuickLife", () -> ours(guns), () -> golly(guns)));
        }
        Baseline baseline = new Baseline();
        for (int side : List.of(1024, 4096)) {
            duels.add(new Duel(
                    "native: torus " + side + " against baseline.c",
                    soup(LifeRule.CONWAY, Topology.torus(side, side), side, GENERATIONS),
                    () -> 1e6 * baseline.rate(side, GENERATIONS) / side / side));
        }
        for (Topology board : irregularBoards(SIDE)) {
            duels.add(new Duel("edges: soup on " + board + " against a torus", frames(LifeRule.CONWAY, board), life));
        }
        for (Topology board : irregularBoards(GLIDER_BOARD)) {
            duels.add(new Duel(
                    "glider: " + board + " against a torus",
                    glider(board),
                    glider(Topology.torus(GLIDER_BOARD, GLIDER_BOARD))));
        }
        for (String tube : List.of("T" + SIDE + ",0", "T0," + SIDE)) {
            duels.add(new Duel(
                    "tube: soup on " + tube + " against the plane",
                    frames(LifeRule.CONWAY, Topology.parse(tube)),
                    frames(LifeRule.CONWAY, Topology.plane())));
        }
        for (String rule : List.of("B3/S234(0.2)5(0.2)", "B3(0.99)/S23", "LifeSuper")) {
            duels.add(new Duel("rules: " + rule + " against Life", frames(LifeRule.parse(rule), torus), life));
        }
        Universe sample = Universe.builder().backend(Backend.BIT_PARALLEL).build();
        System.out.println(sample.kernel() + " kernel: " + sample.kernelReason());
        Duel.runAll(duels, "thousands of generations a second", args);
    }

    /**
     * Returns five boards whose edges are joined in unusual ways: two Klein bottles, a sphere, and two tori that shift
     * cells as they wrap around.
     */
    private static List<Topology> irregularBoards(int side) {
        return List.of("K#*,#", "K#,#*", "S#", "T#+5,#", "T#,#+5").stream()
                .map(notation -> Topology.parse(notation.replace("#", Integer.toString(side))))
                .toList();
    }

    private static DoubleSupplier frames(LifeRule rule, Topology topology) {
        return soup(rule, topology, SIDE, 1);
    }

    private static DoubleSupplier soup(LifeRule rule, Topology topology, int side, int eachStep) {
        return () -> rate(
                Universe.builder().rule(rule).topology(topology).pattern(Pattern.random(side, side, 0.5, 1)),
                GENERATIONS,
                eachStep);
    }

    private static DoubleSupplier glider(Topology topology) {
        Pattern glider = Patterns.GLIDER.translate(GLIDER_BOARD / 3, GLIDER_BOARD / 2);
        return () -> rate(Universe.builder().topology(topology).pattern(glider), GLIDER_GENERATIONS, 1);
    }

    private static double rate(Universe.Builder builder, int generations, int eachStep) {
        Universe universe =
                builder.backend(Backend.BIT_PARALLEL).skipCycles(false).build();
        double seconds = Stopwatch.seconds(() -> {
            while (universe.generation() < generations) {
                universe.step(eachStep);
            }
        });
        return 1e-3 * generations / seconds;
    }

    /**
     * Times a workload from reading its file until its cells are counted, since Golly's time also includes reading and
     * counting.
     */
    private static double ours(Workload workload) {
        double seconds = Stopwatch.seconds(() -> {
            Universe universe =
                    workload.load(Backend.BIT_PARALLEL).skipCycles(false).build();
            universe.step(workload.generations());
            workload.check("LifeKit", universe.population());
        });
        return 1e-3 * (double) workload.generations() / seconds;
    }

    private static double golly(Workload workload) {
        try {
            return 1e-3 * (double) workload.generations() / Bgolly.run(workload).seconds();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }
}
