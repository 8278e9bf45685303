package dev.lifekit.internal.analysis.soup;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.support.Quoting;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.StringJoiner;
import java.util.zip.CRC32;

/**
 * The syntax of a saved census. Each line is a keyword and its values, separated by spaces. The last line is
 * {@code end} and the CRC-32 of the other lines in hexadecimal, so text that is cut short or changed is refused. The
 * checksum treats every line ending as {@code \n}, and ignores blank lines and the spaces around a line.
 */
public final class CheckedLines {
    private CheckedLines() {}

    private static String lastLine(List<String> others) {
        CRC32 checksum = new CRC32();
        others.forEach(line -> checksum.update((line + "\n").getBytes(UTF_8)));
        return "end " + Long.toHexString(checksum.getValue());
    }

    public static final class Writer {
        private final List<String> lines = new ArrayList<>();

        public void line(String keyword, Object... values) {
            StringJoiner line = new StringJoiner(" ").add(keyword);
            for (Object value : values) {
                line.add(value.toString());
            }
            lines.add(line.toString().strip());
        }

        public String text() {
            return String.join("\n", lines) + "\n" + lastLine(lines) + "\n";
        }
    }

    /** Reads lines in order. Every method throws {@link IllegalArgumentException} if the text is not as expected. */
    public static final class Reader {
        private final List<String> lines;
        private int next;
        private Iterator<String> words = Collections.emptyIterator();

        public Reader(String text) {
            lines = text.lines()
                    .map(String::strip)
                    .filter(line -> !line.isEmpty())
                    .toList();
        }

        public void verifyChecksum() {
            int last = lines.size() - 1;
            if (last < 0 || !lines.get(last).equals(lastLine(lines.subList(0, last)))) {
                throw new IllegalArgumentException("it has been cut short or changed");
            }
        }

        /** Tells whether a line other than the checksum is left. */
        boolean hasLine() {
            return next < lines.size() - 1;
        }

        /** Moves to the next line if it starts with this keyword, and tells whether it does. */
        public boolean tryTake(String keyword) {
            if (next == lines.size() || !lines.get(next).startsWith(keyword + " ")) {
                return false;
            }
            words = List.of(lines.get(next++).substring(keyword.length() + 1).split(" ", -1))
                    .iterator();
            return true;
        }

        /** Moves to the next line, which must start with this keyword. */
        public void take(String keyword) {
            if (!tryTake(keyword)) {
                throw new IllegalArgumentException(
                        "line " + (next + 1) + " should start with " + Quoting.quote(keyword));
            }
        }

        public String word() {
            if (!words.hasNext()) {
                throw new IllegalArgumentException("line " + next + " is too short");
            }
            return words.next();
        }

        public long number() {
            return Long.parseLong(word());
        }

        public int integer() {
            return Integer.parseInt(word());
        }

        List<String> otherWords() {
            List<String> rest = new ArrayList<>();
            words.forEachRemaining(rest::add);
            return rest;
        }
    }
}
