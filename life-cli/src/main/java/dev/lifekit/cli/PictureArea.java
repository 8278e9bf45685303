package dev.lifekit.cli;

import dev.lifekit.Bounds;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import java.math.BigInteger;
import java.util.LongSummaryStatistics;

/**
 * The part of the universe that a picture shows.
 *
 * <p>On the hexagonal grid each row is drawn half a cell to the left of the row above, so cell (x, y) appears at the
 * horizontal position x - y / 2. On that grid, the left and right edges of {@code bounds} are such positions, and not x
 * coordinates.
 */
record PictureArea(Bounds bounds, boolean isHexagonal) {
    private static final int MARGIN = 2;

    /**
     * The largest population for which a picture of a hexagonal grid is fitted tightly, by visiting every live cell. A
     * larger pattern gets a picture of its whole bounding box.
     */
    private static final BigInteger MOST_MEASURED = BigInteger.valueOf(1 << 22);

    /**
     * Returns the picture area needed to show all of {@code cells}. On the hexagonal grid the rows are drawn slanted,
     * so the area is wider.
     */
    static PictureArea of(Bounds cells, boolean isHexagonal) {
        if (!isHexagonal) {
            return new PictureArea(cells, false);
        }
        long leftmost = (cells.y() + cells.height()) >> 1;
        long width = cells.width() + leftmost - (cells.y() >> 1);
        return new PictureArea(Bounds.of(cells.x() - leftmost, cells.y(), width, cells.height()), true);
    }

    /** Returns the smallest area that holds the live cells when they are moved by (-dx, -dy). */
    static PictureArea ofLiveCells(Universe universe, long dx, long dy, boolean isHexagonal) {
        Bounds box = universe.bounds();
        PictureArea whole = of(Bounds.of(box.x() - dx, box.y() - dy, box.width(), box.height()), isHexagonal);
        if (!isHexagonal || box.isEmpty() || universe.exactPopulation().compareTo(MOST_MEASURED) > 0) {
            return whole;
        }
        // On the hexagonal grid, find the picture's width by visiting every live cell. The bounding box is drawn
        // slanted there, so its empty corners could make the picture too wide.
        LongSummaryStatistics edges = new LongSummaryStatistics();
        universe.forEachCell((x, y) -> {
            edges.accept(x - dx - ((y - dy + 1) >> 1));
            edges.accept(x - dx - ((y - dy) >> 1) + 1);
        });
        return new PictureArea(
                Bounds.of(edges.getMin(), box.y() - dy, edges.getMax() - edges.getMin(), box.height()), true);
    }

    PictureArea including(PictureArea area) {
        Bounds other = area.bounds;
        if (bounds.isEmpty() || other.isEmpty()) {
            return bounds.isEmpty() ? area : this;
        }
        long x = Math.min(bounds.x(), other.x());
        long y = Math.min(bounds.y(), other.y());
        long right = Math.max(bounds.x() + bounds.width(), other.x() + other.width());
        long bottom = Math.max(bounds.y() + bounds.height(), other.y() + other.height());
        return new PictureArea(Bounds.of(x, y, right - x, bottom - y), isHexagonal);
    }

    /**
     * Returns this area with a few cells of padding at both ends of each infinite axis. Along a finite axis, the
     * returned area spans the whole board instead.
     */
    PictureArea framedOn(Topology topology) {
        long y = topology.height() == 0 ? bounds.y() - MARGIN : 0;
        long height = topology.height() == 0 ? bounds.height() + 2 * MARGIN : topology.height();
        return topology.width() == 0
                ? new PictureArea(Bounds.of(bounds.x() - MARGIN, y, bounds.width() + 2 * MARGIN, height), isHexagonal)
                : of(Bounds.of(0, y, topology.width(), height), isHexagonal);
    }

    /**
     * Returns the smallest view that shows this area. {@code border} more pixels are added at the right and the bottom.
     */
    Viewport view(int pixelsPerCell, long cellsPerPixel, int border) {
        if (Math.max(bounds.width(), bounds.height()) / cellsPerPixel > Integer.MAX_VALUE / 2 / pixelsPerCell) {
            throw new LimitExceededException(
                    bounds.width() + "x" + bounds.height() + " cells are too many to draw; leave out --cell-size");
        }
        long y = bounds.y();
        long x = bounds.x() + (isHexagonal ? (y + 1) >> 1 : 0);
        Viewport corner = Viewport.of(x, y, 0, 0).withHexagons(isHexagonal);
        corner = cellsPerPixel > 1 ? corner.withCellsPerPixel(cellsPerPixel) : corner.withPixelsPerCell(pixelsPerCell);
        int rowHeight = corner.pixelY(y + cellsPerPixel) - corner.pixelY(y);
        // The bottom corners of the last row of hexagons reach a third of a row further down, so leave room for them.
        // When zoomed out, also leave two pixels on each side, because the slanted rows are rounded to whole pixels.
        int points = isHexagonal ? (rowHeight + 1) / 3 : 0;
        int stray = isHexagonal && cellsPerPixel > 1 ? 2 : 0;
        Viewport view = corner.resize(
                (int) ((bounds.width() - 1) / cellsPerPixel + 1) * pixelsPerCell + border + 2 * stray,
                (int) ((bounds.height() - 1) / cellsPerPixel + 1) * rowHeight + border + points);
        int left = stray + (isHexagonal && y % 2 != 0 ? pixelsPerCell - pixelsPerCell / 2 : 0);
        return view.pan(view.pixelX(x, y) - left, view.pixelY(y));
    }
}
