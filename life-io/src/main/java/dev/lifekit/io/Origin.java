package dev.lifekit.io;

import dev.lifekit.io.internal.layout.TextLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link PatternFile} was written before it was read, which is no part of what it says.
 *
 * @param layout its symbols and punctuation, if it was a grid or a list that has its own
 * @param heading the name, author and comments as they stood there, for as long as they are unchanged
 */
record Origin(PatternFormat format, @Nullable TextLayout layout, List<String> heading, List<String> warnings) {
    static final Origin NONE = new Origin(PatternFormat.RLE, null, List.of(), List.of());

    Origin withoutHeading() {
        return new Origin(format, layout, List.of(), warnings);
    }

    /** Returns the layout in which to write a format that has one: the file's own if that is of this format. */
    TextLayout layoutFor(PatternFormat wanted) {
        return layout != null && layout.format() == wanted ? layout : TextLayout.usual(wanted);
    }

    List<String> headingFor(PatternFormat wanted) {
        return layout != null && layout.format() == wanted ? heading : List.of();
    }
}
