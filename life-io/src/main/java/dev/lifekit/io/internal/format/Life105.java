package dev.lifekit.io.internal.format;

import dev.lifekit.Bounds;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.stream.Sink;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads and writes the Life 1.05 format. A file is a series of <em>blocks</em>, which are rows of cells under a line
 * {@code #P x y} that gives their top-left cell.
 */
public final class Life105 {
    /**
     * A pattern is cut into squares with this side, and each is written under its own {@code #P} line. That keeps lines
     * within the traditional 80 characters.
     */
    private static final int BLOCK_SIDE = Long.SIZE;

    /** Matches Xlife's line that places a named block or another file, as in {@code #I :gun 10 0 0 1 0}. */
    private static final Pattern XLIFE_INCLUDE =
            Pattern.compile("#I\\s++(?:\\S++(?:\\s++[+-]?\\d++){2,5}|:\\w++|[\\w/-]++\\.(?:l|lif|life))");

    /** Matches Xlife's lines that open a named block, close it, or include a file by its name alone. */
    private static final Pattern XLIFE_BLOCK = Pattern.compile("#[BI]\\s++\\S++|#E");

    private Life105() {}

    /**
     * Reads the rest of a Life 1.05 file. The caller has already consumed the {@code #Life 1.05} line, if the file has
     * one.
     */
    static FileContent read(Source source, ContentBuilder content) throws IOException {
        content.expectAnyOrder();
        long left = 0;
        long y = 0;
        for (int next = source.skipBlankLines(); next != Source.END; next = source.skipBlankLines()) {
            if (Source.isDigit(next) || next == '-' || next == '+') {
                Life106.readCell(source, content); // Golly also accepts Life 1.06's "x y" lines here
            } else if (next != '#') {
                readRow(source, content, left, y++);
            } else if (opensBlock(source.peekLine())) {
                source.skip(2);
                boolean bare = source.peekLine().isBlank();
                left = bare ? 0 : source.number("the x of a block");
                y = bare ? 0 : source.number("the y of a block");
            } else {
                readHashLine(source, content);
            }
            source.endLine();
        }
        return content.finish();
    }

    private static void readRow(Source source, ContentBuilder content, long x, long y) throws IOException {
        for (int next = source.peek(); next > ' '; next = source.peek()) {
            if (next == '*') {
                content.addRun(x, y, 1);
            } else if (next != '.') {
                throw source.unexpected("in a row, whose cells are '*' and '.'");
            }
            source.skip();
            x++;
        }
    }

    private static boolean opensBlock(String line) {
        return line.regionMatches(true, 0, "#P", 0, 2) && (line.length() == 2 || !Character.isLetter(line.charAt(2)));
    }

    /** Reads a {@code #} line that holds a rule or a comment. Life 1.06 has the same lines. */
    static void readHashLine(Source source, ContentBuilder content) throws IOException {
        long column = source.column();
        String line = source.text();
        refuseXlifeInclude(line, source);
        if (XLIFE_BLOCK.matcher(line).matches()) {
            throw xlifeRefusal(source);
        }
        if (ContentBuilder.givesRule(line, 'R') || ContentBuilder.givesRule(line, 'r')) {
            content.setRule(line.substring(2), column);
        } else if (line.equals("#N")) {
            content.setRule("B3/S23", column);
        } else if (line.startsWith("#D")) {
            content.notes().addLabelled(line.substring(2));
        } else {
            content.notes().addTagged(line);
        }
    }

    /** Throws for an #I line, by which the program Xlife includes cells. Reading it as a comment would lose them. */
    static void refuseXlifeInclude(String line, Source source) throws PatternFormatException {
        if (XLIFE_INCLUDE.matcher(line).matches()) {
            throw xlifeRefusal(source);
        }
    }

    private static PatternFormatException xlifeRefusal(Source source) {
        return source.errorAt(
                source.line(), 1, "Xlife's named blocks and includes (#B, #E and #I) cannot be read; save it as RLE");
    }

    public static void write(FileContent file, Sink out) {
        GollyConventions golly = GollyConventions.of(file);
        // Under a B0 rule, where empty space comes alive, Golly stores the cells inverted in some generations. Life
        // 1.05 has no field for the generation, so store them as Golly would at generation 0.
        Quadtree cells =
                Internals.treeOf(golly.invertIfBackgroundIsLive(file.pattern(), BigInteger.ZERO, out.budget()));
        Bounds box = FileLimits.requireListable(cells);
        out.expect(cells.population().doubleValue());
        out.line("#Life 1.05");
        NoteLines.writeLabelled(file.notes(), "#D ", List.of(), out);
        out.line(
                golly.equals(GollyConventions.DEFAULT)
                        ? "#N"
                        : "#R " + golly.spelling().replaceFirst("^B(\\d+)/S(\\d+)$", "$2/$1"));
        RuleComments.ruleFileLines(file.rule(), "#").forEach(out::line);
        // The pattern is written as square blocks of cells, each under a #P line. The blocks are aligned with the
        // pattern's top-left corner, so that a small pattern needs only one.
        long dx = Math.floorMod(box.x(), BLOCK_SIDE);
        long dy = Math.floorMod(box.y(), BLOCK_SIDE);
        BlockWriter blocks = new BlockWriter(out, dx - golly.originX(), dy - golly.originY());
        cells.translate(-dx, -dy, out.budget())
                .scan(Bounds.of(box.x() - dx, box.y() - dy, box.width(), box.height()), blocks);
        blocks.endBlock();
    }

    /**
     * Collects cells into 64x64 blocks, and writes each block under its own {@code #P} line. A quadtree is scanned
     * quadrant by quadrant, so all the cells of one block arrive before any of the next.
     */
    private static final class BlockWriter implements RowVisitor {
        private final Sink out;
        private final long dx;
        private final long dy;
        private final long[] rows = new long[BLOCK_SIDE];
        private long left;
        private long top;

        BlockWriter(Sink out, long dx, long dy) {
            this.out = out;
            this.dx = dx;
            this.dy = dy;
        }

        @Override
        public void visit(long x, long y, long cells) {
            if ((x & -BLOCK_SIDE) != left || (y & -BLOCK_SIDE) != top) {
                endBlock();
                left = x & -BLOCK_SIDE;
                top = y & -BLOCK_SIDE;
            }
            rows[(int) (y - top)] |= cells << (x - left);
        }

        void endBlock() {
            long usedRows = 0;
            long usedColumns = 0;
            for (int y = 0; y < BLOCK_SIDE; y++) {
                usedRows |= rows[y] == 0 ? 0 : 1L << y;
                usedColumns |= rows[y];
            }
            if (usedRows == 0) {
                return;
            }
            int firstColumn = Long.numberOfTrailingZeros(usedColumns);
            int firstRow = Long.numberOfTrailingZeros(usedRows);
            out.put('#').put('P').put(' ').number(left + firstColumn + dx);
            out.put(' ').number(top + firstRow + dy).put('\n');
            for (int y = firstRow; y < BLOCK_SIDE - Long.numberOfLeadingZeros(usedRows); y++) {
                long cells = rows[y] >>> firstColumn;
                do {
                    out.put((cells & 1) == 0 ? '.' : '*');
                    cells >>>= 1;
                } while (cells != 0);
                out.put('\n');
            }
            Arrays.fill(rows, 0);
        }
    }
}
