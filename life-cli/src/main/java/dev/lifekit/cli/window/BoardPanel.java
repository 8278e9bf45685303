package dev.lifekit.cli.window;

import dev.lifekit.Bounds;
import dev.lifekit.Viewport;
import dev.lifekit.cli.viewer.DesktopViewer;
import dev.lifekit.viewer.CellImage;
import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Image;
import java.awt.Polygon;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.image.ColorModel;
import javax.swing.JPanel;

/** Paints the cells. On the square grid, the library draws each cell as one pixel, and Java 2D enlarges the image. */
@SuppressWarnings("serial") // Swing components are Serializable, but this one is never serialised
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
        Shape board = view.isHexagonal()
                ? rhombusAround(viewer.state().topology().bounds())
                : onScreen(viewer.state().topology().bounds());
        graphics.setColor(Theme.OFF_BOARD);
        graphics.fillRect(0, 0, getWidth(), getHeight());
        Graphics2D inside = (Graphics2D) graphics.create();
        inside.clip(board);
        inside.setColor(dead);
        inside.fillRect(0, 0, getWidth(), getHeight());
        paintCells(inside, viewer.image(), Theme.RGB, (showsGrid ? Theme.GRID : dead).getRGB());
        paintCells(graphics, CellImage.of(viewer.preview(), view, Theme.STAMP.getRGB()), ColorModel.getRGBdefault(), 0);
        if (!view.isHexagonal() && view.pixelsPerCell() >= SMALLEST_OUTLINED_CELL) {
            paintLines(inside, dead);
        }
        inside.dispose();
        graphics.setColor(Theme.EDGE);
        if (board instanceof Rectangle box) {
            graphics.drawRect(box.x - 1, box.y - 1, box.width + 1, box.height + 1);
        } else {
            ((Graphics2D) graphics).draw(board);
        }
    }

    /** Returns the outline of a board of hexagons, cut down to the part in and just around the view. */
    private Polygon rhombusAround(Bounds board) {
        Viewport view = viewer.camera().view();
        Bounds seen = view.bounds();
        long margin = 4 * view.cellsPerPixel();
        long left = Math.max(board.x(), seen.x() - margin);
        long top = Math.max(board.y(), seen.y() - margin);
        long right = Math.min(board.x() + board.width() - 1, seen.x() + seen.width() + margin);
        long bottom = Math.min(board.y() + board.height() - 1, seen.y() + seen.height() + margin);
        Polygon outline = new Polygon();
        if (left <= right && top <= bottom) {
            addCorner(outline, left, top, -1, -1);
            addCorner(outline, right, top, 1, -1);
            addCorner(outline, right, bottom, 1, 1);
            addCorner(outline, left, bottom, -1, 1);
        }
        return outline;
    }

    /**
     * Adds one corner to the outline around a board of hexagons, just outside the corner cell (x, y). {@code right} and
     * {@code down} are each 1 or -1, and say which corner it is: both are -1 for the top left.
     */
    private void addCorner(Polygon outline, long x, long y, int right, int down) {
        Viewport view = viewer.camera().view();
        int width = view.pixelsPerCell();
        // A board of hexagons is outlined two thirds of a cell beyond the centres of its outermost cells, because the
        // corners of a hexagon reach that far.
        double reach = 2.0 / 3;
        double rowHeight = view.pixelY(y + 1) - view.pixelY(y);
        outline.addPoint(
                near(view.pixelX(x, y)) + (int) Math.round(width * (0.5 + reach * (right - down / 2.0))) + right,
                near(view.pixelY(y)) + (int) Math.round(rowHeight * reach * (1 + down)) + down);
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

    /**
     * Paints an image of the cells. If the user has panned or zoomed since it was made, it is moved and scaled to
     * match.
     */
    private void paintCells(Graphics graphics, CellImage cells, ColorModel colours, int hexagonOutline) {
        Viewport drawn = cells.view();
        if (drawn.bounds().isEmpty()
                || drawn.isHexagonal() != viewer.camera().view().isHexagonal()) {
            return;
        }
        if (drawn.isHexagonal()) {
            drawn.drawGridLines(cells.samples(), hexagonOutline);
        }
        Rectangle place = drawn.isHexagonal() ? placeOfHexagons(drawn) : onScreen(drawn.bounds());
        Image image = Theme.imageOf(cells.samples(), drawn, colours);
        graphics.drawImage(image, place.x, place.y, place.width, place.height, null);
    }

    /**
     * Returns where on the panel to paint an image of hexagonal cells. The image shows the view {@code drawn}, so it
     * must be moved and scaled if the user has panned or zoomed since it was made.
     */
    private Rectangle placeOfHexagons(Viewport drawn) {
        Viewport view = viewer.camera().view();
        long x = drawn.cellX(drawn.width() / 2, drawn.height() / 2);
        long y = drawn.cellY(drawn.width() / 2, drawn.height() / 2);
        double scale = (double) view.pixelsPerCell()
                / drawn.pixelsPerCell()
                * ((double) drawn.cellsPerPixel() / (double) view.cellsPerPixel());
        return new Rectangle(
                near((int) (view.pixelX(x, y) - scale * drawn.pixelX(x, y))),
                near((int) (view.pixelY(y) - scale * drawn.pixelY(y))),
                near((int) (scale * drawn.width())),
                near((int) (scale * drawn.height())));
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
