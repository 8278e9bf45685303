package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What only HashLife can do, asked of it by name and through AUTO. */
class HashLifeTest {
    private static Universe.Builder hashLife(Pattern pattern) {
        return Universe.builder().backend(Backend.HASHLIFE).pattern(pattern);
    }

    /** The populations are bgolly's. */
    @ParameterizedTest
    @CsvSource({
        "HASHLIFE, 10, 12, 166666666713",
        "HASHLIFE, 2, 100, 211275100038038233582783867604",
        "AUTO, 10, 12, 166666666713",
        "AUTO, 2, 100, 211275100038038233582783867604"
    })
    void countsTheGosperGun(Backend backend, BigInteger base, int power, BigInteger population) {
        Universe gun = hashLife(Patterns.GOSPER_GUN).backend(backend).build();
        gun.step(base.pow(power));
        assertThat(gun.exactPopulation()).isEqualTo(population);
        assertThat(gun.exactGeneration()).isEqualTo(base.pow(power));
        assertThat(gun.snapshot().exactPopulation()).isEqualTo(population);
    }

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B36/S23", "B2-a/S12", "B1e/S", "B2/S34H", "B13/S012V"})
    void everyJumpAgreesWithTheDenseBackend(String rule) {
        Universe.Builder builder =
                hashLife(Pattern.random(40, 40, 0.4, 7).translate(-25, -9)).rule(LifeRule.parse(rule));
        Universe actual = builder.build();
        Universe expected = builder.backend(Backend.DENSE).build();
        for (int generations : new int[] {1, 2, 4, 8, 16, 32, 1, 27}) {
            actual.step(generations);
            expected.step(generations);
            assertThat(actual.snapshot()).isEqualTo(expected.snapshot());
        }
    }

    @ParameterizedTest
    @CsvSource({"B03/S23, 0", "B03/S23, 1", "B026/S1, 7", "B0123478/S01234678, 1"})
    void runsB0FromEitherKindOfGeneration(String rule, long start) {
        Universe.Builder builder = hashLife(Pattern.random(12, 12, 0.4, 1))
                .rule(LifeRule.parse(rule))
                .generation(start);
        Universe hashed = builder.build();
        Universe sparse = builder.backend(Backend.SPARSE).build();
        for (int generations : new int[] {64, 1, 64, 37, 16}) {
            hashed.step(generations);
            sparse.step(generations);
            assertThat(hashed.snapshot()).isNotEqualTo(Pattern.EMPTY).isEqualTo(sparse.snapshot());
        }
    }

    @ParameterizedTest
    @CsvSource({"B3/S23, torus:8x8, plane", "B3/S23, 'P0,20', plane", "B3/S23(0.5), plane, chances"})
    void refusesWhatItCannotRun(String rule, String topology, String cause) {
        Universe.Builder builder =
                hashLife(Pattern.EMPTY).rule(LifeRule.parse(rule)).topology(Topology.parse(topology));
        assertThatIllegalArgumentException().isThrownBy(builder::build).withMessageContaining(cause);
    }

    @Test
    void canBeEditedFarBeyondTheCoordinateRange() {
        Universe gun = hashLife(Patterns.GOSPER_GUN).build();
        gun.step(BigInteger.TWO.pow(100));
        BigInteger before = gun.exactPopulation();
        gun.set(-(1L << 61), 1L << 61, true);
        gun.place(Patterns.BLOCK.translate(-1000, -1000));
        assertThat(gun.exactPopulation()).isEqualTo(before.add(BigInteger.valueOf(5)));
        assertThat(gun.isAlive(-(1L << 61), 1L << 61)).isTrue();
        assertThatThrownBy(gun::bounds).isInstanceOf(ArithmeticException.class);
    }

    @Test
    void recursesToTheDeepestLevelOnADefaultStack() throws InterruptedException {
        Universe glider = hashLife(Patterns.GLIDER).build();
        List<Pattern> seen = new ArrayList<>();
        Thread thread = new Thread(() -> {
            glider.step(BigInteger.TWO.pow(1100));
            glider.place(glider.snapshot().union(Patterns.BLOCK));
            seen.add(glider.snapshot());
        });
        thread.start();
        thread.join();
        assertThat(seen).singleElement().extracting(Pattern::population).isEqualTo(9L);
    }

    @ParameterizedTest
    @EnumSource(names = {"HASHLIFE", "AUTO"})
    void refusesToOutgrowTheDeepestLevel(Backend backend) {
        Universe glider = hashLife(Patterns.GLIDER).backend(backend).build();
        assertThatThrownBy(() -> glider.step(BigInteger.TEN.pow(5000)))
                .isInstanceOf(LimitExceededException.class)
                .hasMessageContaining("2^1100");
        glider.step(4);
        assertThat(glider.population()).isEqualTo(5);
    }

    @ParameterizedTest
    @EnumSource(names = {"HASHLIFE", "AUTO"})
    void takesAnyStepIfThePatternDiesOrRepeats(Backend backend) {
        BigInteger periods = BigInteger.TEN.pow(5000).multiply(BigInteger.valueOf(15));
        Pattern oscillators = Patterns.PENTADECATHLON.union(Patterns.PULSAR.translate(40, 0));
        Universe far = hashLife(oscillators.union(Patterns.DIEHARD.translate(0, 99)))
                .backend(backend)
                .build();
        Universe near = hashLife(oscillators).backend(Backend.DENSE).build();
        far.step(periods.add(BigInteger.valueOf(7)));
        near.step(7);
        assertThat(far.snapshot()).isEqualTo(near.snapshot());

        Universe dying = hashLife(Patterns.DIEHARD).backend(backend).build();
        dying.step(periods);
        assertThat(dying.isEmpty()).isTrue();
        assertThat(dying.exactGeneration()).isEqualTo(periods);
    }

    @ParameterizedTest
    @EnumSource(names = {"HASHLIFE", "AUTO"})
    void gathersSpeedFromFrameToFrame(Backend backend) {
        Universe gun = new TestClock(10_000).build(hashLife(Patterns.GOSPER_GUN).backend(backend));
        long end = 1_000_000_000_000L;
        for (int frame = 0; gun.generation() < end; frame++) {
            assertThat(frame).isLessThan(1000);
            assertThat(gun.stepFor(Duration.ofMillis(5), end - gun.generation()))
                    .isPositive();
        }
        assertThat(gun.population()).isEqualTo(166_666_666_713L);
    }

    @Test
    void doesAGenerationEvenWithNoTime() {
        Universe soup = new TestClock(1).build(hashLife(Pattern.random(300, 300, 0.5, 1)));
        assertThat(soup.stepFor(Duration.ZERO, 1 << 20)).isBetween(1L, 8L);
    }

    @ParameterizedTest
    @EnumSource(names = {"HASHLIFE", "AUTO"})
    void canBeWatchedAndInterruptedAtAWholeGeneration(Backend backend) {
        Universe.Builder builder = hashLife(Pattern.random(64, 64, 0.5, 3)).rule(LifeRule.SEEDS);
        Universe chaos = new TestClock(2_000_000).build(builder.backend(backend));
        assertThatThrownBy(() -> chaos.step(BigInteger.TWO.pow(40), done -> {
                    assertThat(done).isEqualTo(chaos.exactGeneration());
                    if (done.signum() > 0) {
                        Thread.currentThread().interrupt();
                    }
                }))
                .isInstanceOf(StepInterruptedException.class);
        assertThat(Thread.interrupted()).isTrue();
        Universe expected = builder.backend(Backend.BIT_PARALLEL).build();
        expected.step(chaos.generation());
        assertThat(chaos.snapshot()).isEqualTo(expected.snapshot());
    }

    @Test
    void stopsAtAWholeGenerationWhenThePatternOutgrowsTheLimit() {
        Universe.Builder builder = hashLife(Pattern.random(16, 16, 0.5, 3)).rule(LifeRule.SEEDS);
        Universe expected = builder.backend(Backend.BIT_PARALLEL).build();
        Universe chaos = builder.backend(Backend.HASHLIFE).memoryLimit(60_000).build();
        assertThatThrownBy(() -> chaos.step(1L << 40))
                .isInstanceOf(LimitExceededException.class)
                .hasMessageContaining("memory limit");
        assertThat(chaos.generation()).isGreaterThan(50);
        expected.step(chaos.generation());
        assertThat(chaos.snapshot()).isEqualTo(expected.snapshot());
    }

    @Test
    void aPatternThatDoesNotFitIsRefusedAndChangesNothing() {
        Universe universe = hashLife(Patterns.GLIDER).memoryLimit(20_000).build();
        assertThatThrownBy(() -> universe.place(Pattern.random(512, 512, 0.5, 1)))
                .isInstanceOf(LimitExceededException.class);
        universe.step(4000);
        assertThat(universe.snapshot()).isEqualTo(Patterns.GLIDER.translate(1000, 1000));
    }
}
