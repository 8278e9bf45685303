package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.hashlife.HashLifeEngine;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.support.Budget;
import java.lang.management.ManagementFactory;
import java.math.BigInteger;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;

/** What HashLife holds, and what it does when the heap or the stack is short. */
class HashLifeMemoryTest {
    private static final Pattern SOUP = Pattern.random(300, 300, 0.4, 1);

    private boolean heapIsFull;
    private final Budget budget = Budget.ofUniverse(1 << 26, () -> {
        if (heapIsFull) {
            throw new OutOfMemoryError("as the test asked");
        }
    });
    private long nanos;
    private final Run run = new Run(() -> nanos += 10_000_000);

    private HashLifeEngine engine(Pattern pattern) {
        Topology plane = Topology.plane();
        HashLifeEngine engine = new HashLifeEngine(
                new Setup(LifeRule.CONWAY.dynamicsOn(plane), plane.surface(), 1, Runnable::run, budget.open()));
        engine.apply(Edit.reset(pattern.layers()));
        return engine;
    }

    private void step(HashLifeEngine engine, long generations) {
        run.start(generations, Run.NO_DEADLINE);
        engine.advance(run);
    }

    private void assertHolds(HashLifeEngine engine, Pattern start) {
        Universe judge =
                Universe.builder().backend(Backend.BIT_PARALLEL).pattern(start).build();
        judge.step(run.generation());
        assertThat(new Pattern(engine.snapshot(Budget.ofHeap()))).isEqualTo(judge.snapshot());
        assertThat(engine.population()).isEqualTo(judge.exactPopulation());
    }

    @Test
    void aMomentOfFullHeapIsNoLastingLimit() {
        HashLifeEngine engine = engine(SOUP);
        step(engine, 16);
        heapIsFull = true;
        step(engine, 200);
        long collections = engine.collections();
        long held = budget.held();
        assertThat(collections).isPositive();

        heapIsFull = false;
        step(engine, 500);
        assertThat(engine.collections()).isEqualTo(collections);
        assertThat(budget.held()).isGreaterThan(2 * held);
        assertHolds(engine, SOUP);
    }

    @Test
    void aRefusalNamesTheHeapIfThatIsWhatRanOut() {
        HashLifeEngine engine = engine(Patterns.GLIDER);
        heapIsFull = true;
        assertThatThrownBy(() -> engine.apply(Edit.blend(SOUP.layers(), Blend.OR)))
                .isInstanceOf(LimitExceededException.class)
                .hasMessageContaining("heap")
                .hasMessageNotContaining("memory limit");
        assertHolds(engine, Patterns.GLIDER);
    }

    /** The clock runs so fast that the listener is often due, and also throws in the middle of growing and indexing. */
    @Test
    void aListenersRefusalIsNotTakenForAFullHeap() {
        HashLifeEngine engine = engine(SOUP);
        LimitExceededException own = new LimitExceededException("the listener's own");
        int thrown = 0;
        while (run.generation() < 1024) {
            boolean[] hasThrown = {false};
            run.start(BigInteger.valueOf(1024 - run.generation()), done -> {
                assertThat(hasThrown[0]).as("called again after it has thrown").isFalse();
                hasThrown[0] = nanos % 3 == 0;
                if (hasThrown[0]) {
                    throw own;
                }
            });
            Throwable caught = catchThrowable(() -> engine.advance(run));
            assertThat(caught).isSameAs(hasThrown[0] ? own : null);
            thrown += hasThrown[0] ? 1 : 0;
        }
        assertThat(thrown).isGreaterThan(5);
        assertThat(engine.collections()).isZero();
        assertHolds(engine, SOUP);
    }

    @Test
    void sheddingLeavesLittleButTheCellsAndNeedsNoHeap() {
        HashLifeEngine engine = engine(SOUP);
        step(engine, 512);
        long held = budget.held();
        heapIsFull = true;
        engine.shed();
        heapIsFull = false;
        assertThat(budget.held()).isLessThan(held / 10);
        assertHolds(engine, SOUP);
        step(engine, 9);
        assertHolds(engine, SOUP);
    }

    /** Shedding an idle store does what the JVM does when it runs short: the copy of the cells takes over. */
    @Test
    void theCopyOfAnIdleStoreFollowsStepsAndEdits() {
        Pattern soup = Pattern.random(500, 500, 0.4, 2);
        HashLifeEngine engine = engine(soup);
        Universe judge =
                Universe.builder().backend(Backend.BIT_PARALLEL).pattern(soup).build();
        while (budget.held() <= 16 << 20) {
            step(engine, 512);
            judge.step(512);
        }
        for (int frame = 0; frame < 20; frame++) {
            engine.setState(-100_000, frame, 1);
            judge.set(-100_000, frame, true);
            step(engine, 1 + frame % 3);
            judge.step(1 + frame % 3);
        }
        heapIsFull = true;
        engine.shed();
        heapIsFull = false;
        assertThat(engine.collections())
                .as("collections, which the copy makes needless")
                .isZero();
        assertThat(budget.held()).isLessThan(1 << 20);
        step(engine, 100);
        judge.step(100);
        assertThat(new Pattern(engine.snapshot(Budget.ofHeap()))).isEqualTo(judge.snapshot());
    }

    /** Each step of 1,000 is six jumps. After three steps the pattern is as it was, so all their results are known. */
    @Test
    void theJumpsOfARepeatedStepKeepTheirResults() {
        Pattern oscillators = Patterns.PULSAR.union(Patterns.PENTADECATHLON.translate(300, 90));
        HashLifeEngine engine = engine(oscillators);
        for (int step = 0; step < 3; step++) {
            step(engine, 1000);
        }
        long stages = engine.stagesRun();
        for (int step = 0; step < 3; step++) {
            step(engine, 1000);
        }
        assertThat(engine.stagesRun()).isPositive().isEqualTo(stages);
        assertHolds(engine, oscillators);
    }

    @Test
    void aSmallChangeIsCountedAndMeasuredWithoutVisitingTheRest() {
        Pattern field = Pattern.random(2000, 2000, 0.4, 3);
        HashLifeEngine engine = engine(field);
        var threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long[] allocated = new long[2];
        for (int round = 0; round < 2; round++) {
            engine.setState(-5 - round, 7, 1);
            long before = threads.getCurrentThreadAllocatedBytes();
            assertThat(engine.population()).isEqualTo(field.population() + round + 1);
            assertThat(engine.bounds()).contains(Bounds.of(-5 - round, 0, 2005 + round, 2000));
            allocated[round] = threads.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated[1]).as("a count allocates for each square").isLessThan(allocated[0] / 20);
    }

    @Test
    void stepsAndEditsNeedNoDeepStack() throws Exception {
        Universe gun = Universe.builder()
                .backend(Backend.HASHLIFE)
                .pattern(Patterns.GOSPER_GUN)
                .build();
        Universe roomy = gun.copy();
        BigInteger far = BigInteger.TWO.pow(1000);
        Pattern block = Patterns.BLOCK.translate(-50, -50);
        FutureTask<Void> task = new FutureTask<>(() -> {
            gun.step(far);
            gun.place(block);
            gun.set(-90, -90, true);
            return null;
        });
        new Thread(null, task, "small stack", 160 << 10).start();
        task.get();
        roomy.step(far);
        assertThat(gun.exactPopulation()).isEqualTo(roomy.exactPopulation().add(BigInteger.valueOf(5)));
    }
}
