package dev.lifekit;

import static dev.lifekit.HashLifeSpecificationTest.definitionOf;
import static dev.lifekit.HashLifeSpecificationTest.statesOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Fleets.Ship;
import dev.lifekit.internal.engine.hashlife.HashLifeEngine;
import java.math.BigInteger;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * HashLife's shifting of streams, in the places where it could be wrong. Most tests turn it on by hand, and check by the
 * engine's count of passings that it was used.
 */
class HashLifeStreamsTest {
    private static final Ship GLIDER = Ship.of(LifeRule.CONWAY, Patterns.GLIDER);

    private static Universe.Builder hashLife(LifeRule rule, Pattern pattern) {
        return Universe.builder().backend(Backend.HASHLIFE).rule(rule).pattern(pattern);
    }

    private static HashLifeEngine engine(Universe universe) {
        return (HashLifeEngine) universe.driver().engine();
    }

    private static Universe withStreams(Universe universe) {
        engine(universe).tryStreams();
        return universe;
    }

    private static Universe judge(LifeRule rule, Pattern pattern) {
        return hashLife(rule, pattern).backend(Backend.BIT_PARALLEL).build();
    }

    private static void assertAgree(Universe universe, Universe judge) {
        judge.step(universe.generation() - judge.generation());
        assertThat(universe.snapshot()).isEqualTo(judge.snapshot());
    }

    /** Returns the number of passings. */
    private static long stepAndCompare(Universe.Builder builder, long... steps) {
        Universe universe = withStreams(builder.build());
        Universe judge = judge(universe.rule(), universe.snapshot());
        for (long generations : steps) {
            universe.step(generations);
            assertAgree(universe, judge);
        }
        return engine(universe).passings();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 26})
    void thePlainOneAgreesWithTheReference(int gap) {
        Pattern streams = Fleets.passingGliders(1, 3, gap);
        Reference reference = new Reference(LifeRule.CONWAY, Topology.plane());
        reference.cells = Reference.cellsOf(streams);
        PlainStreamLife plain = new PlainStreamLife(definitionOf(LifeRule.CONWAY), statesOf(streams), 1, 1);
        for (int generations : new int[] {64, 3, 128}) {
            reference.step(generations);
            plain.step(generations);
            assertThat(plain.cells().keySet()).isNotEmpty().isEqualTo(reference.cells);
        }
        assertThat(plain.passings).isPositive();
    }

    @Test
    void theBackendAgreesWithThePlainOneOnTheFarFuture() {
        Pattern streams = Fleets.passingGliders(2, 5, 26).union(Patterns.BLOCK.translate(120, 120));
        PlainStreamLife plain = new PlainStreamLife(definitionOf(LifeRule.CONWAY), statesOf(streams), 1, 1);
        Universe universe = withStreams(hashLife(LifeRule.CONWAY, streams).build());
        for (long generations : new long[] {1 << 23, 1L << 56, 1L << 58}) {
            plain.step(generations);
            universe.step(generations);
            assertThat(Reference.cellsOf(universe.snapshot()))
                    .isEqualTo(plain.cells().keySet());
        }
        assertThat(engine(universe).passings()).isPositive();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void shipsGrazeAtEveryDistanceAndPhase(boolean diagonal) {
        graze(diagonal ? Patterns.GLIDER : Patterns.LWSS, Symmetry.IDENTITY, true, 4);
    }

    @Tag("slow")
    @ParameterizedTest
    @EnumSource(names = {"IDENTITY", "ROTATE_90", "FLIP_DIAGONAL", "FLIP_TOP_BOTTOM"})
    void soDoAllShipsOnEveryAxis(Symmetry symmetry) {
        for (Pattern ship : List.of(Patterns.GLIDER, Patterns.LWSS, Patterns.HWSS)) {
            graze(ship, symmetry, true, 8);
            graze(ship, symmetry, false, 8);
        }
    }

    /**
     * Two ships meet near the end of one jump. A touchy rule is Conway's for the lone ship and the opposite for every other
     * block of 3x3 cells, so the slightest contact changes a cell.
     */
    private static void graze(Pattern shape, Symmetry symmetry, boolean touchy, int phases) {
        Set<Integer> own = Fleets.blocksOf(shape);
        LifeRule rule = Fleets.ruleOf(block -> Fleets.livesInConway(block) == (!touchy || own.contains(block)));
        Ship ship = Ship.of(rule, shape.transform(symmetry));
        Universe universe = hashLife(rule, Pattern.EMPTY).build();
        Universe judge = judge(rule, Pattern.EMPTY);
        int collisions = 0;
        for (int gap = -15; gap <= 15; gap++) {
            for (int phase = 0; phase < phases; phase++) {
                Pattern pair = ship.at(-100).union(Fleets.opposite(ship, ship.at(-100 - phase), gap));
                for (Universe each : List.of(withStreams(universe), judge)) {
                    each.restore(pair.translate(7L * gap, 5L * phase), 0);
                    each.step(128);
                }
                assertThat(universe.snapshot())
                        .as("gap %d, phase %d", gap, phase)
                        .isEqualTo(judge.snapshot());
                Pattern unharmed = ship.at(28).union(Fleets.opposite(ship, ship.at(28 - phase), gap));
                collisions += unharmed.translate(7L * gap, 5L * phase).equals(judge.snapshot()) ? 0 : 1;
            }
        }
        assertThat(collisions).isBetween(5 * phases, 25 * phases);
        assertThat(engine(universe).passings()).isPositive();
    }

    /** The outer streams are so far apart that their lanes are stored in wide bands, one of which the third one shares. */
    @ParameterizedTest
    @ValueSource(ints = {-1, 2, 9, 70, 137, 141})
    void aStreamRunsBetweenTwoOthers(int gap) {
        Random random = new Random(gap);
        Pattern outer = GLIDER.stream(random, 4, 400)
                .union(GLIDER.stream(random, 4, 400).translate(140, 0));
        Pattern inner = Fleets.opposite(GLIDER, GLIDER.stream(random, 4, 400), gap);
        long passings = stepAndCompare(hashLife(LifeRule.CONWAY, outer.union(inner)), 1024);
        assertThat(passings).isPositive();
    }

    @Test
    void streamsCrossAtRightAnglesAndObliquely() {
        Pattern lightweights = Fleets.passing(Ship.of(LifeRule.CONWAY, Patterns.LWSS), new Random(3), 6, 20);
        for (Pattern other : List.of(Fleets.passingGliders(4, 6, 20).transform(Symmetry.ROTATE_90), lightweights)) {
            Pattern both = Fleets.passingGliders(5, 6, 20).union(other.translate(130, 130));
            assertThat(stepAndCompare(hashLife(LifeRule.CONWAY, both), 256, 1024))
                    .isPositive();
        }
    }

    /** The block is in the stream's way, or just beside it, 80,000 generations ahead. */
    @ParameterizedTest
    @ValueSource(ints = {0, 4, 7})
    void aStreamRunsIntoAStillLifeMuchLater(int offset) {
        Pattern pattern = Fleets.passingGliders(6, 4, -40).union(Patterns.BLOCK.translate(20_000 + offset, 20_000));
        assertThat(stepAndCompare(hashLife(LifeRule.CONWAY, pattern), 1 << 16, 1 << 14))
                .isPositive();
    }

    @Test
    void randomFleetsAgreeUnderRandomRules() {
        randomFleets(0, 6);
    }

    @Test
    @Tag("slow")
    void manyRandomFleetsDo() {
        randomFleets(6, 150);
    }

    /** The rules keep the ships and have no symmetry. Every third has B0, so its empty space flashes. */
    private static void randomFleets(int firstSeed, int endSeed) {
        long[] passings = new long[3];
        for (int seed = firstSeed; seed < endSeed; seed++) {
            Random random = new Random(seed);
            Pattern shape = seed % 3 == 0 ? Patterns.LWSS : Patterns.GLIDER;
            Set<Integer> own = Fleets.blocksOf(shape);
            boolean flashes = seed % 3 == 2;
            LifeRule rule = Fleets.ruleOf(block -> {
                boolean inverted =
                        flashes && !own.contains(block) && (own.contains(511 - block) || Integer.bitCount(block) > 4);
                int seen = inverted ? 511 - block : block;
                boolean changed = !own.contains(seen) && random.nextInt(16) == 0;
                return Fleets.livesInConway(seen) ^ changed ^ (flashes && !inverted);
            });
            Ship ship = Ship.of(LifeRule.CONWAY, shape.transform(Samples.pick(random, List.of(Symmetry.values()))));
            Pattern fleet = Fleets.passing(ship, random, 4, 8 + random.nextInt(20))
                    .union(Fleets.passing(ship, random, 2, random.nextInt(12)).translate(150, 90))
                    .translate(random.nextInt(999), random.nextInt(999));
            passings[seed % 3] += stepAndCompare(hashLife(rule, fleet), 64, 1, 128);
        }
        assertThat(passings).doesNotContain(0);
    }

    @Test
    void aRuleWithMoreStatesStaysPlain() {
        assertThat(stepAndCompare(hashLife(LifeRule.parse("LifeHistory"), Fleets.passingGliders(7, 3, 20)), 128))
                .isZero();
    }

    @Test
    void editsAndRenderingSeeOrdinaryCells() {
        Pattern streams = Fleets.passingGliders(8, 10, 20);
        Universe universe = withStreams(hashLife(LifeRule.CONWAY, streams).build());
        Universe judge = judge(LifeRule.CONWAY, streams);
        Viewport view = Viewport.of(-200, -200, 100, 100).withCellsPerPixel(4);
        for (int round = 0; round < 4; round++) {
            int[][] pixels = new int[2][100 * 100];
            for (Universe each : List.of(universe, judge)) {
                each.step(round == 1 ? 133 : 128);
                each.render(view, pixels[each == judge ? 1 : 0], 1, 2);
                each.clear(Bounds.of(-60, -60 + 30 * round, 120, 9));
                each.place(Patterns.BLOCK.translate(140 + 20 * round, 140));
            }
            assertThat(pixels[0]).contains(1).isEqualTo(pixels[1]);
            assertAgree(universe, judge);
        }
        assertThat(engine(universe).passings()).isPositive();
    }

    /** Under the least of these limits, streams do not fit and the step must finish without them. */
    @ParameterizedTest
    @CsvSource({"30000, 1", "70000, 1", "150000, 1", "150000, 4", "200000, 2"})
    void collectionsAndThreadsChangeNoCell(long limit, int threads) {
        Pattern streams = Fleets.passingGliders(limit, 24, 20).union(Patterns.R_PENTOMINO.translate(330, 300));
        Universe universe = withStreams(hashLife(LifeRule.CONWAY, streams)
                .memoryLimit(limit)
                .threads(threads)
                .build());
        universe.step(1024 + 256);
        assertAgree(universe, judge(LifeRule.CONWAY, streams));
        assertThat(engine(universe).collections()).isPositive();
        assertThat(limit < 100_000 || engine(universe).passings() > 0).isTrue();
    }

    @Test
    @Tag("slow")
    void norDoTheyUnderAnyLimit() {
        int shiftedAndCollected = 0;
        for (int limit = 40_000; limit < 400_000; limit += limit / 12) {
            Pattern streams = Fleets.passingGliders(limit, 60, 20).union(Patterns.BLOCK.translate(900, 900));
            Universe.Builder builder =
                    hashLife(LifeRule.CONWAY, streams).memoryLimit(limit).threads(1 + limit % 3);
            try {
                builder.build().step(1024 + 128);
            } catch (LimitExceededException tooSmallEvenWithoutStreams) {
                continue;
            }
            Universe universe = withStreams(builder.build());
            universe.step(1024 + 128);
            assertAgree(universe, judge(LifeRule.CONWAY, streams));
            shiftedAndCollected +=
                    engine(universe).passings() > 0 && engine(universe).collections() > 2 ? 1 : 0;
        }
        assertThat(shiftedAndCollected).isGreaterThan(10);
    }

    /** The caller waits whenever it asks for a helper, so the helpers have their turns however threads are scheduled. */
    @Test
    void helpersShiftStreamsToo() {
        Pattern streams = Fleets.passingGliders(9, 1000, 20);
        for (int along = -12_000; along < 12_000; along += 300) {
            // Blocks beside the streams keep the largest squares from being shifted, which leaves work to share.
            streams = streams.union(Patterns.BLOCK.translate(along + 500, along));
        }
        AtomicInteger hired = new AtomicInteger();
        Universe.Builder shared = hashLife(LifeRule.CONWAY, streams).threads(3).executor(task -> {
            hired.incrementAndGet();
            CompletableFuture.runAsync(task).join();
        });
        long callersPassings = stepAndCompare(shared, 1024);
        assertThat(hired.get()).isPositive();
        assertThat(callersPassings).isLessThan(stepAndCompare(hashLife(LifeRule.CONWAY, streams), 1024));
    }

    @Test
    void aStoppedStepEndsAtAWholeGeneration() throws InterruptedException, ExecutionException {
        Pattern streams = Fleets.passingGliders(10, 100, 20);
        Universe judge = judge(LifeRule.CONWAY, streams);
        Universe universe = withStreams(new TestClock(100_000).build(hashLife(LifeRule.CONWAY, streams)));
        PolledThread.perform(thread -> {
            int interrupts = 0;
            while (universe.generation() < 2048) {
                thread.interruptAfterPolls(3 + interrupts);
                try {
                    universe.step(2048 - universe.generation());
                } catch (StepInterruptedException stopped) {
                    interrupts++;
                }
                thread.cancelInterrupt();
                assertAgree(universe, judge);
            }
            assertThat(interrupts).isGreaterThan(3);
        });
        long passings = engine(universe).passings();
        for (int frame = 1; frame < 20; frame++) {
            assertThat(universe.stepFor(Duration.ofMillis(frame), 256)).isPositive();
            assertAgree(universe, judge);
        }
        assertThat(engine(universe).passings()).isGreaterThan(passings);
    }

    /** Jumps of 2,048 generations are too short to turn streams on, so they show the work without them. */
    @Test
    void longStreamsTurnShiftingOnAndSaveMostOfTheWork() {
        Pattern streams = Fleets.passingGliders(11, 400, 100);
        Universe universe = hashLife(LifeRule.CONWAY, streams).build();
        Universe plain = hashLife(LifeRule.CONWAY, streams).build();
        universe.step(16_384);
        while (plain.generation() < 16_384) {
            plain.step(2048);
        }
        assertThat(universe.snapshot()).isEqualTo(plain.snapshot());
        assertThat(engine(plain).passings()).isZero();
        assertThat(engine(universe).stagesRun()).isLessThan(engine(plain).stagesRun() / 2);
    }

    /** The clock makes the direct engine look slow, so AUTO tries HashLife on any machine. */
    @Test
    void autoShiftsStreamsToo() {
        Pattern streams = Fleets.passingGliders(13, 1600, 100);
        Universe universe = new TestClock(100_000).build(Universe.builder().pattern(streams));
        universe.step(1 << 17);
        assertThat(engine(universe).passings()).isPositive();

        // The streams never touch, so every glider has moved one cell diagonally in each four generations.
        Random random = new Random(13);
        Pattern forward = GLIDER.stream(random, 1600, -50L * 1600).translate(1 << 15, 1 << 15);
        Pattern backward = GLIDER.stream(random, 1600, -50L * 1600).translate(1 << 15, 1 << 15);
        assertThat(universe.snapshot()).isEqualTo(forward.union(Fleets.opposite(GLIDER, backward, 100)));
    }

    /** A report with no new generations comes from the middle of a jump. */
    @Test
    void aListenerSeesOrdinaryCellsInTheMiddleOfAJump() {
        Pattern streams = Fleets.passingGliders(14, 100, 20);
        Universe judge = judge(LifeRule.CONWAY, streams);
        Universe universe = withStreams(new TestClock(10_000_000).build(hashLife(LifeRule.CONWAY, streams)));
        AtomicInteger amidStreams = new AtomicInteger();
        universe.step(BigInteger.valueOf(2048), done -> {
            if (universe.generation() == judge.generation() && engine(universe).passings() > 0) {
                amidStreams.incrementAndGet();
            }
            assertAgree(universe, judge);
        });
        assertAgree(universe, judge);
        assertThat(amidStreams.get()).isPositive();
    }

    @Test
    @Tag("slow")
    void chaosTurnsShiftingOff() {
        Universe universe = withStreams(
                hashLife(LifeRule.CONWAY, Pattern.random(1100, 1100, 0.4, 1)).build());
        universe.step(4096);
        assertThat(engine(universe).stagesRun()).isGreaterThan(1_500_000);
        long passings = engine(universe).passings();
        universe.restore(Fleets.passingGliders(12, 10, 20), 0);
        universe.step(4096);
        assertThat(engine(universe).passings()).isEqualTo(passings);
    }
}
