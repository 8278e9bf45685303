package dev.lifekit.io.internal.layout;

import dev.lifekit.internal.support.Quoting;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The line that names the columns of a list of cells, such as {@code x,y} or {@code row col state}. The components
 * {@code x}, {@code y} and {@code state} are indexes of columns, or -1 if there is no such column.
 */
record ColumnNames(String line, List<String> names, int x, int y, int state) {
    static final ColumnNames NONE = new ColumnNames("", List.of("x", "y"), 0, 1, -1);
    static final int LONGEST = 200;

    /** Parses a line of column names, or returns null if the line does not name an x and a y. */
    static @Nullable ColumnNames parse(String line) {
        if (line.length() > LONGEST
                || line.contains("=")
                || !Quoting.printable(line).equals(line.replace('\t', '?'))) {
            return null;
        }
        String bare = line.replaceFirst("^#", "").strip();
        List<String> names = Fields.split(bare, bare.contains("\t") ? '\t' : Fields.delimiterOf(bare));
        // The names c and j mean x, and r and i mean y, but only in a line of at most three names. Otherwise a grid
        // whose columns are labelled a, b, c... would be taken for a list of coordinates. For the same reason, a line
        // of 24 or more names that includes w is rejected: its x and y are just letters of the alphabet.
        int x = indexOf("x|col(umn)?s?" + (names.size() <= 3 ? "|c|j" : ""), names);
        int y = indexOf("y|rows?" + (names.size() <= 3 ? "|r|i" : ""), names);
        int state = indexOf("state|status|(is)?alive|live|living|val(ue)?", names);
        return x < 0 || y < 0 || x == y || (names.size() > 23 && indexOf("w", names) >= 0)
                ? null
                : new ColumnNames(line, names, x, y, state == x || state == y ? -1 : state);
    }

    /** Returns the index of the first name that contains a word matching the regex {@code words}, or -1. */
    private static int indexOf(String words, List<String> names) {
        String regex = "(?i)(.*[^a-z])?(" + words + ")([^a-z].*)?";
        return IntStream.range(0, names.size())
                .filter(i -> names.get(i).matches(regex))
                .findFirst()
                .orElse(-1);
    }

    int count() {
        return names.size();
    }

    /** Whether a column says which of several boards a cell is on, as a generation number does. */
    boolean tellsBoardsApart(int column) {
        return names.get(column).matches("(?i)z|t|time|tick|gen(eration)?|step|frame|iter(ation)?");
    }
}
