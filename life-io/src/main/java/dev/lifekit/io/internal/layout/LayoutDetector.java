package dev.lifekit.io.internal.layout;

import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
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

    /** A step that reads from the file. */
    public interface Step<T> {
        T run() throws IOException;
    }

    private record Decision(BooleanSupplier applies, Step<LayoutReading> reader) {}

    private final Source source;
    private final Heading heading;
    private final Sample sample;
    private final Sample below;
    private final String line;
    private final Step<Integer> stateCount;
    private final List<String> warnings = new ArrayList<>();

    /** Creates a detector for the lines that {@code sample} previews. {@code stateCount} is that of the file's rule. */
    public LayoutDetector(Source source, Heading heading, Sample sample, Step<Integer> stateCount) {
        this.source = source;
        this.heading = heading;
        this.sample = sample;
        this.stateCount = stateCount;
        below = sample.from(1);
        line = sample.line(0);
    }

    /** A quick test that rules out most titles and comments, so that no {@link Sample} need be made for them. */
    public static boolean mightStartAt(String line) {
        return "[(+-\"0123456789".indexOf(line.charAt(0)) >= 0
                || line.length() > Sample.ENOUGH_OF_A_LINE // such a line may be cut off in the middle of a symbol
                || ColumnNames.parse(line) != null
                || Sample.alphabetOf(List.of(line)) != null;
    }

    /** Reads the rest of the file as a grid or a list. Returns null, and consumes nothing, if neither starts here. */
    public @Nullable LayoutReading read() throws IOException {
        Matcher pair = PAIR.matcher(line);
        String joiner = pair.matches() ? pair.group(1) : "";
        boolean isPair = !joiner.isEmpty();
        boolean hasComma = joiner.contains(",") || joiner.contains(";");
        List<Decision> table = List.of(
                new Decision(this::namesColumns, this::readNamedList),
                new Decision(() -> startsWithTuple(sample), this::readList),
                // Two numbers may be an offset header, a row of two cells, the size of a grid, or a cell of a list.
                new Decision(() -> hasComma && below.line(0).matches("|[.*].*"), () -> readSized(joiner, below)),
                new Decision(() -> areTwoBits(sample), this::readTwoColumnsOfBits),
                new Decision(() -> isCell(line) && areBits(sample), this::readRows),
                new Decision(() -> isPair && isSizeOfTwoColumns(), () -> readSized(joiner, below)),
                new Decision(
                        () -> isPair && !isCell(below.line(0)) && startsGrid(below), () -> readSized(joiner, below)),
                new Decision(() -> isCell(line), this::readList),
                new Decision(() -> hasSidesAbove(2), () -> readSized("\n", sample.from(2))),
                new Decision(() -> hasSidesAbove(1), () -> readSized("", below)),
                new Decision(() -> startsGrid(sample), this::readRows));
        for (Decision decision : table) {
            if (decision.applies().getAsBoolean()) {
                return decision.reader().run();
            }
        }
        return null;
    }

    /** Whether the line names the columns of a list. A sentence may mention x and y too, so numbers must follow it. */
    private boolean namesColumns() {
        ColumnNames names = ColumnNames.parse(line);
        List<String> values = valuesOf(below.firstRow());
        boolean isSentence = names != null && names.count() > 2 && line.contains(" ") && names.count() != values.size();
        return names != null
                && !isSentence
                && (!line.contains(" ") || below.firstRow().matches("[,;]*+|.*\\d.*"));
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

    /** Whether the first {@code count} lines each hold a side of the grid below. Note that "10" may also be a row. */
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

    private LayoutReading readNamedList() throws IOException {
        source.skipLine();
        heading.endHeader();
        return readList(ColumnNames.parse(line), below);
    }

    private LayoutReading readList() throws IOException {
        heading.refuseOtherColumnNames(line);
        return readList(null, sample);
    }

    private LayoutReading readList(@Nullable ColumnNames names, Sample cells) throws IOException {
        heading.check(cells, names != null);
        Rows rows = new Rows(source, heading, startsWithTuple(cells));
        ColumnNames columns = names == null ? ColumnNames.NONE : names;
        char delimiter = Fields.delimiterOf(columns.count() > 2 || cells.rows().isEmpty() ? line : cells.firstRow());
        return new ListReader(source, rows, columns, stateCount.run()).read(delimiter, warnings);
    }

    /** Reads two columns of 0 and 1. A list names no cell twice, so a line that repeats shows that they are a grid. */
    private LayoutReading readTwoColumnsOfBits() throws IOException {
        if (sample.hasRepeats()) {
            return readRows();
        }
        if (sample.rows().size() <= 2) {
            throw source.error("these lines could be a grid or a list of cells; put the grid's size or x,y above them");
        }
        warnings.add("Read the lines as a list of cells. If they are the rows of a grid, put its size above them");
        return readList();
    }

    /** Reads the rest of the file as the rows of a grid, without first testing whether it looks like one. */
    public LayoutReading readRows() throws IOException {
        heading.check(sample, false);
        return new GridReader(source, heading, sample, null, stateCount.run(), warnings).read();
    }

    private LayoutReading readSized(String joiner, Sample rows) throws IOException {
        StatedSize size = StatedSize.read(source, joiner);
        heading.endHeader();
        if (rows.lines().isEmpty()) {
            heading.refuseOtherColumnNames(line);
        } else if (areTwoBits(rows) && !rows.hasRepeats() && !joiner.isEmpty()) {
            warnings.add("Read " + size + " as the size of a grid. If it is a cell of a list, put x,y above it");
        }
        // Any text may stand above an offset header, since the header shows where the rows start.
        if (!size.couldBeOffset() || !rows.line(0).matches("[.* ]*+")) {
            heading.check(rows, true);
        }
        return new GridReader(source, heading, rows, size, stateCount.run(), warnings).read();
    }
}
