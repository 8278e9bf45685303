package dev.lifekit.io.internal.format;

import dev.lifekit.LifeRule;
import dev.lifekit.Topology;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Quoting;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule as a file gives it, such as {@code LifeHistory:T30,20}. If the rule is given by name, its meaning is decided
 * only at the end of the file, since a rule file of that name may follow the cells.
 *
 * @param text the rule without its board
 * @param builtIn the built-in rule that the text names, or null if there is none. For a History rule such as
 *     LifeHistory, this is the two-state rule that it extends.
 */
record DeclaredRule(
        String text, Topology topology, @Nullable LifeRule builtIn, boolean isHistory) {
    static final DeclaredRule DEFAULT = new DeclaredRule("B3/S23", Topology.plane(), LifeRule.CONWAY, false);

    private static final String HISTORY = "history";

    /** Parses a rule and its optional board suffix. It throws {@link IllegalArgumentException} if either is malformed. */
    static DeclaredRule parse(String spelling) {
        int colon = spelling.indexOf(':');
        String text = (colon < 0 ? spelling : spelling.substring(0, colon)).strip();
        Topology topology = colon < 0 ? Topology.plane() : Topology.parse(spelling.substring(colon + 1));
        int stem = text.length() - HISTORY.length();
        LifeRule unmarked = stem > 0 && text.regionMatches(true, stem, HISTORY, 0, HISTORY.length())
                ? builtIn(text.substring(0, stem))
                : null;
        if (unmarked != null && unmarked.stateCount() == 2 && unmarked.range() == 1) {
            return new DeclaredRule(text, topology, unmarked, true);
        }
        return new DeclaredRule(text, topology, RuleFiles.isName(text) ? builtIn(text) : LifeRule.parse(text), false);
    }

    private static @Nullable LifeRule builtIn(String text) {
        try {
            return LifeRule.parse(text);
        } catch (IllegalArgumentException notBuiltIn) {
            return null;
        }
    }

    static boolean isBuiltIn(String spelling) {
        try {
            return parse(spelling).builtIn != null;
        } catch (IllegalArgumentException notARule) {
            return false;
        }
    }

    /**
     * Whether the rule's text has a comma, as only the long-range notations (Larger than Life and HROT) do. This is
     * only a hint: the text may still be a mistyped rule or the name of a file.
     */
    boolean looksLongRange() {
        return text.contains(",");
    }

    boolean isName() {
        return RuleFiles.isName(text);
    }

    /**
     * Loads the rule from a rule file that has the declared name, looking first after the cells and then in the
     * folders. Returns null if the built-in rule is to be used. A file in a folder overrides a built-in name such as
     * WireWorld, but not a notation such as B3S23.
     *
     * @throws IllegalArgumentException if there is neither a usable file nor a built-in rule
     */
    @Nullable
    LifeRule fromFile(RuleFiles.@Nullable Text afterCells, List<Path> folders, Budget budget) {
        boolean isWord = !isHistory && text.matches("(?i)[a-z]{4,}+(?<!super)") && !text.startsWith("MAP");
        RuleFiles.Text file = afterCells;
        for (int i = 0; i < folders.size() && !defines(file) && (builtIn == null || isWord); i++) {
            file = RuleFiles.inFolder(folders.get(i), text, budget);
        }
        if (file != null && defines(file)) {
            return file.parse(budget);
        }
        try {
            // No usable rule file was found. If there is no built-in rule either, call the parser only to get the
            // exception that says what is wrong with the text.
            return builtIn != null ? null : LifeRule.parse(text);
        } catch (IllegalArgumentException e) {
            if (looksLongRange()) {
                throw e; // this is far more likely a mistyped long-range rule than a file name
            }
            String search = "no " + Quoting.quote(text + ".rule") + " was found in a rule folder or beside the pattern";
            throw new IllegalArgumentException(e.getMessage() + "; " + search, e);
        }
    }

    private boolean defines(RuleFiles.@Nullable Text file) {
        return file != null && (builtIn == null || file.hasTransitions());
    }
}
