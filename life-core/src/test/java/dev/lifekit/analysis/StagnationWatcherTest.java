package dev.lifekit.analysis;

import static dev.lifekit.analysis.Samples.settle;
import static dev.lifekit.analysis.Samples.universe;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Symmetry;
import dev.lifekit.TestClock;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StagnationWatcherTest {
    private static final int HORIZON = 60;

    @ParameterizedTest
    @CsvSource({"torus:40x40, 1", "bounded:40x40, 1", "'K40*,40', 1", "torus:40x40, 7", "bounded:40x40, 101"})
    void reportsASoupSoonAfterItSettlesAndNotBefore(String board, int frame) {
        Universe universe = universe(Pattern.random(40, 40, 0.4, 3), "Life", board);
        long settled = settle(universe).generationsBefore();
        assertThat(watch(universe, frame, 20_000)).isTrue();
        assertThat(universe.generation()).isBetween(settled, settled + 5L * (HORIZON + frame));
    }

    @Test
    void aGliderCirclingALargeTorusIsStagnantLongBeforeItIsBack() {
        Pattern scene = Patterns.GLIDER.union(Patterns.PENTADECATHLON.translate(250, 20));
        assertThat(watch(universe(scene, "Life", "torus:500x499"), 1, 4 * HORIZON))
                .isTrue();
    }

    @Test
    void aGliderAboutToHitSomethingIsNot() {
        Pattern scene = Patterns.GLIDER.union(Patterns.BLOCK.translate(40, 40));
        assertThat(watch(universe(scene, "Life", "torus:100x100"), 1, 150)).isFalse();
    }

    @Test
    void shipsMayHaveFlownAnyDistance() {
        Universe universe = Universe.of(Patterns.R_PENTOMINO);
        universe.step(10_000_000_000_000L);
        assertThat(watch(universe, 1, 4 * HORIZON)).isTrue();
    }

    @Test
    void aFarShipHidesNoCollision() {
        Pattern scene = Patterns.GLIDER
                .union(Patterns.BLOCK.translate(40, 40))
                .union(Patterns.GLIDER.translate(-1L << 50, 1L << 40));
        assertThat(watch(Universe.of(scene), 1, 150)).isFalse();
    }

    @Test
    void aSteadyPopulationAloneIsNotEnough() {
        // The period is 15, and the horizon is shorter.
        Universe universe = Universe.of(Patterns.PENTADECATHLON);
        StagnationWatcher watcher = StagnationWatcher.of(universe, 14);
        for (int i = 0; i < 20; i++, universe.step(15)) {
            assertThat(watcher.isStagnant()).isFalse();
        }
    }

    @Test
    void noticesAReseed() {
        Universe universe = universe(Patterns.BEACON, "Life", "torus:64x64");
        StagnationWatcher watcher = StagnationWatcher.of(universe, HORIZON);
        for (int i = 0; i < 5 * HORIZON; i++, universe.step()) {
            assertThat(watcher.isStagnant() || i < 3 * HORIZON).isTrue();
        }
        universe.place(Patterns.ACORN.translate(30, 30));
        assertThat(watcher.isStagnant()).isFalse();
    }

    @Test
    void followsARebuiltUniverse() {
        Universe life = universe(Patterns.BLOCK, "Life", "torus:64x64");
        StagnationWatcher watcher = StagnationWatcher.of(life, HORIZON);
        assertThat(framesUntilStagnant(watcher, life, 4 * HORIZON)).isLessThan(4 * HORIZON);
        // Under Seeds, a block grows for ever.
        Universe seeds = life.toBuilder().rule(LifeRule.SEEDS).build();
        assertThat(framesUntilStagnant(watcher, seeds, 4 * HORIZON)).isEqualTo(4 * HORIZON);
        assertThat(watcher.isStagnant()).isFalse();
        assertThat(framesUntilStagnant(watcher, life, 4 * HORIZON)).isLessThan(4 * HORIZON);
    }

    @Test
    void anEditIsNoticedEvenWithinTheRangeOfPopulations() {
        // A pulsar has 48, 56 and 72 cells in turn.
        Universe universe = universe(Patterns.PULSAR.moveTo(3, 3), "Life", "torus:64x64");
        StagnationWatcher watcher = StagnationWatcher.of(universe, HORIZON);
        assertThat(framesUntilStagnant(watcher, universe, 4 * HORIZON)).isLessThan(4 * HORIZON);
        while (universe.population() != 48) {
            universe.step();
        }
        universe.place(Patterns.ACORN.moveTo(40, 40));
        assertThat(watcher.isStagnant()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14})
    void objectsMayBeInPiecesAndLieAcrossASeam(int phase) {
        Topology torus = Topology.torus(500, 499);
        Pattern scene = Patterns.PENTADECATHLON.moveTo(-4, -1).wrap(torus).union(Patterns.GLIDER.moveTo(250, 20));
        Universe universe = Universe.builder().topology(torus).pattern(scene).build();
        universe.step(phase);
        assertThat(watch(universe, 1, 3 * HORIZON)).isTrue();
    }

    @Test
    void aLargeBoardIsCheckedOverManyFrames() {
        Pattern.Builder field = Pattern.builder().add(Patterns.GLIDER);
        for (int i = 0; i < 5000; i++) {
            field.add((i % 2 == 0 ? Patterns.BLOCK : Patterns.BLINKER).moveTo(600 + i % 100 * 8L, i / 100 * 8L));
        }
        Universe.Builder board =
                Universe.builder().topology(Topology.torus(1920, 1080)).pattern(field.build());
        // On a clock that stands still, only the estimates of the work limit a call. On the other, a call does one
        // piece.
        int onAFastMachine = framesToCheck(new TestClock(0).build(board));
        int onASlowMachine = framesToCheck(new TestClock(1_000_000_000).build(board));
        assertThat(onAFastMachine).isGreaterThan(5);
        assertThat(onASlowMachine).isGreaterThan(Math.max(20, onAFastMachine));
    }

    /** The check starts after two horizons. */
    private static int framesToCheck(Universe universe) {
        StagnationWatcher watcher = StagnationWatcher.of(universe, HORIZON);
        assertThat(framesUntilStagnant(watcher, universe, 2 * HORIZON)).isEqualTo(2 * HORIZON);
        int frames = framesUntilStagnant(watcher, universe, 20);
        return frames
                + IntStream.range(0, 100_000)
                        .filter(call -> watcher.isStagnant())
                        .findFirst()
                        .orElseThrow();
    }

    @Test
    void knowsTheShipsOfRulesWithMoreStates() {
        // In Brian's Brain, two firing cells with two dying ones behind them move at the speed of light.
        Pattern ship = Pattern.ofStates(new int[][] {{1, 1}, {2, 2}});
        Pattern two = ship.union(ship.transform(Symmetry.ROTATE_180).moveTo(20, 0));
        assertThat(watch(universe(two, "B2/S/C3", "torus:100x300"), 1, 4 * HORIZON))
                .isTrue();
        assertThat(watch(universe(Pattern.random(100, 100, 0.3, 1), "B2/S/C3", "torus:100x100"), 1, 4 * HORIZON))
                .isFalse();
    }

    private static int framesUntilStagnant(StagnationWatcher watcher, Universe universe, int most) {
        int frames = 0;
        for (; frames < most && !watcher.isStagnant(universe); frames++) {
            universe.step();
        }
        return frames;
    }

    @Test
    void refusesChanceAndBadHorizons() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> StagnationWatcher.of(universe(Pattern.EMPTY, "B3(0.5)/S23", "plane"), 9));
        assertThatIllegalArgumentException().isThrownBy(() -> StagnationWatcher.of(Universe.of(Pattern.EMPTY), 0));
    }

    private static boolean watch(Universe universe, int frame, int generations) {
        StagnationWatcher watcher = StagnationWatcher.of(universe, HORIZON);
        long end = universe.generation() + generations;
        while (universe.generation() < end && !watcher.isStagnant()) {
            universe.step(frame);
        }
        return universe.generation() < end;
    }
}
