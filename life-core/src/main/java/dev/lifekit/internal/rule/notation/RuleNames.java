package dev.lifekit.internal.rule.notation;

import dev.lifekit.internal.rule.file.RuleFile;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.NameTable;
import dev.lifekit.internal.support.Names;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/** The rules that are known by name. They are listed in the resource {@code rules.txt}. */
public final class RuleNames {
    private static final String FILE_ENDING = ".rule";

    /** Holds the table of names. Java loads this class on first use, so the table is read only if it is needed. */
    private static final class Loaded {
        static final NameTable TABLE = new NameTable("rules.txt");
        static final Map<String, RuleFile> FILES = new ConcurrentHashMap<>();
    }

    private RuleNames() {}

    /** Returns the usual name of each rule. */
    public static List<String> all() {
        return usualNames(Loaded.TABLE.rows());
    }

    public static boolean has(String name) {
        return meaning(name).isPresent();
    }

    /** Returns the notation of the rule that has this name. Any other text is returned as it is. */
    static String spell(String text) {
        return meaning(text).filter(meaning -> !meaning.endsWith(FILE_ENDING)).orElse(text);
    }

    /** Returns the built-in rule file that has this name, if there is one. */
    public static Optional<RuleFile> file(String name) {
        return meaning(name)
                .filter(meaning -> meaning.endsWith(FILE_ENDING))
                .map(file -> Loaded.FILES.computeIfAbsent(
                        file, unread -> RuleFile.read(NameTable.read(unread), Budget.ofHeap())));
    }

    /**
     * Whether a rule file is LifeKit's built-in WireWorld. Golly has that rule too, so pattern files need not carry it.
     */
    public static boolean isInGolly(RuleFile file) {
        return file.name().equals("WireWorld")
                && file.text().equals(file("WireWorld").orElseThrow().text());
    }

    /** Returns the reason for refusing a name that is not in the table, with the names that may have been meant. */
    static String whyUnknown(String name) {
        if (List.of("jvn29", "nobili32", "hutton32").contains(Names.key(name))) {
            return "von Neumann's rule and its variants are not supported";
        }
        List<String> similar = usualNames(Loaded.TABLE.similarTo(name));
        return "no built-in rule has that name"
                + (similar.isEmpty()
                        ? ", so it needs a rule file; a rule looks like B3/S23, 345/2/4 or R5,C2,S33-57,B34-45"
                        : " (did you mean " + String.join(" or ", similar) + "?), so it needs a rule file");
    }

    private static Optional<String> meaning(String text) {
        String name = text.strip();
        // The table of names ignores punctuation, so it would take "Conway--" for "Conway", which is a different rule.
        // So do not look up a name that ends in punctuation.
        if (name.isEmpty()
                || name.contains("/")
                || name.contains(",")
                || Names.key(name.substring(name.length() - 1)).isEmpty()) {
            return Optional.empty();
        }
        return Loaded.TABLE.find(name).map(row -> row.fields().get(0));
    }

    private static List<String> usualNames(List<NameTable.Row> rows) {
        return rows.stream().map(row -> row.names().get(0)).toList();
    }
}
