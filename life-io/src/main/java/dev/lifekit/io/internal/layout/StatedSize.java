package dev.lifekit.io.internal.layout;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.Bounds;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.io.IOException;

/**
 * The two numbers that give a grid's size on a line above it, in the order in which the file has them.
 *
 * @param joiner the text between them, or the empty string if a single number gives the side of a square
 */
record StatedSize(long first, long second, String joiner, Place place) {
    /** Reads one number, or two with {@code joiner} between them. It does not consume the line end. */
    static StatedSize read(Source source, String joiner) throws IOException {
        Place place = source.place();
        long first = source.number("a size");
        if (!joiner.isEmpty()) {
            source.skipBlankLines();
            source.skip(joiner.strip().getBytes(UTF_8).length);
        }
        return new StatedSize(first, joiner.isEmpty() ? first : source.number("a size"), joiner, place);
    }

    /** Whether this pair of numbers could be the grid's position and not its size, as "3, 4" could. */
    boolean couldBeOffset() {
        return joiner.contains(",") || joiner.contains(";");
    }

    boolean is(long one, long other) {
        return (first == one && second == other) || (first == other && second == one);
    }

    /**
     * Formats the size of {@code area} as the original file wrote its own size, such as "30x20" or "20 30".
     *
     * @param oldWidth the width of the grid that was read, which shows whether the file put the width first
     */
    String spell(Bounds area, long oldWidth) {
        long one = oldWidth == first ? area.width() : area.height();
        long other = oldWidth == first ? area.height() : area.width();
        return joiner.isEmpty() && one == other ? "" + one : one + (joiner.isEmpty() ? " " : joiner) + other;
    }

    @Override
    public String toString() {
        return joiner.isEmpty() ? String.valueOf(first) : first + joiner.replace('\n', ' ') + second;
    }
}
