package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.Tag;
import net.jqwik.api.constraints.IntRange;

class BackendPropertiesTest {
    @Property(tries = 50, seed = "1", shrinking = ShrinkingMode.OFF)
    void everyBackendAgreesWithTheReference(@ForAll long seed, @ForAll long salt) {
        play(Model.anywhere(31 * seed + salt), 14);
    }

    @Tag("slow")
    @Property(tries = 150, seed = "2", shrinking = ShrinkingMode.OFF)
    void everyBackendAgreesWithTheReferenceAtLength(@ForAll long seed, @ForAll long salt) {
        play(Model.anywhere(31 * seed + salt), 50);
    }

    @Property(tries = 8, seed = "9", shrinking = ShrinkingMode.OFF)
    void liveWallsAgreeWithTheReference(@ForAll long seed, @ForAll long salt) {
        play(Model.withinLiveWalls(31 * seed + salt), 14);
    }

    @Property(tries = 15, seed = "6", shrinking = ShrinkingMode.OFF)
    void hashLifeAgreesWithTheReference(@ForAll long seed, @ForAll long salt) {
        play(Model.forHashLife(31 * seed + salt), 14);
    }

    @Tag("slow")
    @Property(tries = 60, seed = "7", shrinking = ShrinkingMode.OFF)
    void hashLifeAgreesWithTheReferenceAtLength(@ForAll long seed, @ForAll long salt) {
        play(Model.forHashLife(31 * seed + salt), 50);
    }

    @Tag("slow")
    @Example
    void streamsAgreeWithTheReferenceAtLength() {
        long passings = 0;
        for (int seed = 0; seed < 6; seed++) {
            Model model = Model.forStreams(seed);
            for (int i = 0; i < 8; i++) {
                passings += model.doSomethingWithStreams();
            }
        }
        assertThat(passings).isPositive();
    }

    private static void play(Model model, int actions) {
        for (int i = 0; i < actions; i++) {
            model.doSomething();
        }
    }

    @Property(tries = 60, seed = "3", shrinking = ShrinkingMode.OFF)
    void twoStepsEqualTheirSum(
            @ForAll Backend backend,
            @ForAll long seed,
            @ForAll @IntRange(max = 40) int a,
            @ForAll @IntRange(max = 40) int b) {
        Universe.Builder builder = soup(backend, new Random(seed));
        Universe inTwo = builder.build();
        Universe inOne = builder.build();
        inTwo.step(a);
        inTwo.step(b);
        inOne.step(a + b);
        assertThat(inTwo.snapshot()).isEqualTo(inOne.snapshot());
    }

    @Property(tries = 60, seed = "4", shrinking = ShrinkingMode.OFF)
    void countingRulesCommuteWithTranslationAndSymmetry(
            @ForAll Backend backend, @ForAll long seed, @ForAll Symmetry symmetry, @ForAll int dx, @ForAll int dy) {
        Universe.Builder builder = soup(backend, new Random(seed));
        Universe plain = builder.build();
        Universe moved = builder.pattern(plain.snapshot().transform(symmetry).translate(dx, dy))
                .build();
        plain.step(21);
        moved.step(21);
        assertThat(moved.snapshot())
                .isEqualTo(plain.snapshot().transform(symmetry).translate(dx, dy));
    }

    private static Universe.Builder soup(Backend backend, Random random) {
        LifeRule rule = Samples.countingRule(random);
        return Universe.builder().backend(backend).skipCycles(false).rule(rule).pattern(Samples.blob(random, 50, 58));
    }

    @Property(tries = 8, seed = "5", shrinking = ShrinkingMode.OFF)
    void sleepingChangesNoResult(@ForAll long seed, @ForAll long salt) {
        sleepAndWake(new Random(31 * seed + salt));
    }

    @Tag("slow")
    @Property(tries = 40, seed = "8", shrinking = ShrinkingMode.OFF)
    void sleepingChangesNoResultAtLength(@ForAll long seed, @ForAll long salt) {
        sleepAndWake(new Random(31 * seed + salt));
    }

    /** Long enough for ash to fall asleep, and for ships to wake it and to cross blocks and tiles. */
    private static void sleepAndWake(Random random) {
        Topology topology = Topology.parse(
                Samples.pick(random, List.of("plane", "T290,1600", "P290,1600", "K290*,1100", "T0,150", "S1100")));
        Pattern soups = Pattern.EMPTY;
        for (int i = 0; i < 4; i++) {
            soups = soups.union(Pattern.random(24, 24, 0.4, random.nextLong())
                    .translate(random.nextInt(260), Samples.pick(random, List.of(0, 60, 120, 490, 530))));
        }
        Universe.Builder builder = Universe.builder()
                .topology(topology)
                .pattern(soups.crop(topology.bounds()))
                .skipCycles(false);
        Universe sleeper = builder.backend(Backend.BIT_PARALLEL).build();
        Universe neverSleeps = builder.backend(Backend.SPARSE).build();
        for (int round = 0; round < 8; round++) {
            int generations = Samples.pick(random, List.of(1, 2, 3, 4, 7, 30));
            for (int i = 0; i < 150 / generations; i++) {
                sleeper.step(generations);
                neverSleeps.step(generations);
            }
            assertThat(sleeper.snapshot()).isEqualTo(neverSleeps.snapshot());
            Pattern intruder = Samples.blob(random, random.nextInt(280), random.nextInt(140))
                    .crop(topology.bounds());
            sleeper.place(intruder);
            neverSleeps.place(intruder);
        }
    }
}
