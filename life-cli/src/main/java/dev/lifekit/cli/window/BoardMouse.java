package dev.lifekit.cli.window;

import dev.lifekit.cli.viewer.DesktopViewer;
import dev.lifekit.viewer.Action;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.SwingUtilities;

/**
 * Handles the mouse on the board. The left button draws cells, or places the pattern that the user has picked or
 * pasted. Any other drag pans, and the wheel zooms. When the view is zoomed out too far for drawing, the left button
 * pans instead of drawing.
 */
final class BoardMouse extends MouseAdapter {
    /** The zoom factor when a trackpad scrolls as far as one notch of a mouse wheel does. */
    private static final double ZOOM_PER_NOTCH = Math.sqrt(2);

    private final DesktopViewer viewer;
    private boolean alwaysPans;
    private boolean isDrawing;
    private boolean isPanning;
    private Point last = new Point();

    BoardMouse(DesktopViewer viewer) {
        this.viewer = viewer;
    }

    boolean alwaysPans() {
        return alwaysPans;
    }

    void setAlwaysPans(boolean alwaysPans) {
        this.alwaysPans = alwaysPans;
    }

    boolean leftButtonDraws() {
        return viewer.holdsStamp() || (!alwaysPans && viewer.camera().canDraw());
    }

    @Override
    public void mousePressed(MouseEvent event) {
        last = event.getPoint();
        isPanning = !leftButtonDraws() || !SwingUtilities.isLeftMouseButton(event) || event.isShiftDown();
        isDrawing = !isPanning && !viewer.holdsStamp();
        if (isDrawing) {
            viewer.beginStroke(event.getX(), event.getY());
        } else if (!isPanning) {
            viewer.perform(Action.PUT_STAMP);
            event.getComponent().repaint();
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        viewer.pointAt(event.getX(), event.getY());
        if (viewer.holdsStamp()) {
            event.getComponent().repaint();
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (isDrawing) {
            viewer.continueStroke(event.getX(), event.getY());
        } else if (isPanning) {
            viewer.camera().pan(last.x - event.getX(), last.y - event.getY());
            event.getComponent().repaint();
        }
        last = event.getPoint();
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        // A mouse wheel scrolls by whole notches, and zooms in steps. A trackpad scrolls by fractions of a notch, and
        // zooms smoothly.
        double notches = -event.getPreciseWheelRotation();
        if (notches != Math.rint(notches)) {
            viewer.camera().zoomBy(Math.pow(ZOOM_PER_NOTCH, notches), event.getX(), event.getY());
        } else if (notches != 0) {
            viewer.camera().zoom((int) notches, event.getX(), event.getY());
        }
        event.getComponent().repaint();
    }
}
