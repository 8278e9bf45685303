package dev.lifekit.io.internal.layout;

/**
 * The text around and between the values of a grid or a list of cells. In a list, the x and y of one cell count as a
 * row of two values.
 *
 * <pre>
 *   opening  0  separator  1  rowBreak  1  separator  0  closing
 *     [[            ,           ],[            ,           ]]
 * </pre>
 */
public record Punctuation(String opening, String separator, String rowBreak, String closing) {
    public static Punctuation lines(String separator) {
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
