package dev.lifekit.io.internal.layout;

import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFormat;
import dev.lifekit.io.internal.stream.Sink;
import java.util.List;

/** The symbols and punctuation in which a grid or a list of cells is written. */
public sealed interface TextLayout permits GridLayout, ListLayout {
    /** Returns how a format is written when no file has shown how. Only grids and lists have a layout. */
    static TextLayout usual(PatternFormat format) {
        return format == PatternFormat.CELL_LIST ? ListLayout.USUAL : GridLayout.usual(format);
    }

    PatternFormat format();

    /** Writes the cells of {@code file} below the lines of {@code heading}. */
    void write(PatternFile file, List<String> heading, Sink out);

    /** Whether what is written reads back as a board with dead edges, rather than as a part of the plane. */
    default boolean isBoard() {
        return false;
    }

    /** Whether reading what was written would put the cells in the same place. */
    default boolean keepsPosition(PatternFile file) {
        return true;
    }
}
