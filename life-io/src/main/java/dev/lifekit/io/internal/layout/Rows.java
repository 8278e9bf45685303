package dev.lifekit.io.internal.layout;

import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Splits the rest of a file into rows of cells. A row is a line, or a bracketed group such as {@code [0,1,0]}. Comments
 * are passed to the {@link Heading}.
 */
final class Rows {
    /**
     * A file's brackets and separators are remembered, so that it can be written again in the same style. If they total
     * more than this many characters, plain lines are written instead.
     */
    private static final int LONGEST_PUNCTUATION = 100;

    final boolean inBrackets;

    private final Source source;
    private final Heading heading;
    private final StringBuilder gap = new StringBuilder();

    /**
     * The first two rows of cells, each preceded by the text that came before it: four strings in all. The file's
     * {@link Punctuation} is worked out from them.
     */
    private final List<String> examples = new ArrayList<>();

    private String indent;
    private Place place = new Place(1, 1);
    private int depth;
    private int rowDepth;

    Rows(Source source, Heading heading, boolean inBrackets) {
        this.source = source;
        this.heading = heading;
        this.inBrackets = inBrackets;
        indent = heading.indent();
    }

    /** Returns the next row, which may be blank, or null at the end of the file. */
    @Nullable
    String next() throws IOException {
        String row = inBrackets ? nextInBrackets() : nextLine();
        if (row != null) {
            if (!knowsPunctuation() && !Fields.isEmpty(row)) {
                examples.addAll(List.of(inBrackets || examples.isEmpty() ? gap.toString() : "\n", row));
            }
            gap.setLength(0);
        }
        return row;
    }

    private @Nullable String nextLine() throws IOException {
        for (int first = source.peek(); first != Source.END; first = source.peek()) {
            place = new Place(source.line(), 1);
            String row = source.takeUntil('\n', '\n');
            boolean isComment = first < '0' && Heading.isComment(row);
            if (isComment) {
                heading.keep(source.admit(row));
            }
            row = indent.isEmpty() ? row : indent + row;
            indent = "";
            source.endLine();
            if (!isComment) {
                return row;
            }
        }
        return null;
    }

    private @Nullable String nextInBrackets() throws IOException {
        int opened = 0;
        for (int next = source.peek(); next != Source.END; next = source.peek()) {
            int step = next == '[' || next == '(' ? 1 : next == ']' || next == ')' ? -1 : 0;
            if (opened > 0 && (step < 0 || next == ',')) {
                throw malformed();
            } else if (step != 0 || next == ',' || next == ' ' || next == '\t' || next == '\n') {
                opened += Math.max(step, 0);
                depth += step;
                gap.append(gap.length() > LONGEST_PUNCTUATION ? "" : Character.toString(next));
                source.skipAny();
            } else if (opened > 0 && next != '#') {
                return readToBracket(opened);
            } else if (next == '#') {
                heading.keep(source.text());
            } else {
                throw malformed();
            }
        }
        if (depth != 0 || examples.isEmpty() || (rowDepth == 1 && !knowsPunctuation() && gap.indexOf("]") >= 0)) {
            throw malformed();
        }
        return null;
    }

    private String readToBracket(int opened) throws IOException {
        if (depth > 2 || (rowDepth > 0 && (opened > 1 || depth != rowDepth))) {
            throw malformed();
        }
        rowDepth = depth;
        place = source.place();
        StringBuilder row = new StringBuilder(source.takeUntil(']', ')'));
        while (source.peek() == '\n') { // NumPy breaks a long row into several lines
            source.endLine();
            source.budget().borrow(4L * row.length());
            row.append('\n').append(source.takeUntil(']', ')'));
        }
        return row.toString();
    }

    private PatternFormatException malformed() {
        return source.error("a board in brackets is one array of rows that are not empty, such as [[0,1],[1,0]]");
    }

    /** Returns {@code row} without any {@code #} comment at its end. The comment is added to the file's comments. */
    String withoutComment(String row) throws PatternFormatException {
        int hash = row.indexOf('#');
        String text = hash < 0 ? "" : row.substring(hash).strip();
        if (hash < 0 || !(Heading.isComment(text) || Heading.RULER.matcher(text).matches())) {
            return row;
        }
        heading.keep(source.admit(text));
        return row.substring(0, hash).stripTrailing();
    }

    /** Returns an exception saying that the current field is unexpected. {@code where} ends the message. */
    PatternFormatException unexpected(Fields fields, String where) {
        String value = fields.value();
        String what = value.codePoints().count() == 1 ? Source.describe(value.codePointAt(0)) : Quoting.quote(value);
        return source.errorAt(placeOf(fields.start), "unexpected " + what + " " + where);
    }

    /** The place in the file of a character of the current row. */
    Place placeOf(int index) {
        return new Place(place.line(), place.column() + index);
    }

    boolean knowsPunctuation() {
        return examples.size() == 4;
    }

    /** Returns the brackets and separators that the file uses. Call this after all its rows have been read. */
    Punctuation punctuation(char delimiter) {
        String usual = delimiter == Fields.PACKED ? "" : String.valueOf(delimiter);
        if (examples.isEmpty()) {
            return Punctuation.lines(usual);
        }
        String row = examples.get(1);
        Fields fields = new Fields(row, delimiter);
        int start = -1;
        int end = 0;
        String separator = null;
        while (fields.advance()) {
            if (fields.start < fields.end) {
                separator = separator == null && start >= 0 ? row.substring(end, fields.start) : separator;
                start = start < 0 ? fields.start : start;
                end = fields.end;
            }
        }
        String closing = inBrackets ? gap.toString().stripTrailing() : "";
        String before = row.substring(0, Math.max(start, 0));
        String after = usual.isEmpty() || row.indexOf('#', end) >= 0 ? "" : row.substring(end);
        String opening = examples.get(0) + before;
        String unseenGap =
                closing.length() > 1 ? (opening.contains("(") ? "), (" : "],[") : closing + "\n" + examples.get(0);
        String rowBreak = after + (examples.size() > 2 ? examples.get(2) : unseenGap) + before;
        separator = separator == null || usual.isEmpty() ? usual : separator;
        return (opening + separator + rowBreak + closing).length() > LONGEST_PUNCTUATION
                ? Punctuation.lines(usual)
                : new Punctuation(opening, separator, rowBreak, after + closing + "\n");
    }
}
