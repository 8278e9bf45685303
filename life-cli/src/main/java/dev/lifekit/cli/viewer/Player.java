package dev.lifekit.cli.viewer;

import dev.lifekit.StepInterruptedException;
import java.io.IOException;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Runs a {@link Playback} on a thread of its own, which takes orders from the screen and hands frames back. */
final class Player implements AutoCloseable {
    /** Something to do to the playback, between two steps. */
    interface Order {
        void applyTo(Playback playback) throws IOException;
    }

    private final Playback playback;
    private final Consumer<Throwable> failures;
    private final BlockingQueue<Order> orders = new LinkedBlockingQueue<>();
    private final Thread thread = new Thread(this::play, "life-player");
    private volatile Frame frame;

    /** Creates a player that tells {@code failures}, on its own thread, of each order or step that throws. */
    Player(Playback playback, Consumer<Throwable> failures) {
        this.playback = playback;
        this.failures = failures;
        frame = playback.frame();
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    /** Returns the latest frame without waiting. */
    Frame frame() {
        return frame;
    }

    void submit(Order order) {
        orders.add(order);
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void play() {
        long lastStep = System.nanoTime();
        try {
            while (true) {
                long period = playback.isInMidJump() ? 0 : playback.speed().nanosPerStep();
                long wait = playback.isPaused() ? Long.MAX_VALUE : lastStep + period - System.nanoTime();
                // Orders come first, and all at once, so that a drag of the mouse costs one snapshot and not dozens.
                for (Order order = orders.poll(wait, TimeUnit.NANOSECONDS); order != null; order = orders.poll()) {
                    attempt(order);
                }
                long now = System.nanoTime();
                if (!playback.isPaused() && now - lastStep >= period) {
                    // Waking late must not slow the beat, but steps that were missed are not made up.
                    lastStep = now - lastStep < 2 * period ? lastStep + period : now;
                    attempt(Playback::advance);
                }
                attempt(current -> frame = current.frame());
            }
        } catch (InterruptedException | StepInterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void attempt(Order order) {
        try {
            order.applyTo(playback);
        } catch (StepInterruptedException closed) {
            throw closed;
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            failures.accept(failure);
        }
    }
}
