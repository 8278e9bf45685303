package dev.lifekit.io.internal.format;

import dev.lifekit.Topology;
import dev.lifekit.io.internal.cells.CellCollector;
import dev.lifekit.io.internal.content.FormatId;
import dev.lifekit.io.internal.layout.Heading;
import dev.lifekit.io.internal.layout.LayoutReading;
import dev.lifekit.io.internal.layout.TextLayout;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.util.List;

/**
 * Reads a plain portable bitmap (PBM): {@code P1}, the width and the height, then a 0 or a 1 for each cell. Line ends
 * do not mark the rows.
 */
final class PbmReader {
    private PbmReader() {}

    static LayoutReading read(Source source, Heading heading) throws IOException {
        source.skip("P1".length());
        long width = side(source, heading, "the width");
        long height = side(source, heading, "the height");
        CellCollector cells = new CellCollector(source.budget());
        skipSpace(source, heading);
        long firstLine = source.line();
        String separator = source.peekLine().matches("[01]\\s++[01].*") ? " " : "";
        int inFirstLine = 0;
        for (long y = 0; y < height; y++) {
            for (long x = 0; x < width; x++) {
                int next = skipSpace(source, heading);
                if (next != '0' && next != '1') {
                    throw source.unexpected("in place of a 0 or a 1 of this " + width + "x" + height + " PBM");
                }
                if (next == '1') {
                    cells.addRun(x, y, 1);
                }
                inFirstLine += source.line() == firstLine ? 1 : 0;
                source.skip();
            }
        }
        // The format allows any text after the cells. But more digits mean that the size is wrong, and P1 starts a
        // second picture.
        while (skipSpace(source, heading) != Source.END) {
            if (source.peekLine().matches("[01][01\\s]*+(#.*)?|P1\\b.*")) {
                throw source.unexpected("after the last cell of this " + width + "x" + height + " PBM");
            }
            heading.keep(source.text());
        }
        Topology board = Topology.bounded((int) width, (int) height);
        TextLayout layout = TextLayout.pbm(separator, board.bounds(), inFirstLine < width ? inFirstLine : 0);
        return new LayoutReading(FormatId.PBM, cells.build(), board, layout, List.of());
    }

    private static long side(Source source, Heading heading, String what) throws IOException {
        skipSpace(source, heading);
        long side = source.number(what + " of a PBM");
        if (side < 1) {
            throw source.error(what + " of a PBM must be 1 or more");
        }
        return side;
    }

    private static int skipSpace(Source source, Heading heading) throws IOException {
        int next;
        while ((next = source.skipBlankLines()) == '#') {
            heading.keep(source.text());
        }
        return next;
    }
}
