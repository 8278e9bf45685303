package dev.lifekit.io.internal.format;

import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;

/**
 * Reads an apgcode, which is Catagolue's name for an object, such as {@code xq4_153}. The code draws the pattern in
 * bands that are five rows high. After the {@code _}, each digit in base 32 is one column of a band, with its top cell
 * as bit 0. The letters w, x and y stand for runs of empty columns, and z starts the next band.
 */
final class ApgcodeReader {
    private static final int BAND_HEIGHT = 5;
    private static final int SHORTEST_Y_RUN = 4;

    private ApgcodeReader() {}

    /**
     * Reads an apgcode such as {@code xq4_153}. The caller has checked that the line begins with xs, xp or xq, a number
     * and {@code _}.
     */
    static FileContent read(Source source, ContentBuilder content) throws IOException {
        content.expectAnyOrder();
        source.skip();
        boolean stillLife = Character.toLowerCase(source.peek()) == 's';
        source.skip();
        long number = source.number("a population or period");
        source.skip();
        long x = 0;
        long top = 0;
        do {
            int digit = digit(source);
            switch (Character.forDigit(digit, Character.MAX_RADIX)) {
                case 'w' -> x += 2;
                case 'x' -> x += 3;
                case 'y' -> x += SHORTEST_Y_RUN + digit(source);
                case 'z' -> {
                    x = 0;
                    top += BAND_HEIGHT;
                }
                default -> {
                    for (int column = digit; column != 0; column &= column - 1) {
                        content.addRun(x, top + Integer.numberOfTrailingZeros(column), 1);
                    }
                    x++;
                }
            }
        } while (source.peek() > ' ');
        FileContent file = content.finish();
        if (stillLife && file.pattern().population() != number) {
            throw source.error("the apgcode promises " + number + " cells but has "
                    + file.pattern().population());
        }
        if (source.skipBlankLines() != Source.END) {
            throw source.unexpected("after the apgcode; a file holds one pattern");
        }
        return file;
    }

    private static int digit(Source source) throws IOException {
        int digit = Character.digit(source.peek(), Character.MAX_RADIX);
        if (digit < 0) {
            throw source.unexpected("in an apgcode");
        }
        source.skip();
        return digit;
    }
}
