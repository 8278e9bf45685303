package dev.lifekit.io.internal.format;

import dev.lifekit.Topology;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFormat;
import dev.lifekit.io.internal.format.Detector.Reading;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads the formats that draw one picture, with a line for each row and a character for each cell. */
final class GridReader {
    private static final long NO_ROW_YET = -1;

    private final Source source;
    private final Draft draft;

    /** Plaintext or a map. A file that starts with dots is neither until its first live cell or comment. */
    private @Nullable PatternFormat format;

    private long firstColumn = NO_ROW_YET;
    private long width;

    private GridReader(Source source, Draft draft) {
        this.source = source;
        this.draft = draft;
    }

    /** Starts at the first character that is not blank. Lines above it are not rows. */
    static Reading readPlaintextOrMap(Source source, Draft draft) throws IOException {
        return new GridReader(source, draft).read();
    }

    private Reading read() throws IOException {
        long y = 0;
        long height = 0;
        for (int next = source.skipBlanks(); next != Source.END; next = source.skipBlanks()) {
            if (next == '!') {
                require(PatternFormat.PLAINTEXT);
                draft.notes().addLabelled(source.text().substring(1));
            } else if (next == '\n') {
                y++;
            } else {
                readRow(y++);
                height = y;
            }
            source.endLine();
        }
        return format == PatternFormat.PLAINTEXT
                ? new Reading(PatternFormat.PLAINTEXT, draft.finish())
                // The limit on bytes keeps both sides within those of a board.
                : new Reading(
                        PatternFormat.MAP, draft.finish().withTopology(Topology.bounded((int) width, (int) height)));
    }

    private void readRow(long y) throws IOException {
        if (firstColumn == NO_ROW_YET) {
            firstColumn = source.column();
        } else if (source.column() != firstColumn) {
            throw source.error("this row is not indented like the first; write a dead cell as '.'");
        }
        long x = 0;
        for (int next = source.peek(); next > ' '; next = source.peek()) {
            switch (next) {
                case '.' -> {}
                case 'O', 'o', '*' -> addCell(PatternFormat.PLAINTEXT, x, y);
                case 'x', 'X' -> addCell(PatternFormat.MAP, x, y);
                default -> throw unexpected();
            }
            source.skip();
            x++;
        }
        width = Math.max(width, x);
        long end = source.column();
        int after = source.skipBlanks();
        if (after != '\n' && after != Source.END) {
            throw source.column() == end
                    ? unexpected()
                    : source.errorAt(source.line(), end, "a row has a blank inside it; write a dead cell as '.'");
        }
    }

    private void addCell(PatternFormat owner, long x, long y) throws IOException {
        require(owner);
        draft.addRun(x, y, 1);
    }

    private void require(PatternFormat owner) throws IOException {
        if (format != null && format != owner) {
            throw unexpected();
        }
        format = owner;
    }

    private IOException unexpected() throws IOException {
        return source.unexpected(
                format == PatternFormat.MAP
                        ? "in a map, whose cells are '.' and 'x'"
                        : "in plaintext, whose cells are '.' and 'O'");
    }

    /** Starts at a line that is known to be two numbers and a separator. */
    static PatternFile readOffsetHeader(Source source, Draft draft) throws IOException {
        long left = source.number("x");
        source.skipBlanks();
        source.skip();
        long top = source.number("y");
        source.endLine();
        for (long y = top; source.peek() != Source.END; y++) {
            readStars(source, draft, left, y, true);
            source.endLine();
        }
        return draft.finish();
    }

    /** Reads a row of {@code *} and {@code .} up to the blanks at its end. */
    static void readStars(Source source, Draft draft, long left, long y, boolean blanksAreDead) throws IOException {
        long x = left;
        for (int next = source.peek(); next > ' ' || (next == ' ' && blanksAreDead); next = source.peek()) {
            if (next == '*') {
                draft.addRun(x, y, 1);
            } else if (next != '.' && next != ' ') {
                throw source.unexpected("in a row, whose cells are '*' and " + (blanksAreDead ? "blanks" : "'.'"));
            }
            source.skip();
            x++;
        }
    }
}
