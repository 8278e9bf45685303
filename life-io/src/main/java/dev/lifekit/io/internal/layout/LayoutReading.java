package dev.lifekit.io.internal.layout;

import dev.lifekit.Topology;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.io.internal.content.FormatId;
import org.jspecify.annotations.Nullable;

/**
 * The result of reading a grid or a list of cells.
 *
 * @param layout the symbols and punctuation that the file used, or null if its format has fixed ones
 */
public record LayoutReading(
        FormatId format,
        Layers cells,
        Topology topology,
        @Nullable TextLayout layout) {}
