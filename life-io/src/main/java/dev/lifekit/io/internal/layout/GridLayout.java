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
 * How a grid is written as text. A grid has a row of symbols for each row of cells.
 *
 * @param frame the rectangle that was read, which is written again so that two generations can be compared line by line
 * @param size the size that stood above the rows, or null if no size is written
 * @param cellsPerLine the number of cells after which a long row continues on a new line, or 0 for no limit
 */
record GridLayout(
        FormatId format,
        Punctuation punctuation,
        String dead,
        String live,
        Bounds frame,
        Extent extent,
        @Nullable StatedSize size,
        int cellsPerLine)
        implements TextLayout {
    /** Whether the rows of a grid show a whole board or a part of the infinite plane. */
    enum Extent {
        /** The rows show a whole board with dead edges. */
        BOARD,
        /** The rows show a part of the infinite plane, and are padded with dead cells to the same length. */
        PADDED,
        /** The rows show a part of the infinite plane, and each ends at its last live cell. */
        TRIMMED
    }

    private static final int LONGEST_PBM_LINE = 70;

    /** If a pattern is more than this many cells away from the original grid, only its bounding box is written. */
    private static final int WIDEST_MARGIN = 1024;

    /** A board with a longer side is written whole only if the format requires that, since the file would be huge. */
    private static final int WIDEST_UNSTATED_BOARD = 8192;

    /**
     * The smallest rectangle that a grid shows by default. It has three columns, because two columns of 0 and 1 would
     * be read back as a list of cells.
     */
    private static final Bounds NARROWEST = Bounds.of(0, 0, 3, 1);

    private static final Bounds ONE_CELL = Bounds.of(0, 0, 1, 1);

    static GridLayout usual(FormatId format) {
        Punctuation lines = Punctuation.lines(format == FormatId.CSV ? "," : "");
        return switch (format) {
            case JSON -> new GridLayout(format, Punctuation.JSON, "0", "1", ONE_CELL, Extent.BOARD, null, 0);
            case PBM -> pbm("", ONE_CELL, LONGEST_PBM_LINE);
            default -> new GridLayout(format, lines, "0", "1", NARROWEST, Extent.PADDED, null, 0);
        };
    }

    static GridLayout pbm(String separator, Bounds frame, int cellsPerLine) {
        return new GridLayout(
                FormatId.PBM, Punctuation.lines(separator), "0", "1", frame, Extent.BOARD, null, cellsPerLine);
    }

    @Override
    public void write(FileContent file, List<String> heading, Sink out) {
        Bounds area = areaOf(file);
        boolean isJson = format == FormatId.JSON;
        String zero = isJson ? asJson(dead) : dead;
        String one = isJson ? asJson(live) : live;
        // Without a live symbol beside it, a dead symbol such as o or a space would not be read back as dead.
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
        } else if (!isJson) {
            heading.forEach(out::line);
        }
        if (size != null) {
            out.line(size.spell(area, frame.width()));
        }
        writer.breakRowsAt(cellsPerLine);
        if (extent == Extent.TRIMMED && !isUnclear) {
            writer.trimRows();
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
    public boolean isBoard() {
        return extent == Extent.BOARD;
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
                && (extent == Extent.BOARD || Math.max(topology.width(), topology.height()) <= WIDEST_UNSTATED_BOARD);
    }

    /**
     * Returns the rectangle of cells to write. A finite board is written whole, unless it is too large. Otherwise the
     * original grid's rectangle is enlarged to hold every live cell. If the cells are far from that rectangle, only
     * their bounding box is written.
     */
    private Bounds areaOf(FileContent file) {
        Bounds cells = FileLimits.requireListable(Internals.treeOf(file.pattern()));
        boolean couldBeList = extent != Extent.BOARD && holdsStates() && !dead.isEmpty();
        long narrowest = couldBeList && Source.isDigit(dead.charAt(0)) ? NARROWEST.width() : 1;
        Bounds area;
        if (showsBoard(file.topology())) {
            area = file.topology().bounds();
        } else if (isNearFrame(cells)) {
            long x = Math.min(cells.x(), 0);
            long y = Math.min(cells.y(), 0);
            long right = Math.max(cells.x() + cells.width(), frame.width());
            long bottom = Math.max(cells.y() + cells.height(), frame.height());
            area = Bounds.of(x, y, right - x, bottom - y);
        } else {
            area = cells;
        }
        return Bounds.of(area.x(), area.y(), Math.max(area.width(), narrowest), area.height());
    }
}
