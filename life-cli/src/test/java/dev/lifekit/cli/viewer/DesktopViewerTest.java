package dev.lifekit.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Patterns;
import dev.lifekit.Universe;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import dev.lifekit.viewer.Action;
import dev.lifekit.viewer.Playback;
import dev.lifekit.viewer.ScreenType;
import dev.lifekit.viewer.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Predicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DesktopViewerTest {
    private final ScriptedScreen screen = new ScriptedScreen();
    private volatile CompletableFuture<Void> mayBuild = CompletableFuture.completedFuture(null);
    private DesktopViewer viewer;

    private Universe build(PatternFile scene) {
        mayBuild.join();
        return scene.toUniverseBuilder().build();
    }

    @BeforeEach
    void openAPausedGlider() {
        viewer = new DesktopViewer(
                new Playback(PatternFile.of(Patterns.GLIDER), this::build, System::nanoTime),
                PatternFiles.reader(),
                new ScreenType(List.of(1, 2), 1),
                rule -> new int[] {0, 1});
        viewer.camera().resize(20, 20);
        viewer.perform(Action.PAUSE, screen);
        viewer.start();
        await(Status::paused);
    }

    @AfterEach
    void close() {
        viewer.close();
    }

    /** Waits as long as it takes, so the pause between two looks changes no outcome. */
    private Status await(Predicate<Status> condition) {
        for (viewer.refresh(); !condition.test(viewer.status()); viewer.refresh()) {
            LockSupport.parkNanos(1_000_000);
        }
        return viewer.status();
    }

    private void answer(Action action, Object text) {
        screen.answer = text.toString();
        viewer.perform(action, screen);
    }

    @Test
    void runsByItselfUntilPaused() {
        assertThat(viewer.status().generation()).isEqualTo("0");
        viewer.perform(Action.PAUSE, screen);
        assertThat(await(status -> !status.generation().equals("0")).paused()).isFalse();
    }

    @Test
    void theViewAnswersWhileThePlayerIsBusy() {
        mayBuild = new CompletableFuture<>();
        answer(Action.BUILT_IN, "pulsar");
        viewer.perform(Action.ZOOM_IN, screen);
        viewer.refresh();
        assertThat(viewer.status()).extracting(Status::zoom, Status::population).containsExactly("2:1", "5");
        mayBuild.complete(null);
        assertThat(await(status -> status.name().equals("pulsar")).zoom()).isEqualTo("1:1");
    }

    @Test
    void theViewFindsAShipThatHasFlownOff() {
        // The player is kept busy until it has all the steps. Otherwise the view might follow the ship part of the way.
        mayBuild = new CompletableFuture<>();
        answer(Action.RULE, "Life");
        for (int i = 0; i < 80; i++) {
            viewer.perform(Action.STEP, screen);
        }
        mayBuild.complete(null);
        await(status -> status.generation().equals("80"));
        assertThat(viewer.camera()
                        .view()
                        .bounds()
                        .contains(Patterns.GLIDER.translate(20, 20).bounds()))
                .isTrue();
    }

    @Test
    void aPausedPlayerDrawsWhatAPanUncovers() {
        viewer.camera().pan(100, 0);
        await(status -> viewer.image().view().bounds().x() > 3);
        assertThat(viewer.image().samples()).containsOnly(0);
        viewer.camera().pan(-100, 0);
        await(status -> viewer.image().sampleAt(1, 0) == 1);
        assertThat(Arrays.stream(viewer.image().samples()).sum()).isEqualTo(5);
    }

    @Test
    void resetFitsAgainUnlessTheUserHasMovedTheView() {
        int home = viewer.camera().view().pixelX(0);
        for (int i = 0; i < 12; i++) {
            viewer.perform(Action.STEP, screen);
        }
        await(status -> status.generation().equals("12"));
        viewer.perform(Action.FIT, screen);
        assertThat(viewer.camera().view().pixelX(0)).isEqualTo(home - 3);
        viewer.perform(Action.RESET, screen);
        await(status -> status.generation().equals("0"));
        assertThat(viewer.camera().view().pixelX(0)).isEqualTo(home);

        viewer.camera().pan(2, 0);
        viewer.perform(Action.STEP, screen);
        await(status -> status.generation().equals("1"));
        viewer.perform(Action.RESET, screen);
        await(status -> status.generation().equals("0"));
        assertThat(viewer.camera().view().pixelX(0)).isEqualTo(home - 2);
    }

    @Test
    void aBadRuleOrFileShowsItsCauseAndKeepsTheBoard() {
        answer(Action.RULE, "B9/S");
        assertThat(await(status -> status.notice().isError()).notice().text()).contains("B9/S");
        answer(Action.OPEN, "missing.rle");
        Status status = await(now -> now.notice().isError());
        assertThat(status.notice().text()).contains("missing.rle: no such file");
        assertThat(status).extracting(Status::rule, Status::population).containsExactly("B3/S23", "5");
    }

    @Test
    void aCopyPastesBack() {
        viewer.perform(Action.COPY, screen);
        String copied = screen.clipboard.join();
        viewer.perform(Action.CLEAR, screen);
        await(status -> status.population().equals("0"));
        viewer.paste(copied);
        await(status -> viewer.holdsStamp());
        viewer.perform(Action.PUT_STAMP, screen);
        await(status -> status.population().equals("5"));
        assertThat(copied).endsWith("bo$2bo$3o!\n");
    }

    @Test
    void showsWhatReadingDropped() {
        viewer.paste("x = 1, y = 1\no!\nx = 2, y = 1\n2o!");
        Status status = await(now -> viewer.holdsStamp());
        assertThat(status.notice().isError()).isFalse();
        assertThat(status.notice().text()).contains("first");
    }

    @Test
    void closingWaitsForASave(@TempDir Path folder) throws IOException {
        answer(Action.SAVE, folder.resolve("glider.mc"));
        viewer.close();
        assertThat(PatternFiles.read(folder.resolve("glider.mc")).pattern()).isEqualTo(Patterns.GLIDER);
    }

    @Test
    void quittingOffersToSaveADrawingAndStaysIfThatFails(@TempDir Path folder) throws IOException {
        viewer.beginStroke(0, 0);
        answer(Action.QUIT, folder.resolve("missing/drawing.rle"));
        await(status -> status.notice().isError());
        assertThat(screen.hasQuit).isFalse();
        answer(Action.QUIT, folder.resolve("drawing.rle"));
        await(status -> screen.hasQuit);
        assertThat(screen.timesAsked).isEqualTo(2);
        assertThat(PatternFiles.read(folder.resolve("drawing.rle")).pattern().population())
                .isEqualTo(6);
    }

    @Test
    void quittingStraightAfterASaveDoesNotAsk(@TempDir Path folder) {
        viewer.beginStroke(0, 0);
        answer(Action.SAVE, folder.resolve("drawing.rle"));
        viewer.perform(Action.QUIT, screen);
        await(status -> screen.hasQuit);
        assertThat(screen.timesAsked).isZero();
    }

    /** Gives the same answer to every question, and "yes" where it must say yes or no. */
    private static final class ScriptedScreen implements Screen {
        final CompletableFuture<String> clipboard = new CompletableFuture<>();
        String answer = "";
        int timesAsked;
        boolean hasQuit;

        @Override
        public void ask(Question question) {
            question.answer().accept(answer);
        }

        @Override
        public void askFileToSave(Question question) {
            ask(question);
        }

        @Override
        public void copy(String text) {
            clipboard.complete(text);
        }

        @Override
        public void paste() {}

        @Override
        public void toggleGrid() {}

        @Override
        public void toggleMouseMode() {}

        @Override
        public void toggleHelp() {}

        @Override
        public void quit() {
            hasQuit = true;
        }

        @Override
        public void askYesOrNo(String question, Runnable yes, Runnable no) {
            timesAsked++;
            yes.run();
        }
    }
}
