package dev.lifekit.io.internal.layout;

import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A preview of the next lines of a file, without blank lines and indents. Making one consumes no input.
 *
 * @param isWhole whether the lines reach the end of the file
 */
public record Sample(List<String> lines, boolean isWhole) {
    /** A line that the end of the sample cuts off is kept only if the sample has this many of its characters. */
    static final int ENOUGH_OF_A_LINE = 1_000;

    private static final Pattern GAP = Pattern.compile("\\s++");

    public static Sample of(Source source) throws IOException {
        String bytes = source.peekSample();
        boolean whole = bytes.length() < Source.SAMPLE_BYTES;
        String text = Source.decode(bytes);
        if (!whole) {
            int lastLine = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
            int lastValue = Math.max(text.lastIndexOf(' '), Math.max(text.lastIndexOf(','), text.lastIndexOf(';')));
            int end = lastValue > lastLine ? lastValue : text.offsetByCodePoints(text.length(), -1);
            text = text.substring(0, lastLine > 0 && end - lastLine < ENOUGH_OF_A_LINE ? lastLine : end);
        }
        return new Sample(
                text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList(), whole);
    }

    /** Returns the line at an index from 0, or the empty string past the last line. */
    public String line(int index) {
        return index < lines.size() ? lines.get(index) : "";
    }

    Sample from(int index) {
        return new Sample(lines.subList(Math.min(index, lines.size()), lines.size()), isWhole);
    }

    /** Returns the lines that are not comments. */
    List<String> rows() {
        return lines.stream().filter(line -> !Heading.isComment(line)).toList();
    }

    /** Returns the distinct symbols of a row. They are its values if each is a symbol, and otherwise its characters. */
    static List<String> symbolsOf(String row) {
        char delimiter = Fields.delimiterOf(row);
        List<String> values = distinctFields(row, delimiter);
        boolean areSymbols = values.stream().allMatch(value -> Alphabet.stateOf(value) != Alphabet.NO_CELL);
        boolean isOneNumber = delimiter == Fields.BLANKS && values.equals(List.of(row)) && !row.matches("[01]\\.0++");
        return delimiter != Fields.BLANKS || (areSymbols && (!isOneNumber || Character.isLetter(row.charAt(0))))
                ? values
                : distinctFields(row, Fields.PACKED);
    }

    private static List<String> distinctFields(String row, char delimiter) {
        return Fields.split(row, delimiter).stream()
                .filter(field -> !field.isBlank())
                .distinct()
                .toList();
    }

    /** Returns the symbols of some lines, or null if the lines cannot be the rows of one grid. */
    static @Nullable Alphabet alphabetOf(List<String> rows) {
        Alphabet alphabet = new Alphabet();
        return rows.stream().allMatch(row -> symbolsOf(row).stream().allMatch(alphabet::add)) ? alphabet : null;
    }

    /** Returns the symbols of the rows, as far as the first row that does not go with those above it. */
    Alphabet alphabet() {
        Alphabet alphabet = new Alphabet();
        for (String row : rows()) {
            if (!symbolsOf(row).stream().allMatch(alphabet::add)) {
                break;
            }
        }
        return alphabet;
    }

    static boolean isRow(String line) {
        Alphabet alphabet = alphabetOf(List.of(line));
        return !line.isEmpty() && alphabet != null && alphabet.isClear() && !line.matches("[01]*+[2-9]\\d*+");
    }

    /**
     * Whether the first line is a row of a grid. A line of unusual symbols counts too if the line below has the same
     * symbols, or the same length and no third symbol.
     */
    boolean startsWithRow() {
        Alphabet both = line(1).isEmpty() ? null : alphabetOf(lines.subList(0, 2));
        return isRow(line(0))
                || (both != null
                        && !line(0).startsWith("#")
                        && !Source.isDigit(line(0).charAt(0))
                        && ((line(0).length() > 1 && line(0).length() == line(1).length())
                                || (both.isClear() && both.hasDead() && !line(0).matches("[A-Z]"))));
    }

    /** Returns what separates the cells of the rows, as {@link Fields} takes it. */
    char delimiter() {
        Alphabet alphabet = alphabet();
        if (Fields.delimiterOf(line(0)) != Fields.BLANKS) {
            return Fields.delimiterOf(line(0));
        }
        if (!alphabet.hasDead() && rows().stream().anyMatch(row -> row.contains("\t"))) {
            return '\t';
        }
        Set<String> gaps = new HashSet<>();
        Set<Integer> lengths = new HashSet<>();
        boolean hasWords = false;
        for (String row : rows()) {
            List<String> words = Fields.split(row, Fields.BLANKS);
            if (!words.stream().allMatch(word -> alphabet.has(Alphabet.symbolOf(word)))) {
                // A faulty row further down must not change how the rows above it are read.
                if (lengths.isEmpty() || isRow(row)) {
                    return Fields.PACKED;
                }
                break;
            }
            GAP.matcher(row).results().forEach(gap -> gaps.add(gap.group()));
            lengths.add(words.size());
            hasWords |= words.get(0).length() > 2;
        }
        // Spaces separate the cells only if they are not needed as dead cells. If the sample of a long file has no live
        // symbol, assume that the grid starts with empty rows.
        boolean needsNoBlank = (alphabet.hasDead() && (lengths.size() == 1 || !alphabet.isHollowAndLive()))
                || alphabet.isOfValues()
                || (lengths.size() == 1 && alphabet.size() == 2 && !alphabet.isClear())
                || (!isWhole && alphabet.of(1).isEmpty());
        boolean isEven = gaps.size() == 1 || lengths.size() == 1 || alphabet.isOfValues();
        return hasWords || (needsNoBlank && !gaps.isEmpty() && isEven) ? Fields.BLANKS : Fields.PACKED;
    }
}
