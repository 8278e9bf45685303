package dev.lifekit.cli.window;

import dev.lifekit.Bounds;
import dev.lifekit.Viewport;
import dev.lifekit.cli.viewer.DesktopViewer;
import dev.lifekit.viewer.CellImage;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Image;
import java.awt.Rectangle;
import javax.swing.JPanel;

/** Paints the cells. The library draws one pixel for each cell, and Java 2D scales that up. */
@SuppressWarnings("serial") // never serialised
final class BoardPanel extends JPanel {
    /** The smallest cell, in pixels, that has lines around it. Lines between smaller cells would hide the cells. */
    private static final int SMALLEST_OUTLINED_CELL = 4;

    /**
     * The limit on pixel coordinates, in either direction. Anything further off the screen is drawn as if it were at
     * this limit, so that Java 2D's int arithmetic does not overflow.
     */
    private static final int FAR = 1 << 20;

    private final DesktopViewer viewer;
    private boolean showsGrid;

    BoardPanel(DesktopViewer viewer) {
        this.viewer = viewer;
    }

    boolean showsGrid() {
        return showsGrid;
    }

    void setShowsGrid(boolean showsGrid) {
        this.showsGrid = showsGrid;
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        if (width != getWidth() || height != getHeight()) {
            viewer.camera().resize(width, height);
        }
        super.setBounds(x, y, width, height);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Viewport view = viewer.camera().view();
        Color dead = new Color(Theme.paletteOf(viewer.state().rule())[0]);
        Rectangle board = onScreen(viewer.state().topology().bounds());
        graphics.setColor(Theme.OFF_BOARD);
        graphics.fillRect(0, 0, getWidth(), getHeight());
        Graphics inside = graphics.create();
        inside.clipRect(board.x, board.y, board.width, board.height);
        paintCells(inside, dead);
        if (view.pixelsPerCell() >= SMALLEST_OUTLINED_CELL) {
            paintLines(inside, dead);
        }
        inside.dispose();
        graphics.setColor(Theme.EDGE);
        graphics.drawRect(board.x - 1, board.y - 1, board.width + 1, board.height + 1);
    }

    private Rectangle onScreen(Bounds cells) {
        Viewport view = viewer.camera().view();
        int left = near(view.pixelX(cells.x()));
        int top = near(view.pixelY(cells.y()));
        int right = near(view.pixelX(cells.x() + cells.width() - 1)) + view.pixelsPerCell();
        int bottom = near(view.pixelY(cells.y() + cells.height() - 1)) + view.pixelsPerCell();
        return new Rectangle(left, top, right - left, bottom - top);
    }

    private static int near(int pixel) {
        return Math.max(-FAR, Math.min(FAR, pixel));
    }

    private void paintCells(Graphics graphics, Color dead) {
        graphics.setColor(dead);
        graphics.fillRect(0, 0, getWidth(), getHeight());
        CellImage cells = viewer.image();
        if (!cells.view().bounds().isEmpty()) {
            Rectangle place = onScreen(cells.view().bounds());
            Image image = Theme.imageOf(cells.samples(), cells.view());
            graphics.drawImage(image, place.x, place.y, place.width, place.height, null);
        }
    }

    /**
     * Draws the lines between cells. If the user has turned the grid off, the lines are drawn in the colour of dead
     * cells, so they show only as gaps between live cells.
     */
    private void paintLines(Graphics graphics, Color dead) {
        paintLines(graphics, 1, showsGrid ? Theme.GRID : dead);
        if (showsGrid) {
            paintLines(graphics, 10, Theme.TENTH_GRID_LINE);
        }
    }

    private void paintLines(Graphics graphics, int spacing, Color colour) {
        Viewport view = viewer.camera().view();
        Bounds cells = view.bounds();
        graphics.setColor(colour);
        for (long x = cells.x() + Math.floorMod(-cells.x(), spacing); x <= cells.x() + cells.width(); x += spacing) {
            graphics.fillRect(view.pixelX(x) - 1, 0, 1, getHeight());
        }
        for (long y = cells.y() + Math.floorMod(-cells.y(), spacing); y <= cells.y() + cells.height(); y += spacing) {
            graphics.fillRect(0, view.pixelY(y) - 1, getWidth(), 1);
        }
    }
}
