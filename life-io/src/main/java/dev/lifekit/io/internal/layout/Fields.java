package dev.lifekit.io.internal.layout;

import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Reads values that are separated by punctuation, as in CSV, JSON and lists of cells. The punctuation between two values is
 * a <em>gap</em>. This class counts what each gap contains, and learns the file's {@link Punctuation} from the first gap of
 * each kind.
 */
final class Fields {
    /**
     * The longest gap (the punctuation between two values) that is reproduced when the file is written back. A standard
     * gap is written in place of a longer one.
     */
    static final int LONGEST_GAP = 100;

    private static final boolean[] IS_PUNCTUATION = new boolean[256];

    static {
        " \t\n,;\"'()[]".chars().forEach(character -> IS_PUNCTUATION[character] = true);
    }

    // How many line ends, commas and brackets stood between the last two values. A semicolon counts as a comma, and a
    // parenthesis as a bracket.
    int lineEnds;
    int commas;
    int commasInLastLine;
    int linesToLastComma;
    int opened;
    int closed;

    private final Source source;
    private final String indent;
    private final StringBuilder gap = new StringBuilder();
    private @Nullable String opening;
    private @Nullable String separator;
    private @Nullable String rowBreak;

    Fields(Source source) {
        this.source = source;
        indent = " ".repeat((int) Math.min(source.column() - 1, LONGEST_GAP));
    }

    static boolean endsValue(int next) {
        return next == Source.END || IS_PUNCTUATION[next];
    }

    /** Consumes the punctuation up to the next value. Returns the first byte of that value, or {@link Source#END}. */
    int skipGap() throws IOException {
        gap.setLength(0);
        lineEnds = commas = commasInLastLine = linesToLastComma = opened = closed = 0;
        return continueGap();
    }

    /** Consumes the rest of the punctuation between two values, after a comment has interrupted it. */
    int continueGap() throws IOException {
        int next;
        while ((next = source.peek()) != Source.END && IS_PUNCTUATION[next]) {
            if (gap.length() <= LONGEST_GAP) {
                gap.append((char) next);
            }
            if (next == '\n') {
                source.endLine();
                lineEnds++;
                commasInLastLine = 0;
            } else {
                source.skip();
                count(next);
            }
        }
        return next;
    }

    private void count(int mark) {
        if (mark == ',' || mark == ';') {
            commas++;
            commasInLastLine++;
            linesToLastComma = lineEnds;
        }
        opened += mark == '[' || mark == '(' ? 1 : 0;
        closed += mark == ']' || mark == ')' ? 1 : 0;
    }

    void gapOpensTheFile() {
        opening = (lineEnds == 0 ? indent : "")
                + gapOr("[".repeat(Math.min(opened, 2))).replaceFirst("^\\s*\n", "");
    }

    void gapPartsTwoValues() {
        if (separator == null) {
            separator = gapOr(commas > 0 ? "," : " ");
        }
    }

    void gapPartsTwoRows() {
        if (rowBreak == null) {
            rowBreak = gapOr(closed > 0 ? "],[" : "\n");
        }
    }

    /**
     * Returns the punctuation that the file puts around its values and rows. Call this once the whole file has been
     * read. Punctuation that never appeared, such as the break between rows in a file of one row, is guessed.
     */
    Punctuation punctuation(String usualSeparator) {
        String start = Objects.requireNonNullElse(opening, "");
        String end = gapOr("]".repeat(Math.min(closed, 2))).replaceFirst("\n\\s*$", "");
        String inRow = Objects.requireNonNullElse(separator, usualSeparator);
        String unseenBreak = closed > 1 ? (start.contains("(") ? "), (" : "]" + inRow + "[") : end + "\n" + start;
        return new Punctuation(start, inRow, Objects.requireNonNullElse(rowBreak, unseenBreak), end + "\n");
    }

    /**
     * Returns the text that separated the last two values, such as a comma and a space, with any empty lines removed.
     * If that text is longer than {@link #LONGEST_GAP}, returns the default {@code plain}.
     */
    private String gapOr(String plain) {
        return gap.length() > LONGEST_GAP ? plain : gap.toString().replaceAll("\n[\\s,;]*\n", "\n");
    }
}
