package dev.lifekit.bench.race;

import dev.lifekit.Bounds;
import dev.lifekit.CellVisitor;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Symmetry;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Races single calls of the library against plain loops over an {@code int[][]}, on soups of three sizes. The arguments
 * are those of {@link BoardRace}.
 */
public final class CallsRace {
    private static final double DENSITY = 0.35;

    /** A timed run repeats a call until it has covered this number of cells, so that it lasts some milliseconds. */
    private static final int CELLS_PER_RUN = 4_000_000;

    /** Receives each result, so that the JIT cannot remove the call. */
    @SuppressWarnings("UnusedVariable")
    private static volatile Object result = "";

    private final List<Duel> duels;
    private final int width;
    private final int height;
    private final Bounds area;
    private final Pattern pattern;
    private final int[][] cells;

    private CallsRace(int height, int width, List<Duel> duels) {
        this.duels = duels;
        this.width = width;
        this.height = height;
        area = Bounds.of(0, 0, width, height);
        pattern = Pattern.random(width, height, DENSITY, 1);
        cells = pattern.toIntArray(area);
    }

    /** Prints the speed of each library call beside that of a plain loop, for each size of soup. */
    public static void main(String[] args) {
        List<Duel> duels = new ArrayList<>();
        for (int[] size : new int[][] {{10, 12}, {50, 80}, {700, 1100}}) {
            CallsRace race = new CallsRace(size[0], size[1], duels);
            race.addClassroomFunction();
            race.addPatternCalls();
            race.addUniverseCalls();
        }
        Duel.runAll(duels, "millions of cells a second", args);
    }

    private void addClassroomFunction() {
        if (!Arrays.deepEquals(LifeRule.CONWAY.next(cells), PlainBoard.next(cells))) {
            throw new IllegalStateException("LifeRule.next and the nested loop disagree");
        }
        add("next", () -> LifeRule.CONWAY.next(cells), () -> PlainBoard.next(cells));
    }

    private void addPatternCalls() {
        Pattern other = Pattern.random(width, height, DENSITY, 2);
        int[][] otherCells = other.toIntArray(area);
        Pattern equal = Pattern.of(cells);
        int[][] equalCells = PlainBoard.copy(cells);
        String text = pattern.toText(area);
        add("random", () -> Pattern.random(width, height, DENSITY, 1), () -> PlainBoard.random(width, height, DENSITY));
        add("parse", () -> Pattern.parse(text), () -> PlainBoard.parse(text));
        add("toText", () -> pattern.toText(area), () -> PlainBoard.toText(cells));
        add("transform", () -> pattern.transform(Symmetry.ROTATE_90), () -> PlainBoard.turn(cells));
        add("translate", () -> pattern.translate(3, 5), () -> PlainBoard.copy(cells));
        add("union", () -> pattern.union(other), () -> PlainBoard.union(cells, otherCells));
        add("equals", () -> pattern.equals(equal), () -> Arrays.deepEquals(cells, equalCells));
        add("Pattern.forEachCell", () -> sum(pattern::forEachCell), this::sumOfPlainCells);
    }

    private void addUniverseCalls() {
        Universe universe = Universe.builder()
                .topology(Topology.bounded(width, height))
                .pattern(pattern)
                .build();
        Viewport view = Viewport.of(0, 0, width, height);
        int[] pixels = new int[width * height];
        Supplier<Object> copy = () -> PlainBoard.copy(cells);
        add("snapshot", universe::snapshot, copy);
        add("copy", universe::copy, copy);
        add("restore", () -> after(() -> universe.restore(pattern, 0)), copy);
        add("Universe.forEachCell", () -> sum(universe::forEachCell), this::sumOfPlainCells);
        add("isAlive of each cell", () -> sum(visitor -> askEachCell(universe, visitor)), this::sumOfPlainCells);
        add(
                "render",
                () -> after(() -> universe.render(view, pixels, -1, 0)),
                () -> PlainBoard.render(cells, pixels, -1, 0));
    }

    private void askEachCell(Universe universe, CellVisitor visitor) {
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (universe.isAlive(x, y)) {
                    visitor.visit(x, y);
                }
            }
        }
    }

    private long sumOfPlainCells() {
        return sum(visitor -> PlainBoard.forEachCell(cells, visitor));
    }

    private static long sum(Consumer<CellVisitor> visit) {
        long[] sum = {0};
        visit.accept((x, y) -> sum[0] += x ^ y);
        return sum[0];
    }

    private static Object after(Runnable call) {
        call.run();
        return call;
    }

    private void add(String call, Supplier<Object> ours, Supplier<Object> plain) {
        duels.add(new Duel(call + ", " + height + "x" + width, () -> rate(ours), () -> rate(plain)));
    }

    private double rate(Supplier<Object> call) {
        int calls = CELLS_PER_RUN / (width * height);
        double seconds = Stopwatch.seconds(() -> {
            for (int i = 0; i < calls; i++) {
                result = call.get();
            }
        });
        return (double) calls * width * height / seconds / 1e6;
    }
}
