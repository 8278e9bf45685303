package dev.lifekit.io.internal.format;

import dev.lifekit.internal.access.Internals;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.stream.Sink;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;

/** Life 1.06: a line {@code x y} for each live cell. */
public final class Life106 {
    private static final String SHORTEST_LINE = "0 0\n";

    private Life106() {}

    static PatternFile read(Source source, Draft draft) throws IOException {
        draft.expectAnyOrder();
        source.text();
        for (int next = source.skipBlankLines(); next != Source.END; next = source.skipBlankLines()) {
            if (next == '#') {
                Life105.readHashLine(source, draft);
            } else {
                long x = source.number("the x of a cell");
                if (source.skipBlanks() == ',' || source.peek() == ';') {
                    source.skip();
                }
                draft.addRun(x, source.number("the y of a cell"), 1);
            }
            source.endLine();
        }
        return draft.finish();
    }

    public static void write(PatternFile file, Sink out) {
        FileLimits.listable(Internals.treeOf(file.pattern()));
        out.expect(file.pattern().exactPopulation().doubleValue() * SHORTEST_LINE.length());
        out.line("#Life 1.06");
        file.pattern().forEachCell((x, y) -> out.number(x).put(' ').number(y).put('\n'));
    }
}
