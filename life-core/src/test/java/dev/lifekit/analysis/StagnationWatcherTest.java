package dev.lifekit.analysis;

import static dev.lifekit.analysis.Samples.settle;
import static dev.lifekit.analysis.Samples.universe;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Universe;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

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
