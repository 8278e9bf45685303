package dev.lifekit.io;

import dev.lifekit.io.internal.layout.TextLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link PatternFile} was written when it was read: its format, symbols and header lines. These are kept so that
 * the file can be written back in the same way. They do not count when two files are compared.
 *
 * @param layout the symbols and punctuation of a grid or a list of cells; null if the format has fixed ones
 * @param heading the original lines of the name, author and comments; empty once one of those has been changed
 */
record Origin(PatternFormat format, @Nullable TextLayout layout, List<String> heading, List<String> warnings) {
    static final Origin NONE = new Origin(PatternFormat.RLE, null, List.of(), List.of());

    Origin withoutHeading() {
        return new Origin(format, layout, List.of(), warnings);
    }

    /**
     * Returns the symbols and punctuation for writing a grid or a list of cells. They are the file's own if it was read
     * in the {@code wanted} format, and otherwise the default ones.
     */
    TextLayout layoutFor(PatternFormat wanted) {
        return layout != null && layout.format() == wanted.id() ? layout : TextLayout.usual(wanted.id());
    }

    List<String> headingFor(PatternFormat wanted) {
        return layout != null && layout.format() == wanted.id() ? heading : List.of();
    }
}
