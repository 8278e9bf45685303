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
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the text of a rule file, either after the cells of an RLE file or in a folder. It also writes that text after
 * the cells of an RLE file.
 */
final class RuleFiles {
    private static final int MOST_BYTES = 1 << 24;
    private static final String TOO_LONG = "the rule file is longer than the limit of 16 MiB";

    /**
     * How many bytes of the memory budget each byte of a rule file uses. The file is in memory in three forms at the
     * same time: as bytes, as a string and as lines.
     */
    private static final int COPIES = 5;

    private static final Pattern FIRST_LINE =
            Pattern.compile("(?is)@RULE[\\s\\u00A0]++([^\\s\\u00A0#]++)[\\s\\u00A0#]*+(.*)");
    private static final Pattern SECTION =
            Pattern.compile("(?im)^[ \\t\uFEFF]*+@(RULE\\b|(?:TABLE|TREE|CHANCES)(?=\\h*+(?:#|$)))");
    private static final Pattern LINE_NUMBER = Pattern.compile("(?<=, line )\\d++");

    /**
     * The text of a rule file. It may be embedded in a pattern file, so {@code firstLine} gives the line number at
     * which it starts, for error messages.
     */
    record Text(String text, long firstLine) {
        /**
         * Whether the rule file defines how cells change, in a TABLE, TREE or CHANCES section. Some of Golly's rule
         * files only give colours and icons to a built-in rule.
         */
        boolean hasTransitions() {
            return SECTION.matcher(text)
                    .results()
                    .anyMatch(section -> !section.group(1).equalsIgnoreCase("RULE"));
        }

        /**
         * Parses the rule. An {@link IllegalArgumentException} names the rule, and the line of the enclosing file where
         * the fault is.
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

    /** Whether a rule's name is safe as a file name. A path separator is refused, as it could lead out of a folder. */
    static boolean isName(String rule) {
        return !rule.isEmpty() && rule.chars().noneMatch(next -> next <= ' ' || "/\\:".indexOf(next) >= 0);
    }

    /**
     * Reads the rule file that starts on this line of a pattern file. It ends at the next rule file, or with the input.
     */
    static Text read(Source source) throws IOException {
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

    /** Returns the name of the rule file that starts on this line, or null if none does. */
    static @Nullable String ruleOpenedAt(Source source) throws IOException {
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

    /**
     * Returns the lines of a rule's file as a pattern file carries them, or none if the rule needs no file. The first
     * line is exactly {@code @RULE name}, which is what Golly looks for. Characters that could control a terminal
     * become spaces.
     */
    static List<String> linesOf(LifeRule rule) {
        List<String> lines = new ArrayList<>();
        boolean isNamed = false;
        for (String given : rule.ruleFileText().orElse("").strip().lines().toList()) {
            String line = PlainText.of(given.replace("\uFEFF", ""));
            Matcher opening = FIRST_LINE.matcher(line.replace('\u00A0', ' ').strip());
            if (!opening.matches()) {
                lines.add(line);
            } else if (isNamed) {
                lines.add(" " + line.strip()); // indent a later @RULE line so it starts no new rule file
            } else {
                isNamed = true;
                lines.add(0, "@RULE " + rule);
                if (!opening.group(2).isEmpty()) {
                    lines.add("# " + opening.group(2));
                }
            }
        }
        return lines;
    }

    /** Writes a rule file's lines below the cells of an RLE file. */
    static void write(List<String> lines, Sink out) {
        byte[] bytes = (String.join("\n", lines) + "\n").getBytes(UTF_8);
        if (bytes.length > MOST_BYTES) {
            throw FileLimits.refusal(TOO_LONG);
        }
        out.put('\n').put(bytes);
    }
}
