package dev.lifekit.io.internal.layout;

import dev.lifekit.internal.support.Quoting;
import org.jspecify.annotations.Nullable;

/** The line above a list of cells that says which number is which, such as {@code x,y} or {@code row col}. */
record ColumnNames(String line, boolean yFirst) {
    static final ColumnNames NONE = new ColumnNames("", false);

    private static final String X = "(?i)(.*[^a-z])?(x|c|j|col(umn)?s?)([^a-z].*)?";
    private static final String Y = "(?i)(.*[^a-z])?(y|r|i|rows?)([^a-z].*)?";
    private static final int LONGEST = 60;

    /** Parses a line of column names, or returns null if the line does not name an x and a y. */
    static @Nullable ColumnNames parse(String line) {
        if (line.length() > LONGEST
                || line.contains("=")
                || !Quoting.printable(line).equals(line.replace('\t', '?'))) {
            return null;
        }
        String bare = line.replaceFirst("^#", "").strip();
        String[] names = bare.split(bare.matches(".*[,;\t].*") ? "[,;\t]" : " +", -1);
        if (names.length != 2) {
            return null;
        }
        boolean yFirst = names[0].matches(Y) && names[1].matches(X);
        boolean xFirst = names[0].matches(X) && names[1].matches(Y);
        return xFirst == yFirst ? null : new ColumnNames(line, yFirst);
    }

    /**
     * Whether a line looks like the names of two columns, which need not be x and y. A line with several words on
     * either side of ", " is more likely a title, and does not count.
     */
    static boolean isAnyTwo(String line) {
        return line.length() <= LONGEST
                && line.matches("[^#!,;\t][^,;\t]*[,;\t]([^,;\t ][^,;\t]*| +[^,;\t ]*[^,;\t \\d])")
                && !line.matches(".* .*, .*");
    }
}
