package dev.lifekit.io.internal.format;

import static dev.lifekit.io.internal.layout.TextLayout.LONGEST_PBM_LINE;

import dev.lifekit.Topology;
import dev.lifekit.io.internal.cells.CellCollector;
import dev.lifekit.io.internal.content.FormatId;
import dev.lifekit.io.internal.layout.Heading;
import dev.lifekit.io.internal.layout.LayoutReading;
import dev.lifekit.io.internal.layout.TextLayout;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Reads a portable bitmap (PBM). The plain form is {@code P1}, the width and the height, then a 0 or a 1 for each cell.
 * Line ends do not mark the rows. The binary form starts with {@code P4}, and has eight cells in each byte, the highest
 * bit first. Each of its rows starts in a new byte.
 */
final class PbmReader {
    private static final Pattern BINARY_HEADER = Pattern.compile(
            "P4(?:\\s++|#[^\\r\\n]*+)++(\\d{1,9})(?:\\s++|#[^\\r\\n]*+)++(\\d{1,9})(?:#[^\\r\\n]*+)?\\s");
    private static final Pattern LINES_OF_TEXT = Pattern.compile("[ -~\\t]*+[\\r\\n][ -~\\s]*+");

    private PbmReader() {}

    /**
     * Tells whether a file that starts with {@code sample} is a binary PBM. The header is not enough, because "P4" may
     * be the title of an oscillator, above a list of its cells.
     */
    static boolean isBinary(String sample) {
        Matcher header = BINARY_HEADER.matcher(sample);
        if (!header.lookingAt()) {
            return false;
        }
        String cells = sample.substring(header.end());
        long bytes = (Long.parseLong(header.group(1)) + 7) / 8 * Long.parseLong(header.group(2));
        return cells.length() == bytes || !LINES_OF_TEXT.matcher(cells).matches();
    }

    static LayoutReading readBinary(Source source, Heading heading) throws IOException {
        source.skip("P4".length());
        int width = (int) side(source, heading, "the width");
        int height = (int) side(source, heading, "the height");
        if (source.peek() == '#') {
            heading.keep(source.text());
        }
        Source.Place end = source.place();
        byte[] bytes = source.takeBytes();
        int rowBytes = (width + 7) / 8;
        long needed = (long) rowBytes * height;
        // One whitespace character ends the header. A program on Windows may write two: CR and LF.
        int start = bytes.length == needed + 2 && bytes[0] == '\r' && bytes[1] == '\n' ? 2 : 1;
        long extra = bytes.length - start - needed;
        if (extra < 0
                || IntStream.range((int) (start + needed), bytes.length)
                        .anyMatch(i -> bytes[i] != '\n' && bytes[i] != '\r')) {
            throw source.errorAt(
                    end,
                    "a binary PBM of " + width + "x" + height + " has " + needed + " bytes of cells, but this one has "
                            + (needed + extra));
        }
        CellCollector cells = new CellCollector(source.budget());
        for (int i = 0; i < needed; i++) {
            int x = i % rowBytes * Byte.SIZE;
            long eight = Long.reverse(bytes[start + i]) >>> (Long.SIZE - Byte.SIZE);
            cells.addWord(x, i / rowBytes, eight & ((1L << Math.min(Byte.SIZE, width - x)) - 1));
            if (i % Source.SAMPLE_BYTES == Source.SAMPLE_BYTES - 1) {
                source.budget().checkStop();
            }
        }
        Topology board = Topology.bounded(width, height);
        TextLayout layout = TextLayout.pbm("", board.bounds(), width > LONGEST_PBM_LINE ? LONGEST_PBM_LINE : 0);
        return new LayoutReading(FormatId.PBM, cells.build(), board, layout);
    }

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
        // PBM allows any text after the cells, but we refuse two kinds. More 0s and 1s mean that the stated size is
        // wrong, and another "P1" header means that the file holds a second picture.
        while (skipSpace(source, heading) != Source.END) {
            if (source.peekLine().matches("[01][01\\s]*+(#.*)?|P1\\b.*")) {
                throw source.unexpected("after the last cell of this " + width + "x" + height + " PBM");
            }
            heading.keep(source.text());
        }
        Topology board = Topology.bounded((int) width, (int) height);
        TextLayout layout = TextLayout.pbm(separator, board.bounds(), inFirstLine < width ? inFirstLine : 0);
        return new LayoutReading(FormatId.PBM, cells.build(), board, layout);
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
