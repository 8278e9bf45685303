package dev.lifekit.io.internal.layout;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Tells whether a grid or a list of cells starts at a line, and if so calls the reader for it. */
public final class LayoutDetector {
    private static final String WHOLE = "\"?[+-]?\\d++(?:\\.0*+)?\"?";
    private static final Pattern PBM = Pattern.compile("P1(?:\\s*+#|\\s++\\d|\\s*+$)");
    private static final Pattern BRACKETS = Pattern.compile(
            "\\[\\s*+(?:[\\[\\]]|$|[\"']?+(?:[-.\\d]++|true|false|\\S)[\"']?+[\\s,\\]]).*", CASE_INSENSITIVE);
    private static final Pattern PAIR = Pattern.compile("([+-]?\\d++)(\\s*+[,;]\\s*+|\\s++)([+-]?\\d++)");
    private static final Pattern CELL =
            Pattern.compile("\\[?\\(\\s*+[+-]?\\d.*|" + WHOLE + "[\\s,;]++" + WHOLE + "[\\s,;]*+(#.*)?");
    private static final Pattern TWO_BITS = Pattern.compile("\"?[01]\"?[\\s,;]++\"?[01]\"?[\\s,;]*+");
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,8})(\\s*+[xX×*]\\s*+)([1-9]\\d{0,8})");
    private static final Pattern SIDE = Pattern.compile("[1-9]\\d{0,8}");

    private final Source source;
    private final Heading heading;
    private final List<String> warnings = new ArrayList<>();

    public LayoutDetector(Source source, Heading heading) {
        this.source = source;
        this.heading = heading;
    }

    /**
     * A quick test of whether a grid or a list might start at this line. If it is true, {@link #read} makes the slower,
     * exact test.
     */
    public static boolean mightStartAt(String line) {
        return "[(+-\"0123456789".indexOf(line.charAt(0)) >= 0
                || line.length() > Sample.ENOUGH_OF_A_LINE // a long line may have been cut inside a symbol
                || line.startsWith("P1")
                || ColumnNames.parse(line) != null
                || Sample.alphabetOf(List.of(line)) != null;
    }

    /**
     * Reads the rest of the file if a grid or a list starts at this line, and otherwise consumes nothing and returns null.
     */
    public @Nullable LayoutReading read(Sample sample) throws IOException {
        String line = sample.line(0);
        if (PBM.matcher(line + "\n" + sample.line(1)).lookingAt()) {
            return PbmReader.read(source, heading);
        }
        ColumnNames names = ColumnNames.parse(line);
        if (names != null && startsWithNumberOrNothing(sample.from(1))) {
            source.text();
            return readList(names, sample.from(1));
        }
        if (isCell(line)) {
            return readFromTwoNumbers(sample);
        }
        Matcher size = SIZE.matcher(line);
        if (size.matches() && startsGrid(sample.from(1))) {
            return readGrid(takeSize(size.group(2)), sample.from(1));
        }
        int sides = sidesAbove(sample);
        if (sides > 0) {
            return readGrid(takeSize(sides == 1 ? "" : "\n"), sample.from(sides));
        }
        return startsGrid(sample) && !isDecoration(sample) ? readGrid(null, sample) : null;
    }

    /** Reads the rest of the file as the rows of a grid, without first testing whether it looks like a grid. */
    public LayoutReading readRows(Sample sample) throws IOException {
        return readRows(null, sample);
    }

    private LayoutReading readRows(@Nullable StatedSize size, Sample rows) throws IOException {
        return new GridReader(source, heading, size, warnings).read(rows);
    }

    private static boolean isCell(String line) {
        return CELL.matcher(line).matches();
    }

    private static boolean startsWithNumberOrNothing(Sample sample) {
        return sample.lines().stream()
                .filter(line -> !line.startsWith("#"))
                .limit(1)
                .allMatch(line -> line.matches("[-+(\\[\"]*+\\d.*"));
    }

    private static boolean startsGrid(Sample sample) {
        return BRACKETS.matcher(sample.line(0)).matches() || sample.startsWithRow();
    }

    /**
     * Reads a file that starts with two numbers. They may be a cell of a list, a row of two cells, the size of a grid
     * or the position of the rows below (an offset header). The lines below them decide which.
     */
    private LayoutReading readFromTwoNumbers(Sample sample) throws IOException {
        Matcher pair = PAIR.matcher(sample.line(0));
        List<String> rest = sample.from(1).lines();
        boolean hasComma = pair.matches() && !pair.group(2).isBlank();
        if (hasComma && rest.isEmpty()) {
            Titles.requireNoColumnNames(heading, sample, source);
            return readRows(takeSize(pair.group(2)), sample.from(1));
        }
        if (areTwoBits(sample.lines())) {
            return readTwoColumnsOfBits(sample);
        }
        if (pair.matches() && !rest.isEmpty()) {
            if (areTwoBits(rest) && isSizeOfTwoColumns(pair, sample)) {
                if (!hasRepeats(rest)) {
                    warnings.add("Read " + pair.group()
                            + " as the size of a grid. If it is a cell of a list, put x,y above it");
                }
                return readGrid(takeSize(pair.group(2)), sample.from(1));
            }
            if (hasComma && rest.get(0).matches("[.*].*")) {
                return readRows(takeSize(pair.group(2)), sample.from(1));
            }
            if (!isCell(rest.get(0)) && startsGrid(sample.from(1)) && !isDecoration(sample.from(1))) {
                return readGrid(takeSize(pair.group(2)), sample.from(1));
            }
        }
        Titles.requireNoColumnNames(heading, sample, source);
        return readList(ColumnNames.NONE, sample);
    }

    private static boolean areTwoBits(List<String> lines) {
        return lines.stream().allMatch(TWO_BITS.asMatchPredicate());
    }

    private static boolean hasRepeats(List<String> lines) {
        return lines.stream().distinct().count() < lines.size();
    }

    private static boolean isSizeOfTwoColumns(Matcher pair, Sample sample) {
        List<String> numbers = List.of(pair.group(1), pair.group(3));
        String rows = String.valueOf(sample.lines().size() - 1);
        return !sample.isWhole() || numbers.equals(List.of("2", rows)) || numbers.equals(List.of(rows, "2"));
    }

    /**
     * Reads a file that has two columns of 0 and 1, which could be a narrow grid or a list of (x, y) cells. It is taken
     * as a list only if it has three or four lines and no line repeats, since a list names no cell twice.
     */
    private LayoutReading readTwoColumnsOfBits(Sample sample) throws IOException {
        if (hasRepeats(sample.lines())) {
            return readGrid(null, sample);
        }
        if (sample.lines().size() > 2) {
            warnings.add("Read the lines as a list of cells. If they are the rows of a grid, put its size above them");
            return readList(ColumnNames.NONE, sample);
        }
        warnings.add("Read the lines as the rows of a grid. If they are a list of cells, put x,y above them");
        return readGrid(null, sample);
    }

    /**
     * Returns how many of the first lines (0, 1 or 2) each hold one number that is a side length of the grid below. A
     * line such as 10 does not count if it looks like a row of cells.
     */
    private static int sidesAbove(Sample sample) {
        for (int sides = 2; sides > 0; sides--) {
            String last = sample.line(sides - 1);
            String below = sample.line(sides);
            boolean isRow = last.length() == below.length() && (last + below).matches("[01]++");
            if (SIDE.matcher(sample.line(0)).matches()
                    && SIDE.matcher(last).matches()
                    && !isRow
                    && startsGrid(sample.from(sides))) {
                return sides;
            }
        }
        return 0;
    }

    /**
     * Reads the size above a grid, and the end of its line. The size is one number, or two with {@code joiner} between
     * them.
     */
    private StatedSize takeSize(String joiner) throws IOException {
        Place place = source.place();
        long first = source.number("a size");
        long second = first;
        if (!joiner.isEmpty()) {
            source.skipBlankLines();
            if (!joiner.isBlank()) {
                source.takeCharacter();
            }
            second = source.number("a size");
        }
        source.endLine();
        return new StatedSize(first, second, joiner, place);
    }

    /**
     * Whether the sample's first line is a comment or an underline, such as {@code ####} or {@code ----}, rather than a
     * row of cells. That is judged by comparing it with the lines below.
     */
    private boolean isDecoration(Sample sample) {
        String line = sample.line(0);
        boolean isHashLine = line.startsWith("#");
        Set<String> symbols = Sample.symbolsOf(line);
        if (symbols.isEmpty()) {
            // A line of only commas is a row of cells only in a grid whose dead cells are empty fields.
            Alphabet below = Sample.alphabetOf(sample.lines());
            return below == null || below.size() > 1;
        }
        if (!isHashLine && symbols.size() != 1) {
            return false;
        }
        boolean goesWithRest = Sample.alphabetOf(sample.lines()) != null;
        String symbol = symbols.iterator().next();
        boolean recurs = sample.from(1).lines().stream().anyMatch(below -> below.contains(symbol));
        if (isHashLine) {
            Set<Integer> lengths =
                    sample.from(1).lines().stream().map(String::length).collect(Collectors.toSet());
            boolean standsOut = !recurs || (lengths.size() == 1 && !lengths.contains(line.length()));
            return !goesWithRest || (standsOut && heading.last().startsWith("#"));
        }
        return !goesWithRest && !recurs && line.matches("([-_*~+])\\1{2,}+");
    }

    private LayoutReading readGrid(@Nullable StatedSize size, Sample rows) throws IOException {
        Titles.requireFew(heading, rows, size != null, source);
        Titles.requireNoMistypedRow(heading, rows, source);
        return readRows(size, rows);
    }

    private LayoutReading readList(ColumnNames names, Sample cells) throws IOException {
        Titles.requireFew(heading, cells, !names.line().isEmpty(), source);
        return new ListReader(source, heading, names).read(warnings);
    }
}
