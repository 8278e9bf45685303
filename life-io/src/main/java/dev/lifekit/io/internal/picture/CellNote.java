package dev.lifekit.io.internal.picture;

import dev.lifekit.Bounds;
import dev.lifekit.Viewport;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.io.internal.cells.CellCollector;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * The comment in our own PNG and GIF files that says where their cells lie. With it, such a file reads back as the
 * cells that were drawn, whatever their size and colours:
 *
 * <pre>LifeKit picture 84x84, squares of 12/1 pixels from 0,0, 2 colours 1effffa2</pre>
 *
 * <p>That gives the size of the picture, the grid, the zoom, the pixel at which cell (0, 0) starts, and the number and
 * hash of the colours. A paint program may keep the comment when it resizes or recolours the picture. The size or the
 * hash then no longer fits, and the comment is ignored.
 */
final class CellNote {
    private static final Pattern NOTE = Pattern.compile(
            "LifeKit picture (\\d+x\\d+), (squares|hexagons) of"
                    + " ([1-9]\\d{0,5})/(\\d+) pixels from (-?\\d{1,6}),(-?\\d{1,6}), ([1-9]\\d{0,2}) colours (\\p{XDigit}{8})");

    private CellNote() {}

    static String describe(Viewport view, int[] colours) {
        // The note gives the pixel at which the view's top-left cell starts. A reader makes that cell (0, 0). With
        // hexagons, move up to an even row, because rounding to pixels can shift odd and even rows differently.
        long y = view.bounds().y() & (view.isHexagonal() ? -2 : -1);
        return String.format(
                Locale.ROOT,
                "LifeKit picture %dx%d, %s of %d/%d pixels from %d,%d, %d colours %s",
                view.width(),
                view.height(),
                view.isHexagonal() ? "hexagons" : "squares",
                view.pixelsPerCell(),
                view.cellsPerPixel(),
                view.pixelX(view.bounds().x(), y),
                view.pixelY(y),
                colours.length,
                hashOf(Arrays.stream(colours)));
    }

    private static String hashOf(IntStream colours) {
        return String.format(
                Locale.ROOT,
                "%08x",
                Arrays.hashCode(colours.map(colour -> colour & 0xFFFFFF).toArray()));
    }

    /**
     * Reads back the cells of a picture that LifeKit drew. Such a file has a comment in {@code head}, its first bytes,
     * that says how pixels map to cells. Returns nothing if the comment is missing, or the image's size or colours no
     * longer fit it.
     */
    static Optional<DecodedPicture> read(String head, BufferedImage image, int stateCount, Budget budget) {
        Matcher note = NOTE.matcher(head);
        if (!note.find() || !(image.getColorModel() instanceof IndexColorModel table)) {
            return Optional.empty();
        }
        int colours = Integer.parseInt(note.group(7));
        if (!note.group(1).equals(image.getWidth() + "x" + image.getHeight())
                || colours > table.getMapSize()
                || !note.group(8).equals(hashOf(IntStream.range(0, colours).map(table::getRGB)))) {
            return Optional.empty();
        }
        Viewport like = Viewport.of(0, 0, image.getWidth(), image.getHeight())
                .withHexagons(note.group(2).equals("hexagons"))
                .withPixelsPerCell(Integer.parseInt(note.group(3)));
        Viewport view = Views.placing(0, 0, Integer.parseInt(note.group(5)), Integer.parseInt(note.group(6)), like);
        List<String> warnings = new ArrayList<>();
        if (!note.group(4).equals("1")) {
            warnings.add("The picture was drawn zoomed out, so each of its cells stands for many");
        }
        if (colours > 2 && stateCount == 2) {
            warnings.add("Read every live state in the picture as 1; give its rule to keep the states");
        }
        return Optional.of(sample(image, view, stateCount > 2, warnings, budget));
    }

    /** Reads the pixel in the middle of each cell, which no grid line covers. */
    private static DecodedPicture sample(
            BufferedImage image, Viewport view, boolean keepsStates, List<String> warnings, Budget budget) {
        CellCollector cells = new CellCollector(budget);
        int size = view.pixelsPerCell();
        Bounds area = view.bounds();
        long width = 0;
        long height = 0;
        for (long y = area.y(); y < area.y() + area.height(); y++) {
            budget.checkStop();
            int row = view.pixelY(y) + size / 2;
            if (row < 0 || row >= view.height()) {
                continue;
            }
            int first = Math.floorMod(view.pixelX(area.x(), y) + size / 2, size);
            for (int column = first; column < view.width(); column += size) {
                long x = view.cellX(column, row);
                int state = image.getRaster().getSample(column, row, 0);
                if (state > 0) {
                    cells.addRun(x, y, 1, keepsStates ? state : 1);
                }
                width = Math.max(width, x + 1);
                height = Math.max(height, y + 1);
            }
        }
        return new DecodedPicture(cells.build(), Bounds.of(0, 0, width, height), view.isHexagonal(), warnings);
    }
}
