package dev.lifekit.cli;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Viewport;
import dev.lifekit.io.Picture;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say what a picture shows and how it looks. */
final class PictureOptions {
    /**
     * The longest side of a picture by default, in pixels. Cells are drawn as large as this allows, up to
     * {@link #USUAL_CELL} pixels.
     */
    private static final int USUAL_SIDE = 1024;

    private static final int USUAL_CELL = 12;

    /**
     * The default width of a hexagonal cell in pixels. At this width, rows are 12 pixels apart and the hexagons are
     * almost exactly regular.
     */
    private static final int USUAL_HEXAGON = 14;

    private static final int LARGEST_CELL = 1024;

    private int cellSize;
    private @Nullable Bounds area;
    private @Nullable Integer live;
    private @Nullable Integer dead;

    @Option(
            names = "--cell-size",
            paramLabel = "PIXELS",
            description = "The width of a cell. The default keeps the picture within about 1024 pixels, zooming out if"
                    + " it must.")
    void setCellSize(int pixels) {
        cellSize = UsageException.requireWithin("--cell-size", pixels, 1, LARGEST_CELL);
    }

    @Option(
            names = "--area",
            paramLabel = "X,Y,W,H",
            description = "The cells to show. The default is the board, or all that lives with a margin.")
    void setArea(String text) {
        try {
            long[] numbers = Arrays.stream(text.split(",", -1))
                    .mapToLong(number -> Long.parseLong(number.strip()))
                    .toArray();
            if (numbers.length == 4 && numbers[2] > 0 && numbers[3] > 0) {
                area = Bounds.of(numbers[0], numbers[1], numbers[2], numbers[3]);
                return;
            }
        } catch (IllegalArgumentException unusable) {
            // Ignore the exception: the code below throws one usage error for every kind of bad --area value.
        }
        throw new UsageException("--area needs X,Y,W,H within the coordinate range, such as -5,0,64,48, not " + text);
    }

    @Option(
            names = "--live",
            paramLabel = "RRGGBB",
            description = "The colour of state 1. The default is black, or the rule's own.")
    void setLive(String colour) {
        live = colour(colour);
    }

    @Option(
            names = "--dead",
            paramLabel = "RRGGBB",
            description = "The colour of dead cells. The default is white, or the rule's own.")
    void setDead(String colour) {
        dead = colour(colour);
    }

    @Option(names = "--grid", description = "Draw grid lines, if cells are 3 pixels or more.")
    private boolean showsGrid;

    Optional<PictureArea> area(boolean isHexagonal) {
        return Optional.ofNullable(area).map(cells -> PictureArea.of(cells, isHexagonal));
    }

    Picture pictureOf(PictureArea shown, LifeRule rule) {
        long longest = Math.max(shown.bounds().width(), shown.bounds().height());
        int usual = shown.isHexagonal() ? USUAL_HEXAGON : USUAL_CELL;
        int pixelsPerCell = cellSize > 0 ? cellSize : (int) Math.max(1, Math.min(usual, USUAL_SIDE / longest));
        long cellsPerPixel = cellSize > 0 ? 1 : (longest - 1) / USUAL_SIDE + 1;
        boolean hasLines = showsGrid && pixelsPerCell >= 3;
        // Add one pixel for the grid lines along the right and bottom edges.
        Viewport view = shown.view(pixelsPerCell, cellsPerPixel, hasLines ? 1 : 0);
        int[] palette = paletteFor(rule);
        Picture picture = Picture.of(view).withPalette(palette);
        return hasLines ? picture.withGridLines(eighthOfTheWay(palette[0], palette[1])) : picture;
    }

    private int[] paletteFor(LifeRule rule) {
        int[] palette = rule.hasOwnPalette() ? rule.palette() : new int[] {0xFFFFFFFF, 0xFF000000};
        palette[0] = Objects.requireNonNullElse(dead, palette[0]);
        palette[1] = Objects.requireNonNullElse(live, palette[1]);
        return palette;
    }

    private static int eighthOfTheWay(int from, int to) {
        int blend = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            blend |= ((7 * (from >> shift & 0xFF) + (to >> shift & 0xFF)) / 8) << shift;
        }
        return blend;
    }

    private static int colour(String text) {
        if (!text.matches("#?\\p{XDigit}{6}")) {
            throw new UsageException("A colour is six hexadecimal digits, such as 6ee7b7, not " + text);
        }
        return Integer.parseInt(text.replace("#", ""), 16);
    }
}
