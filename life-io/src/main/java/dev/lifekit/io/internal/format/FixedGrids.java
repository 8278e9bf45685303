package dev.lifekit.io.internal.format;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.content.Notes;
import dev.lifekit.io.internal.layout.GridWriter;
import dev.lifekit.io.internal.layout.Punctuation;
import dev.lifekit.io.internal.stream.Sink;

/**
 * Writes the three file formats that are grids with fixed symbols: plaintext ({@code .cells}), offset-header
 * ({@code .offset}) and map ({@code .map}).
 */
public final class FixedGrids {
    /**
     * The plaintext and map formats keep a pattern's position by drawing the dead cells between it and (0, 0). If the
     * pattern is further away than this, its position is dropped.
     */
    private static final int WIDEST_MARGIN = 1024;

    private static final Punctuation PLAIN_LINES = Punctuation.lines("");

    private FixedGrids() {}

    public static void writePlaintext(FileContent file, Sink out) {
        Bounds area = areaOf(file.pattern());
        GridWriter rows = new GridWriter(out, area, PLAIN_LINES, ".", "O");
        if (file.notes().equals(Notes.NONE)) {
            // Write at least one "!" line. Without it, a plaintext file that has no live cell would be mistaken for a
            // .map file, whose dead cells are also dots.
            out.line("!Name:");
        }
        NoteLines.writeLabelled(file.notes(), "!", RuleComments.linesFor(file, file.topology(), "!"), out);
        rows.padRowsTo(area.width(), 1);
        rows.draw(file.pattern());
    }

    public static void writeOffsetHeader(FileContent file, Sink out) {
        Bounds area = FileLimits.requireListable(Internals.treeOf(file.pattern()));
        out.line(area.x() + ", " + area.y());
        new GridWriter(out, area, PLAIN_LINES, " ", "*").draw(file.pattern());
    }

    public static void writeMap(FileContent file, Sink out) {
        Bounds area = areaOf(file.pattern());
        if (file.topology().isFinite()) {
            area = file.topology().bounds();
        } else if (area.isEmpty()) {
            area = Bounds.of(0, 0, 1, 1);
        }
        new GridWriter(out, area, PLAIN_LINES, ".", "x").draw(file.pattern());
    }

    /**
     * Whether the x and y of the pattern's top-left corner are both from 0 to {@link #WIDEST_MARGIN}. A file can then
     * keep the pattern's position, by starting its grid at (0, 0).
     */
    public static boolean isNearOrigin(Pattern pattern) {
        return Internals.treeOf(pattern)
                .bounds()
                .filter(box -> Math.min(box.x(), box.y()) >= 0 && Math.max(box.x(), box.y()) <= WIDEST_MARGIN)
                .isPresent();
    }

    private static Bounds areaOf(Pattern pattern) {
        Bounds box = FileLimits.requireListable(Internals.treeOf(pattern));
        return isNearOrigin(pattern) ? Bounds.of(0, 0, box.x() + box.width(), box.y() + box.height()) : box;
    }
}
