package dev.lifekit.io.internal.format;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.layout.GridWriter;
import dev.lifekit.io.internal.stream.Sink;

/** Writes the three formats that are grids with fixed symbols: plaintext, offset-header and map. */
public final class FixedGrids {
    /**
     * These formats keep a position by drawing the dead cells from (0, 0) on. Further out than this, the position is
     * dropped.
     */
    private static final int WIDEST_MARGIN = 1024;

    private FixedGrids() {}

    public static void writePlaintext(PatternFile file, Sink out) {
        GridWriter rows = new GridWriter(out, frame(file.pattern()), ".", "O");
        if (file.name().isEmpty() && file.author().isEmpty() && file.comments().isEmpty()) {
            out.line("!Name:"); // without a comment first, a file with no live cell would be a map
        }
        Notes.writeLabelled(file, "!", out);
        rows.shortenEmptyRows();
        rows.draw(file.pattern());
    }

    public static void writeOffsetHeader(PatternFile file, Sink out) {
        Bounds area = FileLimits.listable(Internals.treeOf(file.pattern()));
        out.line(area.x() + ", " + area.y());
        new GridWriter(out, area, " ", "*").draw(file.pattern());
    }

    public static void writeMap(PatternFile file, Sink out) {
        Bounds area = frame(file.pattern());
        if (file.topology().isFinite()) {
            area = file.topology().bounds();
        } else if (area.isEmpty()) {
            area = Bounds.of(0, 0, 1, 1);
        }
        new GridWriter(out, area, ".", "x").draw(file.pattern());
    }

    /** Whether a format with no field for the position can still keep it. */
    public static boolean isNearOrigin(Pattern pattern) {
        return Internals.treeOf(pattern)
                .bounds()
                .filter(box -> Math.min(box.x(), box.y()) >= 0 && Math.max(box.x(), box.y()) <= WIDEST_MARGIN)
                .isPresent();
    }

    private static Bounds frame(Pattern pattern) {
        Bounds box = FileLimits.listable(Internals.treeOf(pattern));
        return isNearOrigin(pattern) ? Bounds.of(0, 0, box.x() + box.width(), box.y() + box.height()) : box;
    }
}
