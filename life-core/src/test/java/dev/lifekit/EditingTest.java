package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class EditingTest {
    /** Wrapping is right if a glider that flies across the seams ends where one on the plane is wrapped to. */
    @ParameterizedTest
    @ValueSource(
            strings = {"T20,14", "T20+3,14", "T20,14-5", "K20*,14", "K20*+1,14", "K20,14*", "C20,20", "S20", "T0,14"})
    void aWrappedPatternIsWhereItWouldHaveFlown(String board) {
        Topology topology = Topology.parse(board);
        for (Symmetry heading : Symmetry.values()) {
            // It stays clear of the corners, where a sphere and a cross-surface are not like the plane.
            Pattern glider = Patterns.GLIDER.transform(heading).moveTo(9, 1);
            Universe onPlane = Universe.of(glider);
            Universe onBoard = onPlane.toBuilder().topology(topology).build();
            for (int i = 0; i < 30; i++) {
                onPlane.step(7);
                onBoard.step(7);
                assertThat(onPlane.snapshot().wrap(topology)).isEqualTo(onBoard.snapshot());
            }
        }
    }

    @Test
    void nothingWrapsPastAnEdgeThatIsNotJoined() {
        Pattern astride = Patterns.GLIDER.moveTo(-1, -1);
        assertThat(astride.wrap(Topology.bounded(9, 9))).isEqualTo(astride);
        assertThat(astride.wrap(Topology.walled(9, 9))).isEqualTo(astride);
    }

    @Test
    void centresWithTheOddCellToTheRightAndBelow() {
        assertThat(Patterns.GLIDER.centreIn(Bounds.of(10, -20, 7, 8)).bounds()).isEqualTo(Bounds.of(12, -18, 3, 3));
        assertThat(Patterns.GLIDER.centreIn(Bounds.of(0, 0, 1, 0)).bounds()).isEqualTo(Bounds.of(-1, -2, 3, 3));
    }

    @Test
    void aBuilderFromAUniverseHasItsCellsGenerationAndSettings() {
        Universe universe = Universe.builder()
                .topology(Topology.torus(30, 20))
                .pattern(Patterns.GLIDER)
                .backend(Backend.SPARSE)
                .skipCycles(false)
                .threads(3)
                .executor(Runnable::run)
                .memoryLimit(123_456)
                .build();
        universe.step(9);
        assertThat(universe.toBuilder().build().driver().settings())
                .isEqualTo(universe.driver().settings());
        Universe next = universe.toBuilder().rule(LifeRule.HIGHLIFE).build();
        assertThat(next.snapshot()).isEqualTo(universe.snapshot());
        assertThat(next.generation()).isEqualTo(9);
        assertThat(next.rule()).isEqualTo(LifeRule.HIGHLIFE);
    }

    @ParameterizedTest
    @EnumSource(Backend.class)
    void aVastEraserCostsNoMoreThanTheCellsThatItMeets(Backend backend) {
        Universe universe = Universe.builder()
                .backend(backend)
                .pattern(Pattern.parse("OOO\nOOO\nOOO"))
                .build();
        universe.place(Pattern.filled(Bounds.of(2, -1L << 50, 1L << 51, 1L << 51)), PlaceMode.ERASE);
        universe.clear(Bounds.of(-1L << 61, 2, 1L << 62, 1L << 60));
        assertThat(universe.snapshot()).isEqualTo(Patterns.BLOCK);
    }

    @Test
    void aSmallBoardPrintsWhole() {
        Universe universe = Universe.builder().topology(Topology.walled(4, 3)).build();
        universe.set(1, 1, true);
        assertThat(universe)
                .hasToString("B3/S23 on walled:4x3, generation 0: 1 cell in 1x1 at (1, 1)\n....\n.O..\n....");
        assertThat(Topology.parse("Walled: 4x3")).isEqualTo(universe.topology()).isNotEqualTo(Topology.bounded(4, 3));
    }
}
