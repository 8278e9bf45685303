package dev.lifekit.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.StepInterruptedException;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Analysis keeps to the memory limit of the universe, and stops on an interrupt. */
class BudgetedAnalysisTest {
    private static final long LIMIT = 4 << 20;

    @AfterEach
    void clearTheFlag() {
        Thread.interrupted();
    }

    /** Copies of a small pattern, 8 apart, that fill a square. */
    private static Pattern field(Pattern unit, long side) {
        Pattern field = unit.moveTo(2, 2);
        for (long apart = 8; apart < side; apart *= 2) {
            field = field.union(field.translate(apart, 0));
            field = field.union(field.translate(0, apart));
        }
        return field;
    }

    private static Universe limited(Pattern cells, Topology topology) {
        return Universe.builder()
                .topology(topology)
                .pattern(cells)
                .memoryLimit(LIMIT)
                .build();
    }

    @ParameterizedTest
    @ValueSource(strings = {"plane", "torus:2048x2048"})
    void cellsThatFitTheLimitButWhoseListsDoNotAreRefused(String topology) {
        Universe universe = limited(field(Patterns.BLOCK, 2048), Topology.parse(topology));
        SearchLimit limit = SearchLimit.DEFAULT.withPopulation(1_000_000);
        for (Consumer<Universe> search : List.<Consumer<Universe>>of(
                it -> Analysis.examine(it, limit),
                it -> Analysis.settle(it, limit),
                it -> Analysis.identify(it, limit),
                it -> Analysis.checkPeriod(it, 1, limit))) {
            assertThatThrownBy(() -> search.accept(universe))
                    .hasMessage("Analysis needs more than the memory limit of 4096 KB")
                    .isInstanceOfSatisfying(
                            LimitExceededException.class,
                            refusal -> assertThat(refusal.isHeapFull()).isFalse());
        }
    }

    /** These searches make hundreds of copies, so they fit only if each gives its memory back. The figures are LifeWiki's. */
    @Test
    void longSearchesOfSmallPatternsFit() {
        Findings acorn = Analysis.examine(limited(Patterns.ACORN, Topology.plane()), SearchLimit.DEFAULT);
        assertThat(acorn.ash().orElseThrow().generationsBefore()).isEqualTo(5206);
        Findings gun = Analysis.examine(limited(Patterns.GOSPER_GUN, Topology.plane()), SearchLimit.DEFAULT);
        assertThat(gun.growth()).extracting(Growth::period).containsExactly(30L);
        Cycle lap = Analysis.identify(limited(Patterns.GLIDER, Topology.torus(101, 100)), SearchLimit.DEFAULT)
                .orElseThrow();
        assertThat(lap.period()).isEqualTo(4 * 101 * 100);
    }

    @ParameterizedTest
    @ValueSource(longs = {1 << 12, 1 << 20})
    void theWatcherJudgesCellsThatAreTooManyToList(long side) {
        Pattern blinkers = field(Patterns.BLINKER, side);
        assertThat(becomesStagnant(limited(blinkers, Topology.plane()))).isTrue();
        Pattern withAGun = blinkers.union(Patterns.GOSPER_GUN.moveTo(2 * side, 0));
        assertThat(becomesStagnant(limited(withAGun, Topology.plane()))).isFalse();
    }

    /** However slow the machine, each call does a piece of the check, and the check has fewer pieces than there are frames. */
    private static boolean becomesStagnant(Universe universe) {
        StagnationWatcher watcher = StagnationWatcher.of(universe, 4);
        for (int frame = 0; frame < 100; frame++, universe.step()) {
            if (watcher.isStagnant()) {
                return true;
            }
        }
        return false;
    }

    @Test
    void anInterruptDropsTheWatchersCheckAndTheNextOneWorks() {
        Universe universe = Universe.of(field(Patterns.BLINKER, 16));
        StagnationWatcher watcher = StagnationWatcher.of(universe, 4);
        assertThatThrownBy(() -> {
                    for (int frame = 0; frame < 20; frame++) {
                        universe.step();
                        Thread.currentThread().interrupt();
                        watcher.isStagnant();
                        Thread.interrupted();
                    }
                })
                .isInstanceOf(StepInterruptedException.class);
        assertThat(Thread.interrupted()).isTrue();
        for (int frame = 0; frame < 20; frame++, universe.step()) {
            watcher.isStagnant();
        }
        assertThat(watcher.isStagnant()).isTrue();
    }
}
