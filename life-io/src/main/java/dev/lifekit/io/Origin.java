package dev.lifekit.io;

import dev.lifekit.Bounds;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.format.RuleComments;
import dev.lifekit.io.internal.layout.TextLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link PatternFile} was written when it was read: its format, symbols and header lines. These are kept so that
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

    /** Whether the file was read as a grid or a list in the {@code wanted} format, with text above it that can be written again. */
    boolean hasHeadingFor(PatternFormat wanted) {
        return wanted != PatternFormat.JSON && layout != null && layout.format() == wanted.id() && !heading.isEmpty();
    }

    /**
     * Whether a grid or a list is written with comments, which can give the rule and board. A file that had none gets
     * none, except in PBM, because the program that wrote it may not expect any.
     */
    boolean hasCommentsFor(PatternFormat wanted) {
        return wanted == PatternFormat.PBM || hasHeadingFor(wanted);
    }

    /** Returns the lines to write above a grid or a list of cells. */
    List<String> headingFor(PatternFormat wanted, FileContent file) {
        return hasCommentsFor(wanted)
                ? RuleComments.update(
                        hasHeadingFor(wanted) ? heading : List.of(),
                        file,
                        layoutFor(wanted).isBoard())
                : List.of();
    }
}
