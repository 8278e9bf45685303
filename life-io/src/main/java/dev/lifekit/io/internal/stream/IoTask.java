package dev.lifekit.io.internal.stream;

import dev.lifekit.StepInterruptedException;
import dev.lifekit.internal.support.Guard;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;

/**
 * Work that is done to read or write a file. Cell visitors cannot throw checked exceptions, so they throw unchecked
 * ones, which {@link #run(String, IoTask)} converts back to {@link IOException}s.
 */
@FunctionalInterface
public interface IoTask<T> {
    T run() throws IOException;

    /**
     * Runs {@code task}. The name is used at the start of error messages, as in "Reading the pattern was interrupted".
     */
    static <T> T run(String name, IoTask<T> task) throws IOException {
        try {
            return Guard.interruptibly(name, () -> {
                try {
                    return task.run();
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
