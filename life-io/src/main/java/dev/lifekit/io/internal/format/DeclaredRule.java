package dev.lifekit.io.internal.format;

import dev.lifekit.LifeRule;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Quoting;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A rule as a file gives it, such as {@code LifeHistory:T30,20}. If the rule is given by name, its meaning is decided
 * only at the end of the file, since a rule file of that name may follow the cells.
 *
 * @param text the rule without its board
 * @param board the text after the colon, or the empty string
 * @param builtIn the built-in rule that the text names, or null if there is none
 */
record DeclaredRule(
        String text,
        String board,
        Topology topology,
        @Nullable LifeRule builtIn) {
    static final DeclaredRule DEFAULT = new DeclaredRule("B3/S23", "", Topology.plane(), LifeRule.CONWAY);

    private static final Pattern RANGE = Pattern.compile("[Rr]?(\\d{1,3}),");
    private static final Pattern PLAIN_BOARD = Pattern.compile("([PpTt])(\\d{1,10})(?:,(\\d{1,10}))?");

    /**
     * Parses a rule and its optional board suffix. It throws {@link IllegalArgumentException} if either is malformed.
     */
    static DeclaredRule parse(String spelling) {
        String[] parts = spelling.split(":", 2);
        String text = parts[0].strip();
        LifeRule rule = RuleFiles.isName(text) ? builtIn(text) : LifeRule.parse(text);
        return parts.length == 1
                ? new DeclaredRule(text, "", Topology.plane(), rule)
                : new DeclaredRule(text, parts[1].replaceAll("\\s", ""), Topology.parse(parts[1]), rule);
    }

    /**
     * Returns the board that Golly uses for this rule and board suffix. Under a Larger than Life rule, Golly enlarges
     * each side to at least twice the rule's range: with range 5, {@code T8,30} becomes {@code T10,30}. It does so even
     * for a side of 0, which otherwise means infinite.
     */
    Topology widened() {
        Matcher range = RANGE.matcher(text);
        Matcher sides = PLAIN_BOARD.matcher(board);
        if (builtIn == null || !range.lookingAt() || !sides.matches()) {
            return topology;
        }
        int least = 2 * Integer.parseInt(range.group(1));
        return Topology.parse(
                sides.group(1) + Math.max(topology.width(), least) + "," + Math.max(topology.height(), least));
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
     * Loads this rule from a rule file of the same name. It tries the one {@code embedded} in the pattern file, then
     * those in {@code folders}. Returns null if LifeKit's built-in rule is to be used instead. A file in a folder
     * overrides a built-in name such as WireWorld, but not a notation such as B3S23.
     *
     * @throws IllegalArgumentException if there is neither a usable file nor a built-in rule
     */
    @Nullable
    LifeRule fromFile(RuleFiles.@Nullable Text embedded, List<Path> folders, Budget budget) {
        RuleFiles.Text file = embedded;
        for (int i = 0; i < folders.size() && !defines(file) && (builtIn == null || Internals.isRuleName(text)); i++) {
            file = RuleFiles.inFolder(folders.get(i), text, budget);
        }
        if (file != null && defines(file)) {
            return file.parse(budget);
        }
        try {
            // No usable rule file was found. If the rule is not built in either, LifeRule.parse throws an exception
            // that says what is wrong with the rule's text.
            return builtIn != null ? null : LifeRule.parse(text);
        } catch (IllegalArgumentException e) {
            if (looksLongRange()) {
                throw e; // a text with a comma is probably a mistyped rule, not the name of a missing rule file
            }
            String search = "no " + Quoting.quote(text + ".rule") + " was found in a rule folder or beside the pattern";
            throw new IllegalArgumentException(e.getMessage() + "; " + search, e);
        }
    }

    /** Whether a rule file decides how cells change, and does not only give colours to a built-in rule. */
    boolean defines(RuleFiles.@Nullable Text file) {
        return file != null && (builtIn == null || file.hasTransitions());
    }
}
