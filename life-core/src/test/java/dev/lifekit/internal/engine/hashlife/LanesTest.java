package dev.lifekit.internal.engine.hashlife;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class LanesTest {
    private static Lanes lanesOf(long... numbers) {
        return Arrays.stream(numbers)
                .mapToObj(lane -> Lanes.of(lane - 5, 1L << 5))
                .reduce(Lanes::union)
                .orElseThrow();
    }

    @Test
    void setsAreApartOnlyIfAllTheirLanesAreAndNarrowSetsAreExact() {
        Random random = new Random(1);
        for (int round = 0; round < 5000; round++) {
            long spread = 32L << (round % 2 == 0 ? 0 : random.nextInt(56));
            long[] some = random.longs(3, -spread, spread).toArray();
            long[] others = random.longs(2, -spread, spread).toArray();
            if (spread > 32) {
                others[0] = some[random.nextInt(3)] + random.nextInt(13) - 6;
            }
            boolean apart =
                    Arrays.stream(some).allMatch(a -> Arrays.stream(others).allMatch(b -> Math.abs(a - b) > 4));
            boolean found = lanesOf(some).isApartFrom(lanesOf(others), 4);
            assertThat(found).isEqualTo(apart && (found || spread == 32));
        }
    }

    @Test
    void aStreamFitsBetweenTwoThatAreFarApart() {
        assertThat(lanesOf(-1_000_000, 1_000_000).isApartFrom(lanesOf(0, 256), 4))
                .isTrue();
    }
}
