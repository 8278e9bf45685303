package dev.lifekit.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LifeRule;
import dev.lifekit.LimitExceededException;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * Jazzer's way into every reader and both notation parsers; CONTRIBUTING.md has the command. Input is either refused with
 * the documented exception, or gives a value that survives being written and read again.
 */
public final class FuzzTarget {
    /** Writing more than this would only slow the search. */
    private static final int MOST_LEAVES_TO_WRITE = 1_000;

    /** A live run of millions is within the limit, and takes so long to build that the search would stall. */
    private static final Pattern LONG_RUN = Pattern.compile("(?<!\\d)(\\d\\s*){6,9}[oA-Xp-y]");

    private static final int MOST_BYTES_TO_WRITE = 1 << 16;
    private static final PatternReader READER = PatternFiles.reader().withMemoryLimit(16 << 20);

    private FuzzTarget() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        String text = new String(input, UTF_8);
        parseAndPrint(text, LifeRule::parse, rule -> rule.ruleFileText().orElseGet(rule::toString));
        parseAndPrint(text, Topology::parse, Topology::toString);
        if (LONG_RUN.matcher(text).find()) {
            return;
        }
        PatternFile file;
        try {
            file = READER.read(new ByteArrayInputStream(input));
        } catch (PatternFormatException refusal) {
            require(refusal.line() >= 1 && refusal.column() >= 1, refusal);
            require(refusal.getMessage().chars().noneMatch(Character::isISOControl), refusal);
            return;
        }
        if (Internals.treeOf(file.pattern()).leafCount() <= MOST_LEAVES_TO_WRITE) {
            writeAndRead(file, PatternFormat.MACROCELL);
            answerInKind(file);
            writeAndRead(file, PatternFormat.RLE);
        }
    }

    private static <T> void parseAndPrint(String text, Function<String, T> parser, Function<T, String> printer) {
        T value;
        try {
            value = parser.apply(text);
        } catch (IllegalArgumentException refusal) {
            require(refusal.getClass() == IllegalArgumentException.class, refusal);
            return;
        }
        require(parser.apply(printer.apply(value)).equals(value), value);
    }

    private static void writeAndRead(PatternFile file, PatternFormat format) throws IOException {
        String text;
        try {
            text = PatternFiles.toText(file, format);
        } catch (LimitExceededException documented) {
            return;
        } catch (IllegalArgumentException refusal) {
            requireDiffersInGolly(refusal);
            return;
        }
        PatternFile back = READER.parse(text);
        boolean wrapped = text.lines().anyMatch(line -> line.length() >= 2_000);
        require(wrapped ? back.pattern().equals(file.pattern()) : back.equals(file), text);
    }

    private static void answerInKind(PatternFile file) throws IOException {
        if (file.format().isWritable()) {
            try {
                PatternFiles.writeAtMost(file, OutputStream.nullOutputStream(), file.format(), MOST_BYTES_TO_WRITE);
            } catch (LimitExceededException documented) {
                // A small file can state a large board.
            } catch (IllegalArgumentException refusal) {
                requireDiffersInGolly(refusal);
            }
        }
    }

    /** Some rules and boards can be read, but are not written in Golly's formats because Golly runs them differently. */
    private static void requireDiffersInGolly(IllegalArgumentException refusal) {
        require(String.valueOf(refusal.getMessage()).startsWith("This format cannot hold"), refusal);
    }

    private static void require(boolean condition, Object subject) {
        if (!condition) {
            throw new AssertionError(subject);
        }
    }
}
