package dev.lifekit.io.internal.layout;

import dev.lifekit.internal.support.Quoting;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The line above a list of cells that says which number is which, such as {@code x,y} or {@code row col state}. The
 * numbers are the indexes of those columns, or -1.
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
        // A wide grid may have a letter above each column, so r and c count only in a short line, and w rules it out.
        int x = indexOf("x|col(umn)?s?" + (names.size() <= 3 ? "|c|j" : ""), names);
        int y = indexOf("y|rows?" + (names.size() <= 3 ? "|r|i" : ""), names);
        int state = indexOf("state|status|(is)?alive|live|living|val(ue)?", names);
        return x < 0 || y < 0 || x == y || (names.size() > 23 && indexOf("w", names) >= 0)
                ? null
                : new ColumnNames(line, names, x, y, state == x || state == y ? -1 : state);
    }

    /** Returns the index of the first name that has one of the words in it, or -1. */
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
