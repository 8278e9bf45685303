package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.hashlife.HashLifeEngine;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** HashLife under limits so small that it collects garbage many times within a step. */
class HashLifeCollectionTest {
    private final Run run = new Run(new TestClock(10_000));

    private static HashLifeEngine engine(LifeRule rule, Pattern pattern, long memoryLimit) {
        Topology plane = Topology.plane();
        HashLifeEngine engine = new HashLifeEngine(new Setup(
                rule.dynamicsOn(plane),
                plane.surface(),
                1,
                Runnable::run,
                Budget.ofUniverse(memoryLimit).open()));
        engine.apply(Edit.reset(pattern.layers()));
        return engine;
    }

    @Property(tries = 10, seed = "4")
    void collectionsChangeNoCell(
            @ForAll long seed, @ForAll boolean conway, @ForAll @IntRange(min = 100, max = 300) int generations) {
        LifeRule rule = conway ? LifeRule.CONWAY : LifeRule.HIGHLIFE;
        Pattern soup = Pattern.random(100, 100, 0.4, seed).translate(-31, -70);
        HashLifeEngine engine = engine(rule, soup, 30_000);
        Universe expected = Universe.builder()
                .rule(rule)
                .backend(Backend.BIT_PARALLEL)
                .pattern(soup)
                .build();
        for (int round = 0; round < 2; round++) {
            run.start(generations, Run.NO_DEADLINE);
            engine.advance(run);
            expected.step(generations);
            for (int x = -60; x < 60; x++) {
                engine.setState(x, round, x % 5 != 0 ? 1 : 0);
                expected.set(x, round, x % 5 != 0);
            }
            assertThat(new Pattern(engine.snapshot(Budget.ofHeap()))).isEqualTo(expected.snapshot());
            assertThat(engine.population()).isEqualTo(expected.exactPopulation());
            assertThat(engine.bounds()).contains(expected.bounds());
        }
        assertThat(engine.collections()).isGreaterThan(10);
    }

    @Test
    void oneJumpSurvivesManyCollections() {
        HashLifeEngine gun = engine(LifeRule.CONWAY, Patterns.GOSPER_GUN, 300_000);
        run.start(BigInteger.TWO.pow(100), null);
        gun.advance(run);
        assertThat(gun.population()).isEqualTo("211275100038038233582783867604");
        assertThat(gun.collections()).isGreaterThan(2);
    }

    /** The store has five pages of nodes and two shards of index by the time that it first collects. */
    @Test
    @Tag("slow")
    void aStoreOfSeveralPagesGrowsAndCollects() {
        Pattern soup = Pattern.random(1500, 1500, 0.4, 6);
        HashLifeEngine engine = engine(LifeRule.CONWAY, soup, 56_000_000);
        Universe expected =
                Universe.builder().backend(Backend.BIT_PARALLEL).pattern(soup).build();
        while (engine.collections() < 2) {
            run.start(256, Run.NO_DEADLINE);
            engine.advance(run);
            expected.step(256);
            assertThat(new Pattern(engine.snapshot(Budget.ofHeap()))).isEqualTo(expected.snapshot());
        }
    }

    /** Each budget lasts a little longer than the last, so they end in the middle of marking, moving and indexing. */
    @Test
    void upkeepCanBeCutShortAnywhere() {
        Pattern soup = Pattern.random(700, 700, 0.4, 5);
        HashLifeEngine engine = engine(LifeRule.CONWAY, soup, 2_000_000);
        Universe expected =
                Universe.builder().backend(Backend.BIT_PARALLEL).pattern(soup).build();
        for (int frame = 0; frame < 60; frame++) {
            run.start(Long.MAX_VALUE, 30_000L * frame);
            engine.advance(run);
            expected.step(run.generation() - expected.generation());
            assertThat(engine.population()).isEqualTo(expected.exactPopulation());
        }
        assertThat(new Pattern(engine.snapshot(Budget.ofHeap()))).isEqualTo(expected.snapshot());
        assertThat(engine.collections()).isGreaterThan(5);
    }
}
