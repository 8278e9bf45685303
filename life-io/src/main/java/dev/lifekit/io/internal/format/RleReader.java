package dev.lifekit.io.internal.format;

import static java.nio.charset.StandardCharsets.US_ASCII;

import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;

/** Reads the body of an RLE file, such as {@code bo$2bo$3o!}: tags, each repeated by the count before it. */
final class RleReader {
    private static final long NO_COUNT = -1;

    /** States are written A to X, with a prefix for each further 24. */
    static final int LETTERS = 24;

    /** Dead runs stop counting here. It is past every cell, and one more run cannot overflow. */
    private static final long FAR = (1L << 62) - 1;

    private static final boolean[] IS_PLAIN = new boolean[256];

    static {
        for (byte plain : "0123456789bo".getBytes(US_ASCII)) {
            IS_PLAIN[plain] = true;
        }
    }

    private RleReader() {}

    static PatternFile read(Source source, Draft draft, RleHeader header) throws IOException {
        while (source.skipBlankLines() == '#') {
            header.readHashLine();
        }
        long left = header.left();
        long x = left;
        long y = header.top();
        long count = NO_COUNT;
        for (int next = source.peek(); next != '!' && next != Source.END; next = source.peek()) {
            if (Source.isDigit(next)) {
                count = source.appendDigit(Math.max(count, 0), next);
                source.skip();
            } else if (next <= ' ') {
                skipSpace(source, draft, header);
            } else {
                long run = runOf(count, source);
                count = NO_COUNT;
                if (next == '$') {
                    source.skip();
                    x = left;
                    y = Math.min(y + run, FAR);
                } else {
                    readCells(source, draft, next, x, y, run);
                    x = Math.min(x + run, FAR);
                }
            }
            if (count == NO_COUNT && draft.holdsWord(x, y)) {
                x += readShortRuns(source, draft, x, y);
            }
        }
        if (count != NO_COUNT && source.peek() == Source.END) {
            throw source.unexpected("after a count");
        }
        draft.rule().lookAfterCells();
        return draft.finish();
    }

    /**
     * Takes the plain runs that lie within the next 63 cells, if any, and returns their width. It only saves time: in a soup
     * no predictor can guess whether a digit, b or o comes next, so this decides with masks in place of branches.
     */
    private static int readShortRuns(Source source, Draft draft, long x, long y) throws PatternFormatException {
        long cells = 0;
        int width = 0;
        int count = 0;
        int taken = 0;
        for (int i = 0; i < source.buffered(); i++) {
            int next = source.peekBuffered(i);
            int isTag = ('9' - next) >> 31;
            int run = (count - ((count - 1) >> 31)) & isTag; // no count means 1
            count = (10 * count + next - '0') & ~isTag;
            if (!IS_PLAIN[next] || width + run + count >= Long.SIZE || (count | isTag) == 0) {
                break;
            }
            cells |= (((1L << run) - 1) & (('b' - next) >> 31)) << width;
            width += run;
            taken += (i + 1 - taken) & isTag;
        }
        draft.addWord(x, y, cells);
        source.skip(taken);
        return width;
    }

    private static long runOf(long count, Source source) throws PatternFormatException {
        if (count == 0) {
            throw source.error("a count of 0 is ambiguous: programs read it as 0 or as 1");
        }
        return Math.max(count, 1);
    }

    private static void readCells(Source source, Draft draft, int tag, long x, long y, long run) throws IOException {
        if (tag == 'o') {
            draft.addRun(x, y, run);
        } else if (tag != 'b' && tag != '.') {
            readLettered(source, draft, tag, x, y, run);
            return;
        }
        source.skip();
    }

    /** A to X are states 1 to 24. Before one of them p to y add 24 each, and alone they are live cells. */
    private static void readLettered(Source source, Draft draft, int tag, long x, long y, long run) throws IOException {
        int base = 0;
        if (tag >= 'p' && tag <= 'y') {
            base = LETTERS * (tag - 'p' + 1);
            source.skip();
        } else if (!isState(tag)) {
            throw source.unexpected("in RLE");
        }
        int letter = source.peek();
        draft.addRun(x, y, run, isState(letter) ? draft.rule().requireState(base + letter - 'A' + 1L) : 1);
        if (isState(letter)) {
            source.skip();
        }
    }

    private static boolean isState(int letter) {
        return letter >= 'A' && letter <= 'X';
    }

    /** Takes blanks, line ends and any comment lines between them. */
    private static void skipSpace(Source source, Draft draft, RleHeader header) throws IOException {
        int first = source.peek();
        if (first != ' ' && first != '\t' && first != '\n') {
            throw source.unexpected("in RLE");
        }
        if (source.skipBlanks() == '\n') {
            while (source.skipBlankLines() == '#') {
                String line = source.text();
                if (!RleHeader.givesRule(line)) {
                    draft.notes().addTagged(line);
                } else if (!header.hasRuleField()) {
                    throw source.errorAt(source.line(), 1, "a rule must come before the cells");
                }
            }
        }
    }
}
