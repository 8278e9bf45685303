package dev.lifekit.internal.rule.file;

import dev.lifekit.internal.rule.Definition;
import dev.lifekit.internal.rule.Diagram;
import dev.lifekit.internal.rule.Palettes;
import dev.lifekit.internal.rule.TabulationLimits;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Quoting;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;

/** Reads the sections of a rule file, and adds the line number to any error. */
final class RuleFileReader {
    private static final int LONGEST_TEXT = 32 << 20;
    private static final int LONGEST_NAME = 250;

    private final TabulationLimits limits;
    private final RuleFileLines lines;
    private final List<int[]> colours = new ArrayList<>();
    private String name = "";

    /** The line number to report for an error in a section as a whole, or 0 to report the current line. */
    private int sectionAtFault;

    private RuleFileReader(String text, Budget budget) {
        limits = new TabulationLimits(budget);
        lines = new RuleFileLines(text, limits);
    }

    static RuleFile read(String text, Budget budget) {
        RuleFileReader reader = new RuleFileReader(text, budget);
        try {
            reader.readName();
            if (text.length() > LONGEST_TEXT) {
                throw new IllegalArgumentException("it is longer than the limit of " + LONGEST_TEXT + " characters");
            }
            Definition rule = reader.readSections();
            return new RuleFile(reader.name, rule, reader.paletteOf(rule), !reader.colours.isEmpty(), text);
        } catch (IllegalArgumentException e) {
            int line = reader.sectionAtFault > 0 ? reader.sectionAtFault : reader.lines.number();
            throw new IllegalArgumentException(
                    "Cannot use rule file" + (reader.name.isEmpty() ? "" : " " + Quoting.quote(reader.name)) + ", line "
                            + line + ": " + Quoting.printable(String.valueOf(e.getMessage())),
                    e);
        }
    }

    private void readName() {
        List<String> words = lines.words("");
        if (words.size() < 2 || !words.get(0).equalsIgnoreCase("@RULE")) {
            throw new IllegalArgumentException("a rule file begins with @RULE and a name");
        }
        name = words.get(1);
        if (name.length() > LONGEST_NAME || !name.equals(Quoting.printable(name)) || name.matches(".*[:/\\\\].*")) {
            throw new IllegalArgumentException(
                    "a name has at most " + LONGEST_NAME + " printable characters, and none of : / \\");
        }
        lines.advance();
    }

    private Definition readSections() {
        Definition rule = null;
        while (!lines.line().isEmpty()) {
            // Compare the whole line with headings such as @TABLE, because a line of free text may also start with that
            // word.
            String heading = lines.line().toUpperCase(Locale.ROOT);
            int headingLine = lines.number();
            lines.advance();
            if (heading.equals("@COLORS") && colours.isEmpty()) {
                readColours();
            } else if (rule == null && (heading.equals("@TABLE") || heading.equals("@TREE"))) {
                Supplier<Diagram> section = heading.equals("@TABLE")
                        ? new TableReader(lines, limits).read()
                        : new TreeReader(lines, limits).read();
                sectionAtFault = headingLine;
                Diagram diagram = section.get();
                sectionAtFault = 0;
                // A rule file with B0 (birth with no live neighbours) must not run on the infinite plane. The plane
                // refuses B0 in a Diagram but accepts it in a RuleTable, so such a rule must stay a Diagram.
                rule = diagram.fillsEmptySpace() ? diagram : diagram.simplest();
            } else if (rule == null && heading.equals(ChanceSection.HEADING)) {
                Supplier<Definition> section = new ChanceSection(lines, limits).read();
                sectionAtFault = headingLine;
                rule = section.get();
                sectionAtFault = 0;
            }
        }
        if (rule == null) {
            throw new IllegalArgumentException("the file ends with no @TABLE or @TREE");
        }
        return rule;
    }

    private void readColours() {
        for (; lines.isInSection(); lines.advance()) {
            int[] numbers = lines.words(",").stream()
                    .takeWhile(word -> RuleFileLines.valueOf(word) >= 0)
                    .limit(6)
                    .mapToInt(RuleFileLines::valueOf)
                    .toArray();
            if (numbers.length >= 4 && Arrays.stream(numbers).allMatch(number -> number <= 255)) {
                limits.countBytes(48);
                colours.add(numbers);
            }
        }
    }

    /** Returns the rule's default palette, with the colours that the file gives replacing the default ones. */
    private int[] paletteOf(Definition rule) {
        int[] palette = rule.palette();
        for (int[] line : colours) {
            if (line.length == 6) {
                Palettes.fillGradient(
                        palette, 1, Palettes.rgb(line[0], line[1], line[2]), Palettes.rgb(line[3], line[4], line[5]));
            } else if (line[0] < palette.length) {
                palette[line[0]] = Palettes.rgb(line[1], line[2], line[3]);
            }
        }
        return palette;
    }
}
