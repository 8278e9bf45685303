package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** What {@link Universe} does above its engines. */
class UniverseTest {
    private static final long EDGE = 1L << 61;

    @Test
    void startsAsAnEmptyPlaneUnderConwaysRule() {
        Universe universe = Universe.builder().build();
        assertThat(universe.rule()).isEqualTo(LifeRule.CONWAY);
        assertThat(universe.topology()).isEqualTo(Topology.plane());
        assertThat(universe.isEmpty()).isTrue();
        assertThat(universe.bounds()).isEqualTo(Bounds.of(0, 0, 0, 0));
        assertThat(universe.generation()).isZero();
    }

    @Test
    void aRefusedCallChangesNothing() {
        Universe universe = Universe.builder()
                .topology(Topology.torus(10, 8))
                .pattern(Patterns.GLIDER)
                .generation(5)
                .build();
        List<Consumer<Universe>> badArguments = List.of(
                u -> u.step(-1),
                u -> u.step(BigInteger.ONE.negate()),
                u -> u.stepFor(Duration.ofMillis(-1), 1),
                u -> u.stepFor(Duration.ofMillis(1), -1),
                u -> u.set(10, 0, true),
                u -> u.set(0, -1, true),
                u -> u.countNeighbours(0, 8),
                u -> u.place(Patterns.BLOCK.moveTo(9, 4)),
                u -> u.restore(Patterns.BLOCK.moveTo(-1, 4), 0),
                u -> u.restore(Patterns.BLOCK, -1),
                u -> u.render(Viewport.of(0, 0, 2, 2), new int[3], 1, 0));
        List<Consumer<Universe>> nulls = List.of(
                u -> u.step(null),
                u -> u.step(BigInteger.ONE, null),
                u -> u.stepFor(null, 1),
                u -> u.stepAndVisit((x, y) -> {}, null),
                u -> u.place(null),
                u -> u.restore(null, 0),
                u -> u.forEachCell(null));
        badArguments.forEach(call -> assertThatIllegalArgumentException().isThrownBy(() -> call.accept(universe)));
        nulls.forEach(call -> assertThatNullPointerException().isThrownBy(() -> call.accept(universe)));
        assertThat(universe.snapshot()).isEqualTo(Patterns.GLIDER);
        assertThat(universe.generation()).isEqualTo(5);
    }

    @Test
    void outsideTheBoardAndTheRangeEveryCellIsDead() {
        Universe torus = Universe.builder()
                .topology(Topology.torus(2, 2))
                .pattern(Patterns.BLOCK)
                .build();
        torus.set(2, 0, false);
        assertThat(torus.isAlive(2, 0)).isFalse();
        assertThat(torus.population()).isEqualTo(4);

        Universe plane = Universe.builder().build();
        plane.set(EDGE, -EDGE, true);
        assertThat(plane.bounds()).isEqualTo(Bounds.of(EDGE, -EDGE, 1, 1));
        assertThat(plane.isAlive(Long.MAX_VALUE, Long.MIN_VALUE)).isFalse();
        assertThatIllegalArgumentException().isThrownBy(() -> plane.set(EDGE + 1, 0, true));
    }

    @Test
    void theBuilderRefusesWhatCannotRun() {
        List<Consumer<Universe.Builder>> mistakes = List.of(
                builder -> builder.threads(0),
                builder -> builder.memoryLimit(0),
                builder -> builder.generation(-1),
                builder -> builder.topology(Topology.bounded(2, 2)).pattern(Patterns.GLIDER),
                builder -> builder.backend(Backend.HASHLIFE).topology(Topology.torus(8, 8)),
                builder -> builder.backend(Backend.HASHLIFE).rule(LifeRule.parse("B3(0.5)/S23")),
                builder -> builder.rule(LifeRule.parse("B0(0.1)3/S23")));
        for (Consumer<Universe.Builder> mistake : mistakes) {
            assertThatIllegalArgumentException().isThrownBy(() -> {
                Universe.Builder builder = Universe.builder();
                mistake.accept(builder);
                builder.build();
            });
        }
    }

    @Test
    void theGenerationCountGoesPastALong() {
        Universe universe = Universe.builder()
                .pattern(Patterns.BLINKER)
                .generation(Long.MAX_VALUE)
                .build();
        assertThat(universe.generation()).isEqualTo(Long.MAX_VALUE);
        universe.step();
        assertThat(universe.exactGeneration()).isEqualTo(BigInteger.TWO.pow(63));
        assertThatThrownBy(universe::generation).isInstanceOf(ArithmeticException.class);
        assertThat(universe.bounds()).isEqualTo(Bounds.of(1, -1, 1, 3));
    }

    @Test
    void thePopulationFollowsEveryEditAndStep() {
        Universe universe = Universe.of(Patterns.BLINKER);
        assertThat(universe.population()).isEqualTo(3);
        universe.set(0, 0, true);
        universe.set(9, 9, false);
        assertThat(universe.population()).isEqualTo(3);
        universe.set(1, 1, true);
        assertThat(universe.population()).isEqualTo(4);
        universe.step(); // a T-tetromino has 7 cells and then 6
        assertThat(universe.population()).isEqualTo(7);
        universe.stepAndVisit((x, y) -> assertThat(universe.population()).isEqualTo(6), (x, y) -> {});
        universe.place(Patterns.BLOCK.moveTo(20, 20));
        assertThat(universe.population()).isEqualTo(10);
        universe.set(20, 20, false);
        assertThat(universe.population()).isEqualTo(9);
    }

    @Test
    void clearingKeepsTheGeneration() {
        Universe universe = Universe.of(Patterns.GLIDER);
        universe.step(3);
        universe.clear();
        assertThat(universe.isEmpty()).isTrue();
        assertThat(universe.generation()).isEqualTo(3);
    }

    @Test
    void copiesAndSnapshotsAreIndependent() {
        Universe original = Universe.of(Patterns.GLIDER);
        original.step(4);
        Pattern snapshot = original.snapshot();
        Universe copy = original.copy();
        original.clear();
        copy.step(4);
        assertThat(snapshot).isEqualTo(Patterns.GLIDER.translate(1, 1));
        assertThat(copy.snapshot()).isEqualTo(Patterns.GLIDER.translate(2, 2));
        assertThat(copy.generation()).isEqualTo(8);
        assertThat(original.generation()).isEqualTo(4);
    }

    @Test
    void aVisitorMayReadTheUniverseButNotChangeIt() {
        Universe universe = Universe.of(Patterns.BLOCK);
        int[] neighbours = {0};
        universe.forEachCell((x, y) -> {
            neighbours[0] += universe.countNeighbours(x, y);
            universe.forEachCell((u, v) -> neighbours[0] += 100);
        });
        assertThat(neighbours[0]).isEqualTo(4 * 3 + 16 * 100);
        assertThatIllegalStateException().isThrownBy(() -> universe.forEachCell((x, y) -> universe.set(x, y, false)));
        universe.step();
        assertThat(universe.snapshot()).isEqualTo(Patterns.BLOCK);
    }

    @Test
    void describesItself() {
        assertThat(Universe.of(Patterns.GLIDER).toString())
                .contains("B3/S23", "plane", "generation 0", "5 cells", ".O.\n..O\nOOO");
        assertThat(Universe.of(Pattern.random(500, 500, 0.5, 1)).toString()).hasLineCount(1);
    }
}
