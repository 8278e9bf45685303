package dev.lifekit.io.internal.format;

import dev.lifekit.Bounds;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.stream.Sink;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.math.BigInteger;
import java.util.Arrays;

/** Life 1.05: blocks of rows, each under a line {@code #P x y} that gives its top-left cell. */
public final class Life105 {
    /** Written blocks are tiles of this side, which keeps lines within the traditional 80 characters. */
    private static final int TILE = Long.SIZE;

    private Life105() {}

    /** Starts below the line that names the format, which some files lack. */
    static PatternFile read(Source source, Draft draft) throws IOException {
        draft.expectAnyOrder();
        long left = 0;
        long y = 0;
        for (int next = source.skipBlankLines(); next != Source.END; next = source.skipBlankLines()) {
            if (next != '#') {
                readRow(source, draft, left, y++);
            } else if (opensBlock(source.peekLine())) {
                source.skip(2);
                boolean bare = source.peekLine().isBlank();
                left = bare ? 0 : source.number("the x of a block");
                y = bare ? 0 : source.number("the y of a block");
            } else {
                readHashLine(source, draft);
            }
            source.endLine();
        }
        return draft.finish();
    }

    private static void readRow(Source source, Draft draft, long x, long y) throws IOException {
        for (int next = source.peek(); next > ' '; next = source.peek()) {
            if (next == '*') {
                draft.addRun(x, y, 1);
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

    /** Reads a rule or a comment, as both versions of the format have them. */
    static void readHashLine(Source source, Draft draft) throws IOException {
        long column = source.column();
        String line = source.text();
        if (Draft.givesRule(line, 'R') || Draft.givesRule(line, 'r')) {
            draft.setRule(line.substring(2), column);
        } else if (line.equals("#N")) {
            draft.setRule("B3/S23", column);
        } else if (line.startsWith("#D")) {
            draft.notes().addLabelled(line.substring(2));
        } else {
            draft.notes().addTagged(line);
        }
    }

    public static void write(PatternFile file, Sink out) {
        GollyFrame frame = GollyFrame.of(file);
        // The generation is lost, so the background must be the one of generation 0.
        Quadtree cells = Internals.treeOf(frame.againstBackground(file.pattern(), BigInteger.ZERO, out.budget()));
        Bounds box = FileLimits.listable(cells);
        out.expect(cells.population().doubleValue());
        out.line("#Life 1.05");
        Notes.writeLabelled(file, "#D ", out);
        out.line(
                frame.equals(GollyFrame.DEFAULT)
                        ? "#N"
                        : "#R " + frame.spelling().replaceFirst("^B(\\d+)/S(\\d+)$", "$2/$1"));
        // Tiles start at the pattern's corner, so that a small pattern is one block.
        long dx = Math.floorMod(box.x(), TILE);
        long dy = Math.floorMod(box.y(), TILE);
        Tiles tiles = new Tiles(out, dx - frame.originX(), dy - frame.originY());
        cells.translate(-dx, -dy, out.budget())
                .scan(Bounds.of(box.x() - dx, box.y() - dy, box.width(), box.height()), tiles);
        tiles.endTile();
    }

    /** Gathers leaves into tiles. A scan goes quadrant by quadrant, so it finishes one tile before it starts the next. */
    private static final class Tiles implements RowVisitor {
        private final Sink out;
        private final long dx;
        private final long dy;
        private final long[] rows = new long[TILE];
        private long left;
        private long top;

        Tiles(Sink out, long dx, long dy) {
            this.out = out;
            this.dx = dx;
            this.dy = dy;
        }

        @Override
        public void visit(long x, long y, long cells) {
            if ((x & -TILE) != left || (y & -TILE) != top) {
                endTile();
                left = x & -TILE;
                top = y & -TILE;
            }
            rows[(int) (y - top)] |= cells << (x - left);
        }

        void endTile() {
            long usedRows = 0;
            long usedColumns = 0;
            for (int y = 0; y < TILE; y++) {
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
            for (int y = firstRow; y < TILE - Long.numberOfLeadingZeros(usedRows); y++) {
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
