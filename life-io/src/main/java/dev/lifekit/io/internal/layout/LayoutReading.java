package dev.lifekit.io.internal.layout;

import dev.lifekit.Topology;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.io.PatternFormat;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a grid or a list held.
 *
 * @param layout how to write other cells in the same way, or null if that is just how its format is written
 */
public record LayoutReading(
        PatternFormat format,
        Quadtree cells,
        Topology topology,
        @Nullable TextLayout layout,
        List<String> warnings) {}
