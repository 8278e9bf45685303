package dev.lifekit.io.internal.layout;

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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Reads a list of cells, in any order: {@code x y}, {@code x,y} or {@code (x, y)}, or any columns that have names. */
final class ListReader {
    private final Source source;
    private final Heading heading;
    private final ColumnNames names;
    private final Rows rows;
    private final int stateCount;
    private final Map<Integer, CellCollector> cellsByState = new TreeMap<>();

    /** The first value in each column other than x, y and the state. */
    private final Map<Integer, String> otherValues = new HashMap<>();

    private final boolean[] namesFrames;
    private boolean sortedByRows = true;
    private boolean sortedByColumns = true;
    private long lastX = Long.MIN_VALUE;
    private long lastY = Long.MIN_VALUE;

    ListReader(Source source, Heading heading, ColumnNames names, boolean inBrackets, int stateCount) {
        this.source = source;
        this.heading = heading;
        this.names = names;
        this.stateCount = stateCount;
        rows = new Rows(source, heading, inBrackets);
        namesFrames = new boolean[names.names().size()];
        for (int i = 0; i < namesFrames.length; i++) {
            namesFrames[i] = ColumnNames.FRAME.matcher(names.names().get(i)).find();
        }
    }

    /** Reads the cells. The caller has already consumed the line of column names, if there is one. */
    LayoutReading read(char delimiter, List<String> warnings) throws IOException {
        for (String row = rows.next(); row != null; row = rows.next()) {
            int hash = namesFrames.length == 2 ? row.indexOf('#') : -1;
            if (hash >= 0 && isComment(row, hash)) {
                heading.keep(source.admit(row.substring(hash)));
                row = row.substring(0, hash).stripTrailing();
            }
            if (!Fields.isEmpty(row)) {
                readCell(new Fields(row, namesFrames.length == 2 ? Fields.delimiterOf(row) : delimiter));
            }
        }
        boolean yFirst = names.y() < names.x();
        // A list that is in order both by x and by y is taken to be sorted by its first column.
        boolean byColumns = sortedByColumns && !(sortedByRows && yFirst);
        Punctuation punctuation = rows.punctuation(delimiter);
        boolean hasState = names.state() >= 0;
        String line = names.line();
        List<String> others = new ArrayList<>(names.names());
        others.removeIf(name -> List.of(names.x(), names.y(), names.state())
                .contains(names.names().indexOf(name)));
        if (!others.isEmpty() || (hasState && names.state() != 2)) {
            punctuation = Punctuation.lines(String.valueOf(delimiter));
            line = ColumnNames.usual(punctuation.separator(), yFirst, hasState);
        }
        if (!others.isEmpty()) {
            warnings.add("Read only the cells, and not the column " + Quoting.quote(String.join(", ", others)));
        }
        TextLayout layout = new ListLayout(punctuation, line, yFirst, hasState, byColumns);
        return new LayoutReading(layout.format(), build(), Topology.plane(), layout, warnings);
    }

    private static boolean isComment(String row, int hash) {
        String text = row.substring(hash).strip();
        return Heading.isComment(text) || Heading.RULER.matcher(text).matches();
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
                state = state(fields);
            } else if (fields.start < fields.end) {
                checkOther(fields, column);
            }
        }
        if (column <= Math.max(Math.max(names.x(), names.y()), names.state())) {
            throw source.errorAt(
                    rows.placeOf(0), "a value is missing; a cell of a list needs two numbers side by side");
        }
        cellsByState.computeIfAbsent(state, unused -> newCollector()).addRun(x, y, 1);
        sortedByRows &= y > lastY || (y == lastY && x >= lastX);
        sortedByColumns &= x > lastX || (x == lastX && y >= lastY);
        lastX = x;
        lastY = y;
    }

    private CellCollector newCollector() {
        CellCollector cells = new CellCollector(source.budget());
        cells.expectAnyOrder();
        return cells;
    }

    /** Parses a whole number. It accepts 3.0 and 3,0, which programs write if they keep positions as floating point. */
    private long coordinate(Fields fields) throws PatternFormatException {
        String value = fields.value();
        int mark = Math.max(value.indexOf('.'), value.indexOf(','));
        // Three zeros after the mark may be a group of thousands, as in 1,000.
        boolean isWhole = mark > 0 && value.substring(mark).matches("\\.0*+|,00?");
        try {
            long number = Long.parseLong(isWhole ? value.substring(0, mark) : value);
            if (Coordinates.RANGE.contains(number, 0)) {
                return number;
            }
        } catch (NumberFormatException e) {
            if (!value.matches("[-+]?\\d++")) {
                throw error(fields, "in a list of cells, whose numbers are whole");
            }
        }
        throw source.errorAt(rows.placeOf(fields.start), "a live cell lies past the coordinate limit of 2^61");
    }

    private int state(Fields fields) throws PatternFormatException {
        int state = Alphabet.stateOf(fields.value());
        boolean isValue = Alphabet.symbolOf(fields.value()).matches("\\d++|[a-z]{4,5}");
        if (state < 0 || state >= stateCount || !isValue) {
            throw error(
                    fields,
                    "as a state; the rule has 0 to " + (stateCount - 1) + ", so give the rule if it is another");
        }
        return state;
    }

    /** Refuses a value in a further column if ignoring it could give the wrong cells. */
    private void checkOther(Fields fields, int column) throws PatternFormatException {
        if (column >= namesFrames.length) {
            throw error(
                    fields, "after the last column; unless columns are named, a list has two whole numbers in a line");
        }
        String value = fields.value();
        String first = otherValues.computeIfAbsent(column, unused -> value);
        String name = Quoting.quote(names.names().get(column));
        if (namesFrames[column] && !value.equals(first)) {
            throw error(fields, "in the column " + name + ", which must not change, since a file holds one board");
        }
        boolean mayCountRows = column == 0 || names.names().get(column).matches("(?i)id|index|n");
        if (!namesFrames[column]
                && !mayCountRows
                && names.state() < 0
                && (Alphabet.stateOf(value) == 0 || value.matches("(?i)no?|off"))
                && value.matches("\\w.*")) {
            throw error(fields, "in the column " + name + "; if it marks a dead cell, name the column state");
        }
    }

    private PatternFormatException error(Fields fields, String where) {
        return source.errorAt(rows.placeOf(fields.start), "unexpected " + Quoting.quote(fields.value()) + " " + where);
    }

    private Layers build() throws PatternFormatException {
        Layers cells = Layers.EMPTY;
        Quadtree listed = Quadtree.EMPTY;
        for (Map.Entry<Integer, CellCollector> entry : cellsByState.entrySet()) {
            Quadtree more = entry.getValue().build().live();
            if (!listed.isEmpty() && !listed.intersection(more).isEmpty()) {
                throw source.error("the list gives one cell two different states; a file holds one board");
            }
            listed = listed.isEmpty() ? more : listed.combine(more, Blend.OR, source.budget());
            if (entry.getKey() > 0) {
                Layers inState = Layers.of(more, entry.getKey());
                cells = cells.live().isEmpty() ? inState : cells.blend(inState, Blend.OR);
            }
        }
        return cells;
    }
}
