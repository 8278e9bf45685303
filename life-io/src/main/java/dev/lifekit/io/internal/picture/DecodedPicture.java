package dev.lifekit.io.internal.picture;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Layers;
import java.util.List;

/**
 * The cells that a picture file shows.
 *
 * @param frame the rectangle that the whole picture covers, including dead cells
 */
public record DecodedPicture(Layers cells, Bounds frame, boolean isHexagonal, List<String> warnings) {}
