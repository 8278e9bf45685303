package dev.lifekit.io.internal.layout;

import dev.lifekit.Bounds;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.content.FormatId;
import dev.lifekit.io.internal.stream.Sink;
import dev.lifekit.io.internal.stream.Source;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * How a grid is written as text. A grid has a row of symbols for each row of cells. A layout usually comes from a file
 * that was read, so that later generations can be written in the same style.
 *
 * @param frame the rectangle that the file covered; writing it again lets two generations be compared line by line
 * @param trimsRows whether each row ends at its last live cell
 * @param size the width and height that the file gave above its rows, or null if no size is written
 * @param cellsPerLine the number of cells after which a long row continues on a new line, or 0 for no limit
 */
record GridLayout(
        FormatId format,
        Punctuation punctuation,
        String dead,
        String live,
        Bounds frame,
        boolean isBoard,
        boolean trimsRows,
        @Nullable StatedSize size,
        int cellsPerLine)
        implements TextLayout {
    /**
     * A pattern that was read from a grid is normally written with that grid's rectangle around it. If it reaches more
     * than this many cells outside the rectangle, only its bounding box is written.
     */
    private static final int WIDEST_MARGIN = 1024;

    /**
     * A finite board with no side longer than this is written whole, with all its dead cells. For a larger one, only an
     * area around the live cells is written, unless the file must show the board's size by the size of its grid.
     */
    private static final int WIDEST_UNSTATED_BOARD = 8192;

    /**
     * The fewest columns in which a grid of numbers is written. With only two, each row would look like the x and y of
     * a cell, and the file could be read back as a list.
     */
    static final int NARROWEST = 3;

    @Override
    public void write(FileContent file, List<String> heading, Sink out) {
        Bounds area = areaOf(file);
        boolean isJson = format == FormatId.JSON;
        String zero = isJson ? asJson(dead) : dead;
        String one = isJson ? asJson(live) : live;
        // An o or a space can be recognised as dead only if the grid has live cells too. So an empty pattern with such
        // a dead symbol is written with 0 instead.
        boolean isUnclear = file.pattern().isEmpty() && Alphabet.stateOf(Fields.unquote(dead)) != 0;
        if (isUnclear
                || Internals.layersOf(file.pattern()).hasStates()
                || (isJson && (zero.isEmpty() || one.isEmpty()))) {
            zero = "0";
            one = "1";
        }
        GridWriter writer = new GridWriter(out, area, isJson ? punctuation.asJson() : punctuation, zero, one);
        if (format == FormatId.PBM) {
            out.line("P1");
            heading.forEach(line -> out.line(line.startsWith("#") ? line : "# " + line));
            out.line(area.width() + " " + area.height());
        } else {
            heading.forEach(out::line);
        }
        if (size != null) {
            out.line(size.spell(area, frame.width()));
        }
        writer.breakRowsAt(cellsPerLine);
        if (trimsRows && !isUnclear) {
            writer.padRowsTo(0, 0);
        }
        writer.draw(file.pattern());
    }

    /** Returns a symbol as a JSON value, or the empty string if JSON has no such value. */
    private static String asJson(String symbol) {
        String value = symbol.matches("(?i)true|false") ? symbol.toLowerCase(Locale.ROOT) : symbol;
        return value.matches("[01](\\.0++)?|true|false|\"[^\"\\\\\\p{Cc}]++\"") ? value : "";
    }

    @Override
    public boolean holdsStates() {
        return format != FormatId.PBM && !punctuation.separator().isEmpty();
    }

    @Override
    public boolean keepsPosition(FileContent file) {
        return showsBoard(file.topology())
                || Internals.treeOf(file.pattern())
                        .bounds()
                        .filter(cells -> Math.min(cells.x(), cells.y()) >= 0 && isNearFrame(cells))
                        .isPresent();
    }

    private boolean isNearFrame(Bounds cells) {
        return Math.min(cells.x(), cells.y()) >= -WIDEST_MARGIN
                && Math.max(cells.x() - frame.width(), cells.y() - frame.height()) <= WIDEST_MARGIN;
    }

    private boolean showsBoard(Topology topology) {
        return topology.isFinite()
                && (isBoard || Math.max(topology.width(), topology.height()) <= WIDEST_UNSTATED_BOARD);
    }

    /**
     * Returns the rectangle of cells to write. That is the whole board, if it is finite and not too large. Otherwise it
     * is the rectangle of the original file, enlarged to hold the live cells. If they reach far outside that rectangle,
     * it is just their bounding box.
     */
    private Bounds areaOf(FileContent file) {
        Bounds cells = FileLimits.requireListable(Internals.treeOf(file.pattern()));
        boolean couldBeList = !isBoard && holdsStates() && !dead.isEmpty();
        long narrowest = couldBeList && Source.isDigit(dead.charAt(0)) ? NARROWEST : 1;
        Bounds area = cells;
        if (showsBoard(file.topology())) {
            area = file.topology().bounds();
        } else if (isNearFrame(cells)) {
            long x = Math.min(cells.x(), 0);
            long y = Math.min(cells.y(), 0);
            long right = Math.max(cells.x() + cells.width(), frame.width());
            long bottom = Math.max(cells.y() + cells.height(), frame.height());
            area = Bounds.of(x, y, right - x, bottom - y);
        }
        return Bounds.of(area.x(), area.y(), Math.max(area.width(), narrowest), area.height());
    }
}
