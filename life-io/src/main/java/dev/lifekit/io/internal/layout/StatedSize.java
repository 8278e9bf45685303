package dev.lifekit.io.internal.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.io.internal.stream.Sink;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.io.IOException;

/**
 * The two numbers that give a grid's size on a line above it, in the order in which the file has them.
 *
 * @param joiner the text between them, or the empty string if a single number gives the side of a square
 */
record StatedSize(long first, long second, String joiner, Place place) {
    private static final long LONGEST_SIDE = 2_000_000_000;

    /** How a grid's size is written: the text between the two numbers, and whether the height comes first. */
    record Style(String joiner, boolean rowsFirst) {
        void write(long width, long height, Sink out) {
            out.number(rowsFirst ? height : width);
            if (!joiner.isEmpty() || width != height) {
                out.put(joiner.isEmpty() ? " " : joiner).number(rowsFirst ? width : height);
            }
            out.put('\n');
        }
    }

    /**
     * Whether the two numbers could also be the x and y of the grid's position (an offset header), because a comma or a
     * semicolon separates them.
     */
    boolean couldBeOffset() {
        return joiner.matches("\\s*[,;]\\s*");
    }

    /**
     * Whether a grid of this width and height fits within the stated size. The grid may be smaller than stated if dead
     * cells were left out.
     */
    boolean holds(long width, long height, boolean rowsFirst) {
        return Math.max(first, second) <= LONGEST_SIDE && width <= width(rowsFirst) && height <= height(rowsFirst);
    }

    long width(boolean rowsFirst) {
        return rowsFirst ? second : first;
    }

    long height(boolean rowsFirst) {
        return rowsFirst ? first : second;
    }

    /** Reads one number, or two with {@code joiner} between them. It does not consume the line end. */
    static StatedSize read(Source source, String joiner) throws IOException {
        Place place = source.place();
        long first = source.number("a size");
        if (joiner.isEmpty()) {
            return new StatedSize(first, first, joiner, place);
        }
        source.skipBlankLines();
        source.skip(joiner.strip().getBytes(UTF_8).length);
        return new StatedSize(first, source.number("a size"), joiner, place);
    }

    @Override
    public String toString() {
        return joiner.isEmpty() ? String.valueOf(first) : first + joiner.replace('\n', ' ') + second;
    }

    boolean is(long one, long other) {
        return (first == one && second == other) || (first == other && second == one);
    }
}
