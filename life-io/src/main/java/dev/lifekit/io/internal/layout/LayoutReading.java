package dev.lifekit.io.internal.layout;

import dev.lifekit.Topology;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.io.internal.content.FormatId;
import org.jspecify.annotations.Nullable;

/** The result of reading a grid or a list of cells. The layout is null if the format has fixed symbols. */
public record LayoutReading(
        FormatId format,
        Layers cells,
        Topology topology,
        @Nullable TextLayout layout) {}
