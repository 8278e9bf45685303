package dev.lifekit.io.internal.layout;

import dev.lifekit.io.internal.layout.Alphabet.Kind;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A preview of the next lines of a file, without blank lines and indents. Making one consumes no input. */
public final class Sample {
    /**
     * A line that is cut off by the end of the sample is kept only if the sample has at least this many of its
     * characters.
     */
    static final int ENOUGH_OF_A_LINE = 1_000;

    private static final Pattern PUNCTUATION = Pattern.compile("[\\s\u00A0\uFE0F,;\"']++");
    private static final Pattern BLANKS = Pattern.compile("\\s++");

    private final List<String> lines;
    private final boolean whole;

    private Sample(List<String> lines, boolean whole) {
        this.lines = lines;
        this.whole = whole;
    }

    public static Sample of(Source source) throws IOException {
        String bytes = source.peekSample();
        boolean whole = bytes.length() < Source.SAMPLE_BYTES;
        String text = Source.decode(bytes);
        if (!whole) {
            int lastLine = Math.max(text.lastIndexOf('\n'), text.lastIndexOf('\r')) + 1;
            int lastValue = Math.max(text.lastIndexOf(' '), Math.max(text.lastIndexOf(','), text.lastIndexOf(';')));
            int end = lastValue > lastLine ? lastValue : text.length() - 1;
            text = text.substring(0, lastLine > 0 && end - lastLine < ENOUGH_OF_A_LINE ? lastLine : end);
        }
        return new Sample(
                text.lines().map(String::strip).filter(line -> !line.isEmpty()).toList(), whole);
    }

    public List<String> lines() {
        return lines;
    }

    /** Returns the line at an index from 0, or the empty string past the last line. */
    public String line(int index) {
        return index < lines.size() ? lines.get(index) : "";
    }

    /** Whether this sample reaches the end of the file. */
    boolean isWhole() {
        return whole;
    }

    Sample from(int index) {
        return new Sample(lines.subList(Math.min(index, lines.size()), lines.size()), whole);
    }

    /**
     * Returns the distinct cell symbols in a line that is taken as a row of a grid. They are its words if every word is
     * a valid symbol, and otherwise its characters.
     */
    static Set<String> symbolsOf(String line) {
        Set<String> words = new LinkedHashSet<>(List.of(PUNCTUATION.split(line)));
        words.remove("");
        if (words.stream().allMatch(word -> Alphabet.kindOf(word) != null)) {
            return words;
        }
        Set<String> characters = new LinkedHashSet<>();
        words.forEach(word -> word.codePoints().distinct().forEach(c -> characters.add(Character.toString(c))));
        return characters;
    }

    /** Returns the symbols of some lines, or null if they cannot be rows of one grid. */
    static @Nullable Alphabet alphabetOf(List<String> rows) {
        Alphabet alphabet = new Alphabet();
        boolean fits = rows.stream()
                .filter(row -> !row.startsWith("!"))
                .allMatch(row -> symbolsOf(row).stream().allMatch(alphabet::add));
        return fits ? alphabet : null;
    }

    static boolean isRow(String line) {
        Alphabet alphabet = alphabetOf(List.of(line));
        return !line.isEmpty() && !line.startsWith("!") && alphabet != null && alphabet.isClear();
    }

    /**
     * Whether the first line is a row of a grid. Two lines of equal length that use only two symbols count as rows,
     * even if it is unclear which symbol means a live cell.
     */
    boolean startsWithRow() {
        return isRow(line(0))
                || (line(0).length() > 1
                        && !line(0).startsWith("#")
                        && line(0).length() == line(1).length()
                        && alphabetOf(lines.subList(0, 2)) != null);
    }

    /** The number of cells in the first line, assuming that spaces separate them. */
    int wordsInFirstLine() {
        return BLANKS.split(line(0)).length;
    }

    /** Whether the cells are separated by commas or spaces. If they are not, a space is a dead cell. */
    boolean isSeparated() {
        if (line(0).matches("(?s).*[,;].*")) {
            return true;
        }
        // Stop at the first line that is not a row, so that an error further down does not change how the rows above it
        // are read.
        Alphabet alphabet = new Alphabet();
        Set<String> gaps = new HashSet<>();
        Set<Integer> lengths = new HashSet<>();
        for (String line : lines) {
            String[] words = BLANKS.split(line);
            if (!Arrays.stream(words).allMatch(alphabet::add)) {
                if (lengths.isEmpty() || isRow(line)) {
                    return false;
                }
                break;
            }
            BLANKS.matcher(line).results().forEach(gap -> gaps.add(gap.group()));
            lengths.add(words.length);
        }
        // Spaces can be separators only if they are not needed as dead cells, as they are when all symbols are live
        // ones. If a long file has no live symbol in this sample, assume that the grid starts with empty rows.
        boolean needsNoBlank = !alphabet.of(Kind.DEAD).isEmpty()
                || alphabet.isOfValues()
                || (lengths.size() == 1 && alphabet.size() == 2 && (alphabet.isHollowAndLive() || !alphabet.isClear()))
                || (!whole && alphabet.of(Kind.LIVE).isEmpty());
        return needsNoBlank && !gaps.isEmpty() && (gaps.size() == 1 || lengths.size() == 1 || alphabet.isOfValues());
    }
}
