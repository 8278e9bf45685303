package dev.lifekit.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.Fleets;
import dev.lifekit.LifeRule;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.hashlife.HashLifeEngine;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.support.Budget;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Makes each allocation of an engine fail in turn, and checks the cells then and at every later stage. */
class FailingAllocationTest {
    private static final long MEMORY = 1 << 26;
    private static final int[] STEPS = {1, 9, 2, 24, 2, 1, 1, 5};

    /** A heap that refuses one allocation, or every one from there until it is mended. */
    private static final class Heap implements Runnable {
        private final AtomicInteger allocations = new AtomicInteger();
        private final int failing;
        private volatile boolean staysFull;
        private volatile boolean hasFailed;

        Heap(int failing, boolean staysFull) {
            this.failing = failing;
            this.staysFull = staysFull;
        }

        @Override
        public void run() {
            if (allocations.getAndIncrement() == failing || (hasFailed && staysFull)) {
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
                "BIT_PARALLEL K170*,150 WireWorld",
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
        failInTurn(backend, Topology.parse(space), LifeRule.parse(ruleText));
    }

    @Tag("slow")
    @ParameterizedTest
    @MethodSource("everyFamilyOnEachBackend")
    void norDoesItInAnyFamily(Backend backend, String space, String ruleText) {
        failInTurn(backend, Topology.parse(space), LifeRule.parse(ruleText));
    }

    static List<Arguments> everyFamilyOnEachBackend() {
        List<String> rules = List.of(
                "B3/S2-i34q",
                "B2/S34H",
                "B03/S23",
                "B3(0.9)/S23",
                "Rule 110",
                LifeRule.of(3, block -> block.chance(0.5) ? block.state(1, 0) : block.state(0, 0))
                        .ruleFileText()
                        .orElseThrow(),
                "345/2/4",
                "LifeHistory",
                "LifeSuper",
                "WireWorld",
                "R2,C2,S4-9,B6-8",
                "R2,C3,S2-4,B3,N@C81493");
        List<Arguments> cases = new ArrayList<>();
        for (String rule : rules) {
            for (String space : List.of("plane", "T170,150", "walled:170x150")) {
                for (Backend backend : Backend.values()) {
                    if (runs(backend, Topology.parse(space), LifeRule.parse(rule))) {
                        cases.add(Arguments.of(backend, space, rule));
                    }
                }
            }
        }
        return cases;
    }

    private static boolean runs(Backend backend, Topology topology, LifeRule rule) {
        try {
            Universe.builder().backend(backend).topology(topology).rule(rule).build();
            return true;
        } catch (IllegalArgumentException refusal) {
            return false;
        }
    }

    /** The soup is large enough to be shared, so only a sample of the allocations can fail. */
    @Tag("slow")
    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "BIT_PARALLEL plane B3/S23 2 1500",
                "BIT_PARALLEL plane B3(0.9)/S23 3 1500",
                "BIT_PARALLEL T1500,1500 B3/S23 4 1400",
                "BIT_PARALLEL plane 345/2/4 2 1500",
                "BIT_PARALLEL T800,800 LifeHistory 3 700",
                "BIT_PARALLEL plane LifeSuper 8 1500",
                "BIT_PARALLEL plane WireWorld 4 700",
                "BIT_PARALLEL plane R2,C3,S4-9,B6-8 3 700",
                "HASHLIFE plane B3/S23 2 400",
                "HASHLIFE plane B36/S23 8 400",
                "HASHLIFE plane 345/2/4 3 200",
                "HASHLIFE plane WireWorld 4 200"
            })
    void norDoesItOnManyThreads(Backend backend, String space, String ruleText, int threads, int side) {
        Topology topology = Topology.parse(space);
        LifeRule rule = LifeRule.parse(ruleText);
        Pattern soup = Pattern.random(side, side, 0.3, 3).mapStates(state -> rule.stateCount() - 1);
        Layers cells = Internals.layersOf(soup.union(Pattern.random(side, side, 0.2, 4)));
        List<Consumer<Driver>> edits = new ArrayList<>(edits(topology, rule.stateCount()));
        edits.set(0, driver -> driver.apply(Edit.blend(cells, Blend.OR)));
        Settings alone = Rig.settings(Backend.BIT_PARALLEL, rule, topology, MEMORY);
        List<Layers> expected = history(Driver.empty(alone, Budget.ofUniverse(MEMORY)), edits);

        ExecutorService pool = Executors.newFixedThreadPool(threads);
        AtomicInteger tasks = new AtomicInteger();
        Executor counting = task -> {
            tasks.incrementAndGet();
            pool.execute(task);
        };
        Settings shared = new Settings(alone.dynamics(), alone.surface(), backend, true, threads, counting, MEMORY);
        try {
            Heap roomy = new Heap(Integer.MAX_VALUE, false);
            replay(shared, edits, expected, roomy);
            int allocations = roomy.allocations.get();
            assertThat(failInTurn(shared, edits, expected, 1 + allocations / 12))
                    .isPositive();
        } finally {
            pool.shutdown();
        }
        assertThat(tasks.get()).isPositive();
    }

    @Test
    void norDoesItWhileStreamsAreShifted() {
        Layers cells = Internals.layersOf(Fleets.passingGliders(1, 8, 20));
        Driver judge = Driver.empty(
                Rig.settings(Backend.SPARSE, LifeRule.CONWAY, Topology.plane(), MEMORY), Budget.ofUniverse(MEMORY));
        judge.apply(Edit.reset(cells));
        List<Layers> expected = new ArrayList<>();
        for (int generation = 0; generation <= 384; generation++) {
            expected.add(judge.snapshot());
            judge.step(1);
        }
        Settings settings = Rig.settings(Backend.HASHLIFE, LifeRule.CONWAY, Topology.plane(), MEMORY);
        int refusals = 0;
        boolean reached = true;
        for (int run = 0; reached; run++) {
            Heap heap = new Heap(run / 2, run % 2 == 1);
            boolean[] stepping = {false};
            Budget budget = Budget.ofUniverse(MEMORY, () -> {
                if (stepping[0]) {
                    heap.run();
                }
            });
            Driver driver = new Driver(settings, budget, () -> 0, Engines::create);
            driver.apply(Edit.reset(cells));
            HashLifeEngine engine = (HashLifeEngine) driver.engine();
            engine.tryStreams();
            stepping[0] = true;
            try {
                driver.step(384);
            } catch (LimitExceededException refusal) {
                refusals++;
            }
            reached = heap.hasFailed;
            stepping[0] = false;
            assertHolds(driver, expected, 0);
            driver.step(384 - driver.run().generation());
            assertHolds(driver, expected, 0);
            assertThat(reached || engine.passings() > 0).isTrue();
        }
        assertThat(refusals).isPositive();
    }

    private static void failInTurn(Backend backend, Topology topology, LifeRule rule) {
        List<Consumer<Driver>> edits = edits(topology, rule.stateCount());
        Backend judge = backend == Backend.DENSE ? Backend.BIT_PARALLEL : Backend.DENSE;
        List<Layers> expected =
                history(Driver.empty(Rig.settings(judge, rule, topology, MEMORY), Budget.ofUniverse(MEMORY)), edits);
        assertThat(failInTurn(Rig.settings(backend, rule, topology, MEMORY), edits, expected, 1))
                .isPositive();
    }

    /** Fails one allocation in every {@code stride}, each in a run of its own, and returns the number of refusals. */
    private static int failInTurn(Settings settings, List<Consumer<Driver>> edits, List<Layers> expected, int stride) {
        int refusals = 0;
        boolean reached = true;
        for (int allocation = 0; reached; allocation += stride) {
            for (boolean staysFull : new boolean[] {false, true}) {
                Heap heap = new Heap(allocation, staysFull);
                refusals += replay(settings, edits, expected, heap);
                reached = heap.hasFailed;
            }
        }
        return refusals;
    }

    /** An edit of every kind. They reach new space, and cut into what is there. */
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
                driver -> driver.apply(Edit.blend(Layers.of(second.live()), Blend.ERASE)),
                driver -> driver.apply(Edit.wipe(Bounds.of(95, 0, 60, 120))),
                driver -> driver.setState(far, 70, 0),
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

    /** Returns the number of calls that were refused. Each edit or step is made again with the heap mended. */
    private static int replay(Settings settings, List<Consumer<Driver>> edits, List<Layers> expected, Heap heap) {
        Driver driver;
        try {
            driver = new Driver(settings, Budget.ofUniverse(MEMORY, heap), () -> 0, Engines::create);
        } catch (LimitExceededException refusal) {
            return 1; // a dense board takes all its memory here
        }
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
        Driver driver = new Driver(settings, Budget.ofUniverse(1 << 26, () -> moves[0]++), () -> 0, Engines::create);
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
        budget[0] = Budget.ofUniverse(limit, () -> most[0] = Math.max(most[0], budget[0].held()));
        Settings settings = Rig.settings(Backend.AUTO, LifeRule.CONWAY, Topology.plane(), limit);
        Budget[] latest = {null};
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
        assertThat(budget[0].held()).as("once the old engine is gone").isEqualTo(latest[0].held());
    }
}
