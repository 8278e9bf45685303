package dev.lifekit.io.internal.layout;

import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.stream.Source;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Checks the titles, which are the lines of free text above a grid or a list of cells. Any text is allowed there, so
 * without these checks prose, tables and mistyped rows would be accepted as titles.
 */
final class Titles {
    private static final int MOST_LINES = 4;

    /**
     * The most typing mistakes that a grid's first row is assumed to have. If the line above a grid has more characters
     * than this that are not symbols of the grid, the line is a title and not a mistyped row.
     */
    private static final int MOST_SLIPS = 2;

    private static final String BETWEEN_VALUES = "[\\s,;\"]++";

    private Titles() {}

    /**
     * Refuses a file that has so many lines of free text above its rows that it is probably not a pattern.
     * {@code announced} is true if a line above the rows gives their size or names their columns.
     */
    static void requireFew(Heading heading, Sample rows, boolean announced, Source source)
            throws PatternFormatException {
        List<String> titles = heading.titles();
        String row = rows.line(0);
        boolean isLoneRow = !announced && rows.lines().size() == 1 && !row.startsWith("[");
        if (titles.size() > (isLoneRow ? 1 : MOST_LINES)
                || (isLoneRow && !titles.isEmpty() && row.matches("[-._]++"))) {
            throw source.errorAt(
                    1, 1, "this is text, with too little of a pattern below it; start each line of comment with #");
        }
        for (String title : titles) {
            if (title.matches("\\P{L}*+") && title.chars().anyMatch(Source::isDigit)) {
                throw source.errorAt(
                        heading.lastPlace(),
                        Quoting.quote(title) + " is not a size, a cell of a list, or a row of 0 and 1");
            }
        }
    }

    /**
     * Refuses the line of text above a grid if it looks like a first row with a typing mistake. Keeping it as a title
     * would silently lose its cells.
     */
    static void requireNoMistypedRow(Heading heading, Sample rows, Source source) throws PatternFormatException {
        String line = heading.last().strip();
        String row = rows.line(0);
        List<String> values = List.of(row.split(BETWEEN_VALUES));
        List<String> words = List.of(line.split(BETWEEN_VALUES));
        Set<String> known = Set.copyOf(values);
        long sound = words.stream()
                .filter(word -> known.contains(word) || word.matches("[01]"))
                .count();
        if (!line.matches("!.*|# .*")
                && values.size() > 2
                && words.size() >= values.size()
                && sound >= values.size() - 1) {
            throw source.errorAt(
                    heading.lastPlace(), Quoting.quote(line) + " looks like a row, but has a value that is not a cell");
        }
        if (line.startsWith("!") || Math.abs(line.length() - row.length()) > 1) {
            return;
        }
        String symbols = String.join(" ", rows.lines());
        int[] visible = line.codePoints().filter(character -> character != ' ').toArray();
        int[] strange = Arrays.stream(visible)
                .filter(character -> symbols.indexOf(character) < 0)
                .toArray();
        if (strange.length <= MOST_SLIPS && 2 * strange.length < visible.length && strange.length > 0) {
            throw source.errorAt(
                    heading.lastPlace(), "unexpected " + Source.describe(strange[0]) + " in what looks like a row");
        }
    }

    /** Refuses two columns of numbers whose names are not those of coordinates. They are a table of something else. */
    static void requireNoColumnNames(Heading heading, Sample cells, Source source) throws PatternFormatException {
        if (ListReader.isErrorValue(heading.last())) {
            throw source.errorAt(heading.lastPlace(), Quoting.quote(heading.last()) + " is not the position of a cell");
        }
        if (ColumnNames.isAnyTwo(heading.last()) && cells.line(0).matches("[^(]*[,;\t].*")) {
            throw source.errorAt(
                    heading.lastPlace(),
                    Quoting.quote(heading.last()) + " names columns other than x,y or row,column,"
                            + " so this is not a list of cells");
        }
    }
}
