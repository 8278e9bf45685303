package dev.lifekit.internal.analysis.soup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.LifeRule;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.objects.Limits;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.analysis.objects.PlaneRule;
import dev.lifekit.testing.Garbage;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.LongConsumer;
import org.junit.jupiter.api.Test;

class SoupRunTest {
    private static final PlaneRule CONWAY = new PlaneRule(Internals.dynamicsOf(LifeRule.CONWAY, Topology.plane()));
    private static final Executor NEW_THREAD = task -> new Thread(task).start();

    @Test
    void reportsProgressOnADirectExecutor() {
        List<Long> started = new ArrayList<>();
        List<String> reports = new ArrayList<>();
        blocks(3, started::add).run(2, Runnable::run, done -> reports.add(done + " of " + started.size()));
        assertThat(reports).containsExactly("1 of 1", "2 of 2", "3 of 3");
    }

    @Test
    void anInterruptedHelperHandsItsSoupBack() throws InterruptedException {
        AtomicBoolean keptItsFlag = new AtomicBoolean();
        Semaphore finished = new Semaphore(0);
        Executor executor = task -> NEW_THREAD.execute(() -> {
            task.run();
            keptItsFlag.set(Thread.currentThread().isInterrupted());
            finished.release();
        });
        SoupTally tally =
                blocks(5, onHelper(() -> Thread.currentThread().interrupt())).run(2, executor, done -> {});
        assertThat(Thread.interrupted()).isFalse();
        assertThat(tally.counts()).isEqualTo(Map.of("xs4_33", 5L));
        finished.acquire();
        assertThat(keptItsFlag).isTrue();
    }

    /** There are more soups than a helper may do ahead of the count. */
    @Test
    void anExecutorThatBlocksUntilItsTaskEndsHoldsNothingUp() {
        Executor blocking = task -> CompletableFuture.runAsync(task, NEW_THREAD).join();
        assertThat(blocks(70_000, soup -> {}).run(3, blocking, done -> {}).counts())
                .isEqualTo(Map.of("xs4_33", 70_000L));
    }

    @Test
    void whatAHelperThrowsReachesTheCaller() {
        RuntimeException failure = new ArithmeticException();
        SoupRun run = blocks(5, onHelper(() -> {
            throw failure;
        }));
        assertThatThrownBy(() -> run.run(2, NEW_THREAD, done -> {})).isSameAs(failure);
    }

    @Test
    void anInterruptedRunCountsNothingBeyondAGap() {
        Thread caller = Thread.currentThread();
        Semaphore taken = new Semaphore(0);
        Semaphore over = new Semaphore(0);
        AtomicLong stuckAt = new AtomicLong();
        SoupRun run = blocks(100, soup -> {
            if (!Thread.currentThread().equals(caller)) {
                stuckAt.set(soup);
                taken.release(100);
                over.acquireUninterruptibly();
            } else if (soup == 10) {
                caller.interrupt();
            } else {
                taken.acquireUninterruptibly();
            }
        });
        SoupTally tally = run.run(2, NEW_THREAD, done -> {});
        over.release();
        assertThat(Thread.interrupted()).isTrue();
        assertThat(tally.soups()).isEqualTo(stuckAt.get()).isLessThan(2);
    }

    @Test
    void aTaskThatNeverRunsKeepsNothingAlive() {
        List<Runnable> queue = new ArrayList<>();
        WeakReference<SoupTally> tally =
                new WeakReference<>(blocks(3, soup -> {}).run(3, queue::add, done -> {}));
        assertThat(Garbage.isCollected(tally)).isTrue();
        assertThat(queue).hasSize(2).allSatisfy(Runnable::run);
    }

    /** Does something as a helper starts a soup, and holds the caller back until one has. */
    private static LongConsumer onHelper(Runnable action) {
        Thread caller = Thread.currentThread();
        Semaphore started = new Semaphore(0);
        return soup -> {
            if (Thread.currentThread().equals(caller)) {
                started.acquireUninterruptibly();
                started.release();
            } else {
                started.release();
                action.run();
            }
        };
    }

    /** A run in which every soup is a block, and a second passes whenever the clock is read. */
    private static SoupRun blocks(long count, LongConsumer onStart) {
        AtomicLong clock = new AtomicLong();
        Set<Long> started = ConcurrentHashMap.newKeySet(); // measuring a lifespan draws a soup again
        return new SoupRun(
                () -> new SoupWorker(
                        (soup, mostCells, cells) -> {
                            if (started.add(soup)) {
                                onStart.accept(soup);
                            }
                            cells.visit(0, 0, 0b11);
                            cells.visit(0, 1, 0b11);
                            return true;
                        },
                        CONWAY,
                        new Limits(1000, 1000, Orbits.MAX_CELLS)),
                0,
                count,
                () -> clock.addAndGet(1_000_000_000));
    }
}
