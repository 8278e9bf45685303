package dev.lifekit.io.internal.layout;

import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.cells.CellCollector;
import dev.lifekit.io.internal.layout.Alphabet.Kind;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The cells and measurements that are collected while the rows of a grid are scanned. Hollow symbols such as {@code o}
 * are collected separately from live ones, since only the whole grid tells whether they are alive. Irregularities such
 * as uneven rows are recorded, and {@link GridSymbols} decides whether they are errors.
 */
final class ScannedGrid {
    private static final int NO_ROW = -1;

    final Alphabet alphabet = new Alphabet();
    final CellCollector live;
    final CellCollector hollow;

    /** The x and y of the first symbol in the grid. */
    long left;

    long top = NO_ROW;

    /** The column and the row just past the last symbol. */
    long right;

    long bottom;
    long rowEnd;

    /** The column and the row just past the grid, including any spaces or empty fields after the symbols. */
    long paddedRight;

    long paddedBottom;
    long widestBlankRow;

    /** Where in the file each symbol first appeared, with the earliest place first. */
    final Map<String, Place> firstPlaces = new LinkedHashMap<>();

    /**
     * How many empty lines stood between rows of values such as 0 and 1. They are not rows, since a program would have
     * written zeros in them.
     */
    long skippedLines;

    /** Whether some line ends in a space, in a grid that has one character for each cell. */
    boolean hasPadding;

    // Where each kind of irregularity, such as a space inside a row, first appears in the file, or null if it does not.
    @Nullable
    Place innerBlank;

    @Nullable
    Place otherIndent;

    @Nullable
    Place tabIndent;

    @Nullable
    Place otherLength;

    @Nullable
    Place emptyRow;

    private final Source source;
    private final @Nullable Kind[] asciiKinds = new Kind[128];
    private final Map<String, Kind> otherKinds = new HashMap<>();
    private long firstRowEnd;
    private long rowLine;

    ScannedGrid(Source source) {
        this.source = source;
        live = new CellCollector(source.budget());
        hollow = new CellCollector(source.budget());
    }

    /** Adds the cell whose symbol is one character, which was just read from {@code column} of the current line. */
    void add(int character, long x, long y, long column) throws PatternFormatException {
        Kind kind = character < asciiKinds.length ? asciiKinds[character] : null;
        add(kind != null ? kind : kindOf(Character.toString(character), column), x, y, column);
    }

    void add(String word, long x, long y, long column) throws PatternFormatException {
        add(kindOf(word, column), x, y, column);
    }

    private void add(Kind kind, long x, long line, long column) {
        if (line - skippedLines >= bottom) {
            startRow(x, line - skippedLines, column);
        } else if (x != rowEnd && innerBlank == null) {
            innerBlank = new Place(source.line(), column - 1);
        }
        rowEnd = x + 1;
        if (kind != Kind.DEAD) {
            (kind == Kind.LIVE ? live : hollow).addRun(x, bottom - 1, 1);
        }
    }

    private void startRow(long x, long y, long column) {
        endRow();
        if (top == NO_ROW) {
            left = x;
            top = y;
        } else if (y > bottom
                && alphabet.isOfValues()
                && !alphabet.of(Kind.DEAD).isEmpty()) {
            skippedLines += y - bottom;
            y = bottom;
        } else if (y > bottom && emptyRow == null) {
            emptyRow = new Place(source.line() - 1, 1);
        }
        if (x != left && otherIndent == null) {
            otherIndent = new Place(source.line(), column);
        }
        bottom = y + 1;
        rowLine = source.line();
    }

    /**
     * Updates the grid's size from the latest row, and notes if that row differs in length from the first row. Starting
     * a new row does this automatically, so callers need it only after the grid's last row.
     */
    void endRow() {
        if (bottom == top + 1) {
            firstRowEnd = rowEnd;
        } else if (rowEnd != firstRowEnd && otherLength == null) {
            otherLength = new Place(rowLine, 1);
        }
        right = Math.max(right, rowEnd);
        pad(right, bottom);
    }

    /** Notes that the grid, with any spaces or empty fields after its symbols, is at least this wide and high. */
    void pad(long width, long height) {
        paddedRight = Math.max(paddedRight, width);
        paddedBottom = Math.max(paddedBottom, height);
    }

    /**
     * Refuses a row that is indented with a tab. Call this if spaces are dead cells, since the width of a tab is unknown.
     */
    void requireNoTabs() throws PatternFormatException {
        if (tabIndent != null) {
            throw source.errorAt(tabIndent, "a row starts with a tab, whose width is unknown; write spaces or dots");
        }
    }

    boolean isEmpty() {
        return top == NO_ROW;
    }

    private Kind kindOf(String symbol, long column) throws PatternFormatException {
        Kind kind = otherKinds.get(symbol);
        if (kind != null) {
            return kind;
        }
        kind = Alphabet.kindOf(symbol);
        if (kind == null || !alphabet.add(symbol)) {
            boolean isCharacter = symbol.codePointCount(0, symbol.length()) == 1;
            throw source.errorAt(
                    source.line(),
                    column,
                    "unexpected " + (isCharacter ? Source.describe(symbol.codePointAt(0)) : Quoting.quote(symbol))
                            + (alphabet.size() < 2
                                    ? " in a grid, whose cells are two symbols such as 0 and 1, or . and O"
                                    : " in a grid of " + alphabet));
        }
        otherKinds.put(symbol, kind);
        firstPlaces.put(symbol, new Place(source.line(), column));
        if (symbol.length() == 1 && symbol.charAt(0) < asciiKinds.length) {
            asciiKinds[symbol.charAt(0)] = kind;
        }
        return kind;
    }
}
