package dev.lifekit.cli.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Bounds;
import dev.lifekit.Topology;
import java.util.List;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.LongRange;

class CameraTest {
    private static final long FAR = 1L << 59;

    private static Camera showing(Bounds area) {
        Camera camera = new Camera(List.of(1, 2, 3, 4, 6, 8, 12, 16, 24, 32), 16);
        camera.resize(800, 600);
        camera.fit(area);
        return camera;
    }

    @Example
    void fitCentresAtTheClosestZoom() {
        Camera camera = showing(Bounds.of(-10, 5, 100, 10));
        assertThat(camera.scale()).isEqualTo("8:1");
        assertThat(camera.x().pixelOf(-10)).isZero();
        assertThat(camera.y().pixelOf(5)).isEqualTo(260);
        assertThat(showing(Bounds.of(0, 0, 3, 3)).scale()).isEqualTo("16:1");
    }

    @Property(seed = "1", tries = 300)
    void fitShowsEveryCell(
            @ForAll @LongRange(min = -FAR, max = FAR) long corner,
            @ForAll @LongRange(min = 1, max = FAR) long width,
            @ForAll @LongRange(min = 1, max = 5000) long height) {
        Bounds area = Bounds.of(corner, -corner, width, height);
        assertThat(showing(area).samples().bounds().contains(area)).isTrue();
    }

    @Property(seed = "1", tries = 300)
    void zoomKeepsTheCellUnderThePointer(
            @ForAll @LongRange(min = -FAR, max = FAR) long corner,
            @ForAll @IntRange(max = 799) int x,
            @ForAll @IntRange(min = -30, max = 10) int steps) {
        Camera camera = showing(Bounds.of(corner, 0, 100, 10));
        long cell = camera.x().cellAt(x);
        camera.zoom(steps, x, 17);
        assertThat(cell - camera.x().cellAt(x)).isBetween(0L, camera.cellsPerPixel() - 1);
    }

    @Example
    void panMovesByPixelsAndNotByWholeCells() {
        Camera camera = showing(Bounds.of(0, 0, 100, 10));
        camera.pan(-3, 0);
        assertThat(camera.x().pixelOf(0)).isEqualTo(3);
        assertThat(camera.x().cellAt(2)).isEqualTo(-1);
        assertThat(camera.samples().width()).isEqualTo(101);
    }

    @Example
    void stopsAtTheEndOfTheCoordinateRange() {
        Camera camera = showing(Topology.plane().bounds());
        camera.resize(1 << 14, 1 << 14);
        camera.zoom(-100, 0, 0);
        camera.pan(Integer.MAX_VALUE, Integer.MIN_VALUE);
        assertThat(camera.samples().bounds().contains(1L << 61, -(1L << 61))).isTrue();
    }
}
