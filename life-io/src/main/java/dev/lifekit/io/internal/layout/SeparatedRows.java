package dev.lifekit.io.internal.layout;

import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;

/** Scans a grid whose cells are separated by spaces or commas, with each row on a line or in brackets. */
final class SeparatedRows {
    /**
     * The most characters in the value of one cell. It allows for NumPy, which writes the number 1 with 24 characters.
     */
    private static final int LONGEST_WORD = 40;

    private final Source source;
    private final ScannedGrid grid;
    private final Fields fields;
    private long x;
    private long y;

    SeparatedRows(Source source, ScannedGrid grid) {
        this.source = source;
        this.grid = grid;
        fields = new Fields(source);
    }

    /**
     * Scans a grid that has one line for each row. An empty field between commas takes up the position of a cell, as a
     * space does in a grid that has one character for each cell.
     */
    Punctuation scanLines() throws IOException {
        int next = fields.skipGap();
        fields.gapOpensTheFile();
        x = fields.commasInLastLine;
        y = fields.lineEnds;
        while (fields.opened + fields.closed == 0 && next != Source.END) {
            scanCell();
            next = fields.skipGap();
            if (fields.lineEnds > 0 || next == Source.END) {
                endLine(next);
            } else {
                fields.gapPartsTwoValues();
                x += Math.max(fields.commas, 1);
            }
        }
        if (fields.opened + fields.closed > 0) {
            throw source.error("unexpected bracket in a grid whose rows are lines");
        }
        grid.endRow();
        return fields.punctuation(" ");
    }

    private void endLine(int next) {
        if (fields.lineEnds <= 1) {
            grid.pad(x + 1 + fields.commas - (fields.lineEnds == 0 ? 0 : fields.commasInLastLine), 0);
        }
        grid.pad(0, y + 1 + fields.linesToLastComma);
        if (next != Source.END) {
            fields.gapPartsTwoRows();
        }
        x = fields.commasInLastLine;
        y += fields.lineEnds;
    }

    /** Scans rows in brackets, with or without a pair of brackets around them all. */
    Punctuation scanBrackets() throws IOException {
        int next = fields.skipGap();
        fields.gapOpensTheFile();
        int depth = fields.opened;
        if (depth > 2 || fields.closed + fields.commas > 0 || next == Source.END) {
            throw malformed();
        }
        scanCell();
        while (fields.skipGap() != Source.END) {
            if (fields.commas > 1 || fields.opened != fields.closed || fields.opened > 1) {
                throw malformed();
            }
            if (fields.closed == 0) {
                fields.gapPartsTwoValues();
                x++;
            } else {
                fields.gapPartsTwoRows();
                x = 0;
                y++;
            }
            scanCell();
        }
        if (fields.closed != depth || fields.opened > 0 || (depth == 1 && y == 0)) {
            throw malformed();
        }
        grid.endRow();
        return fields.punctuation(",");
    }

    private PatternFormatException malformed() {
        return source.error("a board in brackets is one array of rows that are not empty, such as [[0,1],[1,0]]");
    }

    private void scanCell() throws IOException {
        long column = source.column();
        int character = source.takeCharacter();
        if (Fields.endsValue(source.peek())) {
            grid.add(character, x, y, column);
            return;
        }
        StringBuilder word = new StringBuilder().appendCodePoint(character);
        while (!Fields.endsValue(source.peek()) && word.length() < LONGEST_WORD) {
            word.appendCodePoint(source.takeCharacter());
        }
        grid.add(word.toString(), x, y, column);
    }
}
