package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.math.BigInteger;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Long jumps with states packed in the leaves. {@link StateModel} compares short ones with the rules' definitions. */
class HashLifeStatesTest {
    private static Pattern soup(int stateCount) {
        Random random = new Random(stateCount);
        Pattern.Builder cells = Pattern.builder();
        for (int i = 0; i < 500; i++) {
            int state = random.nextInt(3) > 0 ? 1 : 1 + random.nextInt(stateCount - 1);
            cells.setState(i % 25 - 19, i / 25 * 2 - 7 + random.nextInt(2), state);
        }
        return cells.setState(40, 40, stateCount - 1).build();
    }

    /** Leaves hold 8x8 cells up to 16 states, and 4x4 beyond. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "WireWorld",
                "LifeHistory",
                "12/2/4V",
                "2345/3/16",
                "2345/3/17",
                "12/2/17V",
                "LifeSuper",
                "2345/3/256"
            })
    void everyJumpAgreesWithTheDenseBackend(String text) {
        LifeRule rule = LifeRule.parse(text);
        Universe.Builder builder = Universe.builder().rule(rule).pattern(soup(rule.stateCount()));
        Universe expected = builder.backend(Backend.DENSE).build();
        Universe actual = builder.backend(Backend.HASHLIFE).memoryLimit(1 << 20).build();
        for (int generations : new int[] {1, 2, 4, 8, 16, 32, 27}) {
            actual.step(generations);
            expected.step(generations);
            assertThat(actual.snapshot()).isNotEqualTo(Pattern.EMPTY).isEqualTo(expected.snapshot());
            assertThat(actual.bounds()).isEqualTo(expected.bounds());
            for (int state = 1; state < rule.stateCount(); state++) {
                assertThat(actual.populationOf(state)).isEqualTo(expected.populationOf(state));
            }
        }
    }

    /** A head and a tail go round a ring of ten wire cells, one cell a generation. */
    @Test
    void aClockKeepsTimeForEver() {
        Pattern clock = Pattern.ofStates(new int[][] {{0, 2, 1, 3, 3, 0}, {3, 0, 0, 0, 0, 3}, {0, 3, 3, 3, 3, 0}});
        Universe universe = Universe.builder()
                .rule(LifeRule.parse("WireWorld"))
                .backend(Backend.HASHLIFE)
                .pattern(clock)
                .build();
        universe.step(BigInteger.TEN.pow(30).add(BigInteger.ONE));
        assertThat(universe.snapshot()).isEqualTo(Pattern.ofStates(new int[][] {
            {0, 3, 2, 1, 3, 0}, {3, 0, 0, 0, 0, 3}, {0, 3, 3, 3, 3, 0}
        }));
    }

    @Test
    void refusesALongerRange() {
        Universe.Builder builder = Universe.builder()
                .rule(LifeRule.parse("R5,C0,M1,S34..58,B34..45,NM"))
                .backend(Backend.HASHLIFE);
        assertThatIllegalArgumentException().isThrownBy(builder::build).withMessageContaining("range");
    }
}
