package dev.lifekit.io.internal.format;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.internal.stream.Sink;

/** Writes the formats that draw one picture, with a line for each row and a character for each cell. */
public final class GridWriter implements RowVisitor {
    /** A position is kept by drawing the dead cells from (0, 0) on, which is only sensible this far. */
    private static final int WIDEST_MARGIN = 1024;

    private final Sink out;
    private final Bounds area;
    private final char dead;
    private final char live;
    private final long emptyRowWidth;
    private long x;
    private long y;

    private GridWriter(Sink out, Bounds area, char dead, char live, long emptyRowWidth) {
        this.out = out;
        this.area = area;
        this.dead = dead;
        this.live = live;
        this.emptyRowWidth = emptyRowWidth;
        x = area.x();
        y = area.y();
    }

    public static void writePlaintext(PatternFile file, Sink out) {
        Bounds area = frame(file.pattern());
        if (file.name().isEmpty() && file.author().isEmpty() && file.comments().isEmpty()) {
            out.line("!Name:"); // without a comment first, a file with no live cell would be a map
        }
        Notes.writeLabelled(file, "!", out);
        new GridWriter(out, area, '.', 'O', 1).draw(file.pattern());
    }

    public static void writeOffsetHeader(PatternFile file, Sink out) {
        Bounds area = Limits.listable(Internals.treeOf(file.pattern()));
        out.line(area.x() + ", " + area.y());
        new GridWriter(out, area, ' ', '*', area.width()).draw(file.pattern());
    }

    public static void writeMap(PatternFile file, Sink out) {
        Bounds area = frame(file.pattern());
        if (file.topology().isFinite()) {
            area = file.topology().bounds();
        } else if (area.isEmpty()) {
            area = Bounds.of(0, 0, 1, 1);
        }
        new GridWriter(out, area, '.', 'x', area.width()).draw(file.pattern());
    }

    /** Whether a format with no field for the position can still keep it. */
    public static boolean isNearOrigin(Pattern pattern) {
        return Internals.treeOf(pattern)
                .bounds()
                .filter(box -> Math.min(box.x(), box.y()) >= 0 && Math.max(box.x(), box.y()) <= WIDEST_MARGIN)
                .isPresent();
    }

    private static Bounds frame(Pattern pattern) {
        Bounds box = Limits.listable(Internals.treeOf(pattern));
        return isNearOrigin(pattern) ? Bounds.of(0, 0, box.x() + box.width(), box.y() + box.height()) : box;
    }

    private void draw(Pattern pattern) {
        out.expect((area.width() + 1.0) * area.height());
        Internals.treeOf(pattern).scanInRowOrder(this);
        endRowsAbove(area.y() + area.height());
    }

    @Override
    public void visit(long left, long row, long cells) {
        endRowsAbove(row);
        for (; cells != 0; cells &= cells - 1) {
            long column = left + Long.numberOfTrailingZeros(cells);
            out.repeat(dead, column - x).put(live);
            x = column + 1;
        }
    }

    private void endRowsAbove(long row) {
        for (; y < row; y++) {
            out.repeat(dead, x == area.x() ? emptyRowWidth : area.x() + area.width() - x)
                    .put('\n');
            x = area.x();
        }
    }
}
