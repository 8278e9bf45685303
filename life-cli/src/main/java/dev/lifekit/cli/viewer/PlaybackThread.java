package dev.lifekit.cli.viewer;

import dev.lifekit.LifeRule;
import dev.lifekit.StepInterruptedException;
import dev.lifekit.Viewport;
import dev.lifekit.viewer.CellImage;
import dev.lifekit.viewer.Playback;
import dev.lifekit.viewer.PlaybackState;
import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * Runs a {@link Playback}, which steps the viewer's universe, on a background thread. The user interface sends this
 * thread requests, and gets back a {@link PlaybackState} and a {@link CellImage} to show. An image has only the cells
 * in view, and its array is reused for a later image.
 */
final class PlaybackThread implements AutoCloseable {
    /** An operation that this thread applies to the {@link Playback} between two steps. */
    interface Request {
        void applyTo(Playback playback) throws IOException;
    }

    private final Playback playback;
    private final Function<LifeRule, int[]> palette;
    private final Consumer<Throwable> failures;
    private final BlockingQueue<Request> requests = new LinkedBlockingQueue<>();
    private final Thread thread = new Thread(this::play, "life-player");
    private final AtomicReference<CellImage> untaken = new AtomicReference<>(CellImage.NONE);
    private final Queue<int[]> spareArrays = new ConcurrentLinkedQueue<>();
    private volatile Viewport wanted = CellImage.NONE.view();
    private volatile PlaybackState state;

    /**
     * Creates the playback thread without starting it. If a request or a step throws, {@code failures} is called with
     * the exception, on the playback thread.
     */
    PlaybackThread(Playback playback, Function<LifeRule, int[]> palette, Consumer<Throwable> failures) {
        this.playback = playback;
        this.failures = failures;
        this.palette = palette;
        state = playback.state();
        thread.setDaemon(true);
    }

    void start() {
        thread.start();
    }

    /** Returns the generation, population and other values that this thread last published. It never waits. */
    PlaybackState state() {
        return state;
    }

    /**
     * Returns a newer image of the cells if there is one, and otherwise {@code shown}. It never waits. After getting a
     * newer image the caller must stop using {@code shown}, whose array will be reused.
     */
    CellImage imageAfter(CellImage shown) {
        CellImage latest = untaken.getAndSet(CellImage.NONE);
        if (latest.equals(CellImage.NONE)) {
            return shown;
        }
        recycle(shown);
        return latest;
    }

    /** Sets the part of the universe that this thread draws from now on. */
    void show(Viewport view) {
        if (!view.equals(wanted)) {
            wanted = view;
            submit(unchanged -> {}); // wakes the thread if playback is paused
        }
    }

    void submit(Request request) {
        requests.add(request);
    }

    @Override
    public void close() {
        thread.interrupt();
    }

    private void play() {
        try {
            while (true) {
                // Handle all waiting requests before drawing, so that a drag of the mouse costs one image and not
                // dozens.
                for (Request request = requests.poll(playback.nanosUntilStep(), TimeUnit.NANOSECONDS);
                        request != null;
                        request = requests.poll()) {
                    attempt(request);
                }
                if (playback.nanosUntilStep() <= 0) {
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
        current.render(view, samples, palette.apply(state.rule()));
        recycle(untaken.getAndSet(new CellImage(view, samples)));
    }

    private void recycle(CellImage image) {
        if (!image.equals(CellImage.NONE)) {
            spareArrays.add(image.samples());
        }
    }

    private void attempt(Request request) {
        try {
            request.applyTo(playback);
        } catch (StepInterruptedException closed) {
            throw closed;
        } catch (IOException | RuntimeException | OutOfMemoryError failure) {
            failures.accept(failure);
        }
    }
}
