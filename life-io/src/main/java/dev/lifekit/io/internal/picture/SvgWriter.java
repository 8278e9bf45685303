package dev.lifekit.io.internal.picture;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Viewport;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;
import dev.lifekit.io.internal.stream.IoTask;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;

/**
 * Writes a pattern as an SVG, whose shapes lie where a PNG of the same view has its pixels. It needs no java.desktop.
 *
 * <p>The SVG's units are chosen so that every corner of a cell has whole coordinates. For squares the unit is one cell.
 * For hexagons the x unit is half a cell's width, and the y unit is a third of a row's height.
 */
public final class SvgWriter {
    private static final String JOB = "Writing the picture";

    /** The cells are drawn one band of rows at a time, and a band holds about this many cells. */
    private static final int BAND_CELLS = 1 << 18;

    private final Viewport view;
    private final int size;
    private final int rowHeight;
    private final Writer out;

    private SvgWriter(Viewport view, OutputStream out) {
        this.view = view;
        this.out = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
        size = view.pixelsPerCell();
        rowHeight = Views.rowHeight(view);
    }

    public static void write(Pattern pattern, Viewport view, PictureColours palette, OutputStream out)
            throws IOException {
        int[] colours = palette.coloursFor(pattern);
        SvgWriter svg = new SvgWriter(view, out);
        IoTask.run(JOB, () -> {
            svg.line(
                    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %1$d %2$d\">",
                    view.width(), view.height());
            svg.fillAll(text(colours[0]));
            svg.writeCells(pattern, colours);
            if (palette.grid().isPresent() && view.pixelsPerCell() >= 3) {
                svg.writeGridLines(text(palette.grid().getAsInt()));
            }
            svg.line("</svg>");
            svg.out.flush();
            return svg;
        });
    }

    private void writeCells(Pattern pattern, int[] colours) throws IOException {
        Bounds area = view.bounds();
        long scale = view.cellsPerPixel();
        int columns = (int) (area.width() / scale);
        int rows = (int) (area.height() / scale);
        int bandRows = Math.min(rows, BAND_CELLS / columns);
        Budget budget = Budget.ofHeap(Stop.ON_INTERRUPT);
        int[] states = budget.ints((long) columns * bandRows);
        int[] eachState = IntStream.range(0, colours.length).toArray();
        line(
                "<g transform=\"translate(%d %d) scale(%s)\"%s>",
                view.pixelX(area.x(), area.y()),
                view.pixelY(area.y()),
                view.isHexagonal() ? size / 2.0 + " " + rowHeight / 3.0 : size,
                view.isHexagonal() ? "" : " shape-rendering=\"crispEdges\"");
        for (int top = 0; top < rows; top += bandRows) {
            budget.checkStop();
            int height = Math.min(bandRows, rows - top);
            Viewport band = Viewport.of(area.x(), area.y() + top * scale, columns, height);
            pattern.render(band.withCellsPerPixel(scale), states, eachState);
            StringBuilder[] paths = new StringBuilder[colours.length];
            Arrays.setAll(paths, state -> new StringBuilder());
            for (int row = 0; row < height; row++) {
                addRow(Arrays.copyOfRange(states, row * columns, (row + 1) * columns), top + row, paths);
            }
            for (int state = 1; state < colours.length; state++) {
                if (!paths[state].isEmpty()) {
                    line("<path fill=\"%s\" d=\"%s\"/>", text(colours[state]), paths[state]);
                }
            }
        }
        line("</g>");
    }

    /** Adds the outline of each run of live cells in a row to the path of its state. */
    private void addRow(int[] states, int row, StringBuilder[] paths) {
        for (int start = 0, end = 1; start < states.length; start = end++) {
            while (end < states.length && states[end] == states[start]) {
                end++;
            }
            int length = end - start;
            if (states[start] > 0) {
                paths[states[start]].append(
                        view.isHexagonal()
                                ? "M" + (2 * start - row) + " " + (3 * row + 1) + "l1-1 1 1".repeat(length) + "v2"
                                        + "l-1 1-1-1".repeat(length) + "z"
                                : "M" + start + " " + row + "h" + length + "v1h-" + length + "z");
            }
        }
    }

    /** Draws the grid lines as a repeating SVG pattern element, which is one row high, or two for hexagons. */
    private void writeGridLines(String colour) throws IOException {
        String outline = view.isHexagonal()
                ? String.format(
                        Locale.ROOT,
                        "M0 %3$.2f L%2$.1f 0 L%1$d %3$.2f V%4$d L%2$.1f %5$.2f L0 %4$d Z M%2$.1f %5$.2f V%6$d",
                        size,
                        size / 2.0,
                        rowHeight / 3.0,
                        rowHeight,
                        rowHeight * 4 / 3.0,
                        2L * rowHeight)
                : "M0 .5H" + size + "M.5 0V" + size;
        // Ids are global in a web page, which may hold several SVGs. A hash gives different grids different ids.
        int left = view.pixelX(view.bounds().x(), view.bounds().y());
        int top = view.pixelY(view.bounds().y());
        String name = "grid" + Integer.toHexString((outline + colour + left + " " + top).hashCode());
        line(
                "<pattern id=\"%s\" x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" patternUnits=\"userSpaceOnUse\">",
                name, left, top, size, view.isHexagonal() ? 2L * rowHeight : size);
        line("<path fill=\"none\" stroke=\"%s\" d=\"%s\"/>", colour, outline);
        line("</pattern>");
        fillAll("url(#" + name + ")");
    }

    private void fillAll(String paint) throws IOException {
        line("<rect width=\"%d\" height=\"%d\" fill=\"%s\"/>", view.width(), view.height(), paint);
    }

    @SuppressWarnings("AnnotateFormatMethod") // Error Prone wants @FormatMethod, which needs another dependency
    private void line(String format, Object... values) throws IOException {
        out.write(String.format(Locale.ROOT, format, values));
        out.write('\n');
    }

    private static String text(int colour) {
        return String.format(Locale.ROOT, "#%06x", colour & 0xFFFFFF);
    }
}
