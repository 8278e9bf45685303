package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where AUTO puts the cells, in cases so one-sided that no machine's speed could change the choice. */
class AutoTest {
    private static final long EDGE = 1L << 61;

    /** 4^doublings blinkers. */
    private static Pattern blinkers(int doublings) {
        Pattern field = Patterns.BLINKER;
        for (int i = 0; i < doublings; i++) {
            field = field.union(field.translate(16L << i, 0));
            field = field.union(field.translate(0, 16L << i));
        }
        return field;
    }

    @ParameterizedTest
    @CsvSource({"B3/S23, torus:64x64", "B3/S23(0.9), plane"})
    void whatHashLifeCannotRunIsBitParallel(String rule, String topology) {
        Universe universe = Universe.builder()
                .rule(LifeRule.parse(rule))
                .topology(Topology.parse(topology))
                .pattern(Patterns.GLIDER)
                .build();
        universe.step(100);
        assertThat(universe.backend()).isEqualTo(Backend.BIT_PARALLEL);
    }

    @Test
    void aVastSharedPatternIsNeverExpanded() {
        Universe field = Universe.of(blinkers(25));
        field.step(3);
        assertThat(field.backend()).isEqualTo(Backend.HASHLIFE);
        assertThat(field.population()).isEqualTo(3L << 50);
    }

    @Test
    void aPatternBeyondTheRangeStartsOnHashLife() {
        Pattern far = Patterns.BLOCK.translate(EDGE, 0).translate(EDGE, 0);
        Universe universe = Universe.of(far);
        universe.step(5);
        assertThat(universe.snapshot()).isEqualTo(far);
    }

    @Test
    void aGliderFliesOnPastTheRange() {
        Pattern glider = Patterns.GLIDER.translate(EDGE - 5, EDGE - 5);
        Universe stepped = Universe.of(glider);
        Universe visited = Universe.of(glider);
        stepped.step(40);
        assertThat(stepped.snapshot()).isEqualTo(glider.translate(10, 10));
        while (visited.backend() == Backend.BIT_PARALLEL) {
            visited.stepAndVisit((x, y) -> {}, (x, y) -> {});
        }
        visited.step(40 - visited.generation());
        assertThat(visited.snapshot()).isEqualTo(stepped.snapshot());
    }

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "B3/S23(0.999999)"})
    void farApartCellsFitASmallLimit(String rule) {
        Universe.Builder builder = Universe.builder().rule(LifeRule.parse(rule)).memoryLimit(400_000);
        Universe placed = builder.build();
        Random random = new Random(1);
        for (int i = 0; i < 1000; i++) {
            long x = random.nextLong() >> 4;
            long y = random.nextLong() >> 4;
            for (int cell = 0; cell < 3; cell++) {
                placed.set(x + cell, y, true);
            }
        }
        Universe built = builder.pattern(placed.snapshot()).build();
        Universe expected = builder.backend(Backend.SPARSE).build();
        expected.step(3);
        for (Universe universe : new Universe[] {placed, built}) {
            universe.step(3);
            assertThat(universe.backend()).isEqualTo(Backend.SPARSE);
            assertThat(universe.snapshot()).isEqualTo(expected.snapshot());
        }
    }

    @Test
    void refusesWhatNoBackendCanHold() {
        Universe.Builder builder = Universe.builder().rule(LifeRule.SEEDS).pattern(Pattern.random(16, 16, 0.5, 3));
        Universe expected = builder.backend(Backend.BIT_PARALLEL).build();
        Universe chaos =
                new TestClock(10_000).build(builder.backend(Backend.AUTO).memoryLimit(100_000));
        assertThatThrownBy(() -> chaos.step(1L << 40))
                .isInstanceOf(LimitExceededException.class)
                .hasMessageContaining("memory limit");
        expected.step(chaos.generation());
        assertThat(chaos.snapshot()).isEqualTo(expected.snapshot());
    }

    @Test
    void aListenersOwnRefusalEndsTheStep() {
        Universe chaos = new TestClock(2_000_000)
                .build(Universe.builder().rule(LifeRule.SEEDS).pattern(Pattern.random(16, 16, 0.5, 3)));
        int[] calls = {0};
        assertThatThrownBy(() -> chaos.step(BigInteger.TWO.pow(40), done -> {
                    throw new LimitExceededException("call " + ++calls[0]);
                }))
                .hasMessage("call 1");
    }
}
