package dev.lifekit.io.internal.layout;

import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * The lines of text that come with a grid or a list of cells: comments, which start with a marker such as {@code #},
 * and titles, which have none. A mistyped row of cells could pass for a title and be lost, so this class also refuses
 * titles that look like rows.
 */
public final class Heading {
    private static final int MOST_TITLES = 4;

    /** Matches a line that is drawn under or around text, such as {@code -----}. */
    static final Pattern RULER = Pattern.compile("#++|(?:# ?)?([-_*~+=])\\1{2,}+");

    /**
     * Matches common {@code #} comments that may be too short to recognise as prose, such as {@code #C} or {@code # 2}.
     */
    private static final Pattern SHORT_COMMENT =
            Pattern.compile("#(?:[A-Z]|[A-Za-z]?\\s++[(\"-]?[\\p{L}\\d][^#]*+|-?\\d.*)");

    /** Matches the start of a spreadsheet's error value, such as #N/A, which stands where a number should be. */
    private static final Pattern ERROR_VALUE = Pattern.compile("#(?:N/A|DIV/0!|[A-Z]{3,5}[!?])(?:[,;\\t]|$)");

    private static final Pattern MORE_THAN_PUNCTUATION = Pattern.compile("[ -/]*+.");
    private static final Pattern SETTING = Pattern.compile("\\p{L} ?[:=] ?\\w");

    private final Source source;
    private final Consumer<String> notes;
    private final List<String> lines = new ArrayList<>();
    private final List<Place> places = new ArrayList<>();
    private int blankRows;
    private int widestBlankRow;
    private int tabs;
    private int spaces;

    /**
     * Creates an empty heading. Comments that are later found among the cells are passed to {@code notes}, with their
     * leading {@code #} or {@code !}.
     */
    public Heading(Source source, Consumer<String> notes) {
        this.source = source;
        this.notes = notes;
    }

    public List<String> lines() {
        return lines;
    }

    /**
     * Consumes blank lines and the indent of the next line, and returns the byte after that. Both are measured, because
     * they may turn out to be dead cells of a grid.
     */
    public int skipBlankLines() throws IOException {
        int next;
        while ((next = source.peek()) == ' ' || next == '\t' || next == '\n') {
            if (next == '\n') {
                // An empty line directly below a title is only spacing, so it does not count as a row.
                blankRows += tabs + spaces > 0 || blankRows > 0 || lines.isEmpty() || isPlaintext() ? 1 : 0;
                widestBlankRow = Math.max(widestBlankRow, spaces);
                tabs = spaces = 0;
                source.endLine();
            } else {
                tabs += next == '\t' ? 1 : 0;
                spaces = next == '\t' ? 0 : spaces + 1;
                source.skip();
            }
        }
        return next;
    }

    /** Returns the indent that {@link #skipBlankLines} last consumed: its tabs, then the spaces after its last tab. */
    String indent() {
        source.budget().borrow((long) tabs + spaces);
        return "\t".repeat(tabs) + " ".repeat(spaces);
    }

    /** How many blank lines stand above the first row that is not blank. */
    public int blankRows() {
        return blankRows;
    }

    int widestBlankRow() {
        return widestBlankRow;
    }

    /** Consumes the end of a line that gave a size or the names of columns. The rows start below it. */
    void endHeader() throws IOException {
        source.endLine();
        blankRows = widestBlankRow = tabs = spaces = 0;
    }

    /** Records a title or comment that the caller has just read, and consumes its line end. */
    public void add(String line) throws IOException {
        if (!isPlaintext()) {
            blankRows = widestBlankRow = 0;
        }
        tabs = spaces = 0;
        lines.add(line);
        places.add(new Place(source.line(), 1));
        source.endLine();
    }

    /** Keeps a comment that stands among the cells. */
    public void keep(String comment) {
        notes.accept(comment.startsWith("#") || comment.startsWith("!") ? comment : "# " + comment);
        lines.add(comment);
    }

    /** Whether the file starts with a {@code !} comment, as plaintext does. Each blank line is then a row of cells. */
    boolean isPlaintext() {
        return !places.isEmpty() && lines.get(0).startsWith("!");
    }

    private String last() {
        return lines.isEmpty() ? "" : lines.get(lines.size() - 1);
    }

    /** Throws if what looks like a list of x and y is headed by other names, such as "year,price". */
    void refuseOtherColumnNames(String firstRow) throws PatternFormatException {
        // The regex's lookahead keeps a title such as "A glider, going north" from being taken for column names.
        if (last().length() <= ColumnNames.LONGEST
                && last().matches("(?!.* .*, )[^#!,;\t][^,;\t]*[,;\t]([^,;\t ][^,;\t]*| +[^,;\t ]*[^,;\t \\d])")
                && firstRow.matches("[^(]*[,;\t].*")) {
            String fault = " names columns other than x,y or row,column, so this is not a list of cells";
            throw source.errorAt(places.get(places.size() - 1), Quoting.quote(last()) + fault);
        }
    }

    /**
     * Whether the first line of {@code rows}, such as {@code ####} or {@code ----}, only decorates a title or comment,
     * and so is not a row of cells.
     *
     * @param touchesText false if a line that gives the grid's size, such as "10 10", separates that first line from
     *     the title or comment
     */
    boolean isDecoration(Sample rows, boolean touchesText) {
        String first = rows.line(0);
        Sample rest = rows.from(1);
        if (Fields.isEmpty(first)) {
            // A line such as ",,," is a row only in a grid that has no symbol for dead cells, and leaves them empty.
            return Sample.alphabetOf(rest.rows()) == null || rest.alphabet().hasDead();
        }
        boolean isRuler = RULER.matcher(first).matches();
        if (rest.lines().isEmpty() || (!isRuler && !first.startsWith("#"))) {
            return false;
        }
        boolean recurs = rest.alphabet().has(first.substring(0, 1));
        boolean isBareHash = first.equals("#") && spaces == 0;
        boolean goesWithText = first.startsWith("#") ? last().startsWith("#") : last().length() == first.length();
        return ((!recurs || first.startsWith("#")) && Sample.alphabetOf(rows.rows()) == null)
                || (isRuler && !rest.startsWithRow() && !rest.line(0).startsWith("!"))
                || (touchesText
                        && goesWithText
                        && !isPlaintext()
                        && (!recurs || isBareHash || standsOut(first, rest.fullLength())));
    }

    /**
     * Whether {@code line} differs in length from the rows of a grid, which are {@code length} characters long. Returns
     * false if {@code length} is 0, which means unknown.
     */
    private static boolean standsOut(String line, int length) {
        return length > 0 && line.length() != length;
    }

    /** Whether a line is a comment for certain. A line that starts with {@code #} or {@code %} may also be a row. */
    static boolean isComment(String line) {
        if (!line.startsWith("#") && !line.startsWith("%")) {
            return line.startsWith("!") || line.startsWith("//");
        }
        return MORE_THAN_PUNCTUATION.matcher(line).lookingAt()
                && !ERROR_VALUE.matcher(line).lookingAt()
                && (isProse(line) || (SHORT_COMMENT.matcher(line).matches() && !Sample.isRow(line)));
    }

    /**
     * Whether a line is text rather than cells. It is if it has a setting such as {@code t=0}, or a word with at least
     * three different letters. A row of cells, such as {@code xoox}, rarely has more than two.
     */
    private static boolean isProse(String line) {
        return SETTING.matcher(line).find()
                || (hasThreeLetters(line) && line.chars().noneMatch(mark -> ".#*-_01".indexOf(mark) >= 0))
                || Arrays.stream(line.split(" "))
                        .anyMatch(word -> hasThreeLetters(word)
                                && 2 * word.chars().filter(Character::isLetter).count() > word.length());
    }

    private static boolean hasThreeLetters(String text) {
        return text.chars()
                        .filter(Character::isLetter)
                        .map(Character::toLowerCase)
                        .distinct()
                        .count()
                >= 3;
    }

    /**
     * Refuses the file if these lines cannot be a heading for the cells {@code below}. That is so if there is too much
     * text for a pattern file, or if a line looks like a row, whose cells would be lost.
     */
    void check(Sample below, boolean hasSizeOrNames) throws PatternFormatException {
        long titles =
                lines.stream().filter(line -> !line.matches("(?s)([#!%]|//).*")).count();
        boolean isLoneRow =
                !hasSizeOrNames && below.lines().size() == 1 && !below.line(0).contains("[");
        if (titles > (isLoneRow ? 1 : MOST_TITLES)
                || (isLoneRow && titles > 0 && below.line(0).matches("[-._]++"))) {
            throw source.errorAt(
                    1, 1, "this is text, with too little of a pattern below it; start each line of comment with #");
        }
        if (lines.stream().allMatch(Heading::isComment)) {
            return;
        }
        Alphabet alphabet = below.alphabet();
        int length = below.fullLength();
        int columns = Fields.split(below.line(0)).size();
        for (int i = 0; i < places.size(); i++) {
            String line = lines.get(i).strip();
            if (RULER.matcher(line).matches()
                    ? !hasSizeOrNames && alphabet.has(line.substring(0, 1)) && !standsOut(line, length)
                    : !isComment(line) && !Fields.isEmpty(line) && looksLikeRow(line, alphabet, columns)) {
                String fault = " looks like a row, but does not fit the cells below it; start a comment with !";
                throw source.errorAt(places.get(i), Quoting.quote(line) + fault);
            }
        }
    }

    private static boolean looksLikeRow(String line, Alphabet alphabet, int columns) {
        List<String> values = Fields.split(line);
        long cells = values.stream()
                .filter(value -> alphabet.has(Alphabet.symbolOf(value)) || value.matches("-?\\d++"))
                .count();
        boolean isMostlyCells = values.size() > 2 && 2 * cells > values.size();
        // A header such as ",a,b" means that the first column holds row numbers, as spreadsheets and pandas write.
        boolean hasRowNumbers = values.size() == columns && values.lastIndexOf("") == 0;
        boolean isLabel = line.matches("\\p{L}\\p{L}?+ ?\\d++") && !alphabet.has(line.substring(0, 1));
        return ERROR_VALUE.matcher(line).lookingAt()
                || (isMostlyCells && (values.size() >= columns || !line.contains(" ")))
                || hasRowNumbers
                || !(isProse(line) || isLabel);
    }
}
