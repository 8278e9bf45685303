package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.analysis.SoupCensus;
import dev.lifekit.analysis.SoupSearch;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An executor that throws only makes the work slower. */
class BrokenExecutorTest {
    enum Fault {
        CLOSED,
        NO_THREAD,
        /** A thread pool queues a task first, and may then fail to start a thread for it. */
        NO_THREAD_BUT_QUEUED
    }

    private final AtomicInteger asked = new AtomicInteger();

    private Executor executor(Fault fault) {
        return task -> {
            asked.incrementAndGet();
            if (fault == Fault.CLOSED) {
                throw new IllegalStateException("closed");
            }
            if (fault == Fault.NO_THREAD_BUT_QUEUED) {
                ForkJoinPool.commonPool().execute(task);
            }
            throw new OutOfMemoryError("unable to create native thread");
        };
    }

    @ParameterizedTest
    @EnumSource(Fault.class)
    void aStepGoesOnAlone(Fault fault) {
        Pattern soup = Pattern.random(1500, 1500, 0.4, 1);
        for (Universe.Builder builder : List.of(
                Universe.builder().pattern(soup).backend(Backend.BIT_PARALLEL),
                Universe.builder().pattern(soup).topology(Topology.torus(4096, 4096)),
                Universe.builder().pattern(soup.crop(Bounds.of(0, 0, 600, 600))).backend(Backend.HASHLIFE))) {
            Universe alone = builder.build();
            Universe shared = builder.threads(4).executor(executor(fault)).build();
            asked.set(0);
            alone.step(64);
            shared.step(64);
            assertThat(asked).hasPositiveValue();
            assertThat(shared.snapshot()).isEqualTo(alone.snapshot());
        }
    }

    @ParameterizedTest
    @EnumSource(Fault.class)
    void soDoesASoupSearch(Fault fault) {
        SoupSearch.Builder builder = SoupSearch.builder();
        SoupCensus alone = builder.build().run(0, 20);
        assertThat(builder.threads(3).executor(executor(fault)).build().run(0, 20))
                .isEqualTo(alone);
        assertThat(asked).hasPositiveValue();
    }
}
