package dev.lifekit.io.internal.format;

import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFormat;
import dev.lifekit.io.internal.layout.TextLayout;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A file that was read, and how it was written.
 *
 * @param layout how to write other cells in the same way, or null if that is just how its format is written
 * @param heading the titles and comments as they stood, if there is a layout
 */
public record Reading(
        PatternFile file,
        PatternFormat format,
        @Nullable TextLayout layout,
        List<String> heading,
        List<String> warnings) {}
