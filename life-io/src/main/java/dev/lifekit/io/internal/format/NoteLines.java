package dev.lifekit.io.internal.format;

import dev.lifekit.io.internal.content.Notes;
import dev.lifekit.io.internal.stream.Sink;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads and writes the lines that hold a file's name, author and comments. They come in two styles: tagged
 * ({@code #N Glider}) and labelled ({@code !Name: Glider}). Only the first name and the first author count; later ones
 * are comments.
 */
final class NoteLines {
    private static final String NAME = "Name:";
    private static final String AUTHOR = "Author:";

    /**
     * A name or comment with more code points than this is written on several lines. Golly cuts a line of many thousand
     * bytes in two, and would read the second part as cells.
     */
    private static final int LONGEST_WRITTEN_LINE = 2_000;

    private final List<String> comments = new ArrayList<>();
    private final StringBuilder ruleFile = new StringBuilder();
    private boolean gaveRule;
    private @Nullable String name;
    private @Nullable String author;

    /** Adds the name, author or comment on a line that starts with {@code #}, such as {@code #N Glider}. */
    void addTagged(String line) {
        if (addToRuleFile(line)) {
            return;
        }
        // The letter after # is normally a tag, as in "#C text". If a lower-case letter follows it, as in "#Created by
        // me", it belongs to the text.
        boolean hasTag = line.length() == 2 || (line.length() > 2 && !Character.isLowerCase(line.charAt(2)));
        char tag = hasTag ? line.charAt(1) : ' ';
        if (tag == 'N' && name == null) {
            name = line.substring(2);
        } else if (tag == 'O' && author == null) {
            author = line.substring(2);
        } else {
            addComment(withoutGap(line.substring("NOCcD".indexOf(tag) < 0 ? 1 : 2)));
        }
    }

    /** Adds the name, author or comment on a line that starts with {@code !} or {@code #}. */
    void addMarked(String line) {
        if (!line.startsWith("!")) {
            addTagged(line);
        } else if (!addToRuleFile(line)) {
            addLabelled(line.substring(1));
        }
    }

    /** If a comment line holds a part of a rule file (see {@link RuleComments}), stores that part and returns true. */
    private boolean addToRuleFile(String line) {
        boolean isPart = ruleFile.isEmpty() ? RuleComments.opensRuleFile(line) : RuleComments.continuesRuleFile(line);
        if (isPart) {
            RuleComments.appendTo(ruleFile, line);
        }
        return isPart;
    }

    /**
     * Returns the rule file that the comments carry, or null. Error messages count its lines from {@code firstLine}.
     */
    RuleFiles.@Nullable Text ruleFile(long firstLine) {
        return ruleFile.isEmpty() ? null : new RuleFiles.Text(ruleFile.toString(), firstLine);
    }

    /**
     * Returns the rule and board in the first comment such as "Rule: B36/S23", or null if there is none. That comment
     * is removed, unless it has other text too.
     */
    @Nullable
    String takeRuleField() {
        for (int i = 0; i < comments.size(); i++) {
            RuleComments.Field field = RuleComments.fieldIn(comments.get(i));
            if (field != null) {
                if (field.isWholeComment()) {
                    comments.remove(i);
                }
                gaveRule = true;
                return field.spelling();
            }
        }
        return null;
    }

    /** Whether {@link #takeRuleField} has found a rule. */
    boolean gaveRule() {
        return gaveRule;
    }

    /**
     * Adds the name, author or comment on a line such as {@code !Name: Glider}, given without its leading {@code !} or
     * {@code #D}.
     */
    void addLabelled(String afterMarker) {
        String text = withoutGap(afterMarker);
        if (name == null && hasLabel(text, NAME)) {
            name = text.substring(NAME.length());
        } else if (author == null && hasLabel(text, AUTHOR)) {
            author = text.substring(AUTHOR.length());
        } else {
            addComment(text);
        }
    }

    void addComment(String text) {
        comments.add(text);
    }

    Notes toNotes() {
        return Notes.NONE
                .withName(name == null ? "" : name)
                .withAuthor(author == null ? "" : author)
                .withComments(comments);
    }

    static void writeTagged(Notes notes, Sink out) {
        if (!notes.name().isEmpty()) {
            write("#N ", notes.name(), "#C ", out);
        }
        if (!notes.author().isEmpty()) {
            write("#O ", notes.author(), "#C ", out);
        }
        notes.comments().forEach(comment -> write("#C ", comment, "#C ", out));
    }

    /**
     * Writes the name, author and comments in the style of {@code !Name: Glider}, with {@code marker} at the start of
     * every line. The {@code ruleLines} go above the comments, as they are.
     */
    static void writeLabelled(Notes notes, String marker, List<String> ruleLines, Sink out) {
        writeLabel(notes, marker, NAME, notes.name(), out);
        writeLabel(notes, marker, AUTHOR, notes.author(), out);
        ruleLines.forEach(out::line);
        String spaced = marker.strip() + " ";
        notes.comments().forEach(comment -> write(spaced, comment, spaced, out));
    }

    /**
     * Writes a line such as {@code !Name: Glider}. If there is no name but a comment starts with "Name:", an empty name
     * is written, so that the comment is not read back as the name. The same goes for the author.
     */
    private static void writeLabel(Notes notes, String marker, String label, String value, Sink out) {
        if (!value.isEmpty() || notes.comments().stream().anyMatch(comment -> hasLabel(comment, label))) {
            write(marker + label + " ", value, marker.strip() + " ", out);
        }
    }

    private static void write(String firstMarker, String text, String laterMarker, Sink out) {
        int start = 0;
        int left = text.codePointCount(0, text.length());
        do {
            int end = text.offsetByCodePoints(start, Math.min(left, LONGEST_WRITTEN_LINE));
            out.line(((start == 0 ? firstMarker : laterMarker) + text.substring(start, end)).stripTrailing());
            start = end;
            left -= LONGEST_WRITTEN_LINE;
        } while (left > 0);
    }

    private static boolean hasLabel(String text, String label) {
        return text.regionMatches(true, 0, label, 0, label.length());
    }

    /**
     * Removes the one space that separates a comment marker, such as {@code #C}, from its text. Further spaces are an
     * indent, and are kept.
     */
    private static String withoutGap(String text) {
        return text.startsWith(" ") ? text.substring(1) : text;
    }
}
