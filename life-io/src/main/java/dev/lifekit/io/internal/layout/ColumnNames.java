package dev.lifekit.io.internal.layout;

import dev.lifekit.internal.support.Quoting;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The line above a list of cells that says which number is which, such as {@code x,y} or {@code row col state}.
 *
 * @param x the index of the column of x coordinates; {@code y} and {@code state} are indexes too, and a column that the
 *     list lacks has -1
 */
record ColumnNames(String line, List<String> names, int x, int y, int state) {
    static final ColumnNames NONE = new ColumnNames("", List.of("x", "y"), 0, 1, -1);

    private static final Pattern X = word("x|col(umn)?s?");
    private static final Pattern Y = word("y|rows?");
    private static final Pattern SHORT_X = word("c|j");
    private static final Pattern SHORT_Y = word("r|i");
    private static final Pattern STATE = word("state|status|(is)?alive|live|living|val(ue)?");

    /** Matches the name of a column that tells several boards apart. */
    static final Pattern FRAME = word("z|t|time|tick|gen(eration)?|step|frame|iter(ation)?");

    private static final int LONGEST = 200;

    private static Pattern word(String choices) {
        return Pattern.compile("(?i)(?<![a-z])(" + choices + ")(?![a-z])");
    }

    /** Parses a line of column names, or returns null if the line does not name an x and a y. */
    static @Nullable ColumnNames parse(String line) {
        if (line.length() > LONGEST
                || line.contains("=")
                || !Quoting.printable(line).equals(line.replace('\t', '?'))) {
            return null;
        }
        String bare = line.replaceFirst("^#", "").strip();
        char delimiter = bare.contains("\t") ? '\t' : Fields.delimiterOf(bare);
        List<String> names = Fields.split(bare, delimiter);
        // Single letters such as c and r count only in a short line, since a grid may have a letter above each column.
        boolean isShort = names.size() <= 3;
        int x = indexOf(X, names) < 0 && isShort ? indexOf(SHORT_X, names) : indexOf(X, names);
        int y = indexOf(Y, names) < 0 && isShort ? indexOf(SHORT_Y, names) : indexOf(Y, names);
        return x < 0 || y < 0 || x == y || names.contains("w")
                ? null
                : new ColumnNames(line, names, x, y, indexOf(STATE, names));
    }

    /** Returns the index of the only name that has the word in it, or -1. */
    private static int indexOf(Pattern word, List<String> names) {
        int[] found = IntStream.range(0, names.size())
                .filter(i -> word.matcher(names.get(i)).find())
                .toArray();
        return found.length == 1 ? found[0] : -1;
    }

    static String usual(String separator, boolean yFirst, boolean hasState) {
        return (yFirst ? "y" + separator + "x" : "x" + separator + "y") + (hasState ? separator + "state" : "");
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
