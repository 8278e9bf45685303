package dev.lifekit.io.internal.layout;

import java.util.List;

/**
 * The text around and between the values of a grid or a list of cells. In a list, the x and y of one cell count as a
 * row of two values.
 *
 * <pre>
 *   opening  0  separator  1  rowBreak  1  separator  0  closing
 *     [[            ,           ],[            ,           ]]
 * </pre>
 */
record Punctuation(String opening, String separator, String rowBreak, String closing) {
    static final Punctuation JSON = new Punctuation("[[", ",", "],[", "]]\n");

    /** The most characters of punctuation that are written back as they were read. */
    static final int LONGEST = 100;

    /**
     * Learns the punctuation from {@code examples}: the text before the first row, that row, and if there is a second,
     * the text before it and that row. {@code closing} is the text after the last row.
     */
    static Punctuation of(List<String> examples, String closing, char delimiter) {
        String usual = delimiter == Fields.PACKED ? "" : String.valueOf(delimiter);
        if (examples.isEmpty()) {
            return lines(usual);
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
        String before = row.substring(0, Math.max(start, 0));
        String after = usual.isEmpty() || row.indexOf('#', end) >= 0 ? "" : row.substring(end);
        String opening = examples.get(0) + before;
        String unseenGap =
                closing.length() > 1 ? (opening.contains("(") ? "), (" : "],[") : closing + "\n" + examples.get(0);
        String rowBreak = after + (examples.size() > 2 ? examples.get(2) : unseenGap) + before;
        separator = separator == null || usual.isEmpty() ? usual : separator;
        return (opening + separator + rowBreak + closing).length() > LONGEST
                ? lines(usual)
                : new Punctuation(opening, separator, rowBreak, after + closing + "\n");
    }

    static Punctuation lines(String separator) {
        return new Punctuation("", separator, "\n", "\n");
    }

    /** Whether this is CSV: values are separated by commas or semicolons, and there are no brackets. */
    boolean isCsv() {
        return (separator.contains(",") || separator.contains(";")) && !opening.contains("(") && !opening.contains("[");
    }

    /** Returns this punctuation if JSON allows it, and otherwise JSON's own with a line for each row. */
    Punctuation asJson() {
        String marks = String.join("|", opening, separator, rowBreak, closing).replaceAll("[ \t\n]", "");
        return marks.equals("[[|,|],[|]]") ? this : new Punctuation("[[", ", ", "],\n [", "]]\n");
    }
}
