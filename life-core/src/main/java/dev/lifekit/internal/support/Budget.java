package dev.lifekit.internal.support;

import dev.lifekit.LimitExceededException;
import java.util.Arrays;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The memory that one job may take, and the {@link Stop} that ends it early. A job is a universe, an analysis, the
 * reading of a file, or one operation on a pattern.
 *
 * <p>Memory that grows with the input is <em>charged</em> (counted) here before it is allocated. A charge that would
 * pass the limit, or leave too little of the {@link Heap} free, throws {@link LimitExceededException} and is not
 * counted. Helpers that charge at the same time may exceed the limit by one allocation each.
 *
 * <p>{@link #open} makes a <em>scope</em>, which is a child budget that shares the limit. Closing a scope gives back
 * all that was charged to it, so short-lived things need not be released one by one.
 */
public final class Budget implements AutoCloseable {
    public static final int LONGEST_ARRAY = Integer.MAX_VALUE - 8;

    /** The memory limit of a universe, in bytes, unless its user sets another. */
    public static final long DEFAULT_LIMIT = Heap.SIZE / 4 * 3;

    /**
     * Each time that a job has grown by this number of bytes, we check that the heap has room and that the job has not
     * been told to stop. A smaller job is never refused for either reason.
     */
    private static final long GROWTH_BETWEEN_CHECKS = 128 << 10;

    /** The fewest bytes of heap that a job must leave free for the rest of the program. */
    private static final long LEAST_SPARE = 512 << 10;

    /** The most bytes that one job may take, whatever its own limit: nearly the whole heap. */
    private static final long LARGEST_JOB = Heap.SIZE - Heap.SIZE / 32;

    private enum Kind {
        UNIVERSE,
        SEARCH,
        OTHER
    }

    private final String job;
    private final Kind kind;
    private final long limit;
    private final @Nullable Runnable beforeAllocation;
    private final @Nullable Budget parent;
    private final Budget whole;
    private long held; // the bytes charged to this budget and to all its child budgets
    private Stop stop;
    private long heldBack;
    private boolean holdsCache;

    // The next two fields decide when the heap is next checked for room. They are used only in a budget with no parent.
    // They need no lock: if threads overwrite each other's update, at worst one check is added or missed.
    private long nextCheck = GROWTH_BETWEEN_CHECKS;
    // The largest total for which borrow() has checked the heap: the job's charged bytes plus the borrowed bytes.
    private long highestBorrowed;

    private Budget(
            String job,
            Kind kind,
            long limit,
            Stop stop,
            @Nullable Runnable beforeAllocation,
            @Nullable Budget parent) {
        this.job = job;
        this.kind = kind;
        this.limit = limit;
        this.stop = stop;
        this.beforeAllocation = beforeAllocation;
        this.parent = parent;
        whole = parent == null ? this : parent.whole;
    }

    /**
     * Returns a new budget. {@code job} is the start of its error messages, as in "Reading the pattern needs more...".
     */
    public static Budget of(String job, long limit, Stop stop) {
        return new Budget(job, Kind.OTHER, limit, stop, null, null);
    }

    /** Returns a budget with no limit of its own. It refuses memory only when the heap has no room. */
    public static Budget ofHeap() {
        return ofHeap(Stop.NEVER);
    }

    public static Budget ofHeap(Stop stop) {
        return of("The work", Long.MAX_VALUE, stop);
    }

    public static Budget ofUniverse(long limit) {
        return new Budget("The universe", Kind.UNIVERSE, limit, Stop.NEVER, null, null);
    }

    /**
     * Returns a universe's budget for tests. {@code beforeAllocation} may throw {@link OutOfMemoryError} to imitate a
     * full heap.
     */
    public static Budget ofUniverse(long limit, Runnable beforeAllocation) {
        return new Budget("The universe", Kind.UNIVERSE, limit, Stop.NEVER, beforeAllocation, null);
    }

    /** Returns a budget for analysis, in which several copies of a universe and lists of its cells share one limit. */
    public static Budget ofSearch(long limit) {
        return new Budget("Analysis", Kind.SEARCH, limit, Stop.ON_INTERRUPT, null, null);
    }

    /** Returns a scope, which is a child budget that shares this budget's limit and its signal to stop. */
    public Budget open() {
        return new Budget(job, kind, limit, () -> stop.isDue(), beforeAllocation, this);
    }

    /**
     * Releases every charge to this budget. The caller must no longer hold that memory. This budget can be used again,
     * but the child budgets from {@link #open} cannot.
     */
    @Override
    public void close() {
        release(held);
    }

    /** The memory limit, in bytes, that this budget shares with all others of the same job. */
    public long limit() {
        return limit;
    }

    public long held() {
        return held;
    }

    /** The bytes that can still be charged without passing the limit. */
    public long available() {
        return Math.max(0, (parent == null ? limit - held : parent.available()) - heldBack);
    }

    /** Notes that most of the memory charged here is a cache, which can be freed at any time. */
    public void markAsCache() {
        holdsCache = true;
    }

    /**
     * The bytes by which HashLife's cache of nodes may grow. Usually that is all of {@link #available}. But in an
     * analysis several universes share the limit, so a cache may grow only until it is as large as the memory that is
     * still available.
     */
    public long availableToCache() {
        return kind == Kind.SEARCH ? (available() - held()) / 2 : available();
    }

    /**
     * Keeps {@code bytes} of the limit in reserve, so that neither this budget nor its child budgets can use them.
     * Calls do not add up: {@code holdBack(0)} ends the reserve.
     */
    public void holdBack(long bytes) {
        heldBack = bytes;
    }

    public Stop stop() {
        return stop;
    }

    public void setStop(Stop newStop) {
        stop = newStop;
    }

    /** Throws {@link Stopped} if the job is to be given up. */
    public void checkStop() {
        stop.check();
    }

    /**
     * Throws if {@code bytes} is more than the limit or the whole heap, and charges nothing. {@code what} names the
     * thing that needs the memory, for the message.
     */
    public void require(String what, double bytes) {
        if (bytes > Math.min(limit, Heap.SIZE)) {
            throw new LimitExceededException(what + " needs " + Heap.describe(bytes) + " or more, past the "
                    + (bytes > limit
                            ? "memory limit of " + Heap.describe((double) limit)
                            : "limit of this " + Heap.describe((double) Heap.SIZE) + " heap; raise it with -Xmx"));
        }
    }

    /**
     * Charges for small objects that the caller is about to make. Make them at once, because the heap is only checked
     * for room, and none is reserved.
     */
    public void charge(long bytes) {
        admit(bytes, bytes, 0);
        add(bytes);
    }

    /** Checks that there is room for objects that will soon be garbage again, and charges nothing. */
    public void borrow(long bytes) {
        long total = whole.held() + bytes;
        boolean higher = total > whole.highestBorrowed + Math.max(GROWTH_BETWEEN_CHECKS, total / 16);
        admit(bytes, higher ? bytes : 0, 0);
        if (higher) {
            whole.highestBorrowed = total;
        }
    }

    /** Gives back the charge for memory that the caller no longer holds. */
    public void release(long bytes) {
        add(-bytes);
        whole.nextCheck = Math.min(whole.nextCheck, whole.held() + GROWTH_BETWEEN_CHECKS);
    }

    /** Charges {@code bytes} for what {@code allocation} makes. The allocation must have no side effects. */
    public <T> T make(long bytes, Supplier<T> allocation) {
        return replace(0, bytes, allocation);
    }

    /** Runs {@code allocation} without charging for it. Use it for working space of a small, fixed size. */
    public <T> T scratch(Supplier<T> allocation) {
        return make(0, allocation);
    }

    /**
     * Runs {@code allocation}, and charges {@code newBytes} for its result in place of an earlier charge of
     * {@code oldBytes}.
     */
    public <T> T replace(long oldBytes, long newBytes, Supplier<T> allocation) {
        // Ask for more heap than the array takes, because an array needs contiguous space and the free space is
        // fragmented.
        admit(newBytes - oldBytes, newBytes, Math.min(newBytes, Heap.SIZE / 4));
        T made;
        try {
            if (beforeAllocation != null) {
                beforeAllocation.run();
            }
            made = allocation.get();
        } catch (OutOfMemoryError e) {
            throw Guard.refusal(e);
        }
        add(newBytes - oldBytes);
        return made;
    }

    public long[] longs(long length) {
        int size = arrayLength(length);
        return make(length * Long.BYTES, () -> new long[size]);
    }

    public int[] ints(long length) {
        int size = arrayLength(length);
        return make(length * Integer.BYTES, () -> new int[size]);
    }

    public byte[] bytes(long length) {
        int size = arrayLength(length);
        return make(length, () -> new byte[size]);
    }

    /**
     * Works like {@link Arrays#copyOf}, for an array that was charged to this budget. The charge for the copy replaces
     * the charge for the original.
     */
    public long[] resized(long[] array, long length) {
        int size = arrayLength(length);
        return replace((long) array.length * Long.BYTES, length * Long.BYTES, () -> Arrays.copyOf(array, size));
    }

    /** Returns {@code array} if it has at least {@code length} elements, or else a copy with room to spare. */
    public long[] atLeast(long[] array, long length) {
        return length <= array.length ? array : resized(array, Math.max(length, array.length * 3L / 2));
    }

    private static int arrayLength(long length) {
        if (length > LONGEST_ARRAY) {
            throw new LimitExceededException(
                    "The cells need an array of " + length + " elements, past Java's limit of " + LONGEST_ARRAY);
        }
        return (int) length;
    }

    /**
     * Throws unless both the limit and the heap have room. The limit must allow {@code growth}, the net increase in
     * charged bytes. The heap must hold {@code allocated}, the full size of the new objects, plus {@code margin}.
     */
    private void admit(long growth, long allocated, long margin) {
        if (growth > available()) {
            throw new LimitExceededException(
                    job + " needs more than the memory limit of " + Heap.describe((double) limit));
        }
        long total = whole.held();
        if (allocated > 0 && allocated > whole.nextCheck - total) {
            long spare = spare(total + growth);
            if (total + allocated + margin + spare > LARGEST_JOB) {
                throw new LimitExceededException(job + " needs more than the limit of this "
                        + Heap.describe((double) Heap.SIZE) + " heap; raise it with -Xmx");
            }
            checkStop();
            if (!Heap.hasRoom(allocated + margin + GROWTH_BETWEEN_CHECKS, spare, stop)) {
                throw Heap.full(null);
            }
            whole.nextCheck = total + GROWTH_BETWEEN_CHECKS + Math.min(growth, GROWTH_BETWEEN_CHECKS);
        }
    }

    /**
     * Returns the bytes of heap that a job of {@code size} bytes must leave free for the rest of the program. A
     * universe or an analysis also leaves a third of its size, so that its cells can still be saved when memory runs
     * out. An eighth is enough if its memory is mostly a cache, which can be freed.
     */
    private long spare(long size) {
        return LEAST_SPARE + Math.min(size, Heap.SIZE / 32) + (kind == Kind.OTHER ? 0 : size / (holdsCache ? 8 : 3));
    }

    /**
     * Adds to the byte count of this budget and its parents. It locks only for a job that runs an engine, because no
     * other job has helpers. Always locking would double the time that it takes to create a small pattern.
     */
    private void add(long bytes) {
        if (kind == Kind.OTHER) {
            addToAll(bytes);
        } else {
            synchronized (whole) {
                addToAll(bytes);
            }
        }
    }

    private void addToAll(long bytes) {
        for (Budget budget = this; budget != null; budget = budget.parent) {
            budget.held += bytes;
        }
    }
}
