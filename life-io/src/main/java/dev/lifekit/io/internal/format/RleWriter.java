package dev.lifekit.io.internal.format;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.stream.Sink;
import java.util.List;

/** Writes RLE. Cells arrive in pieces, so each run of live cells is held back until it is known to have ended. */
public final class RleWriter implements StateVisitor {
    private static final int LONGEST_LINE = 70;
    private static final char NO_PREFIX = 0;

    /**
     * Once a run has more cells than this, the writer checks for an interrupt each time the run grows. The usual check
     * happens when bytes are written, but a run writes nothing until it ends.
     */
    private static final int LONG_RUN = 1 << 10;

    private final Sink out;
    private final long left;
    private final boolean lettered;
    private long row;
    private long runEnd;
    private long runLength;
    private int runState;
    private int lineLength;

    private RleWriter(Sink out, Bounds box, boolean lettered) {
        this.lettered = lettered;
        this.out = out;
        left = box.x();
        runEnd = box.x();
        row = box.y();
    }

    public static void write(FileContent file, Sink out) {
        GollyConventions golly = GollyConventions.of(file);
        Layers cells = golly.cellsToWrite(file, out.budget());
        Bounds box = FileLimits.requireListable(cells.live());
        List<String> ruleFile = RuleFiles.linesOf(file.rule());
        boolean hasBoard = !golly.topology().isPlane();
        boolean hasGeneration = file.generation().signum() > 0;
        if (hasBoard || hasGeneration || box.x() != 0 || box.y() != 0) {
            out.line("#CXRLE Pos=" + (box.x() - golly.originX()) + "," + (box.y() - golly.originY())
                    + (hasGeneration ? " Gen=" + FileLimits.digitsOf(file.generation()) : ""));
        }
        NoteLines.writeTagged(file.notes(), out);
        out.line("x = " + box.width() + ", y = " + box.height() + ", rule = " + golly.spelling());
        RleWriter body = new RleWriter(out, box, file.rule().stateCount() > 2);
        cells.scanInRowOrder(body, out.budget());
        body.endRun();
        body.item(1, '!');
        out.put('\n');
        if (!ruleFile.isEmpty()) {
            RuleFiles.write(ruleFile, out);
        }
    }

    @Override
    public void visit(long x, long y, long cells, int state) {
        while (cells != 0) {
            int start = Long.numberOfTrailingZeros(cells);
            int length = Long.numberOfTrailingZeros(~(cells >>> start));
            if (y != row || x + start != runEnd || state != runState) {
                endRun();
                item(y - row, '$');
                item(x + start - (y == row ? runEnd : left), lettered ? '.' : 'b');
                row = y;
                runLength = 0;
                runState = state;
            }
            runLength += length;
            if (runLength > LONG_RUN) {
                out.budget().checkStop();
            }
            runEnd = x + start + length;
            cells &= cells + Long.lowestOneBit(cells);
        }
    }

    private void endRun() {
        int prefix = (runState - 1) / RleReader.LETTERS;
        char letter = (char) ('A' + (runState - 1) % RleReader.LETTERS);
        item(runLength, prefix == 0 ? NO_PREFIX : (char) ('p' + prefix - 1), lettered ? letter : 'o');
    }

    private void item(long count, char tag) {
        item(count, NO_PREFIX, tag);
    }

    private void item(long count, char prefix, char tag) {
        if (count == 0) {
            return;
        }
        int length = prefix == NO_PREFIX ? 1 : 2;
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
        if (prefix != NO_PREFIX) {
            out.put(prefix);
        }
        out.put(tag);
    }
}
