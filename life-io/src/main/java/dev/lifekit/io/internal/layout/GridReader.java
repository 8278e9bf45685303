package dev.lifekit.io.internal.layout;

import dev.lifekit.Bounds;
import dev.lifekit.Topology;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.support.CellSymbols;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.content.FormatId;
import dev.lifekit.io.internal.layout.Grid.Flaw;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/**
 * Reads a grid of symbols. {@link Grid} scans the rows. This class then decides which symbols are dead cells, how large
 * the board is, and which format the file has.
 */
final class GridReader {
    private static final long LONGEST_SIDE = 2_000_000_000;

    private final Source source;
    private final Heading heading;
    private final @Nullable StatedSize size;
    private final char delimiter;
    private final boolean isPacked;
    private final Rows rows;
    private final Grid grid;
    private final Alphabet alphabet;

    /**
     * Creates a reader for the rows that {@code sample} previews. {@code size} is the width and height that the file
     * gives above the rows, or null if it gives none.
     */
    GridReader(Source source, Heading heading, Sample sample, @Nullable StatedSize size, int states) {
        this.source = source;
        this.heading = heading;
        this.size = size;
        // A line such as "3, 4" above the grid may be its size or its position. We take it for the size if the first
        // row is 3 or 4 symbols separated by spaces. If it is a position, spaces between . and * are dead cells
        // instead.
        int words = Fields.split(sample.line(0), Fields.BLANKS).size();
        boolean isOffset = size != null && size.couldBeOffset() && words != size.first() && words != size.second();
        delimiter = isOffset && String.join("", sample.lines()).matches("[.* ]*+") ? Fields.PACKED : sample.delimiter();
        isPacked = delimiter == Fields.PACKED;
        rows = new Rows(source, heading, sample.line(0).startsWith("["));
        // CSV and grids of numbers write an empty row as commas or zeros, so there a blank line is not a row.
        Alphabet first = sample.alphabet();
        boolean skipsBlankLines = delimiter == ',' || delimiter == ';' || (first.isOfValues() && first.hasDead());
        grid = new Grid(source, rows, delimiter, states, skipsBlankLines);
        alphabet = grid.alphabet;
    }

    LayoutReading read() throws IOException {
        grid.scan(isPacked || delimiter == '\t' ? heading.blankRows() : 0, heading.widestBlankRow());
        grid.refuse(Flaw.OTHER_TABS, "the rows start with different numbers of tabs, whose width is unknown");
        if (size != null && size.couldBeOffset() && isPacked && alphabet.isWithin(".*")) {
            return belowOffsetHeader(size);
        }
        if (grid.rowCount == 0 && !heading.isPlaintext()) {
            throw source.error("the file has no rows of cells");
        }
        boolean blanksAreDead = areBlanksDead();
        requireClearSymbols(blanksAreDead);
        if (!blanksAreDead) {
            requireOneRectangle();
        }
        long left = blanksAreDead ? 0 : grid.left;
        long top = blanksAreDead || (isPlaintext() && heading.isPlaintext()) ? 0 : grid.top;
        Bounds frame = blanksAreDead
                ? Bounds.of(0, 0, Math.max(grid.paddedRight, grid.widestBlankRow), grid.paddedBottom)
                : Bounds.of(0, 0, grid.right - left, grid.bottom - top);
        Bounds board = size == null || size.is(frame.width(), frame.height()) ? frame : fit(size, frame, blanksAreDead);
        String dead = blanksAreDead && !alphabet.has(".") ? (isPacked ? " " : "") : alphabet.dead();
        Layers cells = grid.cells(dead, -left, -top);
        boolean isFixed = isPacked && size == null && !blanksAreDead && dead.equals(".");
        boolean isMap = isFixed && !isPlaintext() && alphabet.isWithin(".xX");
        boolean isBoard = size != null || rows.inBrackets || isMap;
        boolean trims = !isBoard && dead.equals(" ") && !grid.hasTrailingBlanks && grid.widestBlankRow == 0;
        Punctuation marks =
                blanksAreDead ? Punctuation.lines(isPacked ? "" : "" + delimiter) : rows.punctuation(delimiter);
        FormatId format = rows.inBrackets ? FormatId.JSON : marks.isCsv() ? FormatId.CSV : FormatId.GRID;
        GridLayout layout = new GridLayout(format, marks, dead, alphabet.live(dead), board, isBoard, trims, size, 0);
        warnOfDoubts(blanksAreDead, isMap ? cells.live().bounds().orElseThrow() : null, board);
        // The casts are safe: a file within the size limit cannot give a width or height too large for a board.
        Topology topology = isBoard ? Topology.bounded((int) board.width(), (int) board.height()) : Topology.plane();
        if (!isMap && isFixed && alphabet.isWithin(Alphabet.PLAINTEXT)) {
            return new LayoutReading(FormatId.PLAINTEXT, cells, topology, isPlaintext() ? null : layout);
        }
        return new LayoutReading(isMap ? FormatId.MAP : format, cells, topology, layout);
    }

    private boolean isPlaintext() {
        return isPacked && size == null && heading.lines().stream().anyMatch(line -> line.startsWith("!"));
    }

    private LayoutReading belowOffsetHeader(StatedSize corner) {
        if (grid.rowCount == 0) {
            source.warn("Read " + corner + " as an offset header with no rows. If it is a cell, put x,y above it");
        } else if (alphabet.has(".") && corner.is(grid.right, grid.bottom - grid.top)) {
            source.warn("Read " + corner + " as the position of the rows below it, though it is also their size."
                    + " For a board of that size with dead edges, separate the numbers by a space alone");
        }
        Layers cells = grid.cells(".", corner.first(), corner.second());
        return new LayoutReading(FormatId.OFFSET_HEADER, cells, Topology.plane(), null);
    }

    /** Whether spaces, or empty fields, are cells rather than an indent or padding. */
    private boolean areBlanksDead() {
        if (grid.has(Flaw.INNER_BLANK) || grid.has(Flaw.OTHER_INDENT)) {
            return true;
        }
        // Blanks that pad the rows to a full rectangle are dead cells, but a few stray spaces at a line's end are not.
        boolean fillOut = isPacked
                ? grid.widestBlankRow >= grid.paddedRight || size != null
                : grid.top > 0 || grid.paddedRight > grid.right;
        boolean mayBeCells = !isPlaintext() && !rows.inBrackets && !(isPacked && alphabet.isOfValues());
        return mayBeCells && !alphabet.hasDead() && (grid.left > 0 || fillOut);
    }

    private void requireClearSymbols(boolean blanksAreDead) throws PatternFormatException {
        if ((blanksAreDead && alphabet.size() == 1) ? alphabet.hasDead() : !alphabet.isClear()) {
            grid.refuse(
                    Flaw.NEW_SYMBOL,
                    "in a grid of " + alphabet + " it is unclear which cells are alive; write . and O");
        }
        if (isPlaintext() && alphabet.size() > 2 && !alphabet.isWithin(Alphabet.PLAINTEXT)) {
            grid.refuse(Flaw.NEW_SYMBOL, "unexpected symbol in plaintext, whose cells are '.' and 'O'");
        }
        // Refuse a grid that writes dead cells both as a symbol and as blanks. The exception is a drawing with symbols
        // such as . and *. It may also use spaces, because LifeKit's Pattern.parse accepts them too.
        boolean needsBlanks =
                alphabet.size() == 1 || (isPacked ? alphabet.isWithin(CellSymbols.PICTURE) : !alphabet.hasDead());
        if (!needsBlanks || rows.inBrackets || (isPlaintext() && alphabet.isWithin(Alphabet.PLAINTEXT))) {
            String advice = "; write a dead cell as '" + alphabet.dead() + "'";
            grid.refuse(Flaw.INNER_BLANK, (isPacked ? "a row has a space inside it" : "a value is missing") + advice);
            grid.refuse(
                    Flaw.OTHER_INDENT, (isPacked ? "this row is indented otherwise" : "a value is missing") + advice);
        }
    }

    /**
     * Refuses the file if empty lines seem to divide it into several grids, or if rows that should be equally long are
     * not.
     */
    private void requireOneRectangle() throws PatternFormatException {
        boolean isDrawn = (isPacked || delimiter == Fields.BLANKS) && !rows.inBrackets && !alphabet.isOfValues();
        // An empty line may be a row of dead cells, or a gap between two grids. In a hand-drawn grid it is a row if the
        // other rows also leave out their trailing dead cells. In a grid of . and O it is also a row, unless the empty
        // lines cut the grid into sections of equal height.
        boolean isPadded = grid.hasTrailingDead || alphabet.isHollowAndLive() || alphabet.isOfRleLetters();
        boolean isPlain = alphabet.isWithin(Alphabet.PLAINTEXT) && alphabet.has(".") && !grid.hasEqualSections();
        boolean mayHaveEmptyRows = isDrawn && (isPlaintext() || isPlain || !isPadded || grid.has(Flaw.OTHER_LENGTH));
        // In CSV, empty lines are skipped. But if they cut the rows into sections of equal height, those may be several
        // generations, and the file is refused.
        boolean isStray = (delimiter == ',' || delimiter == ';') && !grid.hasEqualSections();
        if (!mayHaveEmptyRows && !isStray && !grid.isDoubleSpaced()) {
            grid.refuse(
                    Flaw.EMPTY_ROW, "an empty line separates the rows; a file holds one grid, with every row written");
        }
        if (rows.inBrackets || (!isDrawn && grid.hasTrailingDead)) {
            grid.refuse(Flaw.OTHER_LENGTH, "this row does not have the same number of cells as the first");
        }
    }

    /**
     * Warns if we had to guess whether a symbol is alive or dead. It also warns if a grid of {@code .} and {@code x}
     * has live cells on its edge. Such a grid is assumed to be a whole finite board, so the pattern cannot grow past
     * that edge, which the user may not expect.
     */
    private void warnOfDoubts(boolean blanksAreDead, @Nullable Bounds mapCells, Bounds board) {
        Bounds inside = Bounds.of(1, 1, Math.max(board.width() - 2, 0), Math.max(board.height() - 2, 0));
        if (!blanksAreDead && alphabet.isHollowAndLive() && (alphabet.has("O") || alphabet.has("⬜"))) {
            source.warn("Read '" + alphabet.dead() + "' as dead. If it is alive, write a dead cell as '.'");
        } else if (!blanksAreDead && alphabet.size() == 2 && !alphabet.hasDead() && !alphabet.isOfValues()) {
            source.warn("Read both " + alphabet + " as alive. If one of them is dead, write it as '.'");
        }
        if (mapCells != null && !mapCells.isEmpty() && !inside.contains(mapCells)) {
            source.warn("Read dots and x as a board with dead edges, and live cells are on its edge."
                    + " If they are meant to spread, choose the plane as the topology");
        }
    }

    /**
     * Returns a board of the size that the file states, when the rows cover less than that. This happens if spaces are
     * the dead cells and an editor has removed the trailing ones. Any other mismatch is refused.
     */
    private Bounds fit(StatedSize stated, Bounds frame, boolean blanksAreDead) throws PatternFormatException {
        long first = stated.first();
        long second = stated.second();
        boolean widthFirst = grid.right <= first && grid.bottom <= second;
        boolean heightFirst = grid.bottom <= first && grid.right <= second && first != second;
        if (!blanksAreDead || (!widthFirst && !heightFirst) || Math.max(first, second) > LONGEST_SIDE) {
            String found = frame.height() + " rows of " + frame.width();
            throw source.errorAt(stated.place(), stated + " is not the size of the grid below it, which has " + found);
        }
        if (widthFirst && heightFirst && first != frame.height() && second != frame.height()) {
            throw source.errorAt(stated.place(), "either number could be the width; pad the rows with spaces");
        }
        boolean isSwapped = heightFirst && (!widthFirst || first == frame.height());
        return isSwapped ? Bounds.of(0, 0, second, first) : Bounds.of(0, 0, first, second);
    }
}
