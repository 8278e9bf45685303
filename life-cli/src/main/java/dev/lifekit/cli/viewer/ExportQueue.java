package dev.lifekit.cli.viewer;

import dev.lifekit.io.PatternFile;
import dev.lifekit.viewer.Playback;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Saves files and copies text to the clipboard, one request after another. It uses a background thread, so that neither
 * the screen nor playback has to wait.
 */
final class ExportQueue {
    interface Export {
        /**
         * Writes {@code scene}, a snapshot of the board, to a file or the clipboard.
         *
         * @param drawing identifies the user's last edit in the snapshot. After saving a file, pass this number to
         *     {@link Playback#markSaved}.
         */
        void write(PatternFile scene, int drawing) throws IOException;
    }

    private final PlaybackThread playbackThread;
    private final Consumer<Throwable> failures;
    private CompletableFuture<Void> last = CompletableFuture.completedFuture(null);

    ExportQueue(PlaybackThread playbackThread, Consumer<Throwable> failures) {
        this.playbackThread = playbackThread;
        this.failures = failures;
    }

    /** Takes a snapshot of the board between two steps, and passes it to {@code export} on a background thread. */
    void add(Export export) {
        CompletableFuture<Runnable> snapshot = new CompletableFuture<>();
        playbackThread.submit(playback -> {
            try {
                PatternFile scene = playback.scene();
                int drawing = playback.drawing();
                snapshot.complete(() -> write(export, scene, drawing));
            } finally {
                snapshot.cancel(false); // skips the export if the snapshot failed; PlaybackThread reports the error
            }
        });
        last = last.thenAcceptBothAsync(snapshot, (none, writing) -> writing.run())
                .exceptionally(cancelled -> null);
    }

    /** Runs {@code next} once all the exports added so far have finished. */
    void then(Runnable next) {
        last = last.thenRun(next);
    }

    void awaitAll() {
        last.join();
    }

    private void write(Export export, PatternFile scene, int drawing) {
        try {
            export.write(scene, drawing);
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            failures.accept(failure);
        }
    }
}
