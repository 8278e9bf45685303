package dev.lifekit.internal.support;

import java.util.concurrent.atomic.AtomicLong;

/**
 * The memory limit of one universe. Each of its engines draws on it through an {@link Account}, so two that are alive at
 * once, as they are during a move, stay within the limit together.
 */
public final class Budget {
    private final long limit;
    private final Runnable beforeAllocation;
    private final AtomicLong used = new AtomicLong();
    private volatile long heldBack;

    public Budget(long limit) {
        this(limit, () -> {});
    }

    /** Tests give a {@code beforeAllocation} that throws {@link OutOfMemoryError}, as a full heap would. */
    public Budget(long limit, Runnable beforeAllocation) {
        this.limit = limit;
        this.beforeAllocation = beforeAllocation;
    }

    public long limit() {
        return limit;
    }

    public long used() {
        return used.get();
    }

    public Account open() {
        return new Account(this);
    }

    /** Keeps so many bytes of the limit from all accounts, until it is called again. */
    public void holdBack(long bytes) {
        heldBack = bytes;
    }

    long available() {
        return Math.max(0, limit - heldBack - used.get());
    }

    void add(long bytes) {
        used.addAndGet(bytes);
    }

    void beforeAllocation() {
        beforeAllocation.run();
    }
}
