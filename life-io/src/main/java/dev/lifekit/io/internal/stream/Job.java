package dev.lifekit.io.internal.stream;

import dev.lifekit.StepInterruptedException;
import dev.lifekit.internal.support.Allowance;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;

/** One reading or writing of a file. Visitors cannot throw checked exceptions, so {@link #within} converts theirs back. */
@FunctionalInterface
public interface Job<T> {
    T run() throws IOException;

    /** Runs {@code job} within a memory limit. Its name starts a message, as in "Reading the pattern". */
    @SuppressWarnings("try") // the allowance works by being open
    static <T> T within(long memoryLimit, String name, Job<T> job) throws IOException {
        try (Allowance ignored = Allowance.open(name, memoryLimit)) {
            return job.run();
        } catch (StepInterruptedException e) {
            throw new InterruptedIOException(e.getMessage());
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }
}
