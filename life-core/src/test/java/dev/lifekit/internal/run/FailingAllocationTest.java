package dev.lifekit.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.support.Account;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Makes each allocation of an engine fail in turn, and checks the cells then and at every later stage. */
class FailingAllocationTest {
    private static final int[] STEPS = {1, 9, 2, 24, 5};

    /** A heap that refuses one allocation, or every one from there until it is mended. */
    private static final class Heap implements Runnable {
        private int untilFailure = Integer.MAX_VALUE;
        private boolean staysFull;
        private boolean hasFailed;

        @Override
        public void run() {
            if (untilFailure-- == 0 || (hasFailed && staysFull)) {
                hasFailed = true;
                throw new OutOfMemoryError("as the test asked");
            }
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "DENSE plane B3/S23",
                "SPARSE plane B3/S23",
                "SPARSE T170,150 B36/S23",
                "BIT_PARALLEL plane B3/S23",
                "BIT_PARALLEL plane B3(0.9)/S23",
                "BIT_PARALLEL T0,150 B3/S23",
                "BIT_PARALLEL plane 345/2/4",
                "BIT_PARALLEL T170,150 LifeHistory",
                "BIT_PARALLEL plane WireWorld",
                "BIT_PARALLEL K170*,150 LifeSuper",
                "BIT_PARALLEL plane R2,C3,S4-9,B6-8",
                "BIT_PARALLEL T170,150 R3,C3,S4-10,B7-8,NN",
                "BIT_PARALLEL T400,1600 B3/S23",
                "BIT_PARALLEL K400*,150 B3/S23",
                "HASHLIFE plane B3/S23",
                "HASHLIFE plane B36/S23",
                "HASHLIFE plane 345/2/4",
                "AUTO plane B3/S23"
            })
    void noFailureChangesACell(Backend backend, String space, String ruleText) {
        Topology topology = Topology.parse(space);
        LifeRule rule = LifeRule.parse(ruleText);
        Settings settings = Rig.settings(backend, rule, topology, 1 << 26);
        List<Consumer<Driver>> edits = edits(topology, rule.stateCount());
        Backend judge = backend == Backend.DENSE && rule.stateCount() == 2 ? Backend.SPARSE : Backend.DENSE;
        List<Layers> expected = history(new Driver(Rig.settings(judge, rule, topology, 1 << 26)), edits);

        int refusals = 0;
        for (int allocation = 0; true; allocation++) {
            Heap heap = new Heap();
            for (boolean staysFull : new boolean[] {false, true}) {
                heap = new Heap();
                Driver driver = new Driver(settings, new Budget(1 << 26, heap), () -> 0, Engines::create);
                heap.untilFailure = allocation;
                heap.staysFull = staysFull;
                refusals += replay(driver, edits, expected, heap);
            }
            if (!heap.hasFailed) {
                break;
            }
        }
        assertThat(refusals).isPositive();
    }

    /** Edits that reach new space, and that cut into what is there. */
    private static List<Consumer<Driver>> edits(Topology topology, int states) {
        Pattern soup =
                Pattern.random(20, 20, 0.45, 1).mapStates(any -> states - 1).union(Pattern.random(20, 20, 0.3, 2));
        Layers first = Internals.layersOf(soup.translate(40, 50));
        Layers second = Internals.layersOf(soup.translate(45, 55).union(soup.translate(148, 128)));
        Layers third = Internals.layersOf(soup.translate(100, 2).union(soup.translate(90, 110)));
        long far = topology.width() == 0 ? -60 : topology.width() - 1;
        return List.of(
                driver -> driver.apply(Edit.blend(first, Blend.OR)),
                driver -> driver.apply(Edit.blend(second, Blend.XOR)),
                driver -> driver.setState(far, 70, 1),
                driver -> driver.apply(new Edit(Bounds.of(30, 30, 25, 40), third, Blend.OR)),
                driver -> driver.apply(Edit.reset(second)));
    }

    /** The cells at the start, and after each edit and each single generation. */
    private static List<Layers> history(Driver driver, List<Consumer<Driver>> edits) {
        List<Layers> history = new ArrayList<>(List.of(Layers.EMPTY));
        for (int round = 0; round < edits.size(); round++) {
            edits.get(round).accept(driver);
            history.add(driver.snapshot());
            for (int i = 0; i < STEPS[round]; i++) {
                driver.step(1);
                history.add(driver.snapshot());
            }
        }
        return history;
    }

    /** Returns the number of calls that were refused. Each is made again with the heap mended. */
    private static int replay(Driver driver, List<Consumer<Driver>> edits, List<Layers> expected, Heap heap) {
        int refusals = 0;
        for (int round = 0; round < edits.size(); round++) {
            long goal = driver.run().generation() + STEPS[round];
            List<Consumer<Driver>> calls =
                    List.of(edits.get(round), it -> it.step(goal - it.run().generation()));
            for (int call = 0; call < 2; call++) {
                try {
                    calls.get(call).accept(driver);
                } catch (LimitExceededException refusal) {
                    refusals++;
                    heap.staysFull = false;
                    assertHolds(driver, expected, round + call);
                    calls.get(call).accept(driver);
                }
                if (heap.hasFailed) {
                    assertHolds(driver, expected, round + 1);
                }
            }
        }
        return refusals;
    }

    private static void assertHolds(Driver driver, List<Layers> history, int editsDone) {
        Layers expected = history.get(editsDone + (int) driver.run().generation());
        assertThat(Internals.patternOf(driver.snapshot())).isEqualTo(Internals.patternOf(expected));
        assertThat(driver.population()).isEqualTo(expected.live().population());
        assertThat(driver.bounds()).isEqualTo(expected.live().bounds());
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "0, -1"})
    void denseMovesItsWindowSeldomAlongALine(int dx, int dy) {
        int[] moves = {0};
        Settings settings = Rig.settings(Backend.DENSE, LifeRule.CONWAY, Topology.plane(), 1 << 26);
        Driver driver = new Driver(settings, new Budget(1 << 26, () -> moves[0]++), () -> 0, Engines::create);
        for (long i = 0; i < 100_000; i++) {
            driver.setState(i * dx, i * dy, 1);
        }
        assertThat(driver.population()).isEqualTo(100_000);
        assertThat(moves[0]).isLessThan(100);
    }

    @Test
    void bothEnginesOfAMoveStayWithinOneLimit() {
        long limit = 400_000;
        long[] most = {0};
        Budget[] budget = {null};
        budget[0] = new Budget(limit, () -> most[0] = Math.max(most[0], budget[0].used()));
        Settings settings = Rig.settings(Backend.AUTO, LifeRule.CONWAY, Topology.plane(), limit);
        Account[] latest = {null};
        Driver driver = new Driver(settings, budget[0], () -> 0, (backend, setup) -> {
            latest[0] = setup.memory();
            return Engines.create(backend, setup);
        });
        long cells = 0;
        for (; driver.engine().backend() == Backend.BIT_PARALLEL; cells++) {
            driver.setState(cells << 40, -cells << 30, 1);
        }
        assertThat(driver.population()).isEqualTo(cells);
        assertThat(most[0]).isBetween(limit * 3 / 4, limit);
        assertThat(budget[0].used()).as("once the old engine is gone").isEqualTo(latest[0].held());
    }
}
