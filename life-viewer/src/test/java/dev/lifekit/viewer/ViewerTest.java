package dev.lifekit.viewer;

import static dev.lifekit.Patterns.GLIDER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Viewport;
import dev.lifekit.io.PatternFile;
import java.math.BigInteger;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ViewerTest {
    private long nanos;
    private final Playback playback = new Playback(
            PatternFile.of(Pattern.EMPTY), scene -> scene.toUniverseBuilder().build(), () -> nanos);
    private final Viewer viewer = new Viewer(playback, new ScreenType(List.of(1, 2, 4, 8, 16, 32), 16));

    @BeforeEach
    void resize() {
        viewer.camera().resize(800, 600);
    }

    private void perform(Action... actions) {
        for (Action action : actions) {
            assertThat(viewer.perform(action)).isTrue();
            viewer.refresh();
        }
    }

    private Viewport view() {
        return viewer.camera().view();
    }

    private int middleX(long x, long y) {
        return view().pixelX(x, y) + view().pixelsPerCell() / 2;
    }

    private int middleY(long y) {
        return view().pixelY(y) + view().pixelsPerCell() / 2;
    }

    private void pointAt(long x, long y) {
        viewer.pointAt(middleX(x, y), middleY(y));
    }

    private Pattern cells() {
        return playback.scene().pattern();
    }

    @Test
    void aStampIsPreviewedTurnedMirroredAndUndone() {
        viewer.holdNamed("glider");
        pointAt(5, -3);
        assertThat(viewer.preview()).isEqualTo(GLIDER.moveTo(4, -4));
        perform(Action.TURN);
        assertThat(viewer.preview()).isEqualTo(Pattern.parse("O..\nO.O\nOO.").moveTo(4, -4));
        perform(Action.MIRROR);
        viewer.arrow(1, 0);
        assertThat(cells()).isEqualTo(Pattern.EMPTY);
        perform(Action.PUT_STAMP);
        assertThat(cells()).isEqualTo(Pattern.parse("..O\nO.O\n.OO").moveTo(5, -4));
        assertThat(viewer.preview()).isEqualTo(Pattern.EMPTY);
        assertThat(viewer.state().hasUnsavedDrawing()).isTrue();
        perform(Action.BACK);
        assertThat(cells()).isEqualTo(Pattern.EMPTY);
        assertThat(viewer.state().hasUnsavedDrawing()).isFalse();
    }

    @Test
    void aStampWrapsRoundATorusAndIsRefusedPastADeadEdge() {
        viewer.changeEdges("bounded:9x9");
        viewer.refresh();
        viewer.holdNamed("blinker");
        pointAt(0, 0);
        perform(Action.PUT_STAMP);
        assertThat(viewer.status().notice().isError()).isTrue();
        viewer.changeEdges("torus:9x9");
        viewer.refresh();
        perform(Action.PUT_STAMP);
        assertThat(cells()).isEqualTo(Pattern.parse("OO......O"));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> viewer.holdNamed("pulsar"))
                .withMessageContaining("too large");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> viewer.holdNamed("glidr"))
                .withMessageContaining("mean glider");
    }

    @Test
    void aPasteWithItsOwnRuleOrBoardOpens() {
        viewer.paste(PatternFile.of(GLIDER));
        assertThat(viewer.holdsStamp()).isTrue();
        for (PatternFile file : List.of(
                PatternFile.of(GLIDER).withRule(LifeRule.HIGHLIFE),
                PatternFile.of(GLIDER).withTopology(Topology.torus(9, 9)))) {
            viewer.paste(file);
            assertThat(viewer.holdsStamp()).isFalse();
            assertThat(playback.scene()).isEqualTo(file);
        }
    }

    @Test
    void aLongStrokeOnARunningBoardIsUndoneWhole() {
        viewer.changeRule("B/S012345678");
        viewer.beginStroke(0, 0);
        for (int x = 1; x < 200; x++) {
            playback.advance();
            viewer.continueStroke(4 * x, 0);
        }
        assertThat(cells().population()).isGreaterThanOrEqualTo(50);
        perform(Action.BACK);
        assertThat(cells()).isEqualTo(Pattern.EMPTY);
    }

    @Test
    void aDrawingIsUnsavedUntilItIsSavedOrGone() {
        viewer.beginStroke(0, 0);
        perform(Action.STEP, Action.RESET);
        assertThat(playback.hasUnsavedDrawing()).isTrue();
        playback.markSaved(playback.drawing());
        perform(Action.STEP);
        assertThat(playback.hasUnsavedDrawing()).isFalse();
        viewer.beginStroke(99, 0);
        perform(Action.CLEAR);
        assertThat(playback.hasUnsavedDrawing()).isFalse();
        perform(Action.BACK);
        assertThat(playback.hasUnsavedDrawing()).isTrue();
    }

    @Test
    void smallZoomsVisitEverySizeAndComeBackToTheSameView() {
        Viewport before = view();
        for (int turn = 1; turn <= 2000; turn++) {
            viewer.camera().zoomBy(turn <= 1000 ? 1 / 1.01 : 1.01, 123, 45);
            double scale = 16 / Math.pow(1.01, Math.min(turn, 2000 - turn));
            assertThat(view().pixelsPerCell()).isEqualTo(Math.max(1, Math.round(scale)));
        }
        assertThat(view()).isEqualTo(before);
        viewer.camera().zoomBy(100, 0, 0);
        viewer.camera().zoomBy(0.75, 0, 0);
        assertThat(view().pixelsPerCell()).isEqualTo(24);
        perform(Action.ZOOM_OUT);
        assertThat(view().pixelsPerCell()).isEqualTo(16);
    }

    @Test
    void amongHexagonsAStrokeHasNoGapsAndAStampTurnsByASixth() {
        viewer.changeRule("B2/S34H");
        viewer.refresh();
        assertThat(view().isHexagonal()).isTrue();
        viewer.beginStroke(middleX(0, 2), middleY(2));
        viewer.continueStroke(middleX(2, 0), middleY(0));
        assertThat(cells()).isEqualTo(Pattern.parse("..O\n.OO\nOO."));

        viewer.holdNamed("blinker");
        pointAt(1, 1);
        perform(Action.TURN);
        assertThat(viewer.preview()).isEqualTo(Pattern.parse("O..\n.O.\n..O"));
        perform(Action.MIRROR);
        assertThat(viewer.preview()).isEqualTo(Pattern.parse(".O\n.O\n.O"));
    }

    @Test
    void stepsAreDueTenTimesASecondAndMissedOnesAreSkipped() {
        assertThat(playback.nanosUntilStep()).isEqualTo(Long.MAX_VALUE);
        perform(Action.PAUSE);
        nanos = 110_000_000;
        playback.advance();
        assertThat(playback.nanosUntilStep()).isEqualTo(90_000_000);
        nanos *= 100;
        playback.advance();
        assertThat(playback.nanosUntilStep()).isEqualTo(100_000_000);
    }

    @Test
    void textIsReadableAndSafe() {
        assertThat(List.of("0", "999", "1234567", "1267650600228229401496703205376", "9999600000000000"))
                .map(digits -> Text.count(new BigInteger(digits)))
                .containsExactly("0", "999", "1,234,567", "1.268e30", "1.000e16");
        assertThat(Text.printable("a\033[2J\n\u202Eé")).isEqualTo("a?[2J??é");
    }
}
