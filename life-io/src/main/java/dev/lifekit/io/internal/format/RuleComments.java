package dev.lifekit.io.internal.format;

import dev.lifekit.LifeRule;
import dev.lifekit.Topology;
import dev.lifekit.io.internal.content.FileContent;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes a rule as comment lines, for formats that have no other place for it. A <em>rule field</em> is a
 * comment that names the rule and board. If a rule file defines the rule, the lines of that file follow. Each starts
 * with a tag, so that it cannot be mistaken for a row of cells.
 *
 * <pre>
 * !Rule: Trail:T30,20
 * !&#64;file &#64;RULE Trail
 * !&#64;file &#64;TABLE
 * </pre>
 */
public final class RuleComments {
    /** A rule file can be embedded in comments, as in {@code !@file @TABLE}. This prefix marks each of its lines. */
    private static final String FILE_LINE = "@file ";

    /**
     * When a rule file is embedded in comments, a line that is too long for Golly is split over several comments. This
     * prefix marks each piece after the first.
     */
    private static final String MORE = "@more ";

    private static final Pattern FIELD =
            Pattern.compile("(?i)(?:#[CD]\\s|[\\s#!%/]){0,40}+rule\\s*+[:=]\\s*+(\\S.*?)[.,;]?");

    private static final Pattern LONG_RANGE = Pattern.compile("[Rr][\\d\\s]++,|\\d[\\d\\s]*+,[\\d\\s]++,");

    /** Matches the rule at the start of a text such as "B36/S23 by Nathan" or "HighLife (has a replicator)". */
    private static final Pattern BEFORE_REMARK = Pattern.compile("(?:[^\\s/]*+/\\S*?(?=[.,;]?\\s)|[^(]++(?=\\())");

    /**
     * Cuts a long line of a rule file into pieces of at most 2,000 characters, which Golly can read as one line. No
     * piece ends in a space, because trailing spaces are dropped on reading.
     */
    private static final Pattern PIECE = Pattern.compile(".{0,1999}\\S");

    /** If the text after "Rule:" has spaces and is longer than this, it is taken for prose and is not parsed. */
    private static final int LONGEST_SPACED_RULE = 200;

    /**
     * The rule and board that a comment gives.
     *
     * @param isWholeComment whether the comment says nothing else, so that it need not be kept
     */
    record Field(String spelling, boolean isWholeComment) {
        boolean gives(LifeRule rule, Topology board) {
            DeclaredRule declared = DeclaredRule.isBuiltIn(spelling) ? DeclaredRule.parse(spelling) : null;
            return declared != null && rule.equals(declared.builtIn()) && board.equals(declared.topology());
        }
    }

    private RuleComments() {}

    /**
     * Returns the rule in a comment such as "Rule: B36/S23", or null if there is none. The comment may still have its
     * leading {@code #} or {@code !}.
     */
    static @Nullable Field fieldIn(String comment) {
        Matcher field = FIELD.matcher(comment);
        if (!field.matches()) {
            return null;
        }
        String value = field.group(1);
        // A Larger than Life rule is slow to parse. So any text that starts like one, such as "R5,", counts as a rule.
        if (value.chars().noneMatch(Character::isWhitespace)
                || LONG_RANGE.matcher(value).lookingAt()) {
            return new Field(value, true);
        }
        if (value.length() > LONGEST_SPACED_RULE) {
            return null;
        }
        if (DeclaredRule.isBuiltIn(value)) {
            return new Field(value, true);
        }
        Matcher start = BEFORE_REMARK.matcher(value);
        return start.lookingAt() && DeclaredRule.isBuiltIn(start.group()) ? new Field(start.group(), false) : null;
    }

    /**
     * Returns the comment lines that give a file's rule and board, such as {@code !Rule: B36/S23}. For Conway's rule on
     * the plane, which is the default, the list is empty. The exception is a file with a comment that looks like a rule
     * line, which would otherwise be read back as the rule.
     */
    static List<String> linesFor(FileContent file, Topology board, String marker) {
        List<String> lines = new ArrayList<>();
        if (!file.rule().equals(LifeRule.CONWAY)
                || !board.isPlane()
                || file.notes().comments().stream().anyMatch(comment -> fieldIn(comment) != null)) {
            lines.add(marker + "Rule: " + GollyConventions.spelling(file.rule(), board));
            lines.addAll(ruleFileLines(file.rule(), marker.strip()));
        }
        return lines;
    }

    /** Returns comment lines that hold the text of {@code rule}'s rule file. The list is empty if it has no file. */
    static List<String> ruleFileLines(LifeRule rule, String marker) {
        List<String> lines = new ArrayList<>();
        for (String line : RuleFiles.linesOf(rule)) {
            Matcher piece = PIECE.matcher(line);
            for (String tag = FILE_LINE; piece.find(); tag = MORE) {
                lines.add(marker + tag + piece.group());
            }
        }
        return lines;
    }

    /** Whether a comment line, with its {@code #} or {@code !}, holds the first line of a rule file. */
    static boolean opensRuleFile(String line) {
        return line.startsWith(FILE_LINE + "@RULE ", 1);
    }

    static boolean continuesRuleFile(String line) {
        return line.startsWith(FILE_LINE, 1) || line.startsWith(MORE, 1);
    }

    /**
     * Adds one comment to a rule file that is being rebuilt from comments. The text after {@code !@file} starts a new
     * line, and the text after {@code !@more} continues the last line.
     */
    static void appendTo(StringBuilder ruleFile, String line) {
        boolean isNewLine = !ruleFile.isEmpty() && line.startsWith(FILE_LINE, 1);
        ruleFile.append(isNewLine ? "\n" : "").append(line, 1 + FILE_LINE.length(), line.length());
    }

    /**
     * Returns the title and comment lines to write above a grid or a list of cells. They are the original lines,
     * {@code heading}, updated to name the present rule and board.
     *
     * @param showsBoard whether the grid's size already implies a board with dead edges, so no comment need name it
     */
    public static List<String> update(List<String> heading, FileContent file, boolean showsBoard) {
        Topology board = showsBoard && file.hasDeadEdges() ? Topology.plane() : file.topology();
        List<String> lines = new ArrayList<>(heading);
        lines.removeIf(line -> line.startsWith("#") && RleHeader.givesRule(line));
        if (lines.stream().anyMatch(RuleComments::opensRuleFile)) {
            lines.removeIf(RuleComments::continuesRuleFile);
        }
        int at = 0;
        while (at < lines.size() && fieldIn(lines.get(at)) == null) {
            at++;
        }
        Field old = at < lines.size() ? fieldIn(lines.get(at)) : null;
        if (old != null
                && old.gives(file.rule(), board)
                && file.rule().ruleFileText().isEmpty()) {
            return lines;
        }
        if (old != null && old.isWholeComment()) {
            lines.remove(at);
        }
        lines.addAll(
                at, linesFor(file, board, !heading.isEmpty() && heading.get(0).startsWith("!") ? "!" : "# "));
        return lines;
    }
}
