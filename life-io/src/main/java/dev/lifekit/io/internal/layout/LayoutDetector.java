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
    private static final Pattern PBM = Pattern.compile("P1(?:\\s*+#|\\s++\\d|\\s*+$)");
    private static final Pattern ARRAY =
            Pattern.compile("(?i)\\[\\s*+(?:[\\[\\]]|$|[\"']?+(?:[-.\\d]++|true|false|\\S)[\"']?+[\\s,\\]])");
    private static final Pattern TUPLE = Pattern.compile("\\[?\\s*+\\(\\s*+[+-]?\\d");
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d++(?:[.,]0*+)?");
    private static final Pattern PAIR = Pattern.compile("([+-]?\\d++)(\\s*+[,;xX×*]\\s*+|\\s++)([+-]?\\d++)");
    private static final Pattern SIDE = Pattern.compile("[1-9]\\d{0,8}");

    /** Gives the number of states of the file's rule. It is asked only after the comments above the cells are read. */
    public interface StateCount {
        int get() throws IOException;
    }

    private interface Reader {
        LayoutReading read() throws IOException;
    }

    private record Decision(BooleanSupplier applies, Reader reader) {}

    private final Source source;
    private final Heading heading;
    private final Sample sample;
    private final Sample below;
    private final String line;
    private final StateCount stateCount;
    private final List<String> warnings = new ArrayList<>();

    /** The text between the two numbers of the first line, or the empty string if it is not two numbers. */
    private final String joiner;

    /** Creates a detector for the lines that {@code sample} previews. */
    public LayoutDetector(Source source, Heading heading, Sample sample, StateCount stateCount) {
        this.source = source;
        this.heading = heading;
        this.sample = sample;
        this.stateCount = stateCount;
        below = sample.from(1);
        line = sample.line(0);
        Matcher pair = PAIR.matcher(line);
        joiner = pair.matches() ? pair.group(2) : "";
    }

    /** A quick test that rules out most titles and comments, so that no {@link Sample} need be made for them. */
    public static boolean mightStartAt(String line) {
        return "[(+-\"0123456789".indexOf(line.charAt(0)) >= 0
                || line.length() > Sample.ENOUGH_OF_A_LINE // a long line may have been cut inside a symbol
                || line.startsWith("P1")
                || ColumnNames.parse(line) != null
                || Sample.alphabetOf(List.of(line)) != null;
    }

    /** The table of decisions. The first that applies is taken, and if none does, the line is a title or a comment. */
    private List<Decision> decisions() {
        boolean hasComma = joiner.contains(",") || joiner.contains(";");
        return List.of(
                new Decision(
                        () -> PBM.matcher(line + "\n" + below.line(0)).lookingAt(),
                        () -> PbmReader.read(source, heading)),
                new Decision(this::namesColumns, this::readNamedList),
                new Decision(() -> startsWithTuple(sample), () -> readList(ColumnNames.NONE, sample)),
                // Two numbers may be an offset header, a row of two cells, the size of a grid, or a cell of a list.
                new Decision(() -> hasComma && below.line(0).matches("|[.*].*"), () -> readSizedGrid(joiner, below)),
                new Decision(() -> areTwoBits(sample), this::readTwoColumnsOfBits),
                new Decision(this::isSizeOfTwoColumns, this::readSizedTwoColumns),
                new Decision(
                        () -> !joiner.isEmpty() && !isCell(below.line(0)) && startsGrid(below) && isSizeOrOffset(),
                        () -> readSizedGrid(joiner, below)),
                new Decision(() -> isCell(line) && !isShortFirstRow(), () -> readList(ColumnNames.NONE, sample)),
                new Decision(() -> hasSidesAbove(2), () -> readSizedGrid("\n", sample.from(2))),
                new Decision(() -> hasSidesAbove(1), () -> readSizedGrid("", below)),
                new Decision(() -> startsGrid(sample), () -> readGrid(null, sample)));
    }

    /** Reads the rest of the file if a grid or a list starts here. Otherwise it consumes nothing and returns null. */
    public @Nullable LayoutReading read() throws IOException {
        for (Decision decision : decisions()) {
            if (decision.applies().getAsBoolean()) {
                return decision.reader().read();
            }
        }
        return null;
    }

    /** Reads the rest of the file as the rows of a grid, without first testing whether it looks like one. */
    public LayoutReading readRows() throws IOException {
        return readGrid(null, sample);
    }

    private boolean namesColumns() {
        ColumnNames names = ColumnNames.parse(line);
        String first = below.rows().isEmpty() ? "" : below.rows().get(0);
        if (names == null || first.isEmpty() || names.names().size() == 2) {
            return names != null
                    && (first.isEmpty()
                            ? !Heading.isComment(line) || names.names().size() == 2
                            : first.matches("[-+(\\[\",;]*+\\d.*|[,;]++|#.*"));
        }
        // A sentence may have the words x and y in it, so the first cell must have a value for each name.
        List<String> values = Fields.split(first, Fields.delimiterOf(first));
        return values.size() > Math.max(names.x(), names.y())
                && (values.size() == names.names().size()
                        || Fields.delimiterOf(line) != Fields.BLANKS && !line.contains(", "))
                && NUMBER.matcher(values.get(names.x())).matches();
    }

    private static boolean startsWithTuple(Sample lines) {
        return TUPLE.matcher(lines.line(0) + lines.line(1)).lookingAt();
    }

    /** Returns the values of a line, without a comment or empty fields at its end. */
    private static List<String> valuesOf(String line) {
        String bare = line.replaceFirst("(?<=\\d)\\s*+#.*|[,;]++$", "");
        return Fields.split(bare, Fields.delimiterOf(bare));
    }

    private static boolean isCell(String line) {
        List<String> values = valuesOf(line);
        return values.size() == 2 && values.stream().allMatch(NUMBER.asMatchPredicate());
    }

    private static boolean areBits(String line) {
        return valuesOf(line).stream()
                .allMatch(value -> Alphabet.symbolOf(value).matches("[01]"));
    }

    private static boolean areTwoBits(Sample lines) {
        return !lines.rows().isEmpty()
                && isCell(lines.line(0))
                && lines.rows().stream().allMatch(row -> isCell(row) && areBits(row));
    }

    /** Whether the first line is a row of 0 and 1 that has two cells only because it stops at its last live one. */
    private boolean isShortFirstRow() {
        return sample.rows().stream().allMatch(LayoutDetector::areBits);
    }

    private boolean isSizeOrOffset() {
        return !areBits(line)
                || !isShortFirstRow()
                || below.lines().equals(List.of("0"))
                || below.lines().equals(List.of("1"));
    }

    private boolean isSizeOfTwoColumns() {
        List<String> numbers = valuesOf(line);
        String rows = String.valueOf(below.rows().size());
        return !joiner.isEmpty()
                && areTwoBits(below)
                && (!sample.isWhole() || numbers.equals(List.of("2", rows)) || numbers.equals(List.of(rows, "2")));
    }

    /** Whether the first {@code count} lines each give a side of the grid below. A line such as 10 may be a row instead. */
    private boolean hasSidesAbove(int count) {
        Sample rows = sample.from(count);
        List<String> sides =
                sample.lines().subList(0, Math.min(count, sample.lines().size()));
        if (!sides.stream().allMatch(SIDE.asMatchPredicate()) || !startsGrid(rows)) {
            return false;
        }
        String width = String.valueOf(rows.line(0).length());
        String last = sides.get(count - 1);
        return !(last + rows.line(0)).matches("[01]++")
                || (sides.contains(width) && last.length() != rows.line(0).length());
    }

    private boolean startsGrid(Sample rows) {
        return ARRAY.matcher(rows.line(0)).lookingAt() || (rows.startsWithRow() && !isDecoration(rows));
    }

    /** Whether a line that could be a row, such as {@code ####} or {@code ----}, belongs to the text around it instead. */
    private boolean isDecoration(Sample rows) {
        String first = rows.line(0);
        Sample rest = rows.from(1);
        Alphabet others = rest.alphabet();
        List<String> symbols = Sample.symbolsOf(first);
        if (symbols.isEmpty()) {
            // A line of only commas is a row only in a grid whose dead cells are empty fields.
            return Sample.alphabetOf(rest.rows()) == null || others.hasDead() || isCell(rest.line(0));
        }
        boolean isRuler = Heading.RULER.matcher(first).matches();
        if (rest.lines().isEmpty() || (!isRuler && !first.startsWith("#"))) {
            return false;
        }
        boolean recurs = others.has(symbols.get(0));
        List<Integer> lengths =
                rest.rows().stream().map(String::length).distinct().toList();
        boolean standsOut = !recurs || (lengths.size() == 1 && !lengths.contains(first.length()));
        boolean goesWithText = first.startsWith("#")
                ? heading.last().startsWith("#")
                : heading.last().length() == first.length();
        return !symbols.stream().allMatch(others::add)
                || (!others.isClear() && !recurs)
                || (isRuler && !rest.startsWithRow() && !rest.line(0).startsWith("!"))
                || (first.startsWith("#") && Sample.alphabetOf(rows.rows()) == null)
                || (standsOut && goesWithText && !heading.isPlaintext());
    }

    private LayoutReading readNamedList() throws IOException {
        ColumnNames names = ColumnNames.parse(source.text());
        heading.endHeader();
        return readList(names == null ? ColumnNames.NONE : names, below);
    }

    private LayoutReading readList(ColumnNames names, Sample cells) throws IOException {
        boolean isNamed = !names.line().isEmpty();
        boolean inBrackets = startsWithTuple(cells);
        heading.check(cells, isNamed);
        if (!isNamed && !inBrackets) {
            requireNoOtherNames();
            warnIfFirstCellCouldBeSize();
        }
        String example = cells.rows().isEmpty() || names.names().size() > 2
                ? line
                : cells.rows().get(0);
        char delimiter = example.contains("\t") && isNamed ? '\t' : Fields.delimiterOf(example);
        return new ListReader(source, heading, names, inBrackets, stateCount.get()).read(delimiter, warnings);
    }

    /** Refuses two columns of numbers whose names are not those of coordinates. They are a table of something else. */
    private void requireNoOtherNames() throws IOException {
        if (ColumnNames.isAnyTwo(heading.last()) && line.matches(".*[,;\t].*")) {
            throw heading.errorInLast(" names columns other than x,y or row,column, so this is not a list of cells");
        }
    }

    private void warnIfFirstCellCouldBeSize() {
        List<String> first = valuesOf(line);
        List<List<String>> cells =
                below.rows().stream().map(LayoutDetector::valuesOf).toList();
        if (!cells.isEmpty()
                && cells.stream()
                        .allMatch(cell -> cell.size() == 2
                                && isBelow(cell.get(0), first.get(0))
                                && isBelow(cell.get(1), first.get(1)))) {
            warnings.add("Read " + String.join(",", first) + " as a cell. If it is the size of the board, remove it");
        }
    }

    private static boolean isBelow(String number, String side) {
        return number.matches("\\d{1,9}")
                && SIDE.matcher(side).matches()
                && Long.parseLong(number) < Long.parseLong(side);
    }

    /** Reads two columns of 0 and 1. A list names no cell twice, so a line that repeats shows that they are a grid. */
    private LayoutReading readTwoColumnsOfBits() throws IOException {
        if (hasRepeats(sample)) {
            return readGrid(null, sample);
        }
        if (sample.rows().size() <= 2) {
            throw source.error("these lines could be a grid or a list of cells; put the grid's size or x,y above them");
        }
        warnings.add("Read the lines as a list of cells. If they are the rows of a grid, put its size above them");
        return readList(ColumnNames.NONE, sample);
    }

    private LayoutReading readSizedTwoColumns() throws IOException {
        if (!hasRepeats(below)) {
            warnings.add("Read " + line + " as the size of a grid. If it is a cell of a list, put x,y above it");
        }
        return readSizedGrid(joiner, below);
    }

    private static boolean hasRepeats(Sample lines) {
        return lines.rows().stream().distinct().count() < lines.rows().size();
    }

    private LayoutReading readSizedGrid(String between, Sample rows) throws IOException {
        if (rows.lines().isEmpty()) {
            requireNoOtherNames();
        }
        StatedSize size = StatedSize.read(source, between);
        heading.endHeader();
        return readGrid(size, rows);
    }

    private LayoutReading readGrid(@Nullable StatedSize size, Sample rows) throws IOException {
        // Any text may stand above an offset header, since the header shows where the rows start.
        if (size == null || !size.couldBeOffset() || !rows.line(0).matches("[.* ]*+")) {
            heading.check(rows, size != null);
        }
        return new GridReader(source, heading, rows, size, stateCount.get(), warnings).read();
    }
}
