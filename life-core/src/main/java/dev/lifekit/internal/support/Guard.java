package dev.lifekit.internal.support;

import dev.lifekit.LimitExceededException;
import dev.lifekit.StepInterruptedException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns the ways in which work can end early into the two exceptions that users are promised. A {@link Budget} refuses work
 * before the heap is full, so an {@link OutOfMemoryError} gets here only when the rest of the program has filled it.
 */
public final class Guard {
    /** Made in advance, for a heap too full to make an exception in. */
    @SuppressWarnings("StaticAssignmentOfThrowable")
    private static final LimitExceededException NO_ROOM_AT_ALL =
            new LimitExceededException("The heap is full; free some of it, or raise its limit with -Xmx", true, null);

    static {
        NO_ROOM_AT_ALL.setStackTrace(new StackTraceElement[0]);
    }

    private Guard() {}

    /** Runs work that changes nothing, and refuses it if the heap or the stack runs out. */
    public static <T> T call(Supplier<T> work) {
        try {
            return work.get();
        } catch (Error error) {
            if (isShortage(error)) {
                throw refusal(error);
            }
            throw error;
        }
    }

    /** Does as {@link #call} does, for work that stops on an interrupt. Its name starts a message, as "Analysis" would. */
    public static <T> T interruptibly(String job, Supplier<T> work) {
        try {
            return call(work);
        } catch (Stopped stopped) {
            throw interruption(job);
        }
    }

    public static StepInterruptedException interruption(String job) {
        return new StepInterruptedException(job + " was interrupted");
    }

    /** The JVM wraps a shortage in another error if it happens while a class or a lambda is being loaded. */
    private static boolean isShortage(@Nullable Throwable error) {
        return error instanceof OutOfMemoryError
                || error instanceof StackOverflowError
                || ((error instanceof LinkageError || error instanceof InternalError) && isShortage(error.getCause()));
    }

    /** Returns our exception for a limit that was passed, a full heap or a full stack. */
    public static LimitExceededException refusal(Throwable shortage) {
        if (shortage instanceof LimitExceededException refusal) {
            return refusal;
        }
        try {
            return shortage instanceof StackOverflowError || shortage.getCause() instanceof StackOverflowError
                    ? new LimitExceededException(
                            "The pattern is so wide that its tree is too deep for the limit of this thread's stack;"
                                    + " raise it with -Xss",
                            false,
                            shortage)
                    : Heap.full(shortage);
        } catch (OutOfMemoryError again) {
            return NO_ROOM_AT_ALL;
        }
    }
}
