package dev.lifekit.cli.viewer;

import dev.lifekit.StepInterruptedException;
import dev.lifekit.Viewport;
import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/**
 * Runs a {@link Playback} on a thread of its own, which takes orders from the screen and hands back the state and an image. It
 * draws only the cells in view, straight from the universe, into a few arrays that go back and forth between the threads.
 */
final class Player implements AutoCloseable {
    /** Something to do to the playback, between two steps. */
    interface Order {
        void applyTo(Playback playback) throws IOException;
    }

    private final Playback playback;
    private final Medium medium;
    private final Consumer<Throwable> failures;
    private final BlockingQueue<Order> orders = new LinkedBlockingQueue<>();
    private final Thread thread = new Thread(this::play, "life-player");
    private final AtomicReference<CellImage> untaken = new AtomicReference<>(CellImage.NONE);
    private final Queue<int[]> spareArrays = new ConcurrentLinkedQueue<>();
    private volatile Viewport wanted = CellImage.NONE.view();
    private volatile PlaybackState state;

    /** Creates a player that tells {@code failures}, on its own thread, of each order or step that throws. */
    Player(Playback playback, Medium medium, Consumer<Throwable> failures) {
        this.playback = playback;
        this.failures = failures;
        this.medium = medium;
        state = playback.state();
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    /** Returns the latest state without waiting. */
    PlaybackState state() {
        return state;
    }

    /** Returns the latest image without waiting. If that is not {@code shown}, the caller has given {@code shown} up. */
    CellImage imageAfter(CellImage shown) {
        CellImage latest = untaken.getAndSet(CellImage.NONE);
        if (latest.equals(CellImage.NONE)) {
            return shown;
        }
        recycle(shown);
        return latest;
    }

    /** Says what the images are to show from now on. */
    void show(Viewport view) {
        if (!view.equals(wanted)) {
            wanted = view;
            submit(unchanged -> {}); // wakes a paused player
        }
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
                // Orders come first, and all at once, so that a drag of the mouse costs one image and not dozens.
                for (Order order = orders.poll(wait, TimeUnit.NANOSECONDS); order != null; order = orders.poll()) {
                    attempt(order);
                }
                long now = System.nanoTime();
                if (!playback.isPaused() && now - lastStep >= period) {
                    // Waking late must not slow the beat, but steps that were missed are not made up.
                    lastStep = now - lastStep < 2 * period ? lastStep + period : now;
                    attempt(Playback::advance);
                }
                attempt(this::publish);
            }
        } catch (InterruptedException | StepInterruptedException closed) {
            Thread.currentThread().interrupt();
        }
    }

    private void publish(Playback current) {
        state = current.state();
        Viewport view = wanted;
        int length = view.width() * view.height();
        int[] samples = spareArrays.poll();
        if (samples == null || samples.length < length) {
            samples = new int[length];
        }
        current.render(view, samples, medium);
        recycle(untaken.getAndSet(new CellImage(view, samples)));
    }

    private void recycle(CellImage image) {
        if (!image.equals(CellImage.NONE)) {
            spareArrays.add(image.samples());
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
