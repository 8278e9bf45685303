package dev.lifekit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class ViewportMovesTest {
    private static final long FAR = 1L << 60;

    @Example
    void fittingCentresAtTheClosestZoom() {
        Viewport in = Viewport.fitting(Bounds.of(-10, 5, 100, 10), 800, 600);
        assertThat(in.pixelsPerCell()).isEqualTo(8);
        assertThat(in.pixelX(-10)).isZero();
        assertThat(in.pixelY(5)).isEqualTo(260);
        assertThat(Viewport.fitting(Bounds.of(0, 0, 100, 1801), 800, 600).cellsPerPixel())
                .isEqualTo(4);
        assertThat(Viewport.fitting(Bounds.of(0, 0, 0, 0), 800, 600)).isEqualTo(Viewport.of(-400, -300, 800, 600));
    }

    @Property(seed = "1", tries = 300)
    void fittingShowsAllOfEveryCellAndNoCloserZoomWould(
            @ForAll @LongRange(min = -FAR, max = FAR) long corner,
            @ForAll @LongRange(min = 1, max = FAR) long size,
            @ForAll @IntRange(max = 60) int halvings,
            @ForAll @LongRange(min = 1, max = 900) long height) {
        long width = Math.max(1, size >> halvings);
        Viewport view = Viewport.fitting(Bounds.of(corner, -corner, width, height), 801, 600);
        assertThat(view.pixelX(corner)).isNotNegative();
        assertThat(view.pixelY(-corner)).isNotNegative();
        assertThat(view.pixelX(corner + width - 1) + view.pixelsPerCell()).isLessThanOrEqualTo(801);
        assertThat(view.pixelY(-corner + height - 1) + view.pixelsPerCell()).isLessThanOrEqualTo(600);
        long in = view.pixelsPerCell() + 1L;
        long out = view.cellsPerPixel() - 1;
        assertThat(out > 0 ? width > 801 * out || height > 600 * out : width * in > 801 || height * in > 600)
                .isTrue();
    }

    @Property(seed = "1", tries = 300)
    void zoomKeepsTheCellUnderThePointer(
            @ForAll @LongRange(min = -FAR, max = FAR) long corner,
            @ForAll @IntRange(max = 799) int x,
            @ForAll @IntRange(min = -90, max = 20) int steps) {
        Viewport view = Viewport.fitting(Bounds.of(corner, 0, 100, 10), 800, 600);
        Viewport zoomed = view.zoom(Math.pow(1.3, steps), x, 17);
        assertThat(view.cellX(x) - zoomed.cellX(x)).isBetween(0L, zoomed.cellsPerPixel() - 1);
        assertThat(view.cellY(17) - zoomed.cellY(17)).isBetween(0L, zoomed.cellsPerPixel() - 1);
        Viewport back = zoomed.zoom(Math.pow(1.3, -steps), x, 17);
        assertThat(Math.abs(back.cellX(x) - view.cellX(x))).isLessThanOrEqualTo(zoomed.cellsPerPixel());
    }

    @Example
    void smallZoomsAddUp() {
        Viewport view = Viewport.of(0, 0, 100, 100).withCellsPerPixel(8);
        for (int turn = 1; turn <= 1000; turn++) {
            view = view.zoom(turn <= 500 ? 1.01 : 1 / 1.01, 50, 50).pan(1, 0);
            double scale = Math.pow(1.01, Math.min(turn, 1000 - turn)) / 8;
            assertThat(view.pixelsPerCell()).isEqualTo(Math.max(1, Math.round(scale)));
            assertThat(view.cellsPerPixel()).isEqualTo(Math.max(1, Math.round(1 / scale)));
        }
    }

    @Example
    void zoomIsWholeAndNeverStuck() {
        Viewport view = Viewport.of(0, 0, 100, 100);
        assertThat(view.zoom(1.1, 0, 0).pixelsPerCell()).isEqualTo(2);
        assertThat(view.zoom(0.9, 0, 0).cellsPerPixel()).isEqualTo(2);
        assertThat(view.withCellsPerPixel(4).zoom(24, 0, 0).pixelsPerCell()).isEqualTo(6);
        assertThat(view.withPixelsPerCell(3).zoom(1 / 30.0, 0, 0).cellsPerPixel())
                .isEqualTo(10);
        assertThat(view.zoom(1, 5, 5)).isEqualTo(view);
        assertThatIllegalArgumentException().isThrownBy(() -> view.zoom(Double.NaN, 0, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> view.zoom(0, 0, 0));
    }

    @Example
    void panMovesByPixelsAndNotByWholeCells() {
        Viewport view = Viewport.of(0, 0, 800, 600).withPixelsPerCell(8);
        Viewport panned = view.pan(-3, 0);
        assertThat(panned.pixelX(0)).isEqualTo(3);
        assertThat(panned.cellX(2)).isEqualTo(-1);
        assertThat(panned.bounds()).isEqualTo(Bounds.of(-1, 0, 101, 75));
        assertThat(panned.pan(3, 0)).isEqualTo(view).isNotEqualTo(view.pan(1, 0));
        assertThat(view.withCellsPerPixel(10).pan(2, -1).bounds()).isEqualTo(Bounds.of(20, -10, 8000, 6000));
    }

    @Property(seed = "1", tries = 60)
    void aPannedViewDrawsTheCellUnderEachPixel(
            @ForAll @IntRange(min = 1, max = 9) int zoom,
            @ForAll @IntRange(min = -20, max = 20) int right,
            @ForAll @IntRange(min = -20, max = 20) int down) {
        Pattern cells = Pattern.random(150, 20, 0.9, 1).translate(-5, -5);
        Viewport view = Viewport.of(0, 0, 200, 13).withPixelsPerCell(zoom).pan(right, down);
        int[] expected = new int[200 * 13];
        for (int i = 0; i < expected.length; i++) {
            expected[i] = cells.isAlive(view.cellX(i % 200), view.cellY(i / 200)) ? 1 : 0;
        }
        int[] pixels = new int[expected.length];
        cells.render(view, pixels, 1, 0);
        assertThat(pixels).isEqualTo(expected);
        Universe.of(cells).render(view, pixels, 1, 0);
        assertThat(pixels).isEqualTo(expected);
    }

    @Example
    void resizeKeepsTheMiddle() {
        Viewport view = Viewport.of(7, 9, 100, 60).withPixelsPerCell(8);
        Viewport resized = view.resize(31, 200);
        assertThat(resized.pixelX(10) - 15).isEqualTo(view.pixelX(10) - 50);
        assertThat(resized.pixelY(10) - 100).isEqualTo(view.pixelY(10) - 30);
    }

    @Example
    void movesStopBeyondTheCoordinateRange() {
        Bounds plane = Topology.plane().bounds();
        Viewport all = Viewport.fitting(plane, 800, 600);
        assertThat(all.bounds().contains(plane)).isTrue();
        Viewport far = all.zoom(1e-300, 0, 0).resize(1 << 14, 1 << 14).pan(Integer.MAX_VALUE, Integer.MIN_VALUE);
        assertThat(far.bounds().contains(plane)).isTrue();
        Viewport near = far.zoom(Double.POSITIVE_INFINITY, 0, 0).pan(Integer.MIN_VALUE, Integer.MAX_VALUE);
        assertThat(near.pixelsPerCell()).isEqualTo(Integer.MAX_VALUE);
        assertThat(near.pixelX(Long.MAX_VALUE)).isEqualTo(Integer.MAX_VALUE);
        assertThat(near.pixelY(Long.MIN_VALUE)).isEqualTo(Integer.MIN_VALUE);
    }
}
