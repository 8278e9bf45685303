package dev.lifekit.viewer;

import dev.lifekit.Bounds;
import dev.lifekit.Viewport;
import org.jspecify.annotations.Nullable;

/** Decides which cells the screen shows. It follows the pattern until the user pans, zooms or draws. */
public final class Camera {
    private final ScreenType screenType;
    private Viewport view = Viewport.of(0, 0, 1, 1);
    private PlaybackState followed;

    /** Whether the view adjusts itself to show the whole pattern. Panning, zooming or drawing turns this off. */
    private boolean fitted;

    private @Nullable Gesture gesture;

    /**
     * A series of small zooms about pixel (x, y), whose factors have the product {@code factor}. Each new view is
     * worked out from the view before the series, so that rounding errors do not add up.
     */
    private record Gesture(Viewport before, int x, int y, double factor) {}

    Camera(ScreenType screenType, PlaybackState first) {
        this.screenType = screenType;
        followed = first;
        chooseGrid();
        fit();
    }

    /** Returns the area and zoom that the screen shows. */
    public Viewport view() {
        return view;
    }

    /** Tells whether the view is zoomed in far enough for a pixel to identify a single cell. */
    public boolean canDraw() {
        return view.cellsPerPixel() == 1;
    }

    /** Notes the size of the screen in pixels. */
    public void resize(int width, int height) {
        show(view.resize(Math.max(1, width), Math.max(1, height)), fitted);
        if (fitted) {
            fit();
        }
    }

    /** Moves the view right by {@code dx} pixels and down by {@code dy}. */
    public void pan(int dx, int dy) {
        show(view.pan(dx, dy), false);
    }

    /** Zooms in by {@code levels}, or out if that is negative. The cell at pixel (x, y) stays in place. */
    public void zoom(int levels, int x, int y) {
        show(screenType.zoom(view, levels, x, y), false);
    }

    /**
     * Makes cells {@code factor} times as large, for a wheel, a trackpad or a pinch. The cell at pixel (x, y) stays in
     * place. Factors that are too small to change the view are remembered, and add up.
     */
    public void zoomBy(double factor, int x, int y) {
        Gesture last = gesture == null ? new Gesture(view, x, y, 1) : gesture;
        double scale = screenType.limited(ScreenType.scaleOf(last.before()) * last.factor() * factor, view);
        Viewport before = last.x() == x && last.y() == y ? last.before() : view;
        show(ScreenType.nearestTo(scale, before, x, y), false);
        gesture = new Gesture(before, x, y, scale / ScreenType.scaleOf(before));
    }

    /** Shows the whole pattern, and follows it from now on. */
    void fit() {
        show(screenType.fit(followed.area(), view), true);
    }

    /** Stops following the pattern, so that the cells stay under the pointer while the user edits them. */
    void holdStill() {
        fitted = false;
    }

    /**
     * Zooms and pans to show the whole pattern when a new one was opened. If the user has not moved the view, it also
     * does so after Reset, or when the pattern has left the screen.
     */
    void follow(PlaybackState state) {
        PlaybackState before = followed;
        followed = state;
        if (!state.rule().equals(before.rule())) {
            chooseGrid();
        }
        boolean hasMoved = state.resets() != before.resets() || isOutOfView(state.area());
        if (state.scenesOpened() != before.scenesOpened() || (fitted && hasMoved)) {
            fit();
        }
    }

    private void chooseGrid() {
        show(view.withHexagons(screenType.isGraphical() && followed.rule().isHexagonal()), fitted);
    }

    private void show(Viewport next, boolean isFitted) {
        view = next;
        fitted = isFitted;
        gesture = null;
    }

    private boolean isOutOfView(Bounds cells) {
        return !cells.isEmpty()
                && (view.pixelX(cells.x() + cells.width(), cells.y()) < 0
                        || view.pixelY(cells.y() + cells.height()) < 0
                        || view.pixelX(cells.x(), cells.y() + cells.height()) >= view.width()
                        || view.pixelY(cells.y()) >= view.height());
    }
}
