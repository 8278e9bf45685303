package dev.lifekit.io.internal.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.content.FormatId;
import dev.lifekit.io.internal.stream.Sink;
import java.util.List;

/**
 * How a list of cells is written as text. A list has two numbers for each live cell, and may have its state as a third.
 *
 * @param columnNames the line above the cells, or the empty string
 * @param byColumns whether cells are sorted by x and then y, rather than by y and then x
 */
record ListLayout(
        Punctuation punctuation, String columnNames, boolean yFirst, boolean hasStateColumn, boolean byColumns)
        implements TextLayout {
    private static final String SHORTEST_CELL = "0 0\n";

    static String header(Punctuation marks, boolean yFirst, boolean hasState) {
        return ((yFirst ? "y x" : "x y") + (hasState ? " state" : "")).replace(" ", marks.separator());
    }

    @Override
    public FormatId format() {
        return punctuation.isCsv() ? FormatId.CSV : FormatId.CELL_LIST;
    }

    @Override
    public boolean holdsStates() {
        return hasStateColumn || punctuation.isCsv();
    }

    @Override
    public void write(FileContent file, List<String> heading, Sink out) {
        Layers cells = Internals.layersOf(file.pattern());
        FileLimits.requireListable(cells.live());
        out.expect(cells.live().population().doubleValue() * SHORTEST_CELL.length());
        heading.forEach(out::line);
        boolean addsStates = cells.hasStates() && !hasStateColumn;
        // A list of up to four cells needs column names such as "x y". Without them, its lines could be read back as
        // the rows of a grid, or as the line that gives a grid's position.
        boolean needsNames = cells.live().population().doubleValue() <= 4
                && punctuation.opening().isBlank();
        if (addsStates || (needsNames && columnNames.isEmpty())) {
            out.line(header(punctuation, yFirst, addsStates));
        } else if (!columnNames.isEmpty()) {
            out.line(columnNames);
        }
        byte[] separator = punctuation.separator().getBytes(UTF_8);
        byte[] rowBreak = punctuation.rowBreak().getBytes(UTF_8);
        byte[][] before = {punctuation.opening().getBytes(UTF_8)};
        boolean rowFirst = yFirst != byColumns;
        StateVisitor writer = (left, row, word, state) -> {
            for (long rest = word; rest != 0; rest &= rest - 1) {
                long column = left + Long.numberOfTrailingZeros(rest);
                out.put(before[0]).number(rowFirst ? row : column);
                out.put(separator).number(rowFirst ? column : row);
                if (hasStateColumn || addsStates) {
                    out.put(separator).number(state);
                }
                before[0] = rowBreak;
            }
        };
        Layers ordered = byColumns ? cells.map(tree -> tree.reflect(true, false, false, out.budget())) : cells;
        ordered.scanInRowOrder(writer, out.budget());
        if (!cells.live().isEmpty()) {
            out.put(punctuation.closing());
        }
    }
}
