package dev.lifekit.cli;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.function.IntSupplier;

/**
 * Turns Ctrl-C and SIGTERM into an interrupt, so that the command saves its checkpoint, wipes its progress bar and
 * deletes a half-written file.
 */
final class Interruption {
    /**
     * How long to wait after Ctrl-C for the command to stop. This is ample, because an interrupted step stops within
     * about 100 ms. The wait has a limit because a command that is blocked on standard input never stops.
     */
    private static final long GRACE_MILLIS = 1000;

    /**
     * Delays the exit of the process. A command holds the read lock while it may need to save a checkpoint. The
     * shutdown hook takes the write lock, and so waits until every read lock is released.
     */
    private static final ReadWriteLock EXIT = new ReentrantReadWriteLock();

    private Interruption() {}

    /**
     * Stops Ctrl-C from ending the process until this thread calls {@link #releaseExit}, so that it has time to write a
     * checkpoint. Do not read standard input meanwhile: that cannot be interrupted, so the process would hang.
     */
    static void holdExit() {
        EXIT.readLock().lock();
    }

    static void releaseExit() {
        EXIT.readLock().unlock();
    }

    /** Runs {@code command} on this thread, and delays the exit of the process until the command has cleaned up. */
    static int during(IntSupplier command) {
        Thread caller = Thread.currentThread();
        CountDownLatch finished = new CountDownLatch(1);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> stop(caller, finished)));
        try {
            return command.getAsInt();
        } finally {
            finished.countDown();
        }
    }

    /** Tells whether the process has been told to end. */
    static boolean isUnderWay() {
        try {
            Runtime.getRuntime().removeShutdownHook(new Thread(() -> {}));
            return false;
        } catch (IllegalStateException shuttingDown) {
            return true;
        }
    }

    private static void stop(Thread command, CountDownLatch finished) {
        if (finished.getCount() > 0) {
            command.interrupt();
            try {
                EXIT.writeLock().lockInterruptibly();
                EXIT.writeLock().unlock();
                finished.await(GRACE_MILLIS, TimeUnit.MILLISECONDS);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
