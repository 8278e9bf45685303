package dev.lifekit.examples;

import dev.lifekit.LimitExceededException;
import dev.lifekit.Universe;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import dev.lifekit.io.PatternFormat;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.PatternReader;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/**
 * The handler of a web service that steps strangers' patterns, each within 1 second and 16 MB. It listens nowhere: the arguments
 * stand for requests, as pairs of a file and a number of generations.
 */
public final class LimitedService {
    private static final PatternReader READER = PatternFiles.reader().withMemoryLimit(4 << 20);
    private static final long UNIVERSE_BYTES = 4 << 20;
    private static final long REPLY_BYTES = 256 << 10;

    /** The rest of the second is for the interrupt to be noticed. */
    private static final long MILLIS = 900;

    private static final Reply BUSY = new Reply(503, "The service is short of memory; try again later");

    record Reply(int status, String text) {}

    private final ExecutorService workers = Executors.newCachedThreadPool();

    private LimitedService() {}

    public static void main(String[] args) throws IOException, InterruptedException {
        LimitedService service = new LimitedService();
        try {
            for (int i = 0; i + 1 < args.length; i += 2) {
                try (InputStream body = Files.newInputStream(Path.of(args[i]))) {
                    Reply reply = service.handle(body, args[i + 1]);
                    System.out.println(reply.status() + " " + reply.text().strip());
                }
            }
        } finally {
            service.workers.shutdown();
        }
    }

    Reply handle(InputStream body, String generations) throws InterruptedException {
        if (!generations.matches("[0-9]{1,30}")) {
            return new Reply(400, "The number of generations must be 1 to 30 digits");
        }
        Future<Reply> reply = workers.submit(() -> step(body, new BigInteger(generations)));
        try {
            return reply.get(MILLIS, TimeUnit.MILLISECONDS);
        } catch (TimeoutException late) {
            return new Reply(503, "That takes more than a second");
        } catch (ExecutionException failure) {
            throw new IllegalStateException(failure.getCause());
        } finally {
            reply.cancel(true); // reading, stepping and writing all stop at the interrupt
        }
    }

    /** LifeKit's messages are one printable line about the pattern, so they can go to whoever sent it. */
    private static Reply step(InputStream body, BigInteger generations) throws IOException {
        try {
            Universe universe = READER.read(body)
                    .toUniverseBuilder()
                    .memoryLimit(UNIVERSE_BYTES)
                    .build();
            universe.step(generations);
            return new Reply(200, PatternFiles.toText(PatternFile.of(universe), PatternFormat.RLE, REPLY_BYTES));
        } catch (PatternFormatException | IllegalArgumentException bad) {
            return isHeapFull(bad.getCause()) ? BUSY : new Reply(400, bad.getMessage());
        } catch (LimitExceededException large) {
            return isHeapFull(large) ? BUSY : new Reply(413, large.getMessage());
        }
    }

    /** A full heap is the service's own trouble, and the same request may succeed later. */
    private static boolean isHeapFull(Throwable failure) {
        return failure instanceof LimitExceededException refusal && refusal.isHeapFull();
    }
}
