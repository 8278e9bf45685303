package dev.lifekit.io.internal.layout;

import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/**
 * The lines of text that come with a grid or a list of cells: comments, which start with {@code #} or {@code !}, and
 * titles, which have no such marker.
 */
public final class Heading {
    private final Source source;
    private final Consumer<String> notes;
    private final List<String> lines = new ArrayList<>();
    private Place lastPlace = new Place(1, 1);
    private boolean hasPlaintextComment;
    private boolean opensWithPlaintextComment;
    private long blankRows;
    private long widestBlankRow;

    /**
     * Creates an empty heading. Each comment that it reads is passed to {@code notes}, including its leading {@code #}
     * or {@code !}.
     */
    public Heading(Source source, Consumer<String> notes) {
        this.source = source;
        this.notes = notes;
    }

    public List<String> lines() {
        return lines;
    }

    /**
     * Consumes blank lines and the indent of the next line, and returns the byte after that. The blank lines are counted,
     * because they may turn out to be empty rows of a grid.
     */
    public int skipBlankLines() throws IOException {
        int next;
        while ((next = source.skipBlanks()) == '\n') {
            long blanks = source.column() - 1;
            // An empty line directly below a title is only spacing, so it does not count as a row.
            if (blanks > 0 || blankRows > 0 || lines.isEmpty() || isPlaintext()) {
                blankRows++;
            }
            widestBlankRow = Math.max(widestBlankRow, blanks);
            source.endLine();
        }
        return next;
    }

    /** Records a title or comment that the caller has just read, and consumes its line end. */
    public void add(String line) throws IOException {
        if (!isPlaintext()) {
            blankRows = 0;
            widestBlankRow = 0;
        }
        opensWithPlaintextComment |= lines.isEmpty() && line.startsWith("!");
        lastPlace = new Place(source.line(), 1);
        keep(line);
        source.endLine();
    }

    /** Reads a comment that stands among the cells. It does not consume the line end. */
    void readComment() throws IOException {
        String line = source.text();
        notes.accept(line);
        keep(line);
    }

    private void keep(String line) {
        lines.add(line);
        hasPlaintextComment |= line.startsWith("!");
    }

    /**
     * Whether the file starts with a {@code !} comment, as the plaintext format does. In such a file every line that is
     * not a comment is a row of cells, even a blank line.
     */
    boolean isPlaintext() {
        return opensWithPlaintextComment;
    }

    boolean hasPlaintextComment() {
        return hasPlaintextComment;
    }

    /** Returns the lines that do not start with a comment marker. */
    List<String> titles() {
        return lines.stream().filter(line -> !line.matches("(?s)([#!%]|//).*")).toList();
    }

    /** Returns the last title or comment that has been read, or the empty string. */
    String last() {
        return lines.isEmpty() ? "" : lines.get(lines.size() - 1);
    }

    Place lastPlace() {
        return lastPlace;
    }

    /** How many blank lines stand between the titles or comments and the first row that is not blank. */
    long blankRows() {
        return blankRows;
    }

    long widestBlankRow() {
        return widestBlankRow;
    }
}
