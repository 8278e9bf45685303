package dev.lifekit.io.internal.layout;

import dev.lifekit.Bounds;
import dev.lifekit.Topology;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.content.FormatId;
import dev.lifekit.io.internal.layout.Alphabet.Kind;
import dev.lifekit.io.internal.layout.GridLayout.Rows;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a grid of two symbols: first the rows are scanned, and then this class decides which format they are in. */
final class GridReader {
    private static final String MAP = ".xX";
    private static final String STARS = ".*";

    /**
     * What scanning a grid found: the punctuation of its rows, and whether the file has a line that gives the size, or
     * a {@code !} comment as in plaintext.
     */
    record Scan(Punctuation punctuation, boolean hasSize, boolean hasPlaintextComment) {
        boolean isDrawing() {
            return punctuation.separator().isEmpty();
        }

        boolean isSpacedDrawing(Alphabet alphabet) {
            return punctuation.separator().isBlank() && !isInBrackets() && alphabet.isWithin(Alphabet.PICTURE);
        }

        boolean isInBrackets() {
            return punctuation.opening().contains("[");
        }

        boolean isPlaintext() {
            return hasPlaintextComment && isDrawing() && !hasSize;
        }
    }

    private final Source source;
    private final Heading heading;
    private final @Nullable StatedSize size;
    private final List<String> warnings;
    private final ScannedGrid grid;
    private final Alphabet alphabet;

    /**
     * Creates a reader for one grid. {@code size} holds the numbers that were read from above the rows, or is null.
     * Warnings are added to the given list.
     */
    GridReader(Source source, Heading heading, @Nullable StatedSize size, List<String> warnings) {
        this.source = source;
        this.heading = heading;
        this.size = size;
        this.warnings = warnings;
        grid = new ScannedGrid(source);
        alphabet = grid.alphabet;
    }

    /** Reads all the rows. {@code sample} is a preview of the first few. */
    LayoutReading read(Sample sample) throws IOException {
        Scan scan = new Scan(scanRows(sample), size != null, heading.hasPlaintextComment());
        if (size != null && size.couldBeOffset() && scan.isDrawing() && alphabet.isWithin(STARS)) {
            return belowOffsetHeader(size);
        }
        GridSymbols symbols = GridSymbols.of(grid, scan, source);
        symbols.doubt(alphabet).ifPresent(warnings::add);
        if (grid.skippedLines > 0) {
            warnings.add("Skipped the empty lines between the rows. If they separate several grids, keep just one");
        }
        long left = symbols.blanksAreDead() ? 0 : grid.left;
        long top = symbols.blanksAreDead() || (scan.isPlaintext() && heading.isPlaintext()) ? 0 : Math.max(grid.top, 0);
        Bounds frame = symbols.blanksAreDead()
                ? Bounds.of(0, 0, Math.max(grid.paddedRight, grid.widestBlankRow), grid.paddedBottom)
                : Bounds.of(0, 0, grid.right - left, Math.max(grid.bottom - top, 0));
        GridLayout layout = layoutOf(scan, symbols, frame);
        Quadtree cells = symbols.liveCells(grid, source.budget()).translate(-left, -top, source.budget());
        // The casts are safe: the limit on a file's size keeps both sides below the largest side of a board.
        Topology topology = layout.rows() == Rows.BOARD
                ? Topology.bounded(
                        (int) layout.frame().width(), (int) layout.frame().height())
                : Topology.plane();
        if (isMap(scan, symbols)) {
            warnOfEdge(cells, frame);
            return new LayoutReading(FormatId.MAP, cells, topology, layout, warnings);
        }
        if (isFixed(scan, symbols) && alphabet.isWithin(GridSymbols.PLAINTEXT)) {
            return new LayoutReading(FormatId.PLAINTEXT, cells, topology, scan.isPlaintext() ? null : layout, warnings);
        }
        return new LayoutReading(layout.format(), cells, topology, layout, warnings);
    }

    private Punctuation scanRows(Sample sample) throws IOException {
        if (sample.line(0).startsWith("[")) {
            return new SeparatedRows(source, grid).scanBrackets();
        }
        if (sample.isSeparated() && !hasBlanksBelowOffsetHeader(sample)) {
            return new SeparatedRows(source, grid).scanLines();
        }
        grid.widestBlankRow = size == null ? heading.widestBlankRow() : 0;
        grid.hasPadding = grid.widestBlankRow > 0;
        PackedRows.scan(source, heading, grid, size == null ? heading.blankRows() : 0);
        return Punctuation.lines("");
    }

    /**
     * Whether the two numbers above the rows are their x and y position (the offset-header format), in which case a
     * space is a dead cell. If either number equals the count of space-separated symbols in the first row, the numbers
     * are the grid's size instead.
     */
    private boolean hasBlanksBelowOffsetHeader(Sample sample) {
        return size != null
                && size.couldBeOffset()
                && sample.lines().stream().allMatch(line -> line.matches("[.* ]++"))
                && sample.wordsInFirstLine() != size.first()
                && sample.wordsInFirstLine() != size.second();
    }

    private LayoutReading belowOffsetHeader(StatedSize corner) throws PatternFormatException {
        grid.requireNoTabs();
        if (grid.isEmpty()) {
            warnings.add("Read " + corner
                    + " as an offset header with no cells below it. If it is a cell, put x,y above it");
        } else if (alphabet.has(".") && corner.is(grid.right, grid.bottom - grid.top)) {
            warnings.add("Read " + corner + " as the position of the rows below it, though it is also their size."
                    + " For a board of that size with dead edges, separate the numbers by a space alone");
        }
        Quadtree cells = grid.live.build().live().translate(corner.first(), corner.second(), source.budget());
        return new LayoutReading(FormatId.OFFSET_HEADER, cells, Topology.plane(), null, warnings);
    }

    /**
     * Whether the grid could be in the plaintext ({@code .cells}) or map ({@code .map}) format. Both have one character
     * for each cell and dots for dead cells. They differ in their live symbols.
     */
    private boolean isFixed(Scan scan, GridSymbols symbols) {
        return scan.isDrawing() && size == null && !symbols.blanksAreDead() && !symbols.hollowIsDead();
    }

    private boolean isMap(Scan scan, GridSymbols symbols) {
        return isFixed(scan, symbols) && !scan.isPlaintext() && alphabet.isWithin(MAP);
    }

    private void warnOfEdge(Quadtree cells, Bounds board) {
        Bounds box = cells.bounds().orElseThrow();
        long margin = Math.min(
                Math.min(box.x(), board.width() - box.x() - box.width()),
                Math.min(box.y(), board.height() - box.y() - box.height()));
        if (!box.isEmpty() && margin == 0) {
            warnings.add("Read dots and x as a board with dead edges, and live cells are on its edge."
                    + " If they are meant to spread, choose the plane as the topology");
        }
    }

    private GridLayout layoutOf(Scan scan, GridSymbols symbols, Bounds frame) throws PatternFormatException {
        Punctuation punctuation = scan.punctuation();
        String dead = symbols.hollowIsDead() ? alphabet.of(Kind.HOLLOW).get(0) : alphabet.dead();
        String live = symbols.hollowIsDead() ? alphabet.of(Kind.LIVE).get(0) : alphabet.live();
        Rows rows = size != null || scan.isInBrackets() || isMap(scan, symbols) ? Rows.BOARD : Rows.PADDED;
        if (!symbols.blanksAreDead()) {
            punctuation = scan.isDrawing() ? punctuation.indented(grid.left) : punctuation;
        } else if (!scan.isDrawing()) {
            dead = "";
            punctuation =
                    Punctuation.lines((punctuation.separator() + punctuation.rowBreak()).contains(";") ? ";" : ",");
        } else if (!alphabet.has(".")) {
            dead = " ";
            rows = rows == Rows.PADDED && !grid.hasPadding ? Rows.TRIMMED : rows;
        }
        FormatId format = punctuation.isCsv() ? FormatId.CSV : FormatId.GRID;
        format = scan.isInBrackets() ? FormatId.JSON : format;
        if (size == null) {
            return new GridLayout(format, punctuation, dead, live, frame, rows, null, 0);
        }
        boolean rowsFirst = isRowsFirst(size, frame, symbols.blanksAreDead());
        Bounds board = Bounds.of(0, 0, size.width(rowsFirst), size.height(rowsFirst));
        return new GridLayout(
                format, punctuation, dead, live, board, rows, new StatedSize.Style(size.joiner(), rowsFirst), 0);
    }

    /**
     * Tells whether the size above the grid gives the height first, by comparing it with the rows that were read. If
     * spaces are dead cells, trailing ones may have been trimmed, so the rows only have to fit within that size.
     */
    private boolean isRowsFirst(StatedSize stated, Bounds frame, boolean blanksAreDead) throws PatternFormatException {
        if (stated.is(frame.width(), frame.height())) {
            return stated.first() == frame.height();
        }
        boolean rowsFit = blanksAreDead && stated.holds(grid.right, grid.bottom, true);
        boolean columnsFit = blanksAreDead && stated.holds(grid.right, grid.bottom, false);
        if (!rowsFit && !columnsFit) {
            throw notTheSize(stated, frame);
        }
        if (rowsFit != columnsFit || stated.first() == stated.second()) {
            return rowsFit;
        }
        if (stated.first() == frame.height() || stated.second() == frame.height()) {
            return stated.first() == frame.height();
        }
        warnings.add("Read " + stated + " as rows and then columns. If the width is first, pad the rows with spaces");
        return true;
    }

    private PatternFormatException notTheSize(StatedSize stated, Bounds frame) {
        String cause = stated + " is not the size of the grid below it, which has " + frame.height() + " rows of "
                + frame.width();
        for (Map.Entry<String, Place> symbol : grid.firstPlaces.entrySet()) {
            if (stated.couldBeOffset() && alphabet.has("*") && !STARS.contains(symbol.getKey())) {
                return source.errorAt(
                        symbol.getValue(), "unexpected '" + symbol.getKey() + "' below an offset header, and " + cause);
            }
        }
        return source.errorAt(stated.place(), cause);
    }
}
