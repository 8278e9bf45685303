package dev.lifekit.io.internal.layout;

import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.io.IOException;

/**
 * Scans a grid that has a line for each row and a character for each cell. A space also takes up the position of one
 * cell.
 */
final class PackedRows {
    private static final int NO_BREAK_SPACE = 0xA0;

    /** The code point that follows a character to ask for its emoji form. It does not count as a cell. */
    private static final int EMOJI_SELECTOR = 0xFE0F;

    private PackedRows() {}

    /**
     * Scans all remaining rows, the first of which is row {@code y}. The source is at the start of that line or after its
     * indent.
     */
    static void scan(Source source, Heading heading, ScannedGrid grid, long y) throws IOException {
        while (source.peek() != Source.END) {
            boolean startsWithTab = source.peek() == '\t';
            int next = source.skipBlanks();
            long indent = source.column() - 1;
            if (next == '!') {
                heading.readComment();
            } else if (next == '\n' || next == Source.END) {
                grid.hasPadding |= indent > 0;
                grid.widestBlankRow = Math.max(grid.widestBlankRow, indent);
                y++;
                grid.pad(indent, indent > 0 ? y : 0);
            } else {
                if (startsWithTab && grid.tabIndent == null) {
                    grid.tabIndent = new Place(source.line(), 1);
                }
                scanRow(source, grid, indent, y++);
            }
            source.endLine();
        }
        grid.endRow();
    }

    private static void scanRow(Source source, ScannedGrid grid, long x, long y) throws IOException {
        for (int next = source.peek(); next != '\n' && next != Source.END; next = source.peek()) {
            long column = source.column();
            if (next == '\t') {
                if (source.skipBlanks() != '\n' && source.peek() != Source.END) {
                    throw source.errorAt(source.line(), column, "a row has a tab inside it; write a dead cell as '.'");
                }
                break;
            }
            int character = source.takeCharacter();
            if (character == ' ' || character == NO_BREAK_SPACE) {
                x++;
            } else if (character != EMOJI_SELECTOR) {
                grid.add(character, x++, y, column);
            }
        }
        grid.hasPadding |= x > grid.rowEnd;
        grid.pad(x, y + 1);
    }
}
