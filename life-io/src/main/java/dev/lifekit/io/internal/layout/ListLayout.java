package dev.lifekit.io.internal.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.CellVisitor;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.CellSplitter;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.content.FormatId;
import dev.lifekit.io.internal.stream.Sink;
import java.util.List;

/**
 * How a list of cells is written as text. A list has two numbers for each live cell.
 *
 * @param columnNames the line above the cells, or the empty string
 * @param byColumns whether cells are sorted by x and then y, rather than by y and then x
 */
record ListLayout(Punctuation punctuation, String columnNames, boolean yFirst, boolean byColumns)
        implements TextLayout {
    /**
     * The default layout. It names its columns, so that an empty list, or one with only 0 and 1, is still read back as a
     * list.
     */
    static final ListLayout USUAL = new ListLayout(Punctuation.lines(" "), "x y", false, false);

    private static final String SHORTEST_CELL = "0 0\n";

    @Override
    public FormatId format() {
        return punctuation.isCsv() ? FormatId.CSV : FormatId.CELL_LIST;
    }

    @Override
    public void write(FileContent file, List<String> heading, Sink out) {
        Quadtree cells = Internals.treeOf(file.pattern());
        FileLimits.requireListable(cells);
        out.expect(cells.population().doubleValue() * SHORTEST_CELL.length());
        heading.forEach(out::line);
        if (!columnNames.isEmpty()) {
            out.line(columnNames);
        }
        byte[] separator = punctuation.separator().getBytes(UTF_8);
        byte[] rowBreak = punctuation.rowBreak().getBytes(UTF_8);
        byte[][] before = {punctuation.opening().getBytes(UTF_8)};
        boolean majorFirst = yFirst != byColumns;
        CellVisitor writer = (minor, major) -> {
            out.put(before[0]).number(majorFirst ? major : minor);
            out.put(separator).number(majorFirst ? minor : major);
            before[0] = rowBreak;
        };
        Quadtree ordered = byColumns ? cells.reflect(true, false, false, out.budget()) : cells;
        ordered.scanInRowOrder(new CellSplitter(writer), out.budget());
        if (!cells.isEmpty()) {
            out.put(punctuation.closing());
        }
    }
}
