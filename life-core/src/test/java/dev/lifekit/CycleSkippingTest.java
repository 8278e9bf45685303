package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.EnumSource.Mode;

/** Steps that would take years unless periods are skipped, judged by universes that skip nothing. */
class CycleSkippingTest {
    private static final long FAR = 1_000_000_000_000_000L;

    private static Universe.Builder glider(int width, int height) {
        return Universe.builder().topology(Topology.torus(width, height)).pattern(Patterns.GLIDER);
    }

    private static Pattern theLongWay(Universe.Builder builder, long generations) {
        Universe universe =
                builder.backend(Backend.BIT_PARALLEL).skipCycles(false).build();
        universe.step(generations);
        return universe.snapshot();
    }

    @ParameterizedTest
    @EnumSource(mode = Mode.EXCLUDE, names = "HASHLIFE")
    void landsOnEveryPhase(Backend backend) {
        Universe universe = glider(8, 8).backend(backend).build();
        for (int phase = 1; phase <= 32; phase++) {
            universe.step(32 * FAR + 1);
            assertThat(universe.generation()).isEqualTo(phase * (32 * FAR + 1));
            assertThat(universe.snapshot()).isEqualTo(theLongWay(glider(8, 8), phase));
        }
    }

    /** A glider is home after four generations for each cell of the least common multiple of the sides. */
    @ParameterizedTest
    @CsvSource({"7, 9, 252", "64, 64, 256", "101, 103, 41612"})
    void findsAPeriodOfAnyLength(int width, int height, int period) {
        BigInteger generations = BigInteger.TEN.pow(40).add(BigInteger.valueOf(3));
        Universe universe = glider(width, height).build();
        universe.step(generations);
        long phase = generations.mod(BigInteger.valueOf(period)).longValue();
        assertThat(universe.exactGeneration()).isEqualTo(generations);
        assertThat(universe.snapshot()).isEqualTo(theLongWay(glider(width, height), phase));
    }

    @ParameterizedTest
    @EnumSource(names = {"SPARSE", "BIT_PARALLEL"})
    void findsOddPeriodsOnThePlane(Backend backend) {
        Universe.Builder builder =
                Universe.builder().pattern(Patterns.PENTADECATHLON.union(Patterns.PULSAR.translate(40, 0)));
        Universe universe = builder.backend(backend).build();
        universe.step(FAR);
        assertThat(universe.snapshot()).isEqualTo(theLongWay(builder, FAR % 15));
    }

    @Test
    void aRandomMapRunsToAnyGeneration() {
        Universe.Builder map =
                Universe.builder().topology(Topology.bounded(256, 256)).pattern(Pattern.random(256, 256, 0.5, 1));
        Universe universe = map.build();
        universe.step(FAR + 1);
        long settled = 30_000;
        assertThat(theLongWay(map, settled + 30)).as("the period divides 30").isEqualTo(theLongWay(map, settled));
        assertThat(universe.snapshot()).isEqualTo(theLongWay(map, settled + (FAR + 1) % 30));
    }

    /** Under B0 the engines take turns between two rules, so equal stored cells must also be at the same turn. */
    @Test
    void keepsThePhaseOfAFlashingBackground() {
        Universe.Builder builder = Universe.builder()
                .rule(LifeRule.parse("B03/S23"))
                .topology(Topology.torus(6, 6))
                .pattern(Pattern.random(6, 6, 0.5, 2));
        Universe universe = builder.build();
        Pattern settled = theLongWay(builder, 5040);
        assertThat(theLongWay(builder, 2 * 5040)).as("the period divides 5040").isEqualTo(settled);
        universe.step(7);
        universe.step(5040 * FAR / 10);
        assertThat(universe.snapshot()).isEqualTo(theLongWay(builder, 5040 + 7));
    }

    @ParameterizedTest
    @CsvSource({"true", "false"})
    void anEditEndsTheCycle(boolean cellByCell) {
        Universe universe = glider(20, 21).pattern(Pattern.EMPTY).build();
        universe.step(FAR);
        if (cellByCell) {
            Patterns.GLIDER.forEachCell((x, y) -> universe.set(x, y, true));
        } else {
            universe.place(Patterns.GLIDER);
        }
        universe.step(FAR);
        assertThat(universe.snapshot()).isEqualTo(theLongWay(glider(20, 21), FAR % (4 * 20 * 21)));
    }

    /** The block stays the same for far longer than it takes to confirm a cycle, and then dies. */
    @Test
    void aRuleWithChancesIsNeverSkipped() {
        Universe.Builder builder = Universe.builder()
                .rule(LifeRule.parse("B/S3(0.999998)~1"))
                .topology(Topology.bounded(4, 4))
                .pattern(Patterns.BLOCK);
        Universe universe = builder.build();
        universe.step(2_000_000);
        assertThat(universe.isEmpty()).isTrue();
        assertThat(theLongWay(builder, 20_000)).isEqualTo(Patterns.BLOCK);
    }
}
