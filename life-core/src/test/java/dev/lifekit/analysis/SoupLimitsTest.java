package dev.lifekit.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.lifekit.LimitExceededException;
import dev.lifekit.Patterns;
import dev.lifekit.Universe;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SoupLimitsTest {
    /** The R-pentomino settles at generation 1103. */
    @ParameterizedTest
    @CsvSource({"1000, false", "1102, false", "1103, true", "1200, true"})
    void aSoupThatOutlivesTheLimitIsUnsettled(long generations, boolean settles) {
        SoupCensus result = SoupSearch.builder()
                .soups(number -> Patterns.R_PENTOMINO)
                .limit(SearchLimit.DEFAULT.withGenerations(generations))
                .build()
                .run(0, 1);
        assertThat(result.unsettledSoups().isEmpty()).isEqualTo(settles);
        assertThat(result.census().count("xq4_153")).isEqualTo(settles ? 6 : 0);
    }

    @ParameterizedTest
    @ValueSource(longs = {40, 150, 500})
    void aSearchAgreesWithSettle(long generations) {
        SearchLimit limit = SearchLimit.DEFAULT.withGenerations(generations);
        SoupSearch search = SoupSearch.builder().seed(generations).limit(limit).build();
        List<Long> undecided = LongStream.range(0, 100)
                .filter(number ->
                        Analysis.settle(Universe.of(search.soup(number)), limit).isEmpty())
                .boxed()
                .toList();
        assertThat(search.run(0, 100).unsettledSoups()).isEqualTo(undecided).isNotEmpty();
    }

    @Test
    void aFullHeapOnEitherThreadIsARefusal() {
        Thread caller = Thread.currentThread();
        for (boolean onCaller : new boolean[] {true, false}) {
            OutOfMemoryError error = new OutOfMemoryError();
            Semaphore failing = new Semaphore(0);
            SoupSearch search = SoupSearch.builder()
                    .threads(2)
                    .executor(task -> new Thread(task).start())
                    .soups(number -> {
                        if (Thread.currentThread().equals(caller) == onCaller) {
                            failing.release(1000);
                            throw error;
                        }
                        failing.acquireUninterruptibly();
                        return Patterns.BLOCK;
                    })
                    .build();
            LimitExceededException refusal = assertThrows(LimitExceededException.class, () -> search.run(0, 2));
            assertThat(refusal)
                    .matches(LimitExceededException::isHeapFull)
                    .cause()
                    .isSameAs(error);
        }
    }
}
