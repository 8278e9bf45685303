package dev.lifekit;

import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;

/**
 * A thread that counts how often it is asked whether it is interrupted. An engine asks that about the stepping thread before
 * each piece of work, so a test can use the count to follow a step, and to interrupt it at a chosen place.
 */
final class PolledThread extends Thread {
    private final AtomicLong polls = new AtomicLong();
    private final AtomicLong pollsByOthers = new AtomicLong();
    private final FutureTask<Void> task;
    private volatile long interruptAt;

    private PolledThread(Consumer<PolledThread> test) {
        task = new FutureTask<>(() -> test.accept(this), null);
    }

    /** Runs a test on a new thread of this kind, and waits for it. */
    static void perform(Consumer<PolledThread> test) throws InterruptedException, ExecutionException {
        PolledThread thread = new PolledThread(test);
        thread.start();
        thread.task.get();
    }

    @Override
    public void run() {
        task.run();
    }

    /** Has this thread interrupted when it has been asked {@code count} more times. */
    void interruptAfterPolls(long count) {
        interruptAt = polls.get() + count;
    }

    /** Drops an interrupt that has come or is still to come. It is for this thread to call. */
    void cancelInterrupt() {
        interruptAt = 0;
        Thread.interrupted();
    }

    long pollsByOthers() {
        return pollsByOthers.get();
    }

    @Override
    public boolean isInterrupted() {
        if (!equals(Thread.currentThread())) {
            pollsByOthers.incrementAndGet();
        }
        if (polls.incrementAndGet() == interruptAt) {
            interrupt();
        }
        return super.isInterrupted();
    }
}
