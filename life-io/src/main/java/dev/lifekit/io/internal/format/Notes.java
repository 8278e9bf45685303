package dev.lifekit.io.internal.format;

import dev.lifekit.io.PatternFile;
import dev.lifekit.io.internal.stream.Sink;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The name, author and comments of a file, in their two styles: tagged ({@code #N Glider}) and labelled ({@code !Name:
 * Glider}). Only the first name and the first author count; later ones are comments.
 */
final class Notes {
    private static final String NAME = "Name:";
    private static final String AUTHOR = "Author:";

    /** In code points. Golly splits a line of many thousand bytes, and would read the rest as cells. */
    private static final int LONGEST_WRITTEN_LINE = 2_000;

    private final List<String> comments = new ArrayList<>();
    private @Nullable String name;
    private @Nullable String author;

    /** Takes a line that starts with {@code #}. */
    void addTagged(String line) {
        // In "#Created by me" the letter after the # belongs to the text.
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

    /** Takes a line that starts with {@code !} or {@code #}. */
    void addMarked(String line) {
        if (line.startsWith("!")) {
            addLabelled(line.substring(1));
        } else {
            addTagged(line);
        }
    }

    /** Takes what follows the marker of a comment line. */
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

    PatternFile addTo(PatternFile file) {
        return file.withName(name == null ? "" : name)
                .withAuthor(author == null ? "" : author)
                .withComments(comments);
    }

    static void writeTagged(PatternFile file, Sink out) {
        file.name().ifPresent(name -> write("#N ", name, "#C ", out));
        file.author().ifPresent(author -> write("#O ", author, "#C ", out));
        file.comments().forEach(comment -> write("#C ", comment, "#C ", out));
    }

    /** {@code marker} starts every line. */
    static void writeLabelled(PatternFile file, String marker, Sink out) {
        writeLabel(file, marker, NAME, file.name(), out);
        writeLabel(file, marker, AUTHOR, file.author(), out);
        String spaced = marker.strip() + " ";
        file.comments().forEach(comment -> write(spaced, comment, spaced, out));
    }

    /** If a comment starts like this label, an empty label is written first, so that the comment reads back as a comment. */
    private static void writeLabel(PatternFile file, String marker, String label, Optional<String> value, Sink out) {
        if (value.isPresent() || file.comments().stream().anyMatch(comment -> hasLabel(comment, label))) {
            write(marker + label + " ", value.orElse(""), marker.strip() + " ", out);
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

    /** One blank parts a marker from its text. More are an indent, and are kept. */
    private static String withoutGap(String text) {
        return text.startsWith(" ") ? text.substring(1) : text;
    }
}
