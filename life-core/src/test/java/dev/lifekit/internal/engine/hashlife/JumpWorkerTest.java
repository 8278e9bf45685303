package dev.lifekit.internal.engine.hashlife;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Nodes;
import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Several workers in one jump. A single thread runs them all, so that the test chooses the order of their stages. */
class JumpWorkerTest {
    private static final int LEVEL = 10;
    private static final int SIDE = 1 << LEVEL;
    private static final int BATCH = 32;
    private static final Pattern SOUP = Pattern.random(SIDE, SIDE, 0.4, 1).translate(-SIDE / 2, -SIDE / 2);

    private static final class Fixture {
        final List<JumpWorker> workers = new ArrayList<>();
        final CellTree tree;
        final int exponent;

        Fixture(int workerCount, int exponent) {
            this.exponent = exponent;
            Dynamics life = Internals.dynamicsOf(LifeRule.CONWAY, Topology.plane());
            Budget memory = Budget.ofUniverse(1 << 28).open();
            BaseCases baseCases = new BaseCases(life);
            Setup setup = new Setup(life, Surface.PLANE, workerCount, Runnable::run, memory);
            tree = new CellTree(setup, baseCases, new Arena(memory), Nodes.EMPTY, Nodes.MIN_ROOT_LEVEL);
            tree.apply(Edit.reset(Internals.layersOf(SOUP)));
            Jump jump = new Jump();
            jump.set(Jump.Kind.PLAIN, exponent, 0);
            for (int number = 0; number < workerCount; number++) {
                workers.add(new JumpWorker(number, tree.store(), jump, baseCases, memory));
                workers.get(number).widen(BATCH, memory);
            }
            caller().start(tree.root(), LEVEL);
            workers.stream().skip(1).forEach(helper -> helper.stack.copyFrom(caller().stack));
        }

        JumpWorker caller() {
            return workers.get(0);
        }

        /** Returns the number of squares in the stage that it ran. */
        int runStage(JumpWorker worker) {
            if (worker.stack.isIdle()) {
                return 0;
            }
            int width = worker.width();
            tree.store()
                    .makeRoom(
                            worker.writer,
                            Stages.BRANCHES_PER_SQUARE * worker.roomWanted(),
                            Stages.LEAVES_PER_SQUARE * worker.roomWanted(),
                            Stop.NEVER);
            assertThat(worker.runStage(BATCH, workers.size())).isTrue();
            return width;
        }

        /** Equal squares have equal handles, so the result is right if the right cells get the same one. */
        void assertResultIsRight() {
            int result = caller().stack.result();
            Universe judge = Universe.builder()
                    .backend(Backend.BIT_PARALLEL)
                    .pattern(SOUP)
                    .build();
            judge.step(1L << exponent);
            Pattern centre = judge.snapshot().crop(Bounds.of(-SIDE / 4, -SIDE / 4, SIDE / 2, SIDE / 2));
            tree.apply(Edit.reset(Internals.layersOf(centre)));
            assertThat(tree.store().collections()).isZero();
            assertThat(result).isEqualTo(tree.root());
        }
    }

    @ParameterizedTest
    @CsvSource({"2, 0", "3, 3", "8, 5", "32, 6"})
    void theOrderOfStagesChangesNoCell(int workerCount, int exponent) {
        Fixture fixture = new Fixture(workerCount, exponent);
        Random random = new Random(workerCount);
        while (!fixture.caller().stack.isIdle()) {
            JumpWorker worker = fixture.workers.get(random.nextInt(workerCount));
            for (int stageCount = 1 << random.nextInt(6); stageCount > 0; stageCount--) {
                fixture.runStage(worker);
            }
        }
        fixture.assertResultIsRight();
    }

    @Test
    void theCallerFinishesWhatHelpersHaveClaimedAndLeft() {
        Fixture fixture = new Fixture(4, 5);
        for (int helper = 1; helper < 4; helper++) {
            for (int runStage = 0; runStage < 100; runStage++) {
                assertThat(fixture.runStage(fixture.workers.get(helper))).isPositive();
            }
        }
        while (!fixture.caller().stack.isIdle()) {
            fixture.runStage(fixture.caller());
        }
        fixture.assertResultIsRight();
    }

    @Test
    void workersThatKeepPaceShareTheWork() {
        assertThat(callersWork(4)).isLessThan(callersWork(1) / 3);
    }

    private static long callersWork(int workerCount) {
        Fixture fixture = new Fixture(workerCount, 5);
        long[] work = new long[workerCount];
        for (long time = 0; !fixture.caller().stack.isIdle(); time++) {
            for (int number = 0; number < workerCount; number++) {
                if (work[number] <= time) {
                    work[number] += fixture.runStage(fixture.workers.get(number));
                }
            }
        }
        return work[0];
    }
}
