package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Cells at the edge of the coordinate range. The same cells near the origin say what is right. */
class RangeEdgeTest {
    private static final long EDGE = 1L << 61;

    @ParameterizedTest
    @EnumSource(Backend.class)
    void aStepOfWholePeriodsIsExact(Backend backend) {
        Pattern cells = Patterns.BLOCK.moveTo(EDGE - 1, 0).union(Patterns.BLINKER.moveTo(EDGE - 20, 0));
        Universe universe = Universe.builder().backend(backend).pattern(cells).build();
        universe.step(20_000);
        for (long generations = 8; generations <= 2048; generations += 8) {
            long before = universe.generation();
            universe.step(generations);
            assertThat(universe.generation() - before).isEqualTo(generations);
        }
        assertThat(universe.snapshot()).isEqualTo(cells);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {"BIT_PARALLEL B2/S", "SPARSE B2/S", "DENSE B2/S", "BIT_PARALLEL /2/3", "BIT_PARALLEL R2,C2,S1,B2-3"
            })
    void aRefusalAtAnyEdgeUnderAnyLimitLeavesTheRightCells(Backend backend, String ruleText) {
        LifeRule rule = LifeRule.parse(ruleText);
        Pattern soup = Pattern.random(90, 90, 0.3, 1);
        long far = EDGE - 93;
        long[][] places = {{far, 0}, {0, far}, {-EDGE + 4, 0}, {0, -EDGE + 4}, {far, far}};
        int turn = 0;
        int reachedTheEdge = 0;
        for (long limit = 10_000; limit < 1_000_000; limit += limit / 4) {
            long[] place = places[turn++ % places.length];
            Universe universe;
            try {
                universe = Universe.builder()
                        .rule(rule)
                        .backend(backend)
                        .memoryLimit(limit)
                        .pattern(soup.translate(place[0], place[1]))
                        .build();
            } catch (LimitExceededException tooSmallToStart) {
                continue;
            }
            Throwable refusal = assertThatThrownBy(() -> universe.step(50))
                    .isInstanceOf(LimitExceededException.class)
                    .actual();

            Universe inTheOpen = Universe.builder()
                    .rule(rule)
                    .backend(Backend.DENSE)
                    .pattern(soup)
                    .build();
            inTheOpen.step(universe.generation());
            assertThat(universe.snapshot()).isEqualTo(inTheOpen.snapshot().translate(place[0], place[1]));
            if (refusal.getMessage().contains("coordinate range")) {
                reachedTheEdge++;
                inTheOpen.step();
                assertThatThrownBy(inTheOpen.snapshot().translate(place[0], place[1])::bounds)
                        .as("the next generation is out of range")
                        .isInstanceOf(ArithmeticException.class);
            }
        }
        assertThat(reachedTheEdge).isGreaterThanOrEqualTo(places.length);
    }
}
