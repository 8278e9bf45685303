package dev.lifekit.io;

import dev.lifekit.Bounds;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.format.RuleComments;
import dev.lifekit.io.internal.layout.TextLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The form that a {@link PatternFile} had in the input: its format, symbols and header lines. These are kept so that
 * the file can be written back in the same way. They do not count when two files are compared.
 *
 * @param layout the symbols and punctuation of a grid or a list of cells; null if the format has fixed ones
 * @param heading the original lines of the name, author and comments; empty once one of those has been changed
 * @param headerBounds the rectangle that an RLE header gave; null if there was none, or the cells have been replaced
 */
record Origin(
        PatternFormat format,
        @Nullable TextLayout layout,
        List<String> heading,
        @Nullable Bounds headerBounds,
        List<String> warnings) {
    static final Origin NONE = new Origin(PatternFormat.RLE, null, List.of(), null, List.of());

    Origin withoutHeading() {
        return new Origin(format, layout, List.of(), headerBounds, warnings);
    }

    Origin withoutHeaderBounds() {
        return new Origin(format, layout, heading, null, warnings);
    }

    /**
     * Returns the symbols and punctuation for writing a grid or a list of cells. They are the file's own if it was read
     * in the {@code wanted} format, and otherwise the default ones.
     */
    TextLayout layoutFor(PatternFormat wanted) {
        return layout != null && layout.format() == wanted.id() ? layout : TextLayout.usual(wanted.id());
    }

    /**
     * Whether the file was read in the {@code wanted} format, with lines of text above its cells, and those lines can
     * be copied unchanged when it is written. This is always false for JSON, and for formats with fixed symbols, such
     * as RLE.
     */
    boolean hasHeadingFor(PatternFormat wanted) {
        return wanted != PatternFormat.JSON && layout != null && layout.format() == wanted.id() && !heading.isEmpty();
    }

    /**
     * Whether a file that is written in the {@code wanted} format, such as CSV or GRID, may have comments. A PBM file
     * always may. Any other may only if it was read in that format with comments, because the program that made it
     * might not accept them.
     */
    boolean hasCommentsFor(PatternFormat wanted) {
        return wanted == PatternFormat.PBM || hasHeadingFor(wanted);
    }

    /**
     * Returns the comment lines to write above the cells, in a format such as CSV or GRID. They are the lines that
     * stood there when the file was read, updated to give the present rule and board of {@code file}.
     */
    List<String> headingFor(PatternFormat wanted, FileContent file) {
        return hasCommentsFor(wanted)
                ? RuleComments.update(
                        hasHeadingFor(wanted) ? heading : List.of(),
                        file,
                        layoutFor(wanted).isBoard())
                : List.of();
    }
}
