package dev.lifekit.io.internal.layout;

import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.cells.CellCollector;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.io.IOException;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Scans the rows of a grid, and records its cells and its shape. Only the whole grid tells whether a space or an {@code o} is
 * a dead cell, so this class decides neither. {@link GridReader} does.
 */
final class Grid {
    /** The ways in which rows can differ from a full rectangle of symbols. */
    enum Flaw {
        INNER_BLANK,
        OTHER_INDENT,
        OTHER_TABS,
        OTHER_LENGTH,
        EMPTY_ROW
    }

    /** How a symbol was first spelt in the file, such as {@code "1.0"} with its quotes, and where. */
    record Use(String spelling, Place place) {}

    /** The most spellings whose state is remembered, so that a file cannot fill the heap with them. */
    private static final int MOST_SPELLINGS = 1_000;

    final Alphabet alphabet = new Alphabet();
    final Map<String, Use> firstUses = new LinkedHashMap<>();

    /** The first place of each flaw that the grid has. */
    final Map<Flaw, Place> flaws = new EnumMap<>(Flaw.class);

    final CellCollector live;
    final CellCollector hollow;

    /** The column and the row of the first symbol. The row is -1 if there is no symbol. */
    long left;

    long top = -1;

    /** The column and the row just past the last symbol. */
    long right;

    long bottom;

    /** The column and the row just past the grid, with any spaces or empty fields after its symbols. */
    long paddedRight;

    long paddedBottom;
    long widestBlankRow;
    boolean hasTrailingBlanks;

    /** Whether some row goes on past its last live cell with dead symbols. */
    boolean hasTrailingDead;

    /** Empty lines cut the rows into blocks. These are the heights of the lowest and the highest block. */
    long lowestBlock = Long.MAX_VALUE;

    long highestBlock;
    long rowCount;

    private final Source source;
    private final Rows rows;
    private final char delimiter;
    private final int stateCount;
    private final int[] asciiStates = new int[128];
    private final Map<String, Integer> otherStates = new HashMap<>();
    private int firstTabs;
    private long firstLength;
    private long block;
    private long y;

    Grid(Source source, Rows rows, char delimiter, int stateCount) {
        this.source = source;
        this.rows = rows;
        this.delimiter = delimiter;
        this.stateCount = stateCount;
        live = new CellCollector(source.budget());
        hollow = new CellCollector(source.budget());
        Arrays.fill(asciiStates, Alphabet.NO_CELL);
    }

    /** Scans all the rows, from row {@code firstY} on. A blank line counts as a row unless {@code skipsBlankLines}. */
    void scan(long firstY, boolean skipsBlankLines) throws IOException {
        y = firstY;
        for (String row = rows.next(); row != null; row = rows.next()) {
            if (!row.isBlank()) {
                scanRow(delimiter == Fields.PACKED ? withoutTabs(row) : row);
                y++;
            } else {
                endBlock();
                y += skipsBlankLines ? 0 : 1;
                widestBlankRow = Math.max(widestBlankRow, row.length());
                hasTrailingBlanks |= !row.isEmpty();
                paddedBottom = row.isEmpty() ? paddedBottom : y;
            }
        }
        endBlock();
    }

    /** Removes the tabs that indent a row or follow it. A tab has no known width, so all rows must have the same number. */
    private String withoutTabs(String row) {
        int tabs = 0;
        int start = 0;
        for (int i = 0; row.charAt(i) == ' ' || row.charAt(i) == '\t'; i++) {
            tabs += row.charAt(i) == '\t' ? 1 : 0;
            start = row.charAt(i) == '\t' ? i + 1 : start;
        }
        firstTabs = rowCount == 0 ? tabs : firstTabs;
        note(Flaw.OTHER_TABS, tabs != firstTabs, 0);
        String rest = row.substring(start);
        int tab = rest.indexOf('\t');
        return tab >= 0 && rest.substring(tab).isBlank() ? rest.substring(0, tab) : rest;
    }

    private void scanRow(String row) throws PatternFormatException {
        Fields fields = new Fields(row, delimiter);
        int x = 0;
        int firstX = -1;
        int length = 0;
        int state = 0;
        int start = 0;
        int last = 0;
        for (; fields.advance(); x++) {
            if (fields.start == fields.end
                    || (fields.end - fields.start > 1 && fields.value().isEmpty())) {
                continue;
            }
            state = stateOf(fields);
            if (state != 0) {
                (state == Alphabet.HOLLOW ? hollow : live).addRun(x, y, 1, Math.max(state, 1));
            }
            if (firstX < 0) {
                firstX = x;
                start = fields.start;
            } else if (x != length) {
                note(Flaw.INNER_BLANK, true, last);
            }
            length = x + 1;
            last = fields.end;
        }
        paddedRight = Math.max(paddedRight, x);
        paddedBottom = y + 1;
        if (firstX < 0) {
            return;
        }
        if (rowCount++ == 0) {
            left = firstX;
            top = bottom = y;
            firstLength = length;
        }
        note(Flaw.OTHER_INDENT, firstX != left, start);
        note(Flaw.OTHER_LENGTH, length != firstLength, 0);
        if (y > bottom || (block == 0 && rowCount > 1)) {
            flaws.putIfAbsent(Flaw.EMPTY_ROW, new Place(rows.placeOf(0).line() - 1, 1));
        }
        hasTrailingBlanks |= x > length;
        hasTrailingDead |= state == 0 && length > firstX + 1;
        right = Math.max(right, length);
        bottom = y + 1;
        block++;
    }

    private void endBlock() {
        if (block > 0) {
            lowestBlock = Math.min(lowestBlock, block);
            highestBlock = Math.max(highestBlock, block);
        }
        block = 0;
    }

    private void note(Flaw flaw, boolean isFound, int index) {
        if (isFound && !flaws.containsKey(flaw)) {
            flaws.put(flaw, rows.placeOf(index));
        }
    }

    private int stateOf(Fields fields) throws PatternFormatException {
        char first = fields.row.charAt(fields.start);
        if (fields.end == fields.start + 1 && first < asciiStates.length) {
            if (asciiStates[first] == Alphabet.NO_CELL) {
                asciiStates[first] = admit(fields);
            }
            return asciiStates[first];
        }
        Integer state = otherStates.get(fields.spelling());
        if (state == null) {
            state = admit(fields);
            if (otherStates.size() < MOST_SPELLINGS && fields.end - fields.start < MOST_SPELLINGS) {
                otherStates.put(fields.spelling(), state);
            }
        }
        return state;
    }

    /** Adds a field to the alphabet and returns its state, or refuses it. */
    private int admit(Fields fields) throws PatternFormatException {
        String value = fields.value();
        int state = Alphabet.stateOf(value);
        Place place = rows.placeOf(fields.start);
        boolean isHigher = state > 1 && delimiter != Fields.PACKED;
        if (state >= (isHigher ? stateCount : 2) || !alphabet.add(value)) {
            boolean isCharacter = value.codePointCount(0, value.length()) == 1;
            String what = isCharacter ? Source.describe(value.codePointAt(0)) : Quoting.quote(value);
            String grid = alphabet.size() < 2 ? "two symbols, such as 0 and 1 or . and O" : alphabet.toString();
            String advice = isHigher ? "; if it is a state, give the rule that has it" : "";
            throw source.errorAt(place, "unexpected " + what + " in a grid of " + grid + advice);
        }
        firstUses.putIfAbsent(Alphabet.symbolOf(value), new Use(fields.spelling(), place));
        return state;
    }
}
