package dev.lifekit.cli.viewer;

import dev.lifekit.io.PatternFile;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/**
 * Saves files and copies text to the clipboard, one request after another. It uses a background thread, so that neither the
 * screen nor playback has to wait.
 */
final class ExportQueue {
    interface Export {
        void write(PatternFile scene) throws IOException;
    }

    private final PlaybackThread playbackThread;
    private final Consumer<Throwable> failures;
    private CompletableFuture<Void> last = CompletableFuture.completedFuture(null);

    ExportQueue(PlaybackThread playbackThread, Consumer<Throwable> failures) {
        this.playbackThread = playbackThread;
        this.failures = failures;
    }

    /** Asks the playback thread to take a snapshot between two steps, and then writes that snapshot. */
    void add(Export export) {
        CompletableFuture<PatternFile> snapshot = new CompletableFuture<>();
        playbackThread.submit(playback -> {
            try {
                snapshot.complete(playback.scene());
            } finally {
                snapshot.cancel(false); // if scene() threw, skip the export; the playback thread reports why
            }
        });
        last = last.thenAcceptBothAsync(snapshot, (none, scene) -> write(export, scene))
                .exceptionally(cancelled -> null);
    }

    void awaitAll() {
        last.join();
    }

    private void write(Export export, PatternFile scene) {
        try {
            export.write(scene);
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            failures.accept(failure);
        }
    }
}
