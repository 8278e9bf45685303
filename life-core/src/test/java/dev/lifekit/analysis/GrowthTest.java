package dev.lifekit.analysis;

import static dev.lifekit.analysis.Samples.SHORT;
import static dev.lifekit.analysis.Samples.decode;
import static dev.lifekit.analysis.Samples.examine;
import static dev.lifekit.analysis.Samples.universe;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lifekit.Backend;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Symmetry;
import dev.lifekit.Universe;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Periods, speeds and outputs are LifeWiki's. */
class GrowthTest {
    private static final Pattern SPACE_RAKE = Pattern.parse("""
            ...........OO.....OOOO
            .........OO.OO...O...O
            .........OOOO........O
            ..........OO.....O..O

            ........O
            .......OO........OO
            ......O.........O..O
            .......OOOOO....O..O
            ........OOOO...OO.OO
            ...........O....OO



            ..................OOOO
            O..O.............O...O
            ....O................O
            O...O............O..O
            .OOOO
            """);

    private static final Pattern PUFFER_2 = Pattern.parse("""
            .OOO...........OOO
            O..O..........O..O
            ...O....OOO......O
            ...O....O..O.....O
            ..O....O........O
            """);

    private static final Pattern MAKES_BLOCK_LAYER = Pattern.parse("""
            ...........O.O
            OO........O
            OO.........O..O
            .............OOO
            """);

    private static final Pattern MAKES_GLIDER_PRODUCER = Pattern.parse("""
            .O.O
            O
            .O..O
            ...OOO
            ..........................OO
            ..........................OO
            """);

    private static Growth growthOf(Pattern pattern) {
        Findings findings = examine(pattern);
        assertThat(findings.cycle()).isEmpty();
        assertThat(findings.ash()).isEmpty();
        assertThat(findings.limitReached()).isEmpty();
        assertThat(findings.growth()).hasSize(1);
        return findings.growth().get(0);
    }

    @Test
    void theGosperGunEmitsAGliderEveryThirtyInAnyPhaseAndOrientation() {
        Universe gun = Universe.of(Patterns.GOSPER_GUN.translate(1L << 50, 0));
        for (Symmetry orientation : Symmetry.values()) {
            assertThat(growthOf(gun.snapshot().transform(orientation)))
                    .returns(Growth.Kind.GUN, Growth::kind)
                    .returns(30L, Growth::period)
                    .returns(Optional.empty(), Growth::speed)
                    .returns(Map.of("xq4_153", 1L), growth -> growth.output().counts())
                    .returns(true, Growth::isProved);
            gun.step(7);
        }
    }

    @Test
    void knowsTheSpaceRake() {
        assertThat(growthOf(SPACE_RAKE))
                .hasToString("RAKE of period 20, moving (10, 0), putting out [1 glider], proved")
                .returns(Optional.of("c/2 orthogonal"), Growth::speed);
    }

    @Test
    void knowsPuffer2ThoughItsEngineHasPeriodTwenty() {
        assertThat(growthOf(PUFFER_2))
                .returns(Growth.Kind.PUFFER, Growth::kind)
                .returns(140L, Growth::period)
                .returns(-70L, Growth::dy)
                .returns(Optional.of("c/2 orthogonal"), Growth::speed);
    }

    @Test
    void knowsBothSwitchEnginesAmongTheirDebris() {
        assertThat(growthOf(MAKES_BLOCK_LAYER))
                .hasToString("PUFFER of period 288, moving (-24, -24), putting out [8 block], proved")
                .returns(Optional.of("c/12 diagonal"), Growth::speed);
        assertThat(growthOf(MAKES_GLIDER_PRODUCER))
                .returns(Growth.Kind.PUFFER, Growth::kind)
                .returns(384L, Growth::period)
                .returns(Optional.of("c/12 diagonal"), Growth::speed)
                .returns(1L, growth -> growth.output().count("xq4_153"));
    }

    @Test
    void headsOfDifferentVelocitiesAreToldApart() {
        Pattern gun = Patterns.GOSPER_GUN.transform(Symmetry.ROTATE_180).translate(-100, 0);
        assertThat(examine(gun.union(SPACE_RAKE)).growth())
                .map(growth -> growth.kind() + " " + growth.period() + " " + growth.isProved())
                .containsExactlyInAnyOrder("GUN 30 true", "RAKE 20 true");
    }

    @Test
    void anOscillatorBesideAGunDoesNotLengthenItsPeriod() {
        Pattern figureEight = decode("xp8_gk2gb3z11").translate(10, -12);
        assertThat(growthOf(Patterns.GOSPER_GUN.union(figureEight)))
                .returns(30L, Growth::period)
                .returns(true, Growth::isProved);
    }

    /** Moves something across the stream, near enough to run the collision and then far beyond the limit. */
    @ParameterizedTest
    @ValueSource(ints = {4, 6, 7, 8, 10, 14, 18, 20, 21, 22, 24})
    void aStreamIsProvedOnlyIfItMissesWhatLiesAhead(int lane) {
        Universe alone = Universe.of(Patterns.GOSPER_GUN);
        Pattern near = Patterns.BLOCK.translate(100 + lane, 100);
        Universe together = Universe.of(Patterns.GOSPER_GUN.union(near));
        alone.step(600);
        together.step(600);
        boolean misses = together.snapshot().equals(alone.snapshot().union(near));

        Universe far = Universe.of(Patterns.GOSPER_GUN.union(near.translate(1_000_000, 1_000_000)));
        Growth growth = Analysis.examine(far, SHORT).growth().get(0);
        assertThat(growth.period()).isEqualTo(30);
        if (!misses || Math.abs(lane - 14) >= 10) {
            assertThat(growth.isProved()).isEqualTo(misses);
        }
    }

    @Test
    void nothingIsProvedOfAHeadThatWillBeHit() {
        Pattern incoming = Patterns.GLIDER.translate(-1_000_000 + 15, -1_000_000);
        Pattern ahead = Patterns.BLOCK.translate(1_000_000, 2);
        Pattern crossing =
                Patterns.GOSPER_GUN.transform(Symmetry.FLIP_LEFT_RIGHT).translate(1_000_000, 0);
        for (Pattern doomed : List.of(
                Patterns.GOSPER_GUN.union(incoming), SPACE_RAKE.union(ahead), Patterns.GOSPER_GUN.union(crossing))) {
            assertThat(Analysis.examine(Universe.of(doomed), SHORT).growth())
                    .singleElement()
                    .returns(false, Growth::isProved);
        }
    }

    /** The two lie so far apart that nothing can happen before the limit, and so that their courses often cross. */
    @Property(tries = 50, seed = "4")
    void whatIsProvedNeverMeets(@ForAll long seed) {
        Random random = new Random(seed);
        List<Pattern> things =
                List.of(Patterns.GOSPER_GUN, SPACE_RAKE, Patterns.GLIDER, Patterns.LWSS, Patterns.PULSAR);
        Pattern one = things.get(random.nextInt(2));
        Pattern other = things.get(random.nextInt(things.size()))
                .transform(List.of(Symmetry.values()).get(random.nextInt(8)))
                .moveTo(1500 + random.nextInt(60), 1500L * random.nextInt(2) + random.nextInt(60) - 20);
        List<Growth> growth =
                Analysis.examine(Universe.of(one.union(other)), SHORT).growth();
        assertThat(growth).isNotEmpty();
        Statistics.label("proved").collect(growth.get(0).isProved()).coverage(checker -> {
            checker.check(true).count(count -> count > 5);
            checker.check(false).count(count -> count > 5);
        });
        if (growth.get(0).isProved()) {
            assertThat(muchLater(one.union(other))).isEqualTo(muchLater(one).union(muchLater(other)));
        }
    }

    private static Pattern muchLater(Pattern pattern) {
        Universe universe =
                Universe.builder().backend(Backend.HASHLIFE).pattern(pattern).build();
        universe.step(1 << 15);
        return universe.snapshot();
    }

    @Test
    void aGunWhoseStreamIsEatenWithinTheLimitIsAnOscillator() {
        Pattern eater = Pattern.parse("OO\nO.O\n..O\n..OO").translate(514, 500);
        Findings findings = examine(Patterns.GOSPER_GUN.union(eater));
        assertThat(findings.growth()).isEmpty();
        assertThat(findings.cycle().map(Cycle::period)).contains(30L);
    }

    @Test
    void aWickIsObservedAndHasNoObjects() {
        Universe linePuffer = universe(Pattern.parse("....O\n...O\n..O\n\nO\nO..O\nO.O\n\n..O"), "B36/S125", "plane");
        assertThat(Analysis.examine(linePuffer, SHORT).growth())
                .singleElement()
                .hasToString("WICKSTRETCHER of period 8, moving (-1, 1), putting out [], observed");
    }

    @Test
    void eachStreamHasItsOwnPeriodAndDirection() {
        Pattern back = Patterns.GOSPER_GUN.transform(Symmetry.ROTATE_180).translate(-20, -20);
        Pattern beside = Patterns.GOSPER_GUN.translate(100, 0);
        assertThat(growthOf(Patterns.GOSPER_GUN.union(back).union(beside)).streams())
                .containsExactly(gliders(30, -1, -1), gliders(30, 1, 1), gliders(30, 1, 1));
        assertThat(growthOf(SPACE_RAKE).streams()).map(Growth.Stream::period).containsExactly(20L);
        assertThat(growthOf(MAKES_BLOCK_LAYER).streams()).isEmpty();
    }

    private static Growth.Stream gliders(long period, long dx, long dy) {
        return new Growth.Stream("xq4_153", period, dx, dy);
    }

    @Test
    void aStreamMayBeQuickerThanItsGun() {
        // The spark of a mold, whose period is 4, touches the gun's sparks and leaves its gliders as they were.
        Pattern mold = Pattern.parse("...OO.\n..O..O\nO..O.O\n....O.\nO.OO..\n.O....");
        Universe both = Universe.of(Patterns.GOSPER_GUN.union(mold.translate(16, -6)));
        Growth growth = growthOf(both.snapshot());
        assertThat(growth.period()).isEqualTo(60);
        assertThat(growth.streams()).containsExactly(gliders(30, 1, 1));
        assertThat(Analysis.checkGrowth(both, 30, SearchLimit.DEFAULT)).containsExactly(growth);
        assertThat(Analysis.checkGrowth(both, 20, SearchLimit.DEFAULT)).isEmpty();
    }

    @Test
    void aClaimedPeriodIsConfirmedThoughTheLimitIsTooShortToShowIt() {
        Universe gun = Universe.of(Patterns.GOSPER_GUN);
        SearchLimit limit = SHORT.withGenerations(20);
        assertThat(Analysis.examine(gun, limit).growth()).isEmpty();
        assertThat(Analysis.checkGrowth(gun, 30, limit)).containsExactly(growthOf(Patterns.GOSPER_GUN));
    }

    /** An empty answer would say that the pattern is not a gun of that period, which nothing has checked. */
    @Test
    void aClaimUnderARuleWithMoreStatesIsRefused() {
        Universe brain = Universe.builder()
                .rule(LifeRule.parse("B2/S/C3"))
                .pattern(Patterns.BLOCK)
                .build();
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Analysis.checkGrowth(brain, 4, SearchLimit.DEFAULT))
                .withMessageContaining("needs a Life-like rule");
    }

    @Test
    void aPufferWhoseTrailIsBurntIsNotSaidToLeaveIt() {
        // Blinker ship 1 lays a blinker every 12 generations, and a slower fuse burns most of them.
        Pattern blinkerShip = Pattern.parse("""
                ..........OOOO
                ..........O...O
                ..........O
                .OO........O..O
                OO.OO
                .OOOO...O
                ..OO...O.OO........O....OOO
                ......O...O........O....O.O
                ..OO...O.OO........O....OOO
                .OOOO...O
                OO.OO
                .OO........O..O
                ..........O
                ..........O...O
                ..........OOOO
                """);
        Findings findings = Analysis.examine(Universe.of(blinkerShip), SHORT.withGenerations(3000));
        assertThat(findings.growth()).isEmpty();
        assertThat(findings.limitReached()).contains(SearchLimit.Kind.GENERATIONS);
    }

    @Test
    void growthThatHasCollapsedBeforeIsNotObservedWhileSomethingIsInTheWay() {
        // As in a sawtooth, the population falls inside the limit, and the next collision lies beyond it.
        Pattern blocked = Patterns.GOSPER_GUN.union(Patterns.BLOCK.translate(1_000_014, 1_000_000));
        SearchLimit limit = SHORT.withGenerations(4000);
        assertThat(Analysis.examine(Universe.of(blocked), limit).growth()).hasSize(1);
        Pattern obstacle = vanishingObstacle();
        assertThat(Analysis.examine(Universe.of(blocked.union(obstacle)), limit).growth())
                .isEmpty();
        assertThat(Analysis.examine(Universe.of(Patterns.GOSPER_GUN.union(obstacle)), limit)
                        .growth())
                .containsExactly(growthOf(Patterns.GOSPER_GUN));
    }

    /** Returns a block that vanishes together with the Gosper gun's first glider, after about 800 generations. */
    private static Pattern vanishingObstacle() {
        Universe alone = Universe.of(Patterns.GOSPER_GUN);
        alone.step(1000);
        for (int x = 208; x < 220; x++) {
            Pattern block = Patterns.BLOCK.translate(x, 200);
            Universe both = Universe.of(Patterns.GOSPER_GUN.union(block));
            both.step(1000);
            if (both.snapshot().difference(alone.snapshot()).isEmpty()) {
                return block;
            }
        }
        throw new AssertionError("No block vanishes");
    }

    @Test
    void growsAsHolesInALiveBackground() {
        assertThat(Analysis.examine(universe(SPACE_RAKE, "B0123478/S01234678", "plane"), SHORT))
                .isEqualTo(examine(SPACE_RAKE));
    }

    @Test
    void saysWhichLimitEndedTheSearch() {
        Universe explosion = universe(Pattern.random(9, 9, 0.4, 1), "Seeds", "plane");
        assertThat(Analysis.examine(explosion, SHORT.withPopulation(500)).limitReached())
                .contains(SearchLimit.Kind.POPULATION);
        assertThat(Analysis.examine(Universe.of(Patterns.ACORN), SHORT).limitReached())
                .contains(SearchLimit.Kind.GENERATIONS);

        Universe clocks = Universe.of(
                Patterns.PENTADECATHLON.union(decode("xp8_gk2gb3z11").translate(0, 30)));
        assertThat(Analysis.examine(clocks, SHORT.withGenerations(120)).cycle().map(Cycle::period))
                .contains(120L);
        Findings tooLong = Analysis.examine(clocks, SHORT.withGenerations(119));
        assertThat(tooLong.ash()).isPresent();
        assertThat(tooLong.limitReached()).contains(SearchLimit.Kind.GENERATIONS);
    }

    @Property(tries = 20, seed = "3")
    void examiningAgreesWithEachSearchAlone(@ForAll long seed, @ForAll @IntRange(max = 2) int rule) {
        Universe soup = universe(
                Pattern.random(7, 7, 0.5, seed),
                List.of("Life", "B2/S34H", "B026/S1").get(rule),
                "plane");
        SearchLimit limit = SHORT.withGenerations(2000).withPopulation(2000);
        Findings findings = Analysis.examine(soup, limit);
        assertThat(findings.cycle()).isEqualTo(Analysis.identify(soup, limit));
        assertThat(findings.ash()).isEqualTo(Analysis.settle(soup, limit));
    }
}
