package dev.lifekit;

import static dev.lifekit.internal.support.CellSymbols.HOLLOW;
import static dev.lifekit.internal.support.CellSymbols.NO_CELL;

import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.LayersBuilder;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.CellSymbols;
import dev.lifekit.internal.support.Quoting;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;

/** Reads the text pictures that {@link Pattern#parse} accepts. */
final class PictureParser {
    /** Matches the first line that {@code toString} prints for a pattern or a universe, and captures the position. */
    private static final java.util.regex.Pattern SUMMARY = java.util.regex.Pattern.compile(
            "\\s*+(?:[^\\n]*?, generation \\d++: )?(\\d++) cells?(?: in \\d++x\\d++ at \\((-?\\d{1,19}), (-?\\d{1,19})\\))?"
                    + "(?:, [a-z][^\\r\\n]*+)?\\h*+(?:\\R|$)");

    /** Matches text that is probably RLE: a header such as "x = 3", or the end of a row such as "o$" or "b2!". */
    private static final java.util.regex.Pattern RLE =
            java.util.regex.Pattern.compile("(?m)^\\h*+x\\h*+=|[bo]\\d*+[$!]");

    private final List<String> rows;
    private final int firstLine;
    private final Set<String> symbols = new LinkedHashSet<>();
    private final LayersBuilder cells = LayersBuilder.inRowOrder(Budget.ofHeap());

    private PictureParser(String picture, int firstLine) {
        rows = picture.lines().map(String::stripTrailing).toList();
        this.firstLine = firstLine;
    }

    static Pattern parse(String text) {
        Matcher summary = SUMMARY.matcher(text);
        if (summary.lookingAt()) {
            int line = (int) summary.group().lines().count() + 1;
            Pattern cells = new Pattern(new PictureParser(text.substring(summary.end()), line).read());
            if (cells.isEmpty() && !summary.group(1).equals("0")) {
                throw new IllegalArgumentException(
                        "The text describes a pattern that was too large for toString to draw;"
                                + " save patterns with toText, or with PatternFiles in life-io");
            }
            return summary.group(2) == null
                    ? cells
                    : cells.moveTo(Long.parseLong(summary.group(2)), Long.parseLong(summary.group(3)));
        }
        try {
            return new Pattern(new PictureParser(text, 1).read());
        } catch (IllegalArgumentException notAPicture) {
            throw RLE.matcher(text).find()
                    ? new IllegalArgumentException(
                            "The text looks like RLE, not like a picture; read it with PatternFiles.parse in life-io")
                    : notAPicture;
        }
    }

    private Layers read() {
        if (rows.stream().anyMatch(row -> row.contains(","))) {
            for (int y = 0; y < rows.size(); y++) {
                addNumbers(rows.get(y), y);
            }
            return cells.build();
        }
        byte[] states = new byte[findSymbols().length()];
        int indent = rows.stream()
                .filter(row -> !row.isEmpty())
                .mapToInt(row -> row.length() - row.stripLeading().length())
                .min()
                .orElse(0);
        boolean hasBlanks = rows.stream().anyMatch(row -> row.indexOf(' ', indent) >= 0);
        boolean isSpacedOut = hasBlanks && rows.stream().allMatch(row -> isSpacedOut(row, indent));
        boolean hollowIsDead = CellSymbols.areHollowAndLive(symbols) && (isSpacedOut || !hasBlanks);
        int deadSymbols = 0;
        for (String symbol : symbols) {
            int state = CellSymbols.stateOf(symbol);
            boolean isDead = state == HOLLOW ? hollowIsDead : state == 0 || CellSymbols.areRleLetters(symbols);
            states[symbol.charAt(0)] = (byte) (isDead ? 0 : Math.max(state, 1));
            deadSymbols += isDead ? 1 : 0;
        }
        if (symbols.size() == 2 && deadSymbols != 1 && !mayBeMixed()) {
            throw new IllegalArgumentException("In a picture of " + Quoting.quote(String.join("", symbols))
                    + " it is unclear which cells are alive; write . and O");
        }
        for (int y = 0; y < rows.size(); y++) {
            // In a row such as ". O .", the dots are the dead cells, so the blanks are only separators.
            addRow(isSpacedOut && deadSymbols > 0 ? rows.get(y).replace(" ", "") : rows.get(y), y, states);
        }
        return cells.build();
    }

    /**
     * Returns the characters that the text picture uses, plus the blank. It throws if they are not an accepted set of
     * symbols for cells, such as "." and "O".
     */
    private BitSet findSymbols() {
        BitSet seen = new BitSet();
        seen.set(' ');
        for (int y = 0; y < rows.size(); y++) {
            String row = rows.get(y);
            for (int x = 0; x < row.length(); x++) {
                if (!seen.get(row.charAt(x))) {
                    seen.set(row.charAt(x));
                    symbols.add(row.substring(x, x + 1));
                    if (!mayBeMixed()
                            && !(symbols.size() <= 2 && symbols.stream().allMatch(PictureParser::isDeadOrAlive))) {
                        throw notACell(
                                y,
                                x,
                                Character.toString(row.codePointAt(x)),
                                "a picture has two symbols, such as . and O, or dots and digits, or any of "
                                        + CellSymbols.PICTURE);
                    }
                }
            }
        }
        return seen;
    }

    private boolean mayBeMixed() {
        return symbols.stream().allMatch(CellSymbols.PICTURE::contains)
                || symbols.stream().allMatch(".0123456789"::contains);
    }

    private static boolean isDeadOrAlive(String symbol) {
        int state = CellSymbols.stateOf(symbol);
        return state != NO_CELL && state <= 1;
    }

    /** Tells whether a row has exactly one blank between its symbols, as in ". O .". The indent is skipped. */
    private static boolean isSpacedOut(String row, int indent) {
        boolean alternates = true;
        for (int x = indent; x < row.length() && alternates; x++) {
            alternates = (row.charAt(x) == ' ') == ((x - indent) % 2 == 1);
        }
        return alternates;
    }

    private void addRow(String row, int y, byte[] stateOfCharacter) {
        for (int left = 0; left < row.length(); left += Long.SIZE) {
            long live = 0;
            int right = left + Math.min(Long.SIZE, row.length() - left);
            for (int x = left; x < right; x++) {
                int state = stateOfCharacter[row.charAt(x)];
                live |= (long) Integer.signum(state) << x;
                if (state > 1) {
                    cells.raiseState(x, y, 1, state);
                }
            }
            cells.addNew(left, y, live, 1);
        }
    }

    /** Adds a row of states such as "0,12,3". A comma at the end is allowed. */
    private void addNumbers(String row, int y) {
        for (int x = 0, start = 0; start < row.length(); x++) {
            int comma = row.indexOf(',', start);
            String value = row.substring(start, comma < 0 ? row.length() : comma);
            int state = CellSymbols.NUMBER.matcher(value.strip()).matches() ? Integer.parseInt(value.strip()) : -1;
            if (state < 0 || state > Layers.HIGHEST_STATE) {
                throw notACell(y, start, value, "between commas a cell is a number from 0 to 255");
            }
            if (state > 0) {
                cells.addNew(x, y, 1, state);
            }
            start += value.length() + 1;
        }
    }

    private IllegalArgumentException notACell(int y, int x, String found, String expected) {
        return new IllegalArgumentException("Line " + (y + firstLine) + ", column " + (x + 1) + " of the picture is "
                + (found.equals("\t") ? "a tab" : Quoting.quote(found)) + ", but " + expected);
    }
}
