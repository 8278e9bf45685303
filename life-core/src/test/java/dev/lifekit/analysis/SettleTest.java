package dev.lifekit.analysis;

import static dev.lifekit.analysis.Samples.LOAFER;
import static dev.lifekit.analysis.Samples.RABBITS;
import static dev.lifekit.analysis.Samples.SHORT;
import static dev.lifekit.analysis.Samples.identify;
import static dev.lifekit.analysis.Samples.settle;
import static dev.lifekit.analysis.Samples.universe;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.StepInterruptedException;
import dev.lifekit.Symmetry;
import dev.lifekit.Universe;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Lifespans, final populations and the R-pentomino's census are LifeWiki's. */
class SettleTest {
    static Stream<Arguments> methuselahs() {
        return Stream.of(
                Arguments.of(Patterns.R_PENTOMINO, 1103, 116),
                Arguments.of(Patterns.ACORN, 5206, 633),
                Arguments.of(Patterns.DIEHARD, 130, 0),
                Arguments.of(RABBITS, 17331, 1744));
    }

    @ParameterizedTest
    @MethodSource("methuselahs")
    void findsThePublishedLifespan(Pattern pattern, int lifespan, int population) {
        Ash ash = settle(pattern);
        assertThat(ash.generationsBefore()).isEqualTo(lifespan);
        assertThat(ash.pattern().population()).isEqualTo(population);
    }

    @Test
    void countsWhatTheRPentominoLeaves() {
        assertThat(settle(Patterns.R_PENTOMINO).census())
                .hasToString("[8 block, 6 glider, 4 blinker, 4 beehive, 1 boat, 1 ship, 1 loaf]");
    }

    @Test
    void settlesAtTheLimitButNotBefore() {
        Universe universe = Universe.of(Patterns.R_PENTOMINO);
        assertThat(Analysis.settle(universe, SHORT.withGenerations(1103))).isPresent();
        assertThat(Analysis.settle(universe, SHORT.withGenerations(1102))).isEmpty();
    }

    @Test
    void countsFromWhereTheUniverseIsInTimeAndSpace() {
        Universe universe = Universe.of(Patterns.R_PENTOMINO.translate(1L << 50, -(1L << 50)));
        universe.step(101);
        Ash ash = settle(universe);
        assertThat(ash.generationsBefore()).isEqualTo(1002);
        universe.step(1002);
        assertThat(ash.pattern()).isEqualTo(universe.snapshot());
    }

    @ParameterizedTest
    @ValueSource(ints = {-8, -7, -6, -5, -4, -3, -2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8})
    void aGliderHasEscapedExactlyWhenItMissesWhatLiesAhead(int lane) {
        Pattern crossing = Patterns.GLIDER.transform(Symmetry.FLIP_LEFT_RIGHT);
        for (Pattern target : List.of(
                Patterns.BLOCK.translate(200 + lane, 200),
                Patterns.BLINKER.translate(200 + lane, 200),
                crossing.translate(400, lane),
                Patterns.LWSS.translate(600 + 2 * lane, 200))) {
            Universe together = Universe.of(Patterns.GLIDER.union(target));
            boolean settled = Analysis.settle(together, SHORT).isPresent();
            together.step(1000);
            Pattern apart = after(Patterns.GLIDER, 1000).union(after(target, 1000));
            boolean misses = together.snapshot().equals(apart);
            assertThat(settled && !misses)
                    .as("settled though it hits %s", target)
                    .isFalse();
            if (misses) {
                assertThat(settle(Patterns.GLIDER.union(target)).generationsBefore())
                        .isZero();
            }
        }
    }

    @Test
    void aCollisionBeyondTheLimitIsUndecidedAndANearMissIsNot() {
        Pattern ahead = Patterns.BLOCK.translate(1_000_000, 1_000_000);
        SearchLimit limit = SearchLimit.DEFAULT;
        assertThat(Analysis.settle(Universe.of(Patterns.GLIDER.union(ahead)), limit))
                .isEmpty();
        assertThat(Analysis.settle(Universe.of(Patterns.GLIDER.union(ahead.translate(9, 0))), limit))
                .isPresent();
    }

    @Test
    void aFastShipCatchesASlowOne() {
        assertThat(Analysis.settle(Universe.of(LOAFER.union(Patterns.LWSS.translate(900, 2))), SHORT))
                .isEmpty();
        assertThat(settle(LOAFER.union(Patterns.LWSS.translate(-900, 2))).generationsBefore())
                .isZero();
    }

    @Test
    void aShipThatTrailsDyingSparksIsOneObject() {
        // Paul Schick's engine, of period 12.
        Universe universe = Universe.of(Pattern.parse("""
                .O..O
                O
                O...O
                OOOO.........OO
                ......OOO.....OO
                ......OO.OO......OOO
                ......OOO.....OO
                OOOO.........OO
                O...O
                O
                .O..O
                """));
        for (int phase = 0; phase < 12; phase++, universe.step()) {
            Ash ash = Analysis.settle(universe, SHORT.withGenerations(30)).orElseThrow();
            assertThat(ash.generationsBefore()).isZero();
            assertThat(ash.census()).hasToString("[1 Schick engine]");
            assertThat(ash.objects().get(0).apgcode()).startsWith("xq12_");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 5})
    void aGliderThatIsSentBackAndForthIsPartOfOneOscillator(int extension) {
        // The glider relay. Each 15 cells more between its pentadecathlons add 120 to its period of 60.
        int period = 60 + 120 * extension;
        Universe relay = Universe.of(Patterns.PENTADECATHLON
                .union(Pattern.parse("O..\n.OO\nOO.").translate(16, 3))
                .union(Patterns.PENTADECATHLON.translate(25 + 15 * extension, 4 + 15 * extension)));
        for (int phase = 0; phase < period; phase += period / 5, relay.step(period / 5)) {
            Ash ash = Analysis.settle(relay, SHORT.withGenerations(2L * period)).orElseThrow();
            assertThat(ash.generationsBefore()).isZero();
            assertThat(ash.census().toString()).matches("\\[1 xp" + period + "_\\w+]");
        }
    }

    @Test
    void aGunNeverSettles() {
        assertThat(Analysis.settle(Universe.of(Patterns.GOSPER_GUN), SHORT.withGenerations(2000)))
                .isEmpty();
    }

    @Property(tries = 60, seed = "6")
    void ashWithoutShipsBeginsWithTheCycle(@ForAll long seed, @ForAll("rules") String rule) {
        Universe universe = universe(Pattern.random(8, 8, 0.5, seed), rule, "plane");
        Optional<Ash> ash =
                Analysis.settle(universe, SHORT.withGenerations(3000).withPopulation(2000));
        Assume.that(ash.isPresent() && ash.get().generationsBefore() > 0);
        Census census = ash.get().census();
        Assume.that(census.counts().keySet().stream().noneMatch(code -> code.startsWith("xq")));
        // With no ships, the whole universe repeats, and that is found in a wholly different way.
        assertThat(identify(universe).generationsBefore()).isEqualTo(ash.get().generationsBefore());
        universe.step(ash.get().generationsBefore() + 7);
        assertThat(settle(universe)).returns(0L, Ash::generationsBefore).returns(census, Ash::census);
    }

    @Property(tries = 25, seed = "7")
    void whatHasSettledStaysSoLongAfter(@ForAll long seed) {
        Universe universe = Universe.of(Pattern.random(16, 16, 0.5, seed));
        Ash ash = settle(universe);
        // A multiple of every common period, so each object has its population again unless something hit it.
        universe.step(ash.generationsBefore() + 120_000);
        assertThat(universe.population()).isEqualTo(ash.pattern().population());
        assertThat(settle(universe)).returns(0L, Ash::generationsBefore).returns(ash.census(), Ash::census);
    }

    @Provide
    Arbitrary<String> rules() {
        return Arbitraries.of("Life", "Day & Night", "B2/S34H", "B36/S125", "B2-a/S12", "B026/S1");
    }

    @Test
    void anInterruptEndsTheSearchAndStaysSet() {
        Universe universe = Universe.of(Patterns.ACORN);
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> settle(universe)).isInstanceOf(StepInterruptedException.class);
            assertThatThrownBy(() -> identify(universe)).isInstanceOf(StepInterruptedException.class);
        } finally {
            assertThat(Thread.interrupted()).isTrue();
        }
    }

    /** The density of ash is Achim Flammenkamp's 0.0287. One board of this size varies by about 0.0002. */
    @Test
    @Tag("slow")
    void aLargeTorusSettlesToThePublishedDensity() {
        int side = 2048;
        Ash ash = settle(universe(Pattern.random(side, side, 0.5, 1), "Life", "torus:2048x2048"));
        assertThat((double) ash.pattern().population() / side / side).isCloseTo(0.0287, within(0.0005));
        assertThat(ash.uncounted()).isEqualTo(Pattern.EMPTY);
    }

    private static Pattern after(Pattern pattern, int generations) {
        Universe universe = Universe.of(pattern);
        universe.step(generations);
        return universe.snapshot();
    }
}
