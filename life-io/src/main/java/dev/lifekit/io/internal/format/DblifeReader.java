package dev.lifekit.io.internal.format;

import dev.lifekit.Topology;
import dev.lifekit.io.internal.cells.CellCollector;
import dev.lifekit.io.internal.content.FormatId;
import dev.lifekit.io.internal.layout.LayoutReading;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Reads the files of David Bell's program dblife. They are plaintext in which a count repeats a symbol, as in {@code
 * 13.O}. A line such as {@code 2k2h@!} above the rows moves that program's cursor. It is skipped, as Golly skips it.
 */
final class DblifeReader {
    private static final Pattern CURSOR = Pattern.compile("(?:\\d*+[hjkl] ?)*+@!");
    private static final Pattern ROW = Pattern.compile("(?:(?:[1-9]\\d{0,8}+)?+[.Oo*])++");

    private DblifeReader() {}

    /**
     * Whether the lines are dblife's: they start with a line such as {@code 2k2h@!}, or have rows such as {@code 13.O}.
     */
    static boolean startsAt(List<String> lines) {
        List<String> rows = lines.stream().filter(line -> !line.startsWith("!")).toList();
        return (!rows.isEmpty() && CURSOR.matcher(rows.get(0)).matches())
                || (rows.stream().allMatch(ROW.asMatchPredicate())
                        && rows.stream().anyMatch(row -> row.chars().anyMatch(Source::isDigit))
                        && rows.stream().anyMatch(row -> row.matches("[.\\d]*+[Oo*].*")));
    }

    /** Reads the rest of the file. The caller has already consumed {@code emptyRows} blank lines. */
    static LayoutReading read(Source source, NoteLines notes, long emptyRows) throws IOException {
        CellCollector cells = new CellCollector(source.budget());
        long y = emptyRows;
        if (CURSOR.matcher(source.peekLine().strip()).matches()) {
            source.skipLine();
            source.endLine();
            y = 0;
        }
        for (; source.peek() != Source.END; source.endLine()) {
            if (source.peek() == '!') {
                notes.addMarked(source.text());
            } else {
                readRow(source, cells, y++);
            }
        }
        return new LayoutReading(FormatId.PLAINTEXT, cells.build(), Topology.plane(), null);
    }

    private static void readRow(Source source, CellCollector cells, long y) throws IOException {
        for (long x = 0; source.peek() > ' '; source.skip()) {
            long count = Source.isDigit(source.peek()) ? source.number("a count") : 1;
            if (count == 0 || count > Integer.MAX_VALUE || ".Oo*".indexOf(source.peek()) < 0) {
                throw source.unexpected("in a row of dblife, which has '.' and 'O' with counts from 1 to 2^31 - 1");
            }
            if (source.peek() != '.') {
                cells.addRun(x, y, count);
            }
            x += count;
        }
    }
}
