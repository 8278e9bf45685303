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
record Punctuation(String opening, String separator, String rowBreak, String closing) {
    static Punctuation lines(String separator) {
        return new Punctuation("", separator, "\n", "\n");
    }

    Punctuation indented(long blanks) {
        String indent = " ".repeat((int) Math.min(blanks, Fields.LONGEST_GAP));
        return new Punctuation(indent + opening, separator, rowBreak + indent, closing);
    }

    /** Whether this is CSV: values are separated by commas or semicolons, and there are no brackets. */
    boolean isCsv() {
        return separator.matches(".*[,;].*") && !opening.matches("(?s).*[(\\[].*");
    }
}
