package dev.lifekit.cli.viewer;

import dev.lifekit.io.PatternFile;
import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** Saves and copies, one after another, away from both the screen's thread and the player's. */
final class Exports {
    interface Export {
        void write(PatternFile scene) throws IOException;
    }

    private final Player player;
    private final Consumer<Throwable> failures;
    private CompletableFuture<Void> last = CompletableFuture.completedFuture(null);

    Exports(Player player, Consumer<Throwable> failures) {
        this.player = player;
        this.failures = failures;
    }

    /** Has the player take a snapshot between two steps, and writes that. */
    void add(Export export) {
        CompletableFuture<PatternFile> snapshot = new CompletableFuture<>();
        player.submit(playback -> {
            try {
                snapshot.complete(playback.scene());
            } finally {
                snapshot.cancel(false); // if it failed, the player reports why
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
