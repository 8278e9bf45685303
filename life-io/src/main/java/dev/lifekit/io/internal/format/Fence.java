package dev.lifekit.io.internal.format;

import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The marks around a pattern that was pasted from a web page: Markdown's three backticks, or a forum's {@code [code]}
 * tags. A file of any format may stand between them.
 *
 * @param start the index of the opening mark in its line; any text before it is a title
 * @param end the index just past the opening mark and the name of a language after it
 */
record Fence(int start, int end, String closing) {
    private static final Pattern OPENING = Pattern.compile(
            "(`{3,9}+)(?: ?[\\w+-]++\\s*+$)?|^(~{3,9}+)[a-z]++\\s*+$|\\[(code|CODE|Code)(?:=[^]]{0,40}+)?]");

    /**
     * Returns the fence (the marks around a pasted block of code) that a line opens with backticks or {@code [code]},
     * or null if it opens none. A comment line never opens one.
     */
    static @Nullable Fence openedBy(String line) {
        Matcher mark = OPENING.matcher(line);
        if (line.startsWith("#") || line.startsWith("!") || !mark.find()) {
            return null;
        }
        String closing = mark.group(3) != null ? "[/" + mark.group(3) + "]" : mark.group(mark.group(1) != null ? 1 : 2);
        return new Fence(mark.start(), mark.end(), closing);
    }

    /**
     * Consumes the backticks or {@code [code]} tag that open a block of code, and returns the text before that mark on
     * its line. From then on, {@code source} treats the end of the block as the end of the input.
     */
    String enter(Source source) throws IOException {
        String before = Source.decode(source.peekLine().substring(0, start)).strip();
        source.skip(end);
        if (source.peekLine().isBlank()) {
            source.endLine();
        }
        source.endAt(closing);
        return before;
    }

    /**
     * Consumes the backticks or {@code [/code]} tag that close a block of code, and returns the lines of text that
     * follow. Throws if one of those lines opens a second block.
     */
    List<String> leave(Source source) throws IOException {
        source.drain();
        source.endAt("");
        if (source.peekLine().startsWith(closing)) {
            source.skip(closing.length());
        }
        List<String> lines = new ArrayList<>();
        while (source.skipBlankLines() != Source.END) {
            if (openedBy(source.peekLine()) != null) {
                throw source.error("a second block of code starts here; a file holds one pattern");
            }
            lines.add(source.text());
        }
        return lines;
    }
}
