package dev.lifekit.io.internal.format;

import dev.lifekit.Bounds;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.content.FormatId;
import dev.lifekit.io.internal.layout.TextLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The content of a file that was read, and the format, symbols and header lines with which it was written.
 *
 * @param layout the symbols and punctuation of a grid or a list of cells; null if the format has fixed ones
 * @param heading the original lines of titles and comments; empty if there is no layout
 * @param headerBounds the rectangle that an RLE header gives; null if there is none
 */
public record ReadResult(
        FileContent file,
        FormatId format,
        @Nullable TextLayout layout,
        List<String> heading,
        @Nullable Bounds headerBounds,
        List<String> warnings) {}
