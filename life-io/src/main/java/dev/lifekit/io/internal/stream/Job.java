package dev.lifekit.io.internal.stream;

import dev.lifekit.StepInterruptedException;
import dev.lifekit.internal.support.Guard;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;

/** One reading or writing of a file. Visitors cannot throw checked exceptions, so {@link #run(String, Job)} converts theirs back. */
@FunctionalInterface
public interface Job<T> {
    T run() throws IOException;

    /** Runs {@code job}. Its name starts a message, as in "Reading the pattern". */
    static <T> T run(String name, Job<T> job) throws IOException {
        try {
            return Guard.interruptibly(name, () -> {
                try {
                    return job.run();
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            });
        } catch (StepInterruptedException e) {
            throw new InterruptedIOException(e.getMessage());
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
