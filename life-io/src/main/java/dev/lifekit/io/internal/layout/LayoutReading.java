package dev.lifekit.io.internal.layout;

import dev.lifekit.Topology;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.io.internal.content.FormatId;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of reading a grid or a list of cells.
 *
 * @param layout the file's symbols and punctuation; null if the format has fixed ones
 */
public record LayoutReading(
        FormatId format,
        Layers cells,
        Topology topology,
        @Nullable TextLayout layout,
        List<String> warnings) {}
