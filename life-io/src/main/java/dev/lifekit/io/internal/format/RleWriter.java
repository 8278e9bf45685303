package dev.lifekit.io.internal.format;

import dev.lifekit.Bounds;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Allowance;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.internal.cells.Limits;
import dev.lifekit.io.internal.stream.Sink;

/** Writes RLE. A live run is held back until a gap shows that it has ended. */
public final class RleWriter implements RowVisitor {
    private static final int LONGEST_LINE = 70;

    /** A run takes time by its length and writes next to nothing, so the sink cannot look for an interrupt during it. */
    private static final int LONG_RUN = 1 << 10;

    private final Sink out;
    private final long left;
    private long row;
    private long runEnd;
    private long runLength;
    private int lineLength;

    private RleWriter(Sink out, Bounds box) {
        this.out = out;
        left = box.x();
        runEnd = box.x();
        row = box.y();
    }

    public static void write(PatternFile file, Sink out) {
        GollyFrame frame = GollyFrame.of(file);
        Quadtree cells = Internals.treeOf(frame.againstBackground(file.pattern(), file.exactGeneration()));
        Bounds box = Limits.listable(cells);
        boolean hasBoard = frame.topology().width() > 0 || frame.topology().height() > 0;
        boolean hasGeneration = file.exactGeneration().signum() > 0;
        if (hasBoard || hasGeneration || box.x() != 0 || box.y() != 0) {
            out.line("#CXRLE Pos=" + (box.x() - frame.originX()) + "," + (box.y() - frame.originY())
                    + (hasGeneration ? " Gen=" + Limits.digitsOf(file.exactGeneration()) : ""));
        }
        Notes.writeTagged(file, out);
        out.line("x = " + box.width() + ", y = " + box.height() + ", rule = " + frame.spelling());
        RleWriter body = new RleWriter(out, box);
        cells.scanInRowOrder(body);
        body.item(body.runLength, 'o');
        body.item(1, '!');
        out.put('\n');
    }

    @Override
    public void visit(long x, long y, long cells) {
        while (cells != 0) {
            int start = Long.numberOfTrailingZeros(cells);
            int length = Long.numberOfTrailingZeros(~(cells >>> start));
            if (y != row || x + start != runEnd) {
                item(runLength, 'o');
                item(y - row, '$');
                item(x + start - (y == row ? runEnd : left), 'b');
                row = y;
                runLength = 0;
            }
            runLength += length;
            if (runLength > LONG_RUN) {
                Allowance.checkInterrupt();
            }
            runEnd = x + start + length;
            cells &= cells + Long.lowestOneBit(cells);
        }
    }

    private void item(long count, char tag) {
        if (count == 0) {
            return;
        }
        int length = 1;
        for (long rest = count == 1 ? 0 : count; rest > 0; rest /= 10) {
            length++;
        }
        if (lineLength + length > LONGEST_LINE) {
            out.put('\n');
            lineLength = 0;
        }
        lineLength += length;
        if (count > 1) {
            out.number(count);
        }
        out.put(tag);
    }
}
