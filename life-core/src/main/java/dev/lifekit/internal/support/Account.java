package dev.lifekit.internal.support;

import dev.lifekit.LimitExceededException;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;

/**
 * One engine's share of a {@link Budget}. All that an engine allocates comes from here. An allocation that the limit or the
 * heap refuses throws {@link LimitExceededException} and is not charged. Any thread may call.
 */
public final class Account {
    private final Budget budget;
    private final AtomicLong held = new AtomicLong();

    Account(Budget budget) {
        this.budget = budget;
    }

    /** The limit of the whole universe. */
    public long limit() {
        return budget.limit();
    }

    public long held() {
        return held.get();
    }

    /** The bytes that could be charged now. It changes as other engines come and go. */
    public long available() {
        return budget.available();
    }

    /** Refuses at once if {@code what}, which would take {@code bytes} in all, could never fit the limit. */
    public void require(String what, double bytes) {
        Memory.require(what, bytes, budget.limit());
    }

    /** Charges {@code bytes} for what {@code allocation} makes. It must change nothing else. */
    public <T> T make(long bytes, Supplier<T> allocation) {
        return replace(0, bytes, allocation);
    }

    /** Makes working space of a small fixed size, which the limit does not count. */
    public <T> T scratch(Supplier<T> allocation) {
        return make(0, allocation);
    }

    public long[] longs(long length) {
        return make(length * Long.BYTES, () -> Memory.resized(new long[0], length));
    }

    public int[] ints(long length) {
        return make(length * Integer.BYTES, () -> Memory.ints(length));
    }

    public byte[] bytes(long length) {
        return make(length, () -> Memory.bytes(length));
    }

    /** Returns a copy of one of this account's arrays, which is charged in its place. */
    public long[] resized(long[] array, long length) {
        return replace((long) array.length * Long.BYTES, length * Long.BYTES, () -> Memory.resized(array, length));
    }

    /** Charges for something new in place of something old. Threads may each overdraw by one allocation. */
    public <T> T replace(long oldBytes, long newBytes, Supplier<T> allocation) {
        long more = newBytes - oldBytes;
        if (more > budget.available()) {
            throw new LimitExceededException(
                    "The cells need more than the memory limit of " + Memory.describe((double) budget.limit()));
        }
        T made;
        try {
            budget.beforeAllocation();
            made = allocation.get();
        } catch (OutOfMemoryError e) {
            throw Memory.refusal(e);
        }
        release(-more);
        return made;
    }

    /** Gives back the charge for something that the engine has let go of. */
    public void release(long bytes) {
        held.addAndGet(-bytes);
        budget.add(-bytes);
    }

    /** Gives back everything, when the engine is thrown away. */
    public void close() {
        release(held.get());
    }
}
