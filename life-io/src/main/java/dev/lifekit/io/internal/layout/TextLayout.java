package dev.lifekit.io.internal.layout;

import dev.lifekit.Bounds;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.content.FormatId;
import dev.lifekit.io.internal.stream.Sink;
import java.util.List;

/** The symbols and punctuation in which a grid or a list of cells is written. */
public sealed interface TextLayout permits GridLayout, ListLayout {
    /** Returns the default layout of a grid or list format, for cells that were not read in that format. */
    static TextLayout usual(FormatId format) {
        return format == FormatId.CELL_LIST ? ListLayout.USUAL : GridLayout.usual(format);
    }

    /** Returns the layout of a PBM whose rows break after {@code cellsPerLine} cells, or never if that is 0. */
    static TextLayout pbm(String separator, Bounds frame, int cellsPerLine) {
        return GridLayout.pbm(separator, frame, cellsPerLine);
    }

    FormatId format();

    /** Writes the cells of {@code file} below the lines of {@code heading}. */
    void write(FileContent file, List<String> heading, Sink out);

    /** Whether this layout writes states above 1, which it does as numbers. */
    boolean holdsStates();

    /** Whether a file in this layout is read back as a board with dead edges, and not as a part of the plane. */
    default boolean isBoard() {
        return false;
    }

    /** Whether the cells of {@code file} keep their coordinates when written in this layout and read back. */
    default boolean keepsPosition(FileContent file) {
        return true;
    }
}
