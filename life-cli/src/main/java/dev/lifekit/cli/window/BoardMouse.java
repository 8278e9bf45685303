package dev.lifekit.cli.window;

import dev.lifekit.cli.viewer.DesktopViewer;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.SwingUtilities;

/**
 * Handles the mouse on the board. The left button draws, any other drag pans, and the wheel zooms. Where cells are too
 * small to draw, every drag pans.
 */
final class BoardMouse extends MouseAdapter {
    private final DesktopViewer viewer;
    private boolean alwaysPans;
    private boolean isDrawing;
    private Point last = new Point();

    /**
     * How far the mouse wheel has turned, in notches, without yet causing a zoom. A touchpad reports fractions of a
     * notch, which add up here.
     */
    private double notches;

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
        return !alwaysPans && viewer.camera().canDraw();
    }

    @Override
    public void mousePressed(MouseEvent event) {
        last = event.getPoint();
        isDrawing = leftButtonDraws() && SwingUtilities.isLeftMouseButton(event) && !event.isShiftDown();
        if (isDrawing) {
            viewer.beginStroke(event.getX(), event.getY());
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (isDrawing) {
            viewer.continueStroke(event.getX(), event.getY());
        } else {
            viewer.camera().pan(last.x - event.getX(), last.y - event.getY());
            event.getComponent().repaint();
        }
        last = event.getPoint();
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        notches += event.getPreciseWheelRotation();
        int whole = (int) notches;
        notches -= whole;
        viewer.camera().zoom(-whole, event.getX(), event.getY());
        event.getComponent().repaint();
    }
}
