package dev.lifekit.cli.window;

import dev.lifekit.Bounds;
import dev.lifekit.Viewport;
import dev.lifekit.cli.viewer.Camera;
import dev.lifekit.cli.viewer.Viewer;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import javax.swing.JPanel;

/** Paints the cells. The library draws one pixel for each, and Java 2D scales that up. */
@SuppressWarnings("serial") // never serialised
final class BoardPanel extends JPanel {
    /** In pixels. Lines between smaller cells would hide the cells. */
    private static final int SMALLEST_OUTLINED_CELL = 4;

    private final Viewer viewer;
    private final Camera camera;
    private BufferedImage samples = new BufferedImage(1, 1, BufferedImage.TYPE_INT_RGB);
    private boolean showsGrid;

    BoardPanel(Viewer viewer) {
        this.viewer = viewer;
        camera = viewer.camera();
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
            viewer.resize(width, height);
        }
        super.setBounds(x, y, width, height);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Viewport view = camera.samples();
        Rectangle board = onScreen(viewer.board());
        graphics.setColor(Theme.OFF_BOARD);
        graphics.fillRect(0, 0, getWidth(), getHeight());
        Graphics inside = graphics.create();
        inside.clipRect(board.x, board.y, board.width, board.height);
        paintCells(inside, view);
        if (camera.pixelsPerCell() >= SMALLEST_OUTLINED_CELL) {
            paintLines(inside, view.bounds());
        }
        inside.dispose();
        graphics.setColor(Theme.EDGE);
        graphics.drawRect(board.x - 1, board.y - 1, board.width + 1, board.height + 1);
    }

    private Rectangle onScreen(Bounds cells) {
        int left = camera.x().pixelOf(cells.x());
        int top = camera.y().pixelOf(cells.y());
        int right = camera.x().pixelAfter(cells.x() + cells.width() - 1);
        int bottom = camera.y().pixelAfter(cells.y() + cells.height() - 1);
        return new Rectangle(left, top, right - left, bottom - top);
    }

    private void paintCells(Graphics graphics, Viewport view) {
        if (samples.getWidth() != view.width() || samples.getHeight() != view.height()) {
            samples = new BufferedImage(view.width(), view.height(), BufferedImage.TYPE_INT_RGB);
        }
        viewer.render(view, Theme.pixelsOf(samples), Theme.LIVE.getRGB(), Theme.DEAD.getRGB());
        Rectangle place = onScreen(view.bounds());
        graphics.drawImage(samples, place.x, place.y, place.width, place.height, null);
    }

    /** Without a grid the lines have the colour of dead cells, and only set the live ones apart. */
    private void paintLines(Graphics graphics, Bounds cells) {
        paintLines(graphics, cells, 1, showsGrid ? Theme.GRID : Theme.DEAD);
        if (showsGrid) {
            paintLines(graphics, cells, 10, Theme.TENTH_GRID_LINE);
        }
    }

    private void paintLines(Graphics graphics, Bounds cells, int spacing, Color colour) {
        graphics.setColor(colour);
        for (long x = cells.x() + Math.floorMod(-cells.x(), spacing); x <= cells.x() + cells.width(); x += spacing) {
            graphics.fillRect(camera.x().pixelOf(x) - 1, 0, 1, getHeight());
        }
        for (long y = cells.y() + Math.floorMod(-cells.y(), spacing); y <= cells.y() + cells.height(); y += spacing) {
            graphics.fillRect(0, camera.y().pixelOf(y) - 1, getWidth(), 1);
        }
    }
}
