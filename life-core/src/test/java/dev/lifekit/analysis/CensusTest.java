package dev.lifekit.analysis;

import static dev.lifekit.analysis.Samples.QUEEN_BEE_SHUTTLE;
import static dev.lifekit.analysis.Samples.settle;
import static dev.lifekit.analysis.Samples.universe;
import static dev.lifekit.analysis.Samples.wrapped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Symmetry;
import dev.lifekit.Universe;
import dev.lifekit.internal.analysis.objects.CommonNames;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class CensusTest {
    @Test
    void aCommonNameIsNotTakenForACodeThatNeverOccurs() {
        assertThat(Census.EMPTY.count("xq4_153")).isZero();
        assertThatIllegalArgumentException().isThrownBy(() -> Census.EMPTY.count("glider"));
    }

    private static final Pattern TABLE = Pattern.parse("OOOO\nO..O");

    static Stream<Arguments> scenes() {
        return Stream.of(
                Arguments.of(Pattern.parse("OO.OO\nOO.OO"), "[2 block]"),
                Arguments.of(Pattern.parse("OO.OO\nOO.OO\n\nOO.OO\nOO.OO"), "[4 block]"),
                Arguments.of(Pattern.parse("..OOO\n\nO.....O\nO.....O\nO.....O\n\n..OOO"), "[4 blinker]"),
                Arguments.of(Patterns.BEACON.union(Patterns.BLOCK.translate(-3, 0)), "[1 beacon, 1 block]"),
                Arguments.of(Patterns.PULSAR, "[1 pulsar]"),
                Arguments.of(Patterns.PENTADECATHLON, "[1 pentadecathlon]"),
                Arguments.of(QUEEN_BEE_SHUTTLE, "[1 trans-queen bee shuttle]"),
                Arguments.of(Patterns.MWSS, "[1 middleweight spaceship]"),
                Arguments.of(Patterns.GLIDER.union(Patterns.GLIDER.translate(5, 0)), "[2 glider]"),
                Arguments.of(Pattern.parse("OO..\nO..O\n..OO"), "[1 aircraft carrier]"),
                Arguments.of(Pattern.parse("OO\nO.O\n.OO\n...OO\n...O.O\n....OO"), "[1 ship-tie]"),
                // The table needs the block above it, which does not need the table.
                Arguments.of(Pattern.parse("OO\nOO\n\nOOOO\nO..O"), "[1 block on table]"),
                Arguments.of(Pattern.parse("OO\nOO\n\nOO\nOO\n\nOOOO\nO..O"), "[1 block on table, 1 block]"));
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void splitsWhatCanStandAloneInEveryPhaseAndOrientation(Pattern pattern, String census) {
        Universe universe = Universe.of(pattern);
        for (int i = 0; i < 30; i++, universe.step()) {
            Ash ash = settle(
                    universe.snapshot().transform(List.of(Symmetry.values()).get(i % 8)));
            assertThat(ash.census()).hasToString(census);
            assertThat(ash.generationsBefore()).isZero();
        }
    }

    @Test
    void cellsTouchOnlyWhereTheRuleLooks() {
        assertThat(settle(universe(Pattern.parse(".O\nO."), "B/S01H", "plane")).census())
                .hasToString("[2 xs1_1]");
        assertThat(settle(universe(Pattern.parse("O.\n.O"), "B/S01H", "plane")).census())
                .hasToString("[1 xs2_3]");
    }

    @Test
    void holesInALiveBackgroundAreObjects() {
        assertThat(settle(universe(Patterns.R_PENTOMINO, "B0123478/S01234678", "plane")))
                .isEqualTo(settle(Patterns.R_PENTOMINO));
    }

    @Test
    void objectsAcrossTheSeamsOfATorusAreWhole() {
        Pattern scene = Patterns.PULSAR.union(Patterns.BEEHIVE.translate(20, 3));
        for (int shift = 0; shift < 30; shift++) {
            Ash ash = settle(universe(wrapped(scene, shift, -shift, 30), "Life", "torus:30x30"));
            assertThat(ash.census()).hasToString("[1 pulsar, 1 beehive]");
            assertThat(ash.uncounted()).isEqualTo(Pattern.EMPTY);
        }
    }

    @Test
    void aShipThatCirclesATorusIsCounted() {
        Pattern scene = Patterns.GLIDER.union(Patterns.BLOCK.translate(10, 0));
        assertThat(settle(universe(scene, "Life", "torus:20x20")).census()).hasToString("[1 glider, 1 block]");
    }

    @Test
    void whatDependsOnAnEdgeIsReportedAndNotCounted() {
        Pattern block = Patterns.BLOCK.translate(5, 6);
        assertThat(settle(universe(TABLE.union(block), "Life", "bounded:12x12")))
                .returns(TABLE, Ash::uncounted)
                .extracting(Ash::census)
                .hasToString("[1 block]");

        Pattern ring = Pattern.parse("OO..OO..OO..\n..OO..OO..OO");
        assertThat(settle(universe(ring.union(block), "B/S23", "torus:12x12")))
                .returns(ring, Ash::uncounted)
                .extracting(Ash::census)
                .hasToString("[1 block]");

        Pattern splitBlock =
                Pattern.builder().add(2, 0).add(3, 0).add(8, 11).add(9, 11).build();
        assertThat(settle(universe(splitBlock.union(block), "Life", "K12*,12")))
                .returns(splitBlock, Ash::uncounted)
                .extracting(Ash::census)
                .hasToString("[1 block]");
    }

    @Test
    void everyNamedCodeIsOneObjectOrAKnownGroup() {
        assertThat(CommonNames.BY_APGCODE.values()).doesNotHaveDuplicates().hasSizeGreaterThan(100);
        Map<String, Map<String, Long>> groups = Map.of(
                "Snark",
                Map.of("xs7_178c", 2L, "xs4_33", 1L, "xs34_0g89fgj3z8llljge3zx1", 1L),
                "bi-block",
                Map.of("xs4_33", 2L),
                "honey farm",
                Map.of("xs6_696", 4L),
                "bakery",
                Map.of("xs14_g88m952z121", 2L),
                "traffic light",
                Map.of("xp2_7", 4L));
        CommonNames.BY_APGCODE.forEach(
                (code, name) -> assertThat(settle(Samples.decode(code)).census().counts())
                        .as(name)
                        .isEqualTo(groups.getOrDefault(name, Map.of(code, 1L))));
    }

    @Test
    void censusesMerge() {
        Census sum = settle(Patterns.GLIDER)
                .census()
                .merge(settle(Patterns.R_PENTOMINO).census());
        assertThat(sum.count("xq4_153")).isEqualTo(7);
        assertThat(sum.count("xp2_7e")).isZero();
        assertThat(sum.total()).isEqualTo(26);
        assertThat(sum.merge(Census.EMPTY)).isEqualTo(sum);
    }
}
