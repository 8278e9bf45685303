package dev.lifekit.analysis;

import static dev.lifekit.analysis.Samples.LOAFER;
import static dev.lifekit.analysis.Samples.QUEEN_BEE_SHUTTLE;
import static dev.lifekit.analysis.Samples.SHORT;
import static dev.lifekit.analysis.Samples.identify;
import static dev.lifekit.analysis.Samples.universe;
import static dev.lifekit.analysis.Samples.wrapped;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Symmetry;
import dev.lifekit.Universe;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Codes are Catagolue's, or are worked out from the definition of the format. */
class IdentifyTest {
    @ParameterizedTest
    @CsvSource({
        "block, STILL_LIFE, 1, 0, 0, xs4_33",
        "beehive, STILL_LIFE, 1, 0, 0, xs6_696",
        "blinker, OSCILLATOR, 2, 0, 0, xp2_7",
        "toad, OSCILLATOR, 2, 0, 0, xp2_7e",
        "beacon, OSCILLATOR, 2, 0, 0, xp2_318c",
        "pulsar, OSCILLATOR, 3, 0, 0, xp3_co9nas0san9oczgoldlo0oldlogz1047210127401",
        "pentadecathlon, OSCILLATOR, 15, 0, 0, xp15_4r4z4r4",
        "glider, SPACESHIP, 4, 1, 1, xq4_153",
        "lwss, SPACESHIP, 4, -2, 0, xq4_6frc",
        "hwss, SPACESHIP, 4, -2, 0, xq4_27deee6"
    })
    void knowsTheClassicsInEveryPhaseAndOrientation(
            String name, Cycle.Kind kind, int period, int dx, int dy, String code) {
        Universe universe = Universe.of(Patterns.named(name).orElseThrow());
        for (int phase = 0; phase < period; phase++, universe.step()) {
            assertThat(identify(universe))
                    .returns(kind, Cycle::kind)
                    .returns(0L, Cycle::generationsBefore)
                    .returns((long) period, Cycle::period)
                    .returns((long) dx, Cycle::dx)
                    .returns((long) dy, Cycle::dy);
            Pattern turned =
                    universe.snapshot().transform(List.of(Symmetry.values()).get((phase + 1) % 8));
            assertThat(identify(Universe.of(turned)).apgcode()).contains(code);
        }
    }

    @Test
    void knowsTheLoaferAndTheQueenBeeShuttle() {
        assertThat(identify(Universe.of(LOAFER)).apgcode()).contains("xq7_3nw17862z6952");
        assertThat(identify(Universe.of(QUEEN_BEE_SHUTTLE)).apgcode()).contains("xp30_w33z8kqrqk8zzzx33");
    }

    @Test
    void diehardDiesOutAndIsLeftUnchanged() {
        Universe universe = Universe.of(Patterns.DIEHARD);
        assertThat(identify(universe))
                .returns(Cycle.Kind.DIES_OUT, Cycle::kind)
                .returns(130L, Cycle::generationsBefore)
                .returns(Optional.of("xs0_0"), Cycle::apgcode);
        assertThat(universe.generation()).isZero();
        assertThat(universe.snapshot()).isEqualTo(Patterns.DIEHARD);
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "2, w", "3, x", "4, y0", "39, yz", "40, yz0", "82, yzyzy0"})
    void shortensGaps(int gap, String text) {
        // Two bars five cells high, which take far more characters when they are turned.
        Pattern bar = Pattern.parse("O\nO\nO\nO\nO");
        Pattern bars = bar.union(bar.translate(gap + 1, 0));
        assertThat(identify(universe(bars, "B/S12", "plane")).apgcode()).contains("xs10_v" + text + "v");
    }

    @Test
    void theLimitIsInclusive() {
        Universe diehard = Universe.of(Patterns.DIEHARD);
        assertThat(Analysis.identify(diehard, SHORT.withGenerations(130))).isPresent();
        assertThat(Analysis.identify(diehard, SHORT.withGenerations(129))).isEmpty();
        assertThat(Analysis.identify(Universe.of(Patterns.GLIDER), SHORT.withGenerations(4)))
                .isPresent();
        assertThat(Analysis.identify(Universe.of(Patterns.GLIDER), SHORT.withGenerations(3)))
                .isEmpty();
    }

    @Test
    void growthAndEscapingShipsAreUndecided() {
        assertThat(Analysis.identify(Universe.of(Patterns.GOSPER_GUN), SHORT)).isEmpty();
        assertThat(Analysis.identify(Universe.of(Patterns.GLIDER.union(Patterns.BLOCK.translate(-9, 0))), SHORT))
                .isEmpty();
        Universe explosion = universe(Pattern.random(9, 9, 0.4, 1), "Seeds", "plane");
        assertThat(Analysis.identify(explosion, SearchLimit.DEFAULT.withPopulation(500)))
                .isEmpty();
    }

    @Test
    void aShipCirclingATorusIsAnOscillatorWithNoCode() {
        assertThat(identify(universe(Patterns.GLIDER, "Life", "torus:8x6")))
                .returns(Cycle.Kind.OSCILLATOR, Cycle::kind)
                .returns(4L * 24, Cycle::period)
                .returns(Optional.empty(), Cycle::apgcode);
    }

    @Test
    void aShipInATubeMovesAlongItOnly() {
        assertThat(identify(universe(Patterns.GLIDER, "Life", "T0,7")))
                .returns(28L, Cycle::period)
                .returns(7L, Cycle::dx)
                .returns(0L, Cycle::dy);
    }

    @Test
    void anObjectOnABoardHasACodeIfItWouldDoTheSameOnThePlane() {
        assertThat(identify(universe(wrapped(Patterns.BEACON, -2, -1, 10), "Life", "torus:10x10"))
                        .apgcode())
                .contains("xp2_318c");
        assertThat(identify(universe(Pattern.parse("OOOO\nO..O"), "Life", "bounded:9x9")))
                .returns(Cycle.Kind.STILL_LIFE, Cycle::kind)
                .returns(Optional.empty(), Cycle::apgcode);
    }

    @Test
    void codesUseOnlyTheSymmetriesOfTheRule() {
        // On the hexagonal grid the first pair are neighbours, and the second are not.
        Pattern falling = Pattern.parse("O.\n.O");
        Pattern rising = Pattern.parse(".O\nO.");
        assertThat(identify(universe(falling, "B/S01H", "plane")).apgcode()).contains("xs2_3");
        assertThat(identify(universe(rising, "B/S01H", "plane")).apgcode()).contains("xs2_14");
        assertThat(identify(universe(rising, "B/S01", "plane")).apgcode()).contains("xs2_12");
    }

    @ParameterizedTest
    @ValueSource(strings = {"OO", "O\nO", "O.\n.O"})
    void aHexagonalCodeIsTheSameInAllTwelveOrientations(String picture) {
        assertThat(identify(universe(Pattern.parse(picture), "B2/S34H", "plane"))
                        .apgcode())
                .contains("xp2_3");
    }

    @Test
    void aFlashingBackgroundIsPartOfTheState() {
        // Every cell flips, so a lone cell differs from the background for ever.
        Universe universe = universe(Pattern.parse("O"), "B012345678/S", "plane");
        assertThat(identify(universe).apgcode()).contains("xp2_1");
        assertThat(identify(universe(Pattern.EMPTY, "B012345678/S", "plane")).kind())
                .isEqualTo(Cycle.Kind.DIES_OUT);
        assertThat(identify(universe(Pattern.EMPTY, "B012345678/S", "torus:4x4")))
                .returns(Cycle.Kind.OSCILLATOR, Cycle::kind)
                .returns(Optional.empty(), Cycle::apgcode);
    }

    @Property(tries = 80, seed = "6")
    void agreesWithAListOfEveryState(@ForAll long seed, @ForAll("rules") String rule, @ForAll("boards") String board) {
        Universe universe = universe(Pattern.random(5, 4, 0.4, seed), rule, board);
        Cycle cycle = identify(universe);
        Map<Pattern, Long> seen = new HashMap<>();
        IntUnaryOperator unmarked = state -> rule.matches(".*(History|Super)") ? state % 2 : state;
        while (seen.putIfAbsent(universe.snapshot().mapStates(unmarked), universe.generation()) == null) {
            universe.step();
        }
        assertThat(cycle.pattern()).isEqualTo(universe.snapshot().mapStates(unmarked));
        assertThat(cycle.generationsBefore()).isEqualTo(seen.get(cycle.pattern()));
        assertThat(cycle.period()).isEqualTo(universe.generation() - cycle.generationsBefore());
    }

    @Provide
    Arbitrary<String> rules() {
        return Arbitraries.of(
                "Life", "HighLife", "B2/S34H", "B013/S2", "B2/S/C3", "345/2/4", "LifeHistory", "LifeSuper");
    }

    @Provide
    Arbitrary<String> boards() {
        return Arbitraries.of("torus:6x5", "bounded:6x5", "K5*,4", "S5", "T5+1,4", "walled:5x4");
    }

    @Test
    void findsCyclesUnderEveryFamily() {
        // The smallest ship of Brian's Brain, whose firing cells lead.
        Universe brain = universe(Pattern.ofStates(new int[][] {{1, 2}, {1, 2}}), "B2/S/C3", "plane");
        assertThat(identify(brain))
                .returns(1L, Cycle::period)
                .returns(Optional.of("c orthogonal"), Cycle::speed)
                .returns(-1L, Cycle::dx)
                .returns(Optional.empty(), Cycle::apgcode);

        // An electron goes round eight cells of wire, so only the states change.
        Pattern loop = Pattern.ofStates(new int[][] {{0, 2, 1, 3, 0}, {3, 0, 0, 0, 3}, {0, 3, 3, 3, 0}});
        assertThat(identify(universe(loop, "WireWorld", "plane")).period()).isEqualTo(8);

        // Each cell of a 2x2 block has three neighbours at any range, and an empty cell never has five.
        Cycle block = identify(universe(Patterns.BLOCK, "R2,C2,S3,B5", "plane"));
        assertThat(block.kind()).isEqualTo(Cycle.Kind.STILL_LIFE);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"B2/S/C3|Generations", "WireWorld|rule file", "R2,C2,S3,B5|Larger than Life"})
    void objectsAreRefusedByTheNameOfTheFamily(String rule, String name) {
        Universe universe = universe(Patterns.BLOCK, rule, "torus:8x8");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Analysis.settle(universe, SHORT))
                .withMessageContaining(name);
        Findings findings = Analysis.examine(universe, SHORT);
        assertThat(findings.cycle()).contains(identify(universe));
        assertThat(findings.ash()).isEmpty();
    }

    @Test
    void checksAClaimedPeriodAndFindsTheLeast() {
        Universe glider = Universe.of(Patterns.GLIDER);
        assertThat(Analysis.checkPeriod(glider, 1_000_000_000_000L, SHORT)).contains(identify(glider));
        assertThat(Analysis.checkPeriod(glider, 6, SHORT)).isEmpty();
        assertThat(Analysis.checkPeriod(Universe.of(Patterns.PENTADECATHLON), 2 * 2 * 3 * 3 * 5 * 7, SHORT)
                        .map(Cycle::period))
                .contains(15L);
        assertThat(Analysis.checkPeriod(Universe.of(Patterns.DIEHARD), 1000, SHORT))
                .isEmpty();
        assertThatIllegalArgumentException().isThrownBy(() -> Analysis.checkPeriod(glider, 0, SHORT));
    }

    @Test
    void findsLongPeriods() {
        assertThat(identify(universe(Patterns.GLIDER, "Life", "torus:6000x6000"))
                        .period())
                .isEqualTo(24_000);
        SearchLimit high = SearchLimit.DEFAULT.withGenerations(10_000_000);
        assertThat(Analysis.identify(relay(10_000), high).map(Cycle::period)).contains(60 + 120 * 10_000L);

        // The glider dies on the block, and from then on the period is a power of two.
        Universe late = Universe.of(Patterns.GLIDER.union(Patterns.BLOCK.translate(500_000, 500_000)));
        Cycle cycle = Analysis.identify(late, high).orElseThrow();
        Universe near = Universe.of(Patterns.GLIDER.union(Patterns.BLOCK.translate(10, 10)));
        assertThat(cycle.generationsBefore()).isEqualTo(identify(near).generationsBefore() + 4 * 499_990);
    }

    /** A glider between two pentadecathlons. Its period is 60, and 120 more for each extension. */
    private static Universe relay(long extension) {
        return Universe.of(Patterns.PENTADECATHLON
                .union(Pattern.parse("O..\n.OO\nOO.").translate(16, 3))
                .union(Patterns.PENTADECATHLON.translate(25 + 15 * extension, 4 + 15 * extension)));
    }

    @Test
    void theLimitInPhaseCellsDecidesWhatIsTooLargeForACode() {
        Universe pulsar = Universe.of(Patterns.PULSAR);
        Cycle within =
                Analysis.identify(pulsar, SHORT.withPhaseCells(48 + 56 + 72)).orElseThrow();
        assertThat(within.apgcode()).isPresent();
        assertThat(within.figures()).isPresent();
        Cycle over =
                Analysis.identify(pulsar, SHORT.withPhaseCells(48 + 56 + 71)).orElseThrow();
        assertThat(over.apgcode()).isEmpty();
        assertThat(over.figures()).isEmpty();
    }

    @Test
    void refusesChanceAndBadLimits() {
        Universe universe = universe(Patterns.BLOCK, "B3/S23(0.5)", "plane");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Analysis.identify(universe, SHORT))
                .withMessageContaining("probabilistic");
        assertThatIllegalArgumentException().isThrownBy(() -> Analysis.settle(universe, SHORT));
        assertThatIllegalArgumentException().isThrownBy(() -> SHORT.withGenerations(0));
        assertThatIllegalArgumentException().isThrownBy(() -> SHORT.withPopulation(Long.MAX_VALUE));
    }
}
