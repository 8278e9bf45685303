package dev.lifekit.io.internal.layout;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Steps through the fields of one row. A field is the text of one cell of a grid, or of one number in a list. */
final class Fields {
    /**
     * Used as the delimiter for a row that has none, such as {@code .OO.}. Each character is then a field, and a space
     * is an empty field.
     */
    static final char PACKED = 0;

    /** The delimiter of a row whose fields are separated by any number of spaces or tabs. */
    static final char BLANKS = ' ';

    /** The invisible character that asks for the emoji form of the symbol before it. It is not a cell. */
    private static final char EMOJI_SELECTOR = '\uFE0F';

    /** Matches a number such as 12, 1.5, 1,5 or 1e3. It rejects 1,000, whose comma may separate thousands. */
    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?\\d{1,19}+(\\.\\d{0,30}+|,\\d\\d?+)?([eE]\\+?\\d\\d?)?");

    final String row;

    /** The current field is {@code row.substring(start, end)}. If the field is quoted, this includes the quotes. */
    int start;

    int end;

    private final char delimiter;
    private int next;

    Fields(String row, char delimiter) {
        this.row = row;
        this.delimiter = delimiter;
    }

    /**
     * Returns the character that separates the values of a row. Semicolons and tabs come before commas, because a row
     * that has both uses the comma as a decimal mark.
     */
    static char delimiterOf(String row) {
        int semicolon = row.indexOf(';');
        boolean hasComma = row.indexOf(',') >= 0;
        if (semicolon >= 0 && (semicolon < row.length() - 1 || !(hasComma || row.contains(" ")))) {
            return ';';
        }
        return !hasComma ? BLANKS : row.strip().contains("\t") && !row.contains(",\t") ? '\t' : ',';
    }

    /** Parses a whole number such as 12, 12.0, 12,0 or 1.2e+01. Returns null for any other text. */
    static @Nullable Long wholeNumber(String value) {
        try {
            return DECIMAL.matcher(value).matches() ? new BigDecimal(value.replace(',', '.')).longValueExact() : null;
        } catch (ArithmeticException notWhole) {
            return null;
        }
    }

    static List<String> split(String row) {
        return split(row, delimiterOf(row));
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
        return row.chars().allMatch(next -> next <= ' ' || next == ',' || next == ';');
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
        end = end == start + 2 && row.startsWith("\"\"", start) ? start : end;
        return true;
    }

    private static boolean isBlank(char character) {
        return character == ' ' || character == '\t' || character == '\n' || character == '\u00A0';
    }

    /** The current field as the file spells it, with any quotes. */
    String spelling() {
        return row.substring(start, end);
    }

    String value() {
        return unquote(spelling());
    }

    static String unquote(String field) {
        boolean isQuoted =
                field.length() > 1 && "\"'".indexOf(field.charAt(0)) >= 0 && field.endsWith(field.substring(0, 1));
        return (isQuoted ? field.substring(1, field.length() - 1).strip() : field).replace("\uFE0F", "");
    }
}
