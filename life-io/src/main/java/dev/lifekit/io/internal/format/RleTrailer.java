package dev.lifekit.io.internal.format;

import dev.lifekit.io.internal.stream.PlainText;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.util.regex.Pattern;

/**
 * Reads the text after the {@code !} that ends the cells of an RLE file. It may hold the rule file of the pattern's
 * rule. All other text becomes comments.
 */
final class RleTrailer {
    /**
     * Matches a line that shows that a second pattern follows the first: the header of an RLE, macrocell or Life 1.0x
     * file, or RLE cells that end in {@code !}.
     */
    private static final Pattern ANOTHER_PATTERN = Pattern.compile(
            "[xX]\\s*+=\\s*+\\d++[\\s,;]*+[yY]\\s*+=|\\[M2]|#Life\\s*+1\\.0|(?=[bo]*+[\\d$])(?=[\\d$]*+[bo])[\\dbo$]++!");

    private static final int DEEPEST_INDENT = 200;

    /** The bytes of memory that the Java objects of one comment take, not counting its characters. */
    private static final int BYTES_PER_COMMENT = 128;

    private RleTrailer() {}

    /** Reads to the end of the input, from just after the {@code !}. */
    static void read(Source source, ContentBuilder content) throws IOException {
        DeclaredRule rule = content.rule().declared();
        long lastLineOfCells = source.line();
        boolean hasRuleFile = false;
        boolean hasAnotherPattern = false;
        while (source.skipBlankLines() != Source.END) {
            if (!hasRuleFile && rule.isName() && rule.text().equals(RuleFiles.ruleOpenedAt(source))) {
                RuleFiles.Text file = RuleFiles.read(source);
                hasRuleFile = rule.defines(file);
                if (hasRuleFile) {
                    content.rule().setRuleFileAfterCells(file);
                } else {
                    source.budget()
                            .charge(BYTES_PER_COMMENT * file.text().lines().count());
                    file.text().lines().filter(line -> !line.isBlank()).forEach(content.notes()::addComment);
                }
                continue;
            }
            int indent = source.line() == lastLineOfCells ? 0 : (int) Math.min(source.column() - 1, DEEPEST_INDENT);
            String line = PlainText.of(source.text());
            if (!hasAnotherPattern && ANOTHER_PATTERN.matcher(line).lookingAt()) {
                hasAnotherPattern = true;
                source.warn("Line " + source.line() + " starts a second pattern. Only the first was read as cells,"
                        + " and the second is kept as comments");
            }
            if (line.startsWith("#C ")) {
                content.notes().addTagged(line);
            } else if (!line.isEmpty()) {
                content.notes().addComment(" ".repeat(indent) + line);
            }
        }
    }
}
