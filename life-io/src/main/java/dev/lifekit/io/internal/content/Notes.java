package dev.lifekit.io.internal.content;

import dev.lifekit.io.internal.stream.PlainText;
import java.util.Arrays;
import java.util.List;

/**
 * The text in a pattern file that is meant for people. Start from {@link #NONE}: the {@code with} methods remove line
 * breaks and control characters, so each string is then safe to write as one line.
 *
 * @param name the name of the pattern, or the empty string
 * @param author who found or built it, or the empty string
 */
public record Notes(String name, String author, List<String> comments) {
    public static final Notes NONE = new Notes("", "", List.of());

    public Notes withName(String text) {
        return new Notes(PlainText.of(text).strip(), author, comments);
    }

    public Notes withAuthor(String text) {
        return new Notes(name, PlainText.of(text).strip(), comments);
    }

    /** Replaces the comments. A comment that contains line breaks becomes several comments. */
    public Notes withComments(List<String> texts) {
        List<String> lines = texts.stream()
                .flatMap(comment -> Arrays.stream(comment.split("\\R", -1)))
                .map(PlainText::of)
                .toList();
        return new Notes(name, author, lines);
    }
}
