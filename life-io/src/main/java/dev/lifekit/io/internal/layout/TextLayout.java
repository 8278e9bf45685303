package dev.lifekit.io.internal.layout;

import dev.lifekit.Bounds;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.content.FormatId;
import dev.lifekit.io.internal.stream.Sink;
import java.util.List;

/** The symbols and punctuation in which a grid or a list of cells is written. */
public sealed interface TextLayout permits GridLayout, ListLayout {
    /** The most characters that the PBM format recommends for a line. */
    int LONGEST_PBM_LINE = 70;

    /** Returns the default layout of a grid or list format, for cells that were not read in that format. */
    static TextLayout usual(FormatId format) {
        Bounds cell = Bounds.of(0, 0, 1, 1);
        Bounds row = Bounds.of(0, 0, GridLayout.NARROWEST, 1);
        Punctuation lines = Punctuation.lines(format == FormatId.CSV ? "," : "");
        Punctuation json = new Punctuation("[[", ",", "],[", "]]\n");
        return switch (format) {
            // The header "x y" marks the file as a list, even if it is empty or its 0s and 1s look like a grid.
            case CELL_LIST -> new ListLayout(Punctuation.lines(" "), "x y", false, false, false);
            case JSON -> new GridLayout(format, json, "0", "1", cell, true, false, null, 0);
            case PBM -> pbm("", cell, LONGEST_PBM_LINE);
            default -> new GridLayout(format, lines, "0", "1", row, false, false, null, 0);
        };
    }

    /**
     * Returns the layout of a PBM. A row continues on a new line after {@code cellsPerLine} cells; 0 means no limit.
     */
    static TextLayout pbm(String separator, Bounds frame, int cellsPerLine) {
        Punctuation lines = Punctuation.lines(separator);
        return new GridLayout(FormatId.PBM, lines, "0", "1", frame, true, false, null, cellsPerLine);
    }

    FormatId format();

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
