package dev.lifekit.io.internal.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LifeRule;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.stream.PlainText;
import dev.lifekit.io.internal.stream.Sink;
import dev.lifekit.io.internal.stream.Source;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds the text of a rule file, either after the cells of an RLE file or in a folder. It also writes that text after the
 * cells of an RLE file.
 */
final class RuleFiles {
    private static final int MOST_BYTES = 1 << 24;
    private static final String TOO_LONG = "the rule file is longer than the limit of 16 MiB";

    /**
     * The bytes of memory charged for each byte of a rule file, which is held as bytes, as a string and as lines at once.
     */
    private static final int COPIES = 5;

    private static final Pattern FIRST_LINE = Pattern.compile("@RULE\\s++(\\S++).*", Pattern.DOTALL);
    private static final Pattern SECTION = Pattern.compile("^[ \\t\uFEFF]*+@(RULE|TABLE|TREE)\\b", Pattern.MULTILINE);
    private static final Pattern LINE_NUMBER = Pattern.compile("(?<=, line )\\d++");

    /**
     * The text of a rule file. It may be embedded in a pattern file, so {@code firstLine} gives the line number at
     * which it starts, for error messages.
     */
    record Text(String text, long firstLine) {
        /**
         * Whether the rule file defines how cells change, in a TABLE or TREE section. Some of Golly's rule files only
         * give colours and icons to a built-in rule.
         */
        boolean hasTransitions() {
            return SECTION.matcher(text)
                    .results()
                    .anyMatch(section -> !section.group(1).equals("RULE"));
        }

        /**
         * Parses the rule. An {@link IllegalArgumentException} names the rule, and the line of the enclosing file where the
         * fault is.
         */
        LifeRule parse(Budget budget) {
            try {
                return Internals.ofRuleFile(text, budget);
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException(
                        LINE_NUMBER
                                .matcher(String.valueOf(e.getMessage()))
                                .replaceFirst(line -> String.valueOf(Long.parseLong(line.group()) + firstLine - 1)),
                        e);
            }
        }
    }

    private RuleFiles() {}

    /** Whether a rule's text could name a file. Such a name has no path separator, so it cannot lead out of a folder. */
    static boolean isName(String rule) {
        return !rule.isEmpty() && rule.chars().noneMatch(next -> next <= ' ' || "/\\:".indexOf(next) >= 0);
    }

    /**
     * Searches the rest of a pattern file, starting on the next line, for the rule file with this name. Returns null if
     * there is none.
     */
    static @Nullable Text afterCells(Source source, String name) throws IOException {
        do {
            source.skipLine();
        } while (source.skipBlankLines() != Source.END && !name.equals(ruleOpenedAt(source)));
        if (source.peek() == Source.END) {
            return null;
        }
        long firstLine = source.line();
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        do {
            for (int next = source.peek(); next != '\n' && next != Source.END; next = source.peek()) {
                append(text, next, source.budget());
                source.skip();
            }
            append(text, '\n', source.budget());
            source.endLine();
        } while (source.peek() != Source.END && ruleOpenedAt(source) == null);
        return new Text(text.toString(UTF_8), firstLine);
    }

    private static void append(ByteArrayOutputStream text, int next, Budget budget) {
        if (text.size() == MOST_BYTES) {
            throw new LimitExceededException(TOO_LONG);
        }
        if (text.size() % Byte.MAX_VALUE == 0) {
            budget.charge(COPIES * Byte.MAX_VALUE);
        }
        text.write(next);
    }

    private static @Nullable String ruleOpenedAt(Source source) throws IOException {
        if (source.peek() != '@') {
            return null;
        }
        Matcher line = FIRST_LINE.matcher(Source.decode(source.peekLine()));
        return line.matches() ? line.group(1) : null;
    }

    /**
     * Returns the text of {@code NAME.rule} in a folder, or null if there is no such file. It throws
     * {@link IllegalArgumentException} if the file exists but cannot be used. The message does not reveal the path.
     */
    static @Nullable Text inFolder(Path folder, String name, Budget budget) {
        String file = name + ".rule";
        byte[] bytes;
        try {
            Path path = folder.resolve(file);
            if (!Files.isRegularFile(path)) {
                return null;
            }
            if (!path.toRealPath().startsWith(folder.toRealPath())) {
                throw new IllegalArgumentException(Quoting.quote(file) + " is a link that leads out of its folder");
            }
            if (Files.size(path) > MOST_BYTES) {
                throw new LimitExceededException(TOO_LONG);
            }
            budget.charge(COPIES * Files.size(path));
            bytes = Files.readAllBytes(path);
        } catch (InvalidPathException noSuchName) {
            return null;
        } catch (IOException e) {
            budget.checkStop();
            throw new IllegalArgumentException(Quoting.quote(file) + " is there but cannot be read", e);
        }
        String text = new String(bytes, UTF_8);
        if (!SECTION.matcher(text).find()) {
            throw new IllegalArgumentException(Quoting.quote(file) + " is not a rule file, which starts with @RULE");
        }
        return new Text(text, 1);
    }

    /** Writes a rule file below the cells of an RLE file. Characters that could control a terminal become spaces. */
    static void write(String text, Sink out) {
        byte[] bytes = text.replace("\uFEFF", "")
                .strip()
                .lines()
                .map(line -> PlainText.of(line) + "\n")
                .collect(Collectors.joining())
                .getBytes(UTF_8);
        if (bytes.length > MOST_BYTES) {
            throw FileLimits.refusal(TOO_LONG);
        }
        out.put('\n').put(bytes);
    }
}
