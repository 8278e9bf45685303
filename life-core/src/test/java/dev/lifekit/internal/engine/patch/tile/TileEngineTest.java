package dev.lifekit.internal.engine.patch.tile;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Patterns of many tiles, which fill several strips and pages, and make tiles come, go and change their numbers. */
class TileEngineTest {
    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "B3/S23 plane",
                "B36/S23 T0,700",
                "B3/S23 P900,0",
                "B3(0.95)/S23 plane",
                "B0123478/S01234678 plane",
                "B017/S1 plane"
            })
    void scatteredSoupsAgreeThroughEveryDepthAndEdit(String rule, String topology) {
        Random random = new Random(1);
        Twins twins = new Twins(rule, topology, Pattern.EMPTY);
        for (int generations : new int[] {1, 1, 40, 2, 2, 3, 3, 1, 12, 7, 1}) {
            Pattern.Builder soups = Pattern.builder();
            for (int i = 0; i < 8; i++) {
                soups.add(Pattern.random(10, i == 0 ? 150 : 10, 0.4, random.nextLong())
                        .translate(random.nextInt(890), random.nextInt(550)));
            }
            Bounds wiped = Bounds.of(random.nextInt(500), random.nextInt(300), 300, 300);
            twins.both(universe -> universe.clear(wiped));
            twins.both(universe -> universe.place(soups.build()));
            twins.assertAgree("after an edit");
            twins.both(universe -> universe.step(generations));
            twins.assertAgree("after " + generations);
        }
    }

    @Test
    void sleepingOscillatorsAreCountedAndVisitedInBothPhases() {
        Pattern.Builder field = Pattern.builder().add(Patterns.R_PENTOMINO.translate(-300, -300));
        for (int i = 0; i < 150; i++) {
            field.add((i % 2 == 0 ? Patterns.BEACON : Patterns.BLINKER).translate(i % 15 * 111L, i / 15 * 127L));
        }
        Twins twins = new Twins("B3/S23", "plane", field.build());
        for (int generation = 0; generation < 12; generation++) {
            assertThat(changes(twins.tiles)).isEqualTo(changes(twins.judge));
            twins.assertAgree("generation " + generation);
        }
        assertThat(twins.engine().shareAwake()).isLessThan(0.05);
    }

    @Test
    void aBoardVisitsItsSleepingOscillatorsAndWhatWakesBesideAStillLife() {
        Pattern field = Patterns.BEACON.translate(20, 20).union(Patterns.BLOCK.translate(400, 20));
        Twins twins = new Twins("B3/S23", "T700,100", field);
        for (int generation = 0; generation < 16; generation++) {
            if (generation == 8) {
                twins.both(universe -> universe.set(402, 20, true));
            }
            assertThat(changes(twins.tiles)).isEqualTo(changes(twins.judge));
        }
    }

    private static List<Pattern> changes(Universe universe) {
        Pattern.Builder births = Pattern.builder();
        Pattern.Builder deaths = Pattern.builder();
        universe.stepAndVisit(births::add, deaths::add);
        return List.of(births.build(), deaths.build());
    }

    @Test
    void cellsThatAreSetAndClearedLeaveFewTiles() {
        Twins twins = new Twins("B3/S23", "plane", Patterns.BLINKER.translate(-9, 0));
        for (long i = 0; i < 5000; i++) {
            twins.tiles.set(100 * i, 100 * i, true);
            twins.tiles.set(100 * i, 100 * i, false);
        }
        assertThat(twins.engine().tileCount()).isLessThan(300);
        twins.both(universe -> universe.step(5));
        twins.assertAgree("after the edits");
    }

    @Test
    void aPatternThatDiesLetsItsTilesGo() {
        Pattern dust = Pattern.random(2000, 2000, 0.0005, 1).union(Patterns.PULSAR.translate(-50, -50));
        Twins twins = new Twins("B3/S23", "plane", dust);
        assertThat(twins.engine().tileCount()).isGreaterThan(900);
        for (int round = 0; round < 4; round++) {
            twins.both(universe -> universe.step(100));
            twins.assertAgree("round " + round);
        }
        assertThat(twins.engine().tileCount()).isLessThan(100);
    }

    @Test
    void aRestoredUniverseKeepsNothingOfTheLast() {
        Twins twins = new Twins("B3/S23", "plane", Pattern.EMPTY);
        for (int seed = 0; seed < 20; seed++) {
            Pattern soup = Pattern.random(16, 16, 0.5, seed).translate(-3L * seed, 5L * seed);
            twins.both(universe -> universe.restore(soup, 0));
            twins.assertAgree("soup " + seed);
            twins.both(universe -> universe.step(120));
            twins.assertAgree("soup " + seed + ", later");
        }
    }

    /** The cells lie across seams between tiles, and between the patches of the board. */
    @ParameterizedTest
    @CsvSource({"/2/3", "345/2/4", "23/3/11", "LifeHistory", "B2/S34HHistory"})
    void bitPlanesAgreeAcrossSeamsOnTilesAndBoards(String text) {
        LifeRule rule = LifeRule.parse(text);
        Random random = new Random(2);
        Pattern.Builder cells = Pattern.builder();
        for (int i = 0; i < 6000; i++) {
            int state = random.nextBoolean() ? 1 : 1 + random.nextInt(rule.stateCount() - 1);
            cells.setState(20 + random.nextInt(100), 340 + random.nextInt(120), state);
        }
        Twins twins = new Twins(text, "plane", cells.build());
        Universe board = twins.tiles.toBuilder()
                .topology(Topology.torus(140, 800))
                .backend(Backend.BIT_PARALLEL)
                .build();
        for (int generations : new int[] {1, 1, 8, 2, 3}) {
            twins.both(universe -> universe.step(generations));
            board.step(generations);
            twins.assertAgree(text);
            assertThat(board.snapshot()).isEqualTo(twins.judge.snapshot());
        }
    }
}
