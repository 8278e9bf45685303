package dev.lifekit.web;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Viewport;
import dev.lifekit.viewer.Playback;
import dev.lifekit.viewer.Viewer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.teavm.jso.typedarrays.Uint8Array;

/**
 * Draws a viewer's cells, its grid lines and any pattern that the user is placing, for a canvas. A canvas takes the
 * bytes red, green, blue and alpha, so each colour here is an int of the form 0xAABBGGRR.
 */
final class Painter {
    /** The smallest cell, in pixels, that has lines around it. Lines between smaller cells would hide the cells. */
    private static final int SMALLEST_OUTLINED_CELL = 4;

    private static final int GREY = 0xFF95806B;
    private static final int AMBER = 0xFF0B9EF5;

    private final Playback playback;
    private final Viewer viewer;
    private int[] twoColours = {0, 0};
    private boolean showsGrid;
    private int[] pixels = {};

    /** A copy of the pixels in a direct buffer, because JavaScript cannot read the garbage-collected heap directly. */
    private ByteBuffer bytes = ByteBuffer.allocateDirect(Integer.BYTES);

    Painter(Playback playback, Viewer viewer) {
        this.playback = playback;
        this.viewer = viewer;
    }

    /** Sets the colours for rules that have none of their own, and turns the grid lines on or off. */
    void setLook(int live, int dead, boolean showsGrid) {
        twoColours = new int[] {dead, live};
        this.showsGrid = showsGrid;
    }

    /** Draws the view, and returns its pixels as RGBA bytes. The array may be longer than the image needs. */
    Uint8Array paint() {
        Viewport view = viewer.camera().view();
        int count = view.width() * view.height();
        if (pixels.length < count) {
            // Allocate half as much again, so that dragging a window larger does not allocate for every frame.
            pixels = new int[count + count / 2];
            bytes = ByteBuffer.allocateDirect(pixels.length * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        }
        int[] palette = paletteOf(viewer.state().rule());
        playback.render(view, pixels, palette);
        if (viewer.holdsStamp()) {
            paintStamp(view, count);
        }
        if (view.pixelsPerCell() >= SMALLEST_OUTLINED_CELL) {
            // If the grid is turned off, draw its lines in the dead colour, which still leaves gaps between live cells.
            view.drawGridLines(pixels, showsGrid ? mix(palette[0], GREY, 44) : palette[0]);
        }
        if (!viewer.state().topology().isPlane()) {
            paintOutside(viewer.state().topology().bounds(), view, mix(palette[0], GREY, 80));
        }
        bytes.asIntBuffer().put(pixels, 0, count);
        return Uint8Array.fromJavaBuffer(bytes);
    }

    private int[] paletteOf(LifeRule rule) {
        if (!rule.hasOwnPalette()) {
            return twoColours;
        }
        return Arrays.stream(rule.palette())
                .map(argb -> Integer.rotateRight(Integer.reverseBytes(argb), Byte.SIZE))
                .toArray();
    }

    private void paintStamp(Viewport view, int count) {
        int[] stamp = new int[count];
        viewer.preview().render(view, stamp, AMBER, 0);
        for (int i = 0; i < count; i++) {
            pixels[i] = stamp[i] == 0 ? pixels[i] : stamp[i];
        }
    }

    /** Gives {@code colour} to the pixels that are not on the board. */
    private void paintOutside(Bounds board, Viewport view, int colour) {
        int width = view.width();
        for (int y = 0; y < view.height(); y++) {
            int row = y * width;
            if (view.isHexagonal()) {
                for (int x = 0; x < width; x++) {
                    pixels[row + x] = board.contains(view.cellX(x, y), view.cellY(x, y)) ? pixels[row + x] : colour;
                }
            } else if (board.contains(board.x(), view.cellY(y)) || view.pixelY(board.y()) == y) {
                long left = view.pixelX(board.x());
                long right = (long) view.pixelX(board.x() + board.width() - 1) + view.pixelsPerCell();
                Arrays.fill(pixels, row, row + (int) Math.max(0, Math.min(left, width)), colour);
                Arrays.fill(pixels, row + (int) Math.max(0, Math.min(right, width)), row + width, colour);
            } else {
                Arrays.fill(pixels, row, row + width, colour);
            }
        }
    }

    /** Returns the colour that is {@code share} / 256 of the way from one colour to another. */
    private static int mix(int from, int to, int share) {
        int mixed = 0;
        for (int shift = 0; shift < Integer.SIZE; shift += Byte.SIZE) {
            mixed |= ((((from >>> shift) & 0xFF) * (256 - share) + ((to >>> shift) & 0xFF) * share) >> 8) << shift;
        }
        return mixed;
    }
}
