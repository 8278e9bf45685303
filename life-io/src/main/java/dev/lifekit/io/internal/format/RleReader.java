package dev.lifekit.io.internal.format;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;

/**
 * Reads the cells of an RLE file, such as {@code bo$2bo$3o!}. Each <em>tag</em> is repeated by the count before it: b
 * is a dead cell, o is a live cell, and $ ends a row.
 */
final class RleReader {
    private static final long NO_COUNT = -1;

    /**
     * The letters A to X stand for states 1 to 24. A prefix letter (p to y) before one of them adds a multiple of this
     * number to the state.
     */
    static final int LETTERS = 24;

    /**
     * The reading position (x, y) is clamped to this value, so that adding a repeat count cannot overflow a long. The
     * value is outside the coordinate range, so no valid cell is moved by the clamping.
     */
    private static final long FAR = (1L << 62) - 1;

    /** The largest repeat count that {@link #readShortRuns} accepts. Appending a digit to it cannot overflow an int. */
    private static final int LONGEST_QUICK_RUN = 99_999_999;

    private static final boolean[] IS_PLAIN = new boolean[256];

    static {
        for (byte plain : "0123456789bo".getBytes(US_ASCII)) {
            IS_PLAIN[plain] = true;
        }
    }

    private RleReader() {}

    static FileContent read(Source source, ContentBuilder content, RleHeader header) throws IOException {
        while (source.skipBlankLines() == '#') {
            header.readHashLine();
        }
        long left = header.left();
        long x = left;
        long y = header.top();
        content.setHeaderBounds(left, y, header.width(), header.height());
        long count = NO_COUNT;
        for (int next = source.peek(); next != '!' && next != Source.END; next = source.peek()) {
            if (Source.isDigit(next)) {
                count = source.appendDigit(Math.max(count, 0), next);
                source.skip();
            } else if (next <= ' ') {
                skipSpace(source, content, header);
            } else {
                long run = runOf(count, source);
                count = NO_COUNT;
                if (next == '$') {
                    source.skip();
                    x = left;
                    y = Math.min(y + run, FAR);
                } else {
                    readCells(source, content, next, x, y, run);
                    x = Math.min(x + run, FAR);
                }
            }
            for (int width = 1; width > 0 && count == NO_COUNT && content.holdsWord(x, y); x += width) {
                width = readShortRuns(source, content, x, y);
            }
        }
        if (count != NO_COUNT && source.peek() == Source.END) {
            throw source.unexpected("after a count");
        }
        if (source.peek() == '!') {
            source.skip();
            RleTrailer.read(source, content);
        }
        return content.finish();
    }

    /**
     * A fast path that reads runs of dead (b) and live (o) cells, up to 63 cells in all. Only a last run of dead cells
     * may go beyond that limit. Returns the number of cells read, which may be 0. It uses bit masks in place of
     * branches, because in a soup the processor cannot predict whether a digit, b or o comes next.
     */
    private static int readShortRuns(Source source, ContentBuilder content, long x, long y)
            throws PatternFormatException {
        long cells = 0;
        int width = 0;
        int count = 0;
        int taken = 0;
        for (int i = 0; i < source.buffered(); i++) {
            int next = source.peekBuffered(i);
            int isTag = ('9' - next) >> 31;
            int run = (count - ((count - 1) >> 31)) & isTag; // 'b' or 'o' with no count before it is one cell
            count = (10 * count + next - '0') & ~isTag;
            if (!IS_PLAIN[next] || width + run >= Long.SIZE || count > LONGEST_QUICK_RUN || (count | isTag) == 0) {
                if (next == 'b') {
                    width += run;
                    taken = i + 1;
                }
                break;
            }
            cells |= (((1L << run) - 1) & (('b' - next) >> 31)) << width;
            width += run;
            taken += (i + 1 - taken) & isTag;
        }
        content.addWord(x, y, cells);
        source.skip(taken);
        return width;
    }

    private static long runOf(long count, Source source) throws PatternFormatException {
        if (count == 0) {
            throw source.error("a count of 0 is ambiguous: programs read it as 0 or as 1");
        }
        return Math.max(count, 1);
    }

    private static void readCells(Source source, ContentBuilder content, int tag, long x, long y, long run)
            throws IOException {
        if (tag == 'o') {
            content.addRun(x, y, run);
        } else if (tag != 'b' && tag != '.') {
            readLettered(source, content, tag, x, y, run);
            return;
        }
        source.skip();
    }

    /**
     * Reads a run whose state is a letter. A to X are states 1 to 24. A prefix p adds 24, q adds 48, and so on up to y.
     * One of those prefix letters on its own is a live cell.
     */
    private static void readLettered(Source source, ContentBuilder content, int tag, long x, long y, long run)
            throws IOException {
        int base = 0;
        if (tag >= 'p' && tag <= 'y') {
            base = LETTERS * (tag - 'p' + 1);
            source.skip();
        } else if (!isState(tag)) {
            throw source.unexpected("in RLE");
        }
        int letter = source.peek();
        content.addRun(x, y, run, isState(letter) ? content.rule().requireState(base + letter - 'A' + 1L) : 1);
        if (isState(letter)) {
            source.skip();
        }
    }

    private static boolean isState(int letter) {
        return letter >= 'A' && letter <= 'X';
    }

    /** Skips spaces and line ends, and reads any comment lines between them. */
    private static void skipSpace(Source source, ContentBuilder content, RleHeader header) throws IOException {
        int first = source.peek();
        if (first != ' ' && first != '\t' && first != '\n') {
            throw source.unexpected("in RLE");
        }
        if (source.skipBlanks() == '\n') {
            while (source.skipBlankLines() == '#') {
                String line = source.text();
                if (!RleHeader.givesRule(line)) {
                    content.notes().addTagged(line);
                } else if (!header.hasRuleField()) {
                    throw source.errorAt(source.line(), 1, "a rule must come before the cells");
                }
            }
        }
    }
}
