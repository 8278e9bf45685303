package dev.lifekit.internal.support;

import dev.lifekit.LimitExceededException;
import java.util.Arrays;
import java.util.function.Supplier;

/** Allocates the large arrays, so that running out of room is a refusal with a cause instead of an error. */
public final class Memory {
    public static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    /** Made in advance, for a heap too full to make an exception in. */
    @SuppressWarnings("StaticAssignmentOfThrowable")
    private static final LimitExceededException HEAP_FULL =
            new LimitExceededException("The heap is full; free some of it, or raise its limit with -Xmx");

    static {
        HEAP_FULL.setStackTrace(new StackTraceElement[0]);
    }

    private Memory() {}

    /** Runs work that changes nothing, and refuses it if the heap or the stack runs out. */
    public static <T> T guard(Supplier<T> work) {
        try {
            return work.get();
        } catch (OutOfMemoryError | StackOverflowError e) {
            throw refusal(e);
        }
    }

    /** Returns our exception for a limit that was passed, a full heap or a full stack. */
    public static LimitExceededException refusal(Throwable shortage) {
        if (shortage instanceof LimitExceededException refusal) {
            return refusal;
        }
        return shortage instanceof StackOverflowError
                ? new LimitExceededException("The pattern is so wide that its tree is too deep for the limit of this"
                        + " thread's stack; raise it with -Xss")
                : heapFull(0);
    }

    /** Returns {@code array} if it has {@code length} elements, or else a copy with room to spare. */
    public static long[] atLeast(long[] array, long length) {
        return length <= array.length ? array : resized(array, Math.max(length, array.length * 3L / 2));
    }

    public static long[] resized(long[] array, long length) {
        try {
            long[] copy = Arrays.copyOf(array, arrayLength(length, Long.BYTES));
            Allowance.refund((long) array.length * Long.BYTES);
            return copy;
        } catch (OutOfMemoryError e) {
            throw heapFull((double) length * Long.BYTES);
        }
    }

    public static int[] ints(long length) {
        try {
            return new int[arrayLength(length, Integer.BYTES)];
        } catch (OutOfMemoryError e) {
            throw heapFull((double) length * Integer.BYTES);
        }
    }

    public static byte[] bytes(long length) {
        try {
            return new byte[arrayLength(length, Byte.BYTES)];
        } catch (OutOfMemoryError e) {
            throw heapFull((double) length);
        }
    }

    /** Runs an allocation of about {@code bytes} that changes nothing else. */
    public static <T> T allocate(double bytes, Supplier<T> allocation) {
        requireHeap(bytes);
        return guard(allocation);
    }

    /** Refuses to go on if {@code what} needs more than the memory limit of its universe. */
    public static void require(String what, double bytes, long limit) {
        if (bytes > limit) {
            throw new LimitExceededException(what + " needs " + describe(bytes) + " or more, past the memory limit of "
                    + describe((double) limit));
        }
    }

    /** Refuses at once what could never fit in this JVM. */
    public static void requireHeap(double bytes) {
        if (bytes > Runtime.getRuntime().maxMemory()) {
            throw heapFull(bytes);
        }
    }

    private static int arrayLength(long length, int bytesEach) {
        if (length > LONGEST_ARRAY) {
            throw new LimitExceededException(
                    "The cells need an array of " + length + " elements, past Java's limit of " + LONGEST_ARRAY);
        }
        Allowance.charge(length * bytesEach);
        requireHeap((double) length * bytesEach);
        return (int) length;
    }

    private static LimitExceededException heapFull(double bytes) {
        try {
            return new LimitExceededException(
                    "The cells need " + (bytes > 0 ? "another " + describe(bytes) : "more room")
                            + ", past the limit of this "
                            + describe((double) Runtime.getRuntime().maxMemory())
                            + " heap; raise it with -Xmx");
        } catch (OutOfMemoryError e) {
            return HEAP_FULL;
        }
    }

    /** A size as a person would say it. */
    public static String describe(double bytes) {
        if (bytes >= 0x1p60) {
            return "an exabyte";
        }
        return bytes < 1e7 ? (long) Math.ceil(bytes / 0x1p10) + " KB" : (long) Math.ceil(bytes / 0x1p20) + " MB";
    }
}
