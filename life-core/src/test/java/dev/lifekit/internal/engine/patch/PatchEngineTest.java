package dev.lifekit.internal.engine.patch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.patch.board.BoardEngine;
import dev.lifekit.internal.engine.patch.table.TableEngine;
import dev.lifekit.internal.engine.patch.tile.TileEngine;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.run.Settings;
import dev.lifekit.internal.support.Budget;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An edit is stopped by an exception from each of its allocations in turn. No driver is there to clean up afterwards. */
class PatchEngineTest {
    private int untilStop = -1;

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "board T300,200 B3/S23",
                "board T300,200 345/2/4",
                "tile plane B3/S23",
                "tile plane 345/2/4",
                "table plane LifeSuper",
                "table T300,200 R2,C3,S4-9,B6-8"
            })
    void aStoppedEditChangesNoCellAndKeepsNoMemory(String kind, String space, String ruleText) {
        LifeRule rule = LifeRule.parse(ruleText);
        Universe.Builder dense =
                Universe.builder().rule(rule).topology(Topology.parse(space)).backend(Backend.DENSE);
        Pattern first = Pattern.random(20, 20, 0.4, 1).translate(34, 30);
        Pattern second = Pattern.random(250, 150, 0.1, 2).mapStates(any -> rule.stateCount() - 1);
        Edit[] edits = {
            new Edit(Bounds.of(0, 0, 45, 45), Internals.layersOf(second), Blend.OR),
            Edit.blend(Internals.layersOf(second), Blend.XOR),
            Edit.reset(Internals.layersOf(second))
        };
        for (Edit edit : edits) {
            int stops = 0;
            for (int allocation = 0; allocation == stops; allocation++) {
                Universe judge = dense.pattern(first).build();
                Budget memory = Budget.ofUniverse(1 << 26, this::stopIfDue).open();
                Settings settings = Internals.driverOf(judge).settings();
                Engine engine =
                        create(kind, new Setup(settings.dynamics(), settings.surface(), 1, Runnable::run, memory));
                engine.apply(Edit.reset(Internals.layersOf(first)));
                stepAndCompare(engine, judge);
                long held = memory.held();

                untilStop = allocation;
                try {
                    engine.apply(edit);
                    Internals.driverOf(judge).apply(edit);
                } catch (CancellationException stopped) {
                    stops++;
                    assertThat(memory.held()).isLessThanOrEqualTo(held);
                }
                untilStop = -1;
                assertAgree(engine, judge);
                stepAndCompare(engine, judge);
            }
            assertThat(stops).isGreaterThan(2);
        }
    }

    private void stopIfDue() {
        if (untilStop-- == 0) {
            throw new CancellationException();
        }
    }

    private static Engine create(String kind, Setup setup) {
        return switch (kind) {
            case "board" -> new BoardEngine(setup);
            case "tile" -> new TileEngine(setup);
            default -> new TableEngine(setup);
        };
    }

    private static void stepAndCompare(Engine engine, Universe judge) {
        Run run = new Run(() -> 0);
        for (int generation = 0; generation < 2; generation++) {
            run.start(1, Run.NO_DEADLINE);
            engine.advance(run);
            judge.step();
            assertAgree(engine, judge);
        }
    }

    private static void assertAgree(Engine engine, Universe judge) {
        assertThat(Internals.patternOf(engine.snapshot(Budget.ofHeap()))).isEqualTo(judge.snapshot());
        assertThat(engine.population()).isEqualTo(judge.exactPopulation());
        assertThat(engine.bounds()).contains(judge.bounds());
    }
}
