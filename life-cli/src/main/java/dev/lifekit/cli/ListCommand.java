package dev.lifekit.cli;

import dev.lifekit.LifeRule;
import dev.lifekit.Patterns;
import dev.lifekit.viewer.Scenes;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code life list} prints the patterns and rules that are known by name. */
@Command(
        name = "life list",
        description = "Lists the built-in patterns and rules.",
        footer = {"", "Examples:", "  life list rules", "  life list spaceships", "  life list bee"})
final class ListCommand implements Callable<Integer> {
    private final StandardStreams streams;

    @Parameters(
            paramLabel = "WORD",
            description = "What to list: patterns, rules, a kind such as guns, or a part of a name. The default is"
                    + " everything.")
    private List<String> words = new ArrayList<>();

    ListCommand(StandardStreams streams) {
        this.streams = streams;
    }

    @Override
    public Integer call() throws IOException {
        String typed = String.join(" ", words);
        // Make the search text singular, so that "guns" finds the kind "gun" and "still lives" finds "still life".
        String wanted = letters(typed).replaceFirst("lives$", "life").replaceFirst("(?<=...)s$", "");
        List<Patterns.Entry> patterns = Patterns.catalogue().stream()
                .filter(entry -> wanted.equals("pattern")
                        || isIn(
                                wanted,
                                entry.name(),
                                entry.title(),
                                entry.kind().toString())
                        || Patterns.named(typed).equals(Optional.of(entry.pattern())))
                .toList();
        List<String> rules = LifeRule.names().stream()
                .filter(name -> wanted.equals("rule") || isIn(wanted, name))
                .toList();
        if (patterns.isEmpty() && rules.isEmpty()) {
            throw new IOException(typed + ": no built-in pattern or rule matches" + Scenes.suggestion(typed));
        }
        List<String> tables = new ArrayList<>();
        if (!patterns.isEmpty()) {
            tables.add(patternTable(patterns));
        }
        if (!rules.isEmpty()) {
            tables.add(ruleTable(rules));
        }
        streams.println(String.join("\n\n", tables));
        return 0;
    }

    /**
     * Returns the letters and digits of a text in lower case, so that names can be compared however they were typed.
     */
    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replace("&", "and").replaceAll("[^\\p{L}\\p{N}]", "");
    }

    private static boolean isIn(String wanted, String... texts) {
        return Stream.of(texts).anyMatch(text -> letters(text).contains(wanted));
    }

    private static String patternTable(List<Patterns.Entry> entries) {
        Table<Patterns.Entry> table = new Table<>();
        table.add("Pattern", false, Patterns.Entry::name);
        table.add("Kind", false, entry -> entry.kind().toString());
        table.add("Description", false, Patterns.Entry::description);
        return table.of(entries);
    }

    private static String ruleTable(List<String> names) {
        Table<String> table = new Table<>();
        table.add("Rule", false, name -> name);
        table.addNumbers("States", name -> LifeRule.parse(name).stateCount());
        table.add("Notation", false, name -> LifeRule.parse(name).toString());
        return table.of(names);
    }
}
