package dev.lifekit.viewer;

import static org.assertj.core.api.Assertions.assertThat;

import dev.lifekit.Bounds;
import dev.lifekit.Topology;
import dev.lifekit.Viewport;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.LongRange;

class ScreenTypeTest {
    private static final long FAR = 1L << 59;
    private static final ScreenType SCREEN_TYPE = new ScreenType(List.of(1, 2, 3, 4, 6, 8, 12, 16, 24, 32), 16);

    private static Viewport showing(Bounds area) {
        return SCREEN_TYPE.fit(area, Viewport.of(0, 0, 800, 600));
    }

    @Example
    void fitCentresAtTheClosestZoomThatTheScreenHas() {
        Viewport view = showing(Bounds.of(-10, 5, 80, 10));
        assertThat(view.pixelsPerCell()).isEqualTo(8);
        assertThat(view.pixelX(-10)).isEqualTo(80);
        assertThat(view.pixelY(5)).isEqualTo(260);
        assertThat(showing(Bounds.of(0, 0, 3, 3)).pixelsPerCell()).isEqualTo(16);
        assertThat(showing(Bounds.of(0, 0, 0, 0)).pixelsPerCell()).isEqualTo(16);
    }

    @Property(seed = "1", tries = 300)
    void fitShowsEveryCell(
            @ForAll @LongRange(min = -FAR, max = FAR) long corner,
            @ForAll @LongRange(min = 1, max = FAR) long width,
            @ForAll @LongRange(min = 1, max = 5000) long height) {
        Bounds area = Bounds.of(corner, -corner, width, height);
        Viewport view = showing(area);
        assertThat(CellImage.viewFor(view).bounds().contains(area)).isTrue();
        assertThat(Long.bitCount(view.cellsPerPixel())).isOne();
    }

    @Example
    void zoomGoesFromSizeToSize() {
        Viewport view = Viewport.of(0, 0, 800, 600).withCellsPerPixel(4);
        assertThat(IntStream.of(-1, 0, 1, 2, 6, 99).mapToObj(steps -> SCREEN_TYPE.zoom(view, steps, 0, 0)))
                .extracting(zoomed -> zoomed.pixelsPerCell() + ":" + zoomed.cellsPerPixel())
                .containsExactly("1:8", "1:4", "1:2", "1:1", "6:1", "32:1");
    }

    @Example
    void stopsAtTheEndOfTheCoordinateRange() {
        Viewport all = showing(Topology.plane().bounds()).resize(1 << 14, 1 << 14);
        Viewport view = SCREEN_TYPE.zoom(all, -100, 0, 0).pan(Integer.MAX_VALUE, Integer.MIN_VALUE);
        assertThat(CellImage.viewFor(view).bounds().contains(1L << 61, -(1L << 61)))
                .isTrue();
    }
}
