package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs that are long and wide enough for sleep, threads and limits to matter. DENSE is the judge. */
class StateTilesTest {
    private static final String BOSCO = "R5,C0,M1,S34..58,B34..45,NM";

    /** The name, in this class alone, of {@link #COLOURED_LIFE}. */
    private static final String TABLE = "table";

    /** Life in which each birth takes its state from the cell above. It has no form but a table. */
    private static final LifeRule COLOURED_LIFE = LifeRule.of(3, block -> {
        int live = 8 - block.count(0);
        int state = block.state(0, 0);
        return state != 0 && (live == 2 || live == 3) ? state : live == 3 ? Math.max(1, block.state(0, -1)) : 0;
    });

    /** A ring of wire with one electron, which is home again after 6 generations. */
    private static final Pattern CLOCK = Pattern.ofStates(new int[][] {{0, 2, 1, 0}, {3, 0, 0, 3}, {0, 3, 3, 0}});

    private static Universe.Builder soup(String ruleText, String space, int width, int height) {
        LifeRule rule = ruleText.equals(TABLE) ? COLOURED_LIFE : LifeRule.parse(ruleText);
        Pattern cells = StateReference.soup(new Random(1), Math.min(6, rule.stateCount()), width, height)
                .union(Pattern.random(width, height, rule.stateCount() > 2 ? 0.2 : 0, 2));
        return Universe.builder()
                .rule(rule)
                .topology(Topology.parse(space))
                .pattern(cells)
                .backend(Backend.BIT_PARALLEL);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "LifeSuper T70,67",
                "LifeSuper K67*+1,70",
                "LifeSuper S66",
                "LifeSuper C70,66",
                "B2/S34HSuper T70+9,66",
                TABLE + " T70,67",
                TABLE + " K67*+1,70",
                TABLE + " S66",
                TABLE + " C70,66",
                TABLE + " T70+9,66",
                TABLE + " walled:70x66",
                "WireWorld P70,66",
                "LifeSuper walled:70x66",
                BOSCO + " T131,70",
                BOSCO + " walled:70x66",
                "R2,C3,S6-11,B7-9,14 T0,70",
                "R3,C2,S9-20,B14-24,NC T70,67",
                "R3,C4,S4-12,B7-9,NN P70,66"
            })
    void whatFallsAsleepIsWokenByEditsAndAcrossSeams(String rule, String space) {
        Universe.Builder builder = soup(rule, space, 66, 66);
        Universe fast = builder.build();
        Universe dense = builder.backend(Backend.DENSE).build();
        Random random = new Random(3);
        for (int round = 0; round < 5; round++) {
            int generations = 1 + random.nextInt(14);
            long x = Samples.pick(random, List.of(0, 1, 30, 63, 64, 65));
            long y = Samples.pick(random, List.of(0, 1, 30, 63, 64, 65));
            for (Universe universe : List.of(fast, dense)) {
                universe.step(generations);
                universe.place(Pattern.filled(Bounds.of(x, y, 1, 1)), PlaceMode.XOR);
                universe.clear(Bounds.of(y, x - 20, round, 30));
            }
            assertThat(fast.snapshot()).as("round %d", round).isEqualTo(dense.snapshot());
        }
    }

    /** A board this large has tiles of several words across, and the soup lies over their borders and the board's edges. */
    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                BOSCO + " T1031,1027",
                "R2,C4,S5-11,B7-9 walled:515x518",
                "R7,C2,S62-108,B63-84 T512,512",
                "R3,C2,S0-14,B1-9 P514,513"
            })
    void largeTilesAgreeWithDense(String rule, String space) {
        Universe.Builder builder = soup(rule, space, 301, 290);
        Universe fast = builder.build();
        Universe dense = builder.backend(Backend.DENSE).build();
        for (Universe universe : List.of(fast, dense)) {
            universe.step(3);
            universe.place(Pattern.filled(Bounds.of(250, 252, 9, 7)), PlaceMode.XOR);
            universe.step(3);
        }
        assertThat(dense.population()).isGreaterThan(1000);
        assertThat(fast.snapshot()).isEqualTo(dense.snapshot());
    }

    @ParameterizedTest
    @ValueSource(strings = {TABLE, BOSCO, "R9,C3,S60-140,B70-120", "R3,C2,S9-20,B14-24,NC"})
    void threadsAndInterruptsChangeNothing(String rule) {
        Universe.Builder builder = soup(rule, "T300,260", 300, 260);
        Universe alone = builder.build();
        alone.step(12);

        Thread caller = Thread.currentThread();
        int[] tasks = {0};
        // A task is asked for once a pass is planned, so the interrupt comes when
        // part of the pass is done or about to be.
        Executor interrupting = task -> {
            if (tasks[0]++ % 2 == 0) {
                Thread other = new Thread(caller::interrupt);
                other.start();
                task.run();
                while (other.isAlive()) {
                    Thread.onSpinWait();
                }
            } else {
                task.run();
            }
        };
        Universe disturbed = builder.threads(2).executor(interrupting).build();
        int interrupts = 0;
        while (disturbed.generation() < 12) {
            try {
                disturbed.step(12 - disturbed.generation());
            } catch (StepInterruptedException e) {
                interrupts++;
            }
            Thread.interrupted();
        }
        assertThat(interrupts).isPositive();
        assertThat(disturbed.snapshot()).isEqualTo(alone.snapshot());

        Universe shared =
                builder.threads(3).executor(task -> new Thread(task).start()).build();
        shared.step(12);
        assertThat(shared.snapshot()).isEqualTo(alone.snapshot());
    }

    @Test
    void aClockIsSkippedThroughItsPeriods() {
        Universe.Builder builder = Universe.builder()
                .rule(LifeRule.parse("WireWorld"))
                .topology(Topology.torus(9, 9))
                .pattern(CLOCK);
        Universe universe = builder.build();
        universe.step(BigInteger.TEN.pow(30).multiply(BigInteger.valueOf(6)).add(BigInteger.ONE));
        assertThat(universe.snapshot()).isEqualTo(Pattern.ofStates(new int[][] {{0, 3, 2, 0}, {3, 0, 0, 1}, {0, 3, 3, 0}
        }));
    }

    @ParameterizedTest
    @ValueSource(strings = {"B2/SSuper", "R4,C3,S,B1-3"})
    void theMemoryLimitStopsGrowthAtAWholeGeneration(String rule) {
        Universe.Builder builder = soup(rule, "plane", 8, 8);
        Universe limited = builder.memoryLimit(60_000).build();
        assertThatThrownBy(() -> limited.step(100_000)).isInstanceOf(LimitExceededException.class);
        Universe free = builder.memoryLimit(1 << 26).build();
        free.step(limited.generation());
        assertThat(limited.generation()).isPositive();
        assertThat(limited.snapshot()).isEqualTo(free.snapshot());
    }

    @ParameterizedTest
    @ValueSource(strings = {TABLE, BOSCO})
    void cellsThatAreSetAndClearedGiveTheirTilesBack(String rule) {
        Universe.Builder builder = soup(rule, "plane", 20, 20);
        Universe undisturbed = builder.build();
        Universe universe = builder.memoryLimit(200_000).build();
        universe.step(3);
        for (long x = 1000; x < 100_000; x += 100) {
            universe.set(x, 0, true);
            universe.set(x, 0, false);
        }
        universe.step(4);
        undisturbed.step(7);
        assertThat(universe.snapshot()).isEqualTo(undisturbed.snapshot());
    }

    @Test
    void erasingOffTheBoardDisturbsNothing() {
        Universe universe = Universe.builder()
                .rule(LifeRule.parse("WireWorld"))
                .topology(Topology.bounded(20, 20))
                .pattern(Pattern.ofStates(new int[][] {{3, 3}}))
                .backend(Backend.BIT_PARALLEL)
                .build();
        universe.step(4);
        universe.place(Patterns.BLOCK.moveTo(30, 30), PlaceMode.ERASE);
        universe.step(2);
        universe.setState(0, 0, 1);
        universe.step();
        assertThat(universe.snapshot()).isEqualTo(Pattern.ofStates(new int[][] {{2, 1}}));
    }

    @Test
    void aShipLeavesNoTilesBehind() {
        Universe universe = Universe.builder()
                .rule(COLOURED_LIFE)
                .pattern(Patterns.GLIDER)
                .backend(Backend.BIT_PARALLEL)
                .memoryLimit(150_000)
                .build();
        universe.step(12_000);
        assertThat(universe.snapshot()).isEqualTo(Patterns.GLIDER.translate(3000, 3000));
    }

    @ParameterizedTest
    @ValueSource(strings = {"DENSE", "BIT_PARALLEL"})
    void aLongRangeStopsBeforeItPassesTheEdgeOfTheCoordinates(Backend backend) {
        long edge = 1L << 61;
        Universe universe = Universe.builder()
                .rule(LifeRule.parse("R5,C2,S0-120,B1-120"))
                .pattern(Pattern.filled(Bounds.of(edge - 12, 0, 1, 1)))
                .backend(backend)
                .build();
        assertThatThrownBy(() -> universe.step(9)).isInstanceOf(LimitExceededException.class);
        assertThat(universe.generation()).isEqualTo(2);
        assertThat(universe.snapshot()).isEqualTo(Pattern.filled(Bounds.of(edge - 22, -10, 21, 21)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"K30*,20", "T30+3,20", "C30,20", "S30"})
    void aLongRangeIsRefusedAcrossTangledEdges(String space) {
        assertThatIllegalArgumentException()
                .isThrownBy(soup(BOSCO, space, 9, 9)::build)
                .withMessageContaining("range 5");
    }
}
