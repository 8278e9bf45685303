package dev.lifekit.internal.rule.file;

import dev.lifekit.internal.rule.TabulationLimits;
import dev.lifekit.internal.support.Quoting;
import java.util.ArrayList;
import java.util.List;

/** Reads a rule file line by line. It removes comments and outer spaces, and skips lines that are then empty. */
final class RuleFileLines {
    /** The limit on the number of words on a line. The longest valid line of a @TREE section has only 257. */
    private static final int MOST_WORDS = 10_000;

    private final String text;
    private final TabulationLimits limits;
    private int next;
    private int number;
    private String line = "";

    RuleFileLines(String text, TabulationLimits limits) {
        this.text = text;
        this.limits = limits;
        next = text.startsWith("\uFEFF") ? 1 : 0;
        advance();
    }

    /** The current line, which is empty only at the end of the text. */
    String line() {
        return line;
    }

    int number() {
        return number;
    }

    boolean isInSection() {
        return !line.isEmpty() && !line.startsWith("@");
    }

    void advance() {
        line = "";
        while (line.isEmpty() && next < text.length()) {
            int end = endOfAny(next, "\n\r");
            line = text.substring(next, endOfAny(next, "\n\r#"))
                    .replace('\u00A0', ' ')
                    .trim();
            limits.countOperations(1 + end - next);
            next = end + (text.startsWith("\r\n", end) ? 2 : 1);
            number++;
        }
    }

    private int endOfAny(int from, String stops) {
        int end = from;
        while (end < text.length() && stops.indexOf(text.charAt(end)) < 0) {
            end++;
        }
        return end;
    }

    /** Splits the line at spaces and at any of {@code separators}. */
    List<String> words(String separators) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= line.length(); end++) {
            if (end == line.length() || line.charAt(end) <= ' ' || separators.indexOf(line.charAt(end)) >= 0) {
                if (end > start && words.add(line.substring(start, end)) && words.size() > MOST_WORDS) {
                    throw new IllegalArgumentException(
                            "the line has more than the limit of " + MOST_WORDS + " entries");
                }
                start = end + 1;
            }
        }
        return words;
    }

    /** Returns the value of a word of digits, or -1 for any other word. */
    static int valueOf(String word) {
        int value = word.length() > 9 ? -1 : 0;
        for (int i = 0; i < word.length() && value >= 0; i++) {
            int digit = word.charAt(i) - '0';
            value = digit < 0 || digit > 9 ? -1 : 10 * value + digit;
        }
        return value;
    }

    static int numberIn(String word, int least, int most, String what) {
        int value = valueOf(word);
        if (value < least || value > most) {
            throw new IllegalArgumentException(
                    what + " is from " + least + " to " + most + ", not " + Quoting.quote(word));
        }
        return value;
    }
}
