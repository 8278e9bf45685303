package dev.lifekit.io.internal.layout;

import java.util.ArrayList;
import java.util.List;

/** Steps through the fields of one row. A field is the text of one cell of a grid, or of one number in a list. */
final class Fields {
    /** The delimiter of a row in which each character is a field. A space is then an empty field. */
    static final char PACKED = 0;

    /** The delimiter of a row whose fields are separated by any number of spaces or tabs. */
    static final char BLANKS = ' ';

    /** The character that follows another to ask for its emoji form. It is not a cell. */
    private static final char EMOJI_SELECTOR = '\uFE0F';

    final String row;

    /** The current field is the text of the row from {@code start} up to {@code end}, with any quotes around it. */
    int start;

    int end;

    private final char delimiter;
    private int next;

    Fields(String row, char delimiter) {
        this.row = row;
        this.delimiter = delimiter;
    }

    /**
     * Returns the character that separates the values of a row. Semicolons and tabs come before commas, because a row that has
     * both uses the comma as a decimal mark.
     */
    static char delimiterOf(String row) {
        int semicolon = row.indexOf(';');
        boolean hasComma = row.indexOf(',') >= 0;
        if (semicolon >= 0 && (semicolon < row.length() - 1 || !(hasComma || row.contains(" ")))) {
            return ';';
        }
        return !hasComma ? BLANKS : row.strip().contains("\t") && !row.contains(",\t") ? '\t' : ',';
    }

    /** Returns the fields of a row without their quotes. */
    static List<String> split(String row, char delimiter) {
        List<String> values = new ArrayList<>();
        for (Fields fields = new Fields(row, delimiter); fields.advance(); ) {
            values.add(fields.value());
        }
        return values;
    }

    /** Whether a row has nothing but blanks and delimiters. */
    static boolean isEmpty(String row) {
        int at = 0;
        while (at < row.length() && (row.charAt(at) <= ' ' || row.charAt(at) == ',' || row.charAt(at) == ';')) {
            at++;
        }
        return at == row.length();
    }

    /** Moves to the next field, and returns false if the row has no more. */
    boolean advance() {
        if (delimiter != PACKED) {
            return advanceToDelimiter();
        }
        while (next < row.length() && row.charAt(next) == EMOJI_SELECTOR) {
            next++;
        }
        if (next == row.length()) {
            return false;
        }
        start = next;
        char first = row.charAt(next);
        next += Character.isHighSurrogate(first) ? 2 : 1;
        end = first == ' ' || first == '\u00A0' ? start : next;
        return true;
    }

    private boolean advanceToDelimiter() {
        int length = row.length();
        while (next < length && isBlank(row.charAt(next)) && (delimiter != '\t' || row.charAt(next) != '\t')) {
            next++;
        }
        if (next > length || (next == length && delimiter == BLANKS)) {
            return false;
        }
        start = next;
        if (next < length && row.charAt(next) == '"') {
            next = Math.max(next, row.indexOf('"', next + 1));
        }
        while (next < length && (delimiter == BLANKS ? !isBlank(row.charAt(next)) : row.charAt(next) != delimiter)) {
            next++;
        }
        end = next++;
        while (end > start && (isBlank(row.charAt(end - 1)) || (next > length && row.charAt(end - 1) == ';'))) {
            end--;
        }
        return true;
    }

    private static boolean isBlank(char character) {
        return character == ' ' || character == '\t' || character == '\n' || character == '\u00A0';
    }

    /** The current field as the file spells it, with any quotes. */
    String spelling() {
        return row.substring(start, end);
    }

    /** The current field without its quotes. */
    String value() {
        char quote = end - start > 1 ? row.charAt(start) : ' ';
        boolean isQuoted = (quote == '"' || quote == '\'') && row.charAt(end - 1) == quote;
        return isQuoted ? row.substring(start + 1, end - 1).strip().replace("\uFE0F", "") : spelling();
    }
}
