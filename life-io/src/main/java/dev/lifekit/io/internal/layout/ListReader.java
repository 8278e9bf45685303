package dev.lifekit.io.internal.layout;

import dev.lifekit.Topology;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.io.internal.cells.CellCollector;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.io.IOException;
import java.util.List;

/** Reads a list of cells, in any order: {@code x y}, {@code x,y} or {@code (x, y)}. */
final class ListReader {
    private final Source source;
    private final Heading heading;
    private final ColumnNames names;
    private final Fields fields;
    private final CellCollector cells;
    private boolean sortedByRows = true;
    private boolean sortedByColumns = true;
    private long lastX = Long.MIN_VALUE;
    private long lastY = Long.MIN_VALUE;

    ListReader(Source source, Heading heading, ColumnNames names) {
        this.source = source;
        cells = new CellCollector(source.budget());
        this.heading = heading;
        this.names = names;
        fields = new Fields(source);
        cells.expectAnyOrder();
    }

    /** Reads the cells. The caller has already consumed the line of column names, if there is one. */
    LayoutReading read(List<String> warnings) throws IOException {
        int next = skipGap();
        fields.gapOpensTheFile();
        while (next != Source.END) {
            readCell();
            next = skipGap();
            if (next != Source.END) {
                if (fields.lineEnds == 0 && fields.closed == 0) {
                    throw source.unexpected("after the x and y of a cell; a list has two whole numbers in a line");
                }
                fields.gapPartsTwoRows();
            }
        }
        // Note how the list was sorted, so that it can be written back in the same order. If it is in order both by x
        // and by y, assume that it was sorted by the first number of each line.
        boolean byColumns = sortedByColumns && !(sortedByRows && names.yFirst());
        Punctuation punctuation = fields.punctuation(names.line().contains(",") ? "," : " ");
        TextLayout layout = new ListLayout(punctuation, names.line(), names.yFirst(), byColumns);
        return new LayoutReading(layout.format(), cells.build().live(), Topology.plane(), layout, warnings);
    }

    private void readCell() throws IOException {
        Place place = source.place();
        long first = readNumber();
        if (fields.skipGap() == Source.END
                || fields.lineEnds + fields.closed + fields.opened > 0
                || fields.commas > 1) {
            throw source.errorAt(place, "a cell of a list needs two numbers side by side");
        }
        fields.gapPartsTwoValues();
        long second = readNumber();
        long x = names.yFirst() ? second : first;
        long y = names.yFirst() ? first : second;
        if (!Coordinates.RANGE.contains(x, y)) {
            throw source.errorAt(place, "a live cell lies past the coordinate limit of 2^61");
        }
        cells.addRun(x, y, 1);
        sortedByRows &= y > lastY || (y == lastY && x >= lastX);
        sortedByColumns &= x > lastX || (x == lastX && y >= lastY);
        lastX = x;
        lastY = y;
    }

    /** Whether the text starts with a spreadsheet's error value, such as #N/A, which must not be mistaken for a comment. */
    static boolean isErrorValue(String text) {
        return text.matches("(?s)#(N/A|DIV/0!|[A-Z]{3,5}[!?])([,;\\t].*)?");
    }

    /** Reads a whole number. It accepts 3.0, which programs write if they keep positions as floating point. */
    private long readNumber() throws IOException {
        long number = source.number("the position of a cell");
        if (source.peek() == '.') {
            do {
                source.skip();
            } while (source.peek() == '0');
        }
        if (!Fields.endsValue(source.peek()) && source.peek() != '#') {
            throw source.unexpected("in a list of cells, whose numbers are whole");
        }
        return number;
    }

    private int skipGap() throws IOException {
        int next = fields.skipGap();
        for (; next == '#' && !isErrorValue(source.peekLine()); next = fields.continueGap()) {
            heading.readComment();
        }
        return next;
    }
}
