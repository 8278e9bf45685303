package dev.lifekit.io.internal.layout;

import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A preview of the next lines of a file, without blank lines and indents. Making one consumes no input.
 *
 * @param isWhole whether the lines reach the end of the file
 */
public record Sample(List<String> lines, boolean isWhole) {
    /** A preview of a file may end in mid-line. That partial line is dropped if it has fewer characters than this. */
    static final int ENOUGH_OF_A_LINE = 1_000;

    public static Sample of(Source source) throws IOException {
        String bytes = source.peekSample();
        boolean whole = bytes.length() < Source.SAMPLE_BYTES;
        String text = Source.decode(bytes);
        if (!whole) {
            int lastLine = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
            int lastValue = " \t,;".chars().map(text::lastIndexOf).max().orElseThrow();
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

    String firstRow() {
        return rows().stream().findFirst().orElse("");
    }

    /** Returns the length of the rows if they are all equally long and have a symbol for dead cells, or else 0. */
    int fullLength() {
        int length = firstRow().length();
        return alphabet().hasDead() && rows().stream().allMatch(row -> row.length() == length) ? length : 0;
    }

    boolean hasRepeats() {
        return rows().stream().distinct().count() < rows().size();
    }

    /**
     * Guesses the delimiter from one line alone. Spaces or tabs count as the delimiter only if each piece of text
     * between them is the symbol of one cell.
     */
    private static char delimiterOf(String row) {
        char delimiter = Fields.delimiterOf(row);
        boolean areWords = !row.matches("[\\d.]*[^0]|\\d++") && new Alphabet().addAll(row, Fields.BLANKS);
        return delimiter != Fields.BLANKS || areWords ? delimiter : Fields.PACKED;
    }

    /** Returns the symbols of some lines, or null if the lines cannot be the rows of one grid. */
    static @Nullable Alphabet alphabetOf(List<String> rows) {
        Alphabet alphabet = new Alphabet();
        return rows.stream().allMatch(row -> alphabet.addAll(row, delimiterOf(row))) ? alphabet : null;
    }

    /**
     * Returns the symbols that the rows use. It stops at the first symbol that cannot be in one grid with the earlier
     * symbols, such as a letter among numbers.
     */
    Alphabet alphabet() {
        Alphabet alphabet = new Alphabet();
        for (String row : rows()) {
            if (!alphabet.addAll(row, delimiterOf(row))) {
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
     * Whether the first line is a row of cells. If that line alone leaves doubt, the second line decides: the two must
     * be able to form one grid, and must be equally long or clearly show which symbol is dead.
     */
    boolean startsWithRow() {
        Alphabet both = line(0).matches("[#\\d].*|[A-Z]") || line(1).isEmpty() ? null : alphabetOf(lines.subList(0, 2));
        boolean isAsLong = line(0).length() > 1 && line(0).length() == line(1).length();
        return isRow(line(0)) || (both != null && (isAsLong || (both.isClear() && both.hasDead())));
    }

    /** Returns the delimiter between the cells of a row, in the form that {@link Fields} takes. */
    char delimiter() {
        boolean inBrackets = line(0).startsWith("[");
        char delimiter = Fields.delimiterOf(
                inBrackets ? String.join("", lines).split("]", 2)[0].replace('\t', ' ') : line(0));
        if (inBrackets || delimiter != Fields.BLANKS) {
            return delimiter;
        }
        Alphabet alphabet = alphabet();
        if (!alphabet.hasDead() && rows().stream().anyMatch(row -> row.contains("\t"))) {
            return '\t';
        }
        // Use only the rows above the first invalid row, so that a typing mistake cannot change the delimiter.
        List<String> rows = rows().stream()
                .takeWhile(row -> alphabetOf(List.of(line(0), row)) != null)
                .toList();
        if (!rows.stream().allMatch(row -> delimiterOf(row) == Fields.BLANKS || row.length() == 1)) {
            return Fields.PACKED;
        }
        // Spaces are separators, as in ". O .", only if they are evenly placed and are not needed as dead cells. If the
        // sample is just the start of the file and has no live symbol yet, assume that they are not needed.
        boolean isRectangle =
                rows.stream().map(row -> Fields.split(row).size()).distinct().count() == 1;
        boolean isSpaced = rows.stream().anyMatch(row -> Fields.split(row).size() > 1 || row.length() > 2);
        boolean isEven = isRectangle || rows.stream().noneMatch(row -> row.contains("  "));
        boolean needsNoBlank = alphabet.count(0) > 0
                || (isRectangle && alphabet.size() == 2 && (alphabet.hasDead() || !alphabet.isClear()))
                || (!isWhole && alphabet.count(1) == 0);
        return isSpaced && (alphabet.isOfValues() || (isEven && needsNoBlank)) ? Fields.BLANKS : Fields.PACKED;
    }
}
