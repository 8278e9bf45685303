package dev.lifekit.io.internal.layout;

import dev.lifekit.io.internal.stream.Sink;
import dev.lifekit.io.internal.stream.Source.Place;

/**
 * The two numbers above a grid, in the order of the file.
 *
 * @param joiner what stands between them, or nothing if one number serves for a square
 */
record StatedSize(long first, long second, String joiner, Place place) {
    private static final long LONGEST_SIDE = 2_000_000_000;

    /** How a size is written. */
    record Style(String joiner, boolean rowsFirst) {
        void write(long width, long height, Sink out) {
            out.number(rowsFirst ? height : width);
            if (!joiner.isEmpty() || width != height) {
                out.put(joiner.isEmpty() ? " " : joiner).number(rowsFirst ? width : height);
            }
            out.put('\n');
        }
    }

    /** Whether the line is also an offset header. */
    boolean couldBeOffset() {
        return joiner.matches("\\s*[,;]\\s*");
    }

    /** Whether the numbers are the width and height of a grid that blanks may leave unfinished. */
    boolean holds(long width, long height, boolean rowsFirst) {
        return Math.max(first, second) <= LONGEST_SIDE && width <= width(rowsFirst) && height <= height(rowsFirst);
    }

    long width(boolean rowsFirst) {
        return rowsFirst ? second : first;
    }

    long height(boolean rowsFirst) {
        return rowsFirst ? first : second;
    }

    @Override
    public String toString() {
        return joiner.isEmpty() ? String.valueOf(first) : first + joiner.replace('\n', ' ') + second;
    }

    boolean is(long one, long other) {
        return (first == one && second == other) || (first == other && second == one);
    }
}
