package dev.lifekit.viewer;

import static dev.lifekit.Patterns.BLOCK;
import static dev.lifekit.Patterns.GLIDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.io.PatternFile;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PlaybackTest {
    private long nanos;

    /** Each step seems to take a millisecond, so a long run has several checkpoints. */
    private final Playback playback = new Playback(
            PatternFile.of(GLIDER), scene -> scene.toUniverseBuilder().build(), () -> nanos += 1_000_000);

    private PatternFile scene() {
        return playback.scene();
    }

    private void step(int generations) {
        for (int i = 0; i < generations; i++) {
            playback.stepOnce();
        }
    }

    private void drawBlockAt(long x, long y) {
        playback.beginStroke(x, y, 1);
        playback.continueStroke(x + 1, y);
        playback.continueStroke(x + 1, y + 1);
        playback.continueStroke(x, y + 1);
    }

    @Test
    void steppingOncePauses() {
        assertThat(playback.isPaused()).isFalse();
        step(4);
        assertThat(playback.isPaused()).isTrue();
        assertThat(scene().pattern()).isEqualTo(GLIDER.translate(1, 1));
    }

    @Test
    void highSpeedsJumpByPowersOfTwo() {
        for (int i = 0; i < 6; i++) {
            playback.setSpeed(playback.speed().faster());
        }
        assertThat(playback.speed()).hasToString("2^6 gen/frame");
        do {
            playback.advance();
        } while (playback.isInMidStep());
        assertThat(playback.isPaused()).isFalse();
        assertThat(scene().pattern()).isEqualTo(GLIDER.translate(16, 16));
    }

    @Test
    void stepsBackOneGenerationAtATimeToTheStart() {
        step(5);
        assertThat(playback.stepBack()).isTrue();
        assertThat(scene()).isEqualTo(PatternFile.of(GLIDER.translate(1, 1)).withGeneration(4));
        for (int i = 0; i < 4; i++) {
            assertThat(playback.stepBack()).isTrue();
        }
        assertThat(playback.stepBack()).isFalse();
        assertThat(scene()).isEqualTo(PatternFile.of(GLIDER));
    }

    @Test
    void steppingBackPassesThroughAnEditAndUndoesItsWholeStroke() {
        step(4);
        drawBlockAt(-20, 0);
        step(1);
        playback.stepBack();
        assertThat(scene().pattern()).isEqualTo(GLIDER.translate(1, 1).union(BLOCK.moveTo(-20, 0)));
        playback.stepBack();
        assertThat(scene()).isEqualTo(PatternFile.of(GLIDER.translate(1, 1)).withGeneration(4));
        playback.stepBack();
        assertThat(scene().generation()).isEqualTo(3);
    }

    @Test
    void resetKeepsWhatWasDrawnBeforeTheRunAndNothingLater() {
        drawBlockAt(-20, 0);
        step(3);
        drawBlockAt(-30, 0);
        playback.reset();
        assertThat(scene()).isEqualTo(PatternFile.of(GLIDER.union(BLOCK.moveTo(-20, 0))));
    }

    @Test
    void clearingCanBeUndoneAndResetThenLeadsWhereItDid() {
        step(4);
        playback.clear();
        assertThat(scene().pattern()).isEqualTo(Pattern.EMPTY);
        playback.stepBack();
        assertThat(scene().pattern()).isEqualTo(GLIDER.translate(1, 1));
        playback.reset();
        assertThat(scene().pattern()).isEqualTo(GLIDER);
    }

    @Test
    void aStrokeFromALiveCellErasesAndLeavesNoGaps() {
        playback.beginStroke(0, 2, 1);
        playback.continueStroke(9, 2);
        assertThat(scene().pattern()).isEqualTo(Pattern.parse(".O\n..O"));
    }

    @Test
    void aStrokeDrawsItsStateOverOthersAndErasesItsOwn() {
        playback.changeRule(LifeRule.parse("WireWorld"));
        playback.beginStroke(0, 2, 3);
        playback.continueStroke(4, 2);
        playback.beginStroke(1, 2, 3);
        assertThat(IntStream.range(0, 6).map(x -> scene().pattern().state(x, 2)))
                .containsExactly(3, 0, 3, 3, 3, 0);
        playback.changeRule(LifeRule.CONWAY);
        assertThat(scene().pattern()).isEqualTo(Pattern.parse(".O\n..O\nO.OOO"));
    }

    @Test
    void stepsBackThroughALongRun() {
        step(201);
        for (int generation = 200; generation > 100; generation -= 4) {
            playback.stepBack();
            assertThat(scene())
                    .isEqualTo(PatternFile.of(GLIDER.translate(generation / 4, generation / 4))
                            .withGeneration(generation));
            IntStream.range(0, 3).forEach(i -> playback.stepBack());
        }
    }

    @Test
    void aStrokeStopsAtTheEdgeOfTheBoard() {
        playback.clear();
        playback.changeTopology(Topology.bounded(3, 3));
        playback.beginStroke(-5, 0, 1);
        playback.continueStroke(9, 0);
        assertThat(scene().pattern()).isEqualTo(Pattern.parse("OOO"));
    }

    @Test
    void aNewRuleAndBoardOutliveReset() {
        step(4);
        playback.changeRule(LifeRule.HIGHLIFE);
        playback.changeTopology(Topology.torus(9, 7));
        PatternFile expected =
                PatternFile.of(GLIDER.moveTo(3, 2)).withRule(LifeRule.HIGHLIFE).withTopology(Topology.torus(9, 7));
        assertThat(scene()).isEqualTo(expected.withGeneration(4));
        playback.reset();
        assertThat(scene()).isEqualTo(expected);
    }

    @Test
    void aRefusedChangeKeepsTheBoard() {
        assertThatIllegalArgumentException().isThrownBy(() -> playback.changeTopology(Topology.torus(2, 2)));
        assertThatIllegalArgumentException().isThrownBy(() -> playback.changeRule(LifeRule.parse("B0(0.5)/S")));
        assertThat(scene()).isEqualTo(PatternFile.of(GLIDER));
        assertThat(playback.stepBack()).isFalse();
    }
}
