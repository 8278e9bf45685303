package dev.lifekit.cli;

import static dev.lifekit.cli.CheckpointFile.putText;
import static dev.lifekit.cli.CheckpointFile.text;

import dev.lifekit.analysis.SoupCensus;
import dev.lifekit.analysis.SoupSearch;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.LongConsumer;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Runs a range of soups, and keeps a checkpoint from which the same census can go on. */
final class CheckpointedCensus {
    private final CheckpointFile checkpoint;
    private final SoupSearch search;
    private final long first;
    private final long count;

    /** The counts that were read from the checkpoint, or an empty census if there was none. */
    private final SoupCensus earlier;

    private boolean savedAtInterrupt;

    /** Reads the checkpoint if there is one, and checks that a new one can be written. */
    CheckpointedCensus(Path path, SoupSearch search, long first, long count, StandardStreams streams)
            throws IOException {
        this.search = search;
        this.first = first;
        this.count = count;
        OutputOptions.requirePlaceFor(path);
        checkpoint = new CheckpointFile(path, "census", streams);
        SoupCensus none = search.run(first, 0);
        earlier = checkpoint.load(zip -> load(zip, none)).orElse(none);
        if (!Files.isWritable(path.toAbsolutePath().resolveSibling("."))) {
            throw new AccessDeniedException(path.toString(), null, "its folder cannot be written to");
        }
        if (earlier.soups() > 0) {
            streams.tell("Going on from soup " + (first + earlier.soups()) + " in " + checkpoint);
        }
    }

    /**
     * Runs the soups that are left, and saves a checkpoint after each {@code interval} and at an interrupt. The result
     * and the counts that {@code progress} receives include the soups that were read from the checkpoint.
     */
    SoupCensus runUntilInterrupted(Duration interval, LongConsumer progress) {
        Interruption.holdExit();
        try {
            SoupCensus result = earlier.merge(search.runUntilInterrupted(
                    first + earlier.soups(),
                    count - earlier.soups(),
                    done -> progress.accept(earlier.soups() + done),
                    interval,
                    soFar -> checkpoint.save(zip -> save(earlier.merge(soFar), zip))));
            if (result.soups() < count) {
                savedAtInterrupt = checkpoint.saveAfterInterrupt(zip -> save(result, zip));
            }
            return result;
        } finally {
            Interruption.releaseExit();
        }
    }

    /** Tells whether the census was interrupted and then saved all its counts in the checkpoint. */
    boolean isSavedAtInterrupt() {
        return savedAtInterrupt;
    }

    /** Removes the checkpoint. Call this only after the whole result has been printed. */
    void remove() throws IOException {
        checkpoint.remove();
    }

    private void save(SoupCensus soFar, ZipOutputStream zip) throws IOException {
        putText(zip, "first", first);
        putText(zip, "count", count);
        putText(zip, "census.txt", soFar.toText());
    }

    private SoupCensus load(ZipFile zip, SoupCensus none) throws IOException {
        checkpoint.requireSame("first soup", Long.parseLong(text(zip, "first")) == first);
        checkpoint.requireSame("number of soups", Long.parseLong(text(zip, "count")) == count);
        SoupCensus saved = SoupCensus.parse(text(zip, "census.txt"));
        checkpoint.requireSame("rule, limit or kind of soup", canMerge(none, saved));
        return saved;
    }

    private static boolean canMerge(SoupCensus none, SoupCensus saved) {
        try {
            none.merge(saved);
            return true;
        } catch (IllegalArgumentException otherSettings) {
            return false;
        }
    }
}
