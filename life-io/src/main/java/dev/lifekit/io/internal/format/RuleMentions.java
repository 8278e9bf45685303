package dev.lifekit.io.internal.format;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import dev.lifekit.LifeRule;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.internal.content.Notes;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Looks for a rule in the comments of a file whose format has no field for the rule, so that the user can be warned.
 */
final class RuleMentions {
    private static final Pattern MENTION = Pattern.compile(
            "\\bB\\d[-\\w]{0,60}+/S[-\\w]*+|\\bB/S\\d++|\\bS\\d*+/B\\d++|(?<=\\brule\\W{1,4})\\d*+/[\\d/]++"
                    + "|(?<=\\brule ?[:=] ?)[\\w/]++|\\bHighLife\\b|\\bDay (?:&|and) Night\\b",
            CASE_INSENSITIVE);

    private static final int MOST_MENTIONS = 100;

    private RuleMentions() {}

    /**
     * Returns a warning if the title or a comment mentions a rule other than Conway's. Call this for a file that
     * declares no rule, and so is run under Conway's.
     */
    static Optional<String> warning(Notes notes) {
        return Stream.concat(Stream.of(notes.name()), notes.comments().stream())
                .flatMap(line -> MENTION.matcher(line).results())
                .map(MatchResult::group)
                .limit(MOST_MENTIONS)
                .filter(RuleMentions::isOther)
                .findFirst()
                .map(mention -> "A comment names the rule " + Quoting.quote(mention)
                        + ", but not on a line such as Rule: B36/S23, so the file was read as " + LifeRule.CONWAY
                        + ". If that rule is meant, choose it");
    }

    private static boolean isOther(String mention) {
        try {
            return !LifeRule.parse(mention).equals(LifeRule.CONWAY);
        } catch (IllegalArgumentException notARule) {
            return false;
        }
    }
}
