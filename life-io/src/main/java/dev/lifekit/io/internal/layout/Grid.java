package dev.lifekit.io.internal.layout;

import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.support.CellSymbols;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.cells.CellCollector;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.io.IOException;
import java.util.HashMap;
import java.util.LongSummaryStatistics;
import java.util.Map;

/**
 * Scans the rows of a grid, and records its cells and its shape. Some symbols are ambiguous: {@code o} is alive in
 * {@code .o.} but dead in {@code oxo}. {@link GridReader} resolves those once all rows have been scanned.
 */
final class Grid {
    /** Something irregular in the rows. Whether it is an error is known only when the whole grid has been read. */
    enum Flaw {
        NEW_SYMBOL,
        INNER_BLANK,
        OTHER_INDENT,
        OTHER_TABS,
        OTHER_LENGTH,
        EMPTY_ROW
    }

    final Alphabet alphabet = new Alphabet();

    // (left, top) is the position of the first symbol. right and bottom are the exclusive bounds of all symbols.
    // paddedRight and paddedBottom are the same bounds with trailing spaces and empty values included.
    long left;
    long top;
    long right;
    long bottom;
    long paddedRight;
    long paddedBottom;
    long widestBlankRow;
    long rowCount;
    boolean hasTrailingBlanks;
    boolean hasTrailingDead;

    private final Source source;
    private final Rows rows;
    private final char delimiter;
    private final int stateCount;
    private final boolean skipsBlankLines;
    private final CellCollector live;
    private final CellCollector hollow;

    /**
     * Where in the file each kind of irregular row was found. This is not an EnumMap, which would fail after a tool
     * such as ProGuard has renamed the enum.
     */
    private final Map<Flaw, Place> flaws = new HashMap<>();

    /** The number of rows in each section of the grid. Blank lines separate the sections. */
    private final LongSummaryStatistics sections = new LongSummaryStatistics();

    private long firstTabs;
    private long y;

    Grid(Source source, Rows rows, char delimiter, int stateCount, boolean skipsBlankLines) {
        this.source = source;
        this.rows = rows;
        this.delimiter = delimiter;
        this.stateCount = delimiter == Fields.PACKED ? 2 : stateCount;
        this.skipsBlankLines = skipsBlankLines;
        live = new CellCollector(source.budget());
        hollow = new CellCollector(source.budget());
    }

    /**
     * Scans the remaining rows of the file. The caller has already consumed {@code blankRows} blank rows above them,
     * the widest of which had {@code blankWidth} spaces.
     */
    void scan(long blankRows, long blankWidth) throws IOException {
        y = blankRows;
        widestBlankRow = blankWidth;
        for (String row = rows.next(); row != null; row = rows.next()) {
            if (row.isBlank()) {
                endSection();
                y += skipsBlankLines ? 0 : 1;
                widestBlankRow = Math.max(widestBlankRow, row.length());
                paddedBottom = row.isEmpty() ? paddedBottom : y;
            } else {
                scanRow(new Fields(delimiter == Fields.PACKED ? withoutTabs(row) : row, delimiter));
                paddedBottom = ++y;
            }
        }
        endSection();
    }

    /**
     * Removes the tabs before and after a row. It records a flaw if the row starts with more or fewer tabs than the
     * first row: a tab has no known width, so the two rows could not be lined up.
     */
    private String withoutTabs(String row) {
        String indent = row.substring(0, row.length() - row.stripLeading().length());
        long tabs = indent.chars().filter(blank -> blank == '\t').count();
        firstTabs = rowCount == 0 ? tabs : firstTabs;
        note(Flaw.OTHER_TABS, tabs != firstTabs, 0);
        String rest = row.substring(indent.lastIndexOf('\t') + 1);
        return rest.indexOf('\t') < 0 ? rest : rest.stripTrailing();
    }

    private void scanRow(Fields fields) throws PatternFormatException {
        int x = 0;
        int length = 0;
        int state = 0;
        // Cells are packed 64 to a long with no "if" on alive or dead, which the CPU would mispredict in a soup.
        long word = 0;
        long hollowWord = 0;
        for (int last = 0; fields.advance(); x++) {
            if (fields.start < fields.end) {
                state = alphabet.knownState(fields);
                state = state == CellSymbols.NO_CELL ? admit(fields) : state;
                word |= (long) (-state >>> 31) << x;
                hollowWord |= (long) (state >>> 31) << x;
                if (state > 1) {
                    live.raiseState(x, y, state);
                }
                if (length == 0) {
                    left = rowCount == 0 ? x : left;
                    note(Flaw.OTHER_INDENT, x != left, fields.start);
                }
                note(Flaw.INNER_BLANK, x != length && length > 0, last);
                length = x + 1;
                last = fields.end;
            }
            if (x % Long.SIZE == Long.SIZE - 1) {
                addWords(x, word, hollowWord);
                word = hollowWord = 0;
            }
        }
        addWords(x, word, hollowWord);
        paddedRight = Math.max(paddedRight, x);
        if (length > 0) {
            top = rowCount == 0 ? y : top;
            note(Flaw.OTHER_LENGTH, rowCount > 0 && length != right, 0);
            if (rowCount > 0 && (y > bottom || rowCount == sections.getSum())) {
                flaws.putIfAbsent(Flaw.EMPTY_ROW, new Place(rows.placeOf(0).line() - 1, 1));
            }
            hasTrailingBlanks |= x > length;
            hasTrailingDead |= state == 0 && length > left + 1;
            right = Math.max(right, length);
            bottom = y + 1;
            rowCount++;
        }
    }

    private void addWords(int x, long word, long hollowWord) {
        live.addWord(x & -Long.SIZE, y, word);
        hollow.addWord(x & -Long.SIZE, y, hollowWord);
    }

    /** Records a symbol on its first use and returns its cell state. Throws if this grid cannot have that symbol. */
    private int admit(Fields fields) throws PatternFormatException {
        int state = Alphabet.stateOf(fields.value());
        if (state >= stateCount || !alphabet.add(fields)) {
            String symbols = alphabet.size() < 2 ? "two symbols, such as 0 and 1 or . and O" : alphabet.toString();
            boolean mayBeState = state >= stateCount && delimiter != Fields.PACKED;
            throw rows.unexpected(
                    fields, "in a grid of " + symbols + (mayBeState ? "; for states, give the rule" : ""));
        }
        flaws.put(Flaw.NEW_SYMBOL, rows.placeOf(fields.start));
        return state;
    }

    private void endSection() {
        if (rowCount > sections.getSum()) {
            sections.accept(rowCount - sections.getSum());
        }
    }

    boolean hasEqualSections() {
        return sections.getMin() == sections.getMax() && rowCount > 2;
    }

    /** Whether an empty line follows every row, as when Python writes CSV on Windows. */
    boolean isDoubleSpaced() {
        return sections.getMax() == 1 && bottom - top == rowCount;
    }

    private void note(Flaw flaw, boolean isFound, int index) {
        if (isFound && !has(flaw)) {
            flaws.put(flaw, rows.placeOf(index));
        }
    }

    boolean has(Flaw flaw) {
        return flaws.containsKey(flaw);
    }

    void refuse(Flaw flaw, String cause) throws PatternFormatException {
        Place place = flaws.get(flaw);
        if (place != null) {
            throw source.errorAt(place, cause);
        }
    }

    /** Returns the grid's live cells, moved by (dx, dy). {@code dead} is the symbol for a dead cell. */
    Layers cells(String dead, long dx, long dy) {
        int deadState = Alphabet.stateOf(Fields.unquote(dead));
        Layers cells = deadState == 1 ? Layers.EMPTY : live.build();
        if (deadState != CellSymbols.HOLLOW && !hollow.isEmpty()) {
            cells = Layers.of(hollow.build().live().combine(cells.live(), Blend.OR, source.budget()));
        }
        return cells.map(tree -> tree.translate(dx, dy, source.budget()));
    }
}
