package dev.lifekit.internal.support;

import dev.lifekit.LimitExceededException;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/**
 * Tells whether the heap has room for an allocation, without ever causing an {@link OutOfMemoryError}. Catching that
 * error is too late: a JVM that runs with {@code -XX:+ExitOnOutOfMemoryError} has already exited.
 *
 * <p>Usually {@link Runtime} shows plenty of free space, and that is the answer. But it counts garbage as used, so a
 * heap that looks full may not be, and {@code System.gc()} may be turned off. In that case a <em>probe</em> allocates
 * the space in small chunks, each behind a soft reference. The JVM collects garbage as it needs to. If the space is not
 * there, the JVM must clear all soft references before it may throw, and the probe sees that its chunks are gone.
 */
public final class Heap {
    /** The most bytes that the heap can ever hold. */
    public static final long SIZE = Platform.heapSize();

    /**
     * The most bytes that {@link Runtime} may report as free although they cannot be allocated. For example, the
     * parallel garbage collector can keep a fifth of the heap for its own use.
     */
    private static final long UNUSABLE = SIZE / 4;

    /**
     * The length of the arrays that are allocated to test for free space. With its header each takes 32 KB, which
     * divides the region size of every garbage collector.
     */
    private static final int CHUNK = (32 << 10) - 32;

    /**
     * Free space is tested by allocating softly referenced arrays, in this number of rounds. After each round all the
     * arrays are read, to see that they are still there and to keep the JVM from clearing them as unused.
     */
    private static final int LOOKS = 32;

    /**
     * The bytes that may still be allocated before free space must be tested again by a trial allocation. All jobs
     * share this count, because they share the heap.
     */
    private static final AtomicLong PROVED = new AtomicLong();

    private Heap() {}

    /** Whether {@code bytes} can be allocated with about {@code spare} left free. */
    static boolean hasRoom(long bytes, long spare, Stop stop) {
        return looksFree(bytes + spare)
                || (PROVED.addAndGet(-bytes) >= 0 && free() >= bytes)
                || probe(bytes, spare, stop);
    }

    private static boolean looksFree(long bytes) {
        return free() - UNUSABLE >= bytes;
    }

    private static long free() {
        return SIZE - Platform.heapUsed();
    }

    /**
     * Tests for free space by allocating it. Only one thread may do so at a time, or each would see the other's arrays
     * and conclude that the heap is full.
     */
    private static synchronized boolean probe(long bytes, long spare, Stop stop) {
        long needed = bytes + spare;
        // Try the allocation more than once, because one failure does not prove that the heap is full. The failed
        // attempt may have freed room, by making the JVM clear other softly referenced caches. Or a slow concurrent
        // collector may have given up on our arrays while there was still garbage to free.
        boolean fits = false;
        for (int failures = 0; !fits && failures < (free() >= needed ? 3 : 2); failures++) {
            fits = canAllocate(needed, stop);
        }
        PROVED.set(fits ? spare / 4 : 0);
        return fits;
    }

    private static boolean canAllocate(long bytes, Stop stop) {
        List<SoftReference<byte[]>> chunks = new ArrayList<>();
        for (int look = 1; look <= LOOKS && !looksFree(bytes); look++) {
            stop.check();
            while ((long) chunks.size() * CHUNK < bytes / LOOKS * look) {
                chunks.add(new SoftReference<>(new byte[CHUNK]));
            }
            for (SoftReference<byte[]> chunk : chunks) {
                if (chunk.get() == null) {
                    return false;
                }
            }
        }
        return true;
    }

    static LimitExceededException full(@Nullable Throwable cause) {
        return new LimitExceededException(
                "There is too little room left within the limit of this " + describe((double) SIZE)
                        + " heap; free some of it, or raise it with -Xmx",
                true,
                cause);
    }

    /** Formats a number of bytes for a message, such as "12 MB". */
    public static String describe(double bytes) {
        if (bytes >= 0x1p60) {
            return "an exabyte";
        }
        return bytes < 1e7 ? (long) Math.ceil(bytes / 0x1p10) + " KB" : (long) Math.ceil(bytes / 0x1p20) + " MB";
    }
}
