package dev.lifekit.io.internal.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.io.internal.stream.Sink;

/** Writes a rectangle of cells as rows of text, with a symbol for each cell. A state above 1 is written as a number. */
public final class GridWriter implements StateVisitor {
    private final Sink out;
    private final Bounds area;
    private final Punctuation punctuation;
    private final byte[] separator;
    private final byte[] rowBreak;
    private final byte[] dead;
    private final byte[] live;
    private long rowWidth;
    private long emptyRowWidth;
    private int cellsPerLine;
    private int cellsInLine;

    // The position of the next cell to write, relative to the top-left corner of the area.
    private long x;
    private long y;

    public GridWriter(Sink out, Bounds area, Punctuation punctuation, String dead, String live) {
        this.out = out;
        this.area = area;
        this.punctuation = punctuation;
        this.separator = punctuation.separator().getBytes(UTF_8);
        this.rowBreak = punctuation.rowBreak().getBytes(UTF_8);
        this.dead = dead.getBytes(UTF_8);
        this.live = live.getBytes(UTF_8);
        rowWidth = area.width();
        emptyRowWidth = area.width();
        out.expect((area.width() * (separator.length + Math.min(dead.length(), 1.0)) + 1) * area.height());
    }

    /**
     * Sets the width to which each row is padded with dead cells: {@code width} for a row with live cells, and
     * {@code emptyWidth} for a row without any. Both default to the width of the area.
     */
    public void padRowsTo(long width, long emptyWidth) {
        rowWidth = width;
        emptyRowWidth = emptyWidth;
    }

    void breakRowsAt(int cells) {
        cellsPerLine = cells;
    }

    /** Writes the rows of a pattern, which must lie within this writer's rectangle. */
    public void draw(Pattern pattern) {
        if (!area.isEmpty()) {
            out.put(punctuation.opening());
            Internals.layersOf(pattern).scanInRowOrder(this, out.budget());
            moveTo(area.height() - 1);
            endRow();
            out.put(punctuation.closing());
        }
    }

    @Override
    public void visit(long left, long row, long cells, int state) {
        moveTo(row - area.y());
        byte[] symbol = state == 1 ? live : Integer.toString(state).getBytes(UTF_8);
        for (; cells != 0; cells &= cells - 1) {
            fillTo(left - area.x() + Long.numberOfTrailingZeros(cells));
            put(symbol);
        }
    }

    private void moveTo(long row) {
        for (; y < row; y++) {
            endRow();
            out.put(rowBreak);
        }
    }

    private void endRow() {
        fillTo(x == 0 ? emptyRowWidth : rowWidth);
        x = 0;
        cellsInLine = 0;
    }

    private void fillTo(long column) {
        while (x < column) {
            put(dead);
        }
    }

    private void put(byte[] symbol) {
        if (cellsPerLine > 0 && cellsInLine == cellsPerLine) {
            out.put('\n');
            cellsInLine = 0;
        } else if (x > 0) {
            out.put(separator);
        }
        out.put(symbol);
        cellsInLine++;
        x++;
    }
}
