package dev.lifekit.io.internal.format;

import dev.lifekit.LifeRule;
import dev.lifekit.Topology;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Quoting;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A rule as a file gives it, such as {@code LifeHistory:T30,20}. If it is a name, what it means is settled only at the end of
 * the file, since a rule file of that name may follow the cells.
 *
 * @param text the rule without its board
 * @param builtIn what the text means without a rule file, or for a History rule its two-state rule; null if it means nothing
 */
record StatedRule(String text, Topology topology, @Nullable LifeRule builtIn, boolean isHistory) {
    static final StatedRule DEFAULT = new StatedRule("B3/S23", Topology.plane(), LifeRule.CONWAY, false);

    private static final String HISTORY = "history";

    /** Throws {@link IllegalArgumentException} with the cause. */
    static StatedRule parse(String spelling) {
        int colon = spelling.indexOf(':');
        String text = (colon < 0 ? spelling : spelling.substring(0, colon)).strip();
        Topology topology = colon < 0 ? Topology.plane() : Topology.parse(spelling.substring(colon + 1));
        int stem = text.length() - HISTORY.length();
        LifeRule unmarked = stem > 0 && text.regionMatches(true, stem, HISTORY, 0, HISTORY.length())
                ? builtIn(text.substring(0, stem))
                : null;
        if (unmarked != null && unmarked.stateCount() == 2 && unmarked.range() == 1) {
            return new StatedRule(text, topology, unmarked, true);
        }
        return new StatedRule(text, topology, RuleFiles.isName(text) ? builtIn(text) : LifeRule.parse(text), false);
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

    /** Only Larger than Life and HROT have commas. The text may still be mistyped, or the name of a file. */
    boolean looksLongRange() {
        return text.contains(",");
    }

    boolean isName() {
        return RuleFiles.isName(text);
    }

    /**
     * Returns the rule of the first rule file that has this name, or null if the built-in meaning stands. A file in a folder
     * wins over a word such as WireWorld, but not over a notation. Throws {@link IllegalArgumentException} with the cause.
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
            // Parsing again only brings out the reason why the text is no built-in rule.
            return builtIn != null ? null : LifeRule.parse(text);
        } catch (IllegalArgumentException e) {
            if (looksLongRange()) {
                throw e; // a mistyped rule of longer range, far likelier than a name
            }
            String search = "no " + Quoting.quote(text + ".rule") + " was found in a rule folder or beside the pattern";
            throw new IllegalArgumentException(e.getMessage() + "; " + search, e);
        }
    }

    private boolean defines(RuleFiles.@Nullable Text file) {
        return file != null && (builtIn == null || file.hasTransitions());
    }
}
