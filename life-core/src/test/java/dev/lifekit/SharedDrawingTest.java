package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Several threads draw one pattern. */
class SharedDrawingTest {
    private static final int SIDE = 20;
    private static final int SCALE = 301;

    /** Sparse and zoomed far out, so that drawing it remembers where the cells of large nodes lie. */
    private final Pattern pattern = Pattern.random(SIDE * SCALE, SIDE * SCALE, 0.00001, 1);

    private void assertDrawn(int shift) {
        int[] expected = new int[SIDE * SIDE];
        pattern.forEachCell((x, y) -> {
            if (x >= shift && y >= shift) {
                expected[(int) ((y - shift) / SCALE * SIDE + (x - shift) / SCALE)] = 1;
            }
        });
        int[] pixels = new int[SIDE * SIDE];
        pattern.render(Viewport.of(shift, shift, SIDE, SIDE).withCellsPerPixel(SCALE), pixels, 1, 0);
        assertThat(pixels).contains(0, 1).isEqualTo(expected);
    }

    @Test
    void eachGetsItsOwnPicture() {
        IntStream.range(0, 200)
                .mapToObj(
                        shift -> CompletableFuture.runAsync(() -> assertDrawn(shift), task -> new Thread(task).start()))
                .toList()
                .forEach(CompletableFuture::join);
    }

    @Test
    void drawingDoesNotWaitForThePatternsMonitor() {
        synchronized (pattern) {
            CompletableFuture.runAsync(() -> assertDrawn(0)).join();
        }
    }
}
