package dev.lifekit.io.internal.layout;

import dev.lifekit.io.internal.stream.IoTask;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Decides whether a grid or a list of cells starts at a line, and if so calls the reader for it. */
public final class LayoutDetector {
    private static final Pattern ARRAY =
            Pattern.compile("(?i)\\[\\s*+(?:[\\[\\]]|$|[\"']?+(?:[-.\\d]++|true|false|\\S)[\"']?+[\\s,\\]])");
    private static final Pattern TUPLE = Pattern.compile("\\[?\\s*+\\(\\s*+[+-]?\\d");
    private static final Pattern PAIR = Pattern.compile("[+-]?\\d++(\\s*+[,;xX×*]\\s*+|\\s++)[+-]?\\d++");
    private static final Pattern SIDE = Pattern.compile("[1-9]\\d{0,8}");

    private final Source source;
    private final Heading heading;
    private final Sample sample;
    private final Sample below;
    private final String line;
    private final IoTask<Integer> stateCount;

    /**
     * Creates a detector. {@code stateCount} gives the number of states of the file's rule. It may have to load a rule
     * file, so it is called only if cells are found.
     */
    public LayoutDetector(Source source, Heading heading, Sample sample, IoTask<Integer> stateCount) {
        this.source = source;
        this.heading = heading;
        this.sample = sample;
        this.stateCount = stateCount;
        below = sample.from(1);
        line = sample.line(0);
    }

    /**
     * A quick test of whether a grid or a list of cells could start at this line. It is false for most titles and
     * comments, which spares them the slower full test.
     */
    public static boolean mightStartAt(String line) {
        return "[(+-\"0123456789".indexOf(line.charAt(0)) >= 0
                || line.length() > Sample.ENOUGH_OF_A_LINE // accept any long line: it may be cut mid-symbol
                || ColumnNames.parse(line) != null
                || Sample.alphabetOf(List.of(line)) != null;
    }

    /**
     * Reads the rest of the file as a grid of symbols or a list of cell coordinates. Returns null, and consumes
     * nothing, if neither starts here.
     */
    public @Nullable LayoutReading read() throws IOException {
        Matcher pair = PAIR.matcher(line);
        String joiner = pair.matches() ? pair.group(1) : "";
        boolean hasComma = joiner.contains(",") || joiner.contains(";");
        ColumnNames names = ColumnNames.parse(line);
        // A line of two numbers may be a grid's position, a grid's size, a row of two cells, or one cell's x and y.
        if (names != null && !isSentence(names)) {
            source.skipLine();
            heading.endHeader();
            return readList(names, below);
        } else if (startsWithTuple(sample)) {
            return readList();
        } else if (hasComma && below.line(0).matches("|[.*].*")) {
            return readSized(joiner, below);
        } else if (isCell(line) && areBits(sample)) {
            return areTwoBits(sample) && !sample.hasRepeats() ? readListOfBits() : readRows();
        } else if (!joiner.isEmpty() && (isSizeOfTwoColumns() || (!isCell(below.line(0)) && startsGrid(below)))) {
            return readSized(joiner, below);
        } else if (isCell(line)) {
            return readList();
        } else if (hasSidesAbove(2)) {
            return readSized("\n", sample.from(2));
        } else if (hasSidesAbove(1)) {
            return readSized("", below);
        }
        return startsGrid(sample) ? readRows() : null;
    }

    /**
     * Whether a line that seems to hold column names is really a sentence, such as "plot of x and y". Real column names
     * have numbers below them.
     */
    private boolean isSentence(ColumnNames names) {
        String row = below.firstRow();
        boolean fitsRow = names.count() == 2 || names.count() == valuesOf(row).size();
        return line.contains(" ") && !(fitsRow && row.matches("[,;]*+|.*\\d.*"));
    }

    private static boolean startsWithTuple(Sample lines) {
        return TUPLE.matcher(lines.line(0) + lines.line(1)).lookingAt();
    }

    /** Returns the values of a line, without a comment or empty fields at its end. */
    private static List<String> valuesOf(String line) {
        return Fields.split(line.replaceFirst("(?<=\\d)\\s*+#.*|(?<![,;])[,;]++$", ""));
    }

    private static boolean isCell(String line) {
        List<String> values = valuesOf(line);
        return values.size() == 2 && values.stream().allMatch(value -> Fields.wholeNumber(value) != null);
    }

    private static boolean areBits(Sample lines) {
        return lines.rows().stream()
                .flatMap(row -> valuesOf(row).stream())
                .allMatch(value -> List.of("0", "1").contains(Alphabet.symbolOf(value)));
    }

    private static boolean areTwoBits(Sample lines) {
        return isCell(lines.line(0)) && areBits(lines) && lines.rows().stream().allMatch(LayoutDetector::isCell);
    }

    private boolean isSizeOfTwoColumns() {
        String rows = String.valueOf(below.rows().size());
        return areTwoBits(below) && (!sample.isWhole() || line.matches("2\\D++" + rows + "|" + rows + "\\D++2"));
    }

    /**
     * Whether the first {@code count} lines give the size of the grid below them, with one number on each line. A line
     * such as "10" could also be a row of two cells. So above a row of 0s and 1s, it counts as a size only if the row's
     * length matches the size and differs from the line's own length.
     */
    private boolean hasSidesAbove(int count) {
        String last = sample.line(count - 1);
        String row = sample.line(count);
        boolean isWidth = List.of(line, last).contains(String.valueOf(row.length())) && last.length() != row.length();
        return SIDE.matcher(line).matches()
                && SIDE.matcher(last).matches()
                && (isWidth || !(last + row).matches("[01]++"))
                && startsGrid(sample.from(count));
    }

    private boolean startsGrid(Sample rows) {
        return ARRAY.matcher(rows.line(0)).lookingAt()
                || (rows.startsWithRow()
                        && !heading.isDecoration(rows, rows.line(0).equals(line)));
    }

    private LayoutReading readList() throws IOException {
        heading.refuseOtherColumnNames(line);
        return readList(ColumnNames.NONE, sample);
    }

    private LayoutReading readList(ColumnNames names, Sample cells) throws IOException {
        heading.check(cells, !names.line().isEmpty());
        Rows rows = new Rows(source, heading, startsWithTuple(cells));
        char delimiter = Fields.delimiterOf(names.count() > 2 || cells.rows().isEmpty() ? line : cells.firstRow());
        return new ListReader(source, rows, names, stateCount.run()).read(delimiter);
    }

    /**
     * Reads lines of two values, each 0 or 1, as the x and y of live cells. They could also be a grid two cells wide,
     * but the caller has found no repeated line, so a list is more likely.
     */
    private LayoutReading readListOfBits() throws IOException {
        if (sample.rows().size() <= 2) {
            throw source.error("these lines could be a grid or a list of cells; put the grid's size or x,y above them");
        }
        source.warn("Read the lines as a list of cells. If they are the rows of a grid, put its size above them");
        return readList();
    }

    /** Reads the rest of the file as the rows of a grid, without first testing whether it looks like one. */
    public LayoutReading readRows() throws IOException {
        heading.check(sample, false);
        return new GridReader(source, heading, sample, null, stateCount.run()).read();
    }

    private LayoutReading readSized(String joiner, Sample rows) throws IOException {
        StatedSize size = StatedSize.read(source, joiner);
        heading.endHeader();
        if (rows.lines().isEmpty()) {
            heading.refuseOtherColumnNames(line);
        } else if (areTwoBits(rows) && !rows.hasRepeats() && !joiner.isEmpty()) {
            source.warn("Read " + size + " as the size of a grid. If it is a cell of a list, put x,y above it");
        }
        // Check that no line of text above the two numbers is really a row of cells. Skip the check for numbers such as
        // "3, 4" above rows of . and *, because in that file format all the rows come below the numbers.
        if (!size.couldBeOffset() || !rows.line(0).matches("[.* ]*+")) {
            heading.check(rows, true);
        }
        return new GridReader(source, heading, rows, size, stateCount.run()).read();
    }
}
