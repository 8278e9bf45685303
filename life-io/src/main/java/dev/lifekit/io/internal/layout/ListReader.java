package dev.lifekit.io.internal.layout;

import dev.lifekit.Bounds;
import dev.lifekit.Topology;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.cells.CellCollector;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reads a list of cells, which need not be sorted. Each is written as {@code x y}, {@code x,y} or {@code (x, y)}, or as
 * a row of a table whose header names the columns.
 */
final class ListReader {
    private final Source source;
    private final Rows rows;
    private final ColumnNames names;
    private final int stateCount;
    private final Map<Integer, CellCollector> cellsByState = new HashMap<>();
    private final Map<Integer, String> firstValues = new HashMap<>();
    private boolean sortedByRows = true;
    private boolean sortedByColumns = true;

    /** The first line may be a board's size and not a cell. This is that board, or null once a cell lies outside it. */
    private @Nullable Bounds possibleBoard;

    private long lastX = Long.MIN_VALUE;
    private long lastY = Long.MIN_VALUE;

    ListReader(Source source, Rows rows, ColumnNames names, int stateCount) {
        this.source = source;
        this.rows = rows;
        this.names = names;
        this.stateCount = stateCount;
    }

    LayoutReading read(char delimiter) throws IOException {
        for (String line = rows.next(); line != null; line = rows.next()) {
            String row = names.count() == 2 ? rows.withoutComment(line) : line;
            if (!Fields.isEmpty(row)) {
                readCell(new Fields(row, names.count() == 2 ? Fields.delimiterOf(row) : delimiter));
            }
            if (names.count() == 2 && !rows.inBrackets && rows.knowsPunctuation()) {
                readPlainLines(delimiter);
            }
        }
        boolean yFirst = names.y() < names.x();
        boolean hasState = names.state() >= 0;
        if (names.count() > (hasState ? 3 : 2)) {
            source.warn("Read only the cells, and not the other columns of " + Quoting.quote(names.line()));
        }
        if (possibleBoard != null && !sortedByRows && !rows.inBrackets) {
            source.warn("Read the first two numbers as a cell. If they are the size of the board, remove them");
        }
        boolean isUsual = names.count() == 2 || (names.count() == 3 && names.state() == 2);
        Punctuation marks = isUsual ? rows.punctuation(delimiter) : Punctuation.lines(String.valueOf(delimiter));
        String header = isUsual ? names.line() : ListLayout.header(marks, yFirst, hasState);
        // Remember whether the cells were sorted by x or by y. If they were in order by both, choose the coordinate
        // that comes first on each line.
        TextLayout layout =
                new ListLayout(marks, header, yFirst, hasState, sortedByColumns && !(sortedByRows && yFirst));
        return new LayoutReading(layout.format(), build(), Topology.plane(), layout);
    }

    private void readCell(Fields fields) throws PatternFormatException {
        long x = 0;
        long y = 0;
        int state = 1;
        int column = 0;
        for (; fields.advance(); column++) {
            if (column == names.x()) {
                x = coordinate(fields);
            } else if (column == names.y()) {
                y = coordinate(fields);
            } else if (column == names.state()) {
                state = Alphabet.stateOf(fields.value());
                if (state < 0 || state >= stateCount || fields.value().matches("\\D")) {
                    throw rows.unexpected(fields, "as a state; if it is one, give the rule that has it");
                }
            } else if (fields.start < fields.end) {
                checkOther(fields, column);
            }
        }
        if (column <= Math.max(Math.max(names.x(), names.y()), names.state())) {
            throw source.errorAt(rows.placeOf(0), "a value is missing; a cell of a list needs two numbers");
        }
        add(cellsIn(state), x, y);
    }

    private CellCollector cellsIn(int state) {
        return cellsByState.computeIfAbsent(state, unused -> CellCollector.inAnyOrder(source.budget()));
    }

    /** Reads lines such as "12 -7" four times as fast as {@link #readCell}. It stops at any other line. */
    private void readPlainLines(char delimiter) throws IOException {
        CellCollector cells = cellsIn(1);
        long[] pair = new long[2];
        while (source.takeIntegerPair(delimiter, pair)) {
            add(cells, pair[names.x()], pair[names.y()]);
        }
    }

    private void add(CellCollector cells, long x, long y) {
        cells.addRun(x, y, 1);
        if (lastX == Long.MIN_VALUE) {
            possibleBoard = x > 0 && y > 0 && names.line().isEmpty() ? Bounds.of(0, 0, x, y) : null;
        } else if (possibleBoard != null && !possibleBoard.contains(x, y)) {
            possibleBoard = null;
        }
        sortedByRows &= y > lastY || (y == lastY && x >= lastX);
        sortedByColumns &= x > lastX || (x == lastX && y >= lastY);
        lastX = x;
        lastY = y;
    }

    private long coordinate(Fields fields) throws PatternFormatException {
        Long number = Fields.wholeNumber(fields.value());
        if (number == null || !Coordinates.RANGE.contains(number, 0)) {
            throw rows.unexpected(fields, "in a list of cells, whose numbers are whole and at most 2^61");
        }
        return number;
    }

    /** Checks a value in a column other than x, y and state. It throws if ignoring the value could give wrong cells. */
    private void checkOther(Fields fields, int column) throws PatternFormatException {
        String value = fields.value();
        if (column >= names.count()) {
            throw rows.unexpected(
                    fields, "after the last column; a list without names has two whole numbers in a line");
        } else if (names.tellsBoardsApart(column)) {
            if (!value.equals(firstValues.computeIfAbsent(column, unused -> value))) {
                throw rows.unexpected(fields, "in a column that must not change, since a file holds one board");
            }
        } else if (column > 0 && names.state() < 0 && value.matches("(?i)0(\\.0*+)?|false|dead|no?|off")) {
            throw rows.unexpected(fields, "in a further column; if it marks a dead cell, name the column state");
        }
    }

    private Layers build() throws PatternFormatException {
        if (cellsByState.keySet().equals(Set.of(1))) {
            return cellsIn(1).build();
        }
        Layers cells = Layers.EMPTY;
        Quadtree listed = Quadtree.EMPTY;
        for (Map.Entry<Integer, CellCollector> entry : cellsByState.entrySet()) {
            Quadtree more = entry.getValue().build().live();
            if (!listed.intersection(more).isEmpty()) {
                throw source.error("the list gives one cell two different states; a file holds one board");
            }
            listed = listed.combine(more, Blend.OR, source.budget());
            cells = entry.getKey() == 0 ? cells : cells.blend(Layers.of(more, entry.getKey()), Blend.OR);
        }
        return cells;
    }
}
