package dev.lifekit.io.internal.format;

import dev.lifekit.internal.access.Internals;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.stream.Sink;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;

/** Life 1.06: a line {@code x y} for each live cell. */
public final class Life106 {
    private static final String SHORTEST_LINE = "0 0\n";

    private Life106() {}

    static FileContent read(Source source, ContentBuilder content) throws IOException {
        content.expectAnyOrder();
        source.text();
        for (int next = source.skipBlankLines(); next != Source.END; next = source.skipBlankLines()) {
            if (next == '#') {
                Life105.readHashLine(source, content);
            } else {
                readCell(source, content);
            }
            source.endLine();
        }
        content.readRuleField();
        return content.finish();
    }

    static void readCell(Source source, ContentBuilder content) throws IOException {
        long x = source.number("the x of a cell");
        if (source.skipBlanks() == ',' || source.peek() == ';') {
            source.skip();
        }
        content.addRun(x, source.number("the y of a cell"), 1);
    }

    public static void write(FileContent file, Sink out) {
        FileLimits.requireListable(Internals.treeOf(file.pattern()));
        out.expect(file.pattern().exactPopulation().doubleValue() * SHORTEST_LINE.length());
        out.line("#Life 1.06");
        file.pattern().forEachCell((x, y) -> out.number(x).put(' ').number(y).put('\n'));
    }
}
