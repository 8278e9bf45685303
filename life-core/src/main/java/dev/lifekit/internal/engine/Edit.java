package dev.lifekit.internal.engine;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.Coordinates;

/** A change to many cells: first those of a rectangle are killed, and then some are blended in. */
public record Edit(Bounds wiped, Layers cells, Blend blend) {
    public static Edit blend(Layers cells, Blend blend) {
        return new Edit(Areas.NONE, cells, blend);
    }

    public static Edit wipe(Bounds area) {
        return new Edit(area, Layers.EMPTY, Blend.OR);
    }

    /** Resets an engine to hold these cells alone. */
    public static Edit reset(Layers cells) {
        return new Edit(Coordinates.EVERYWHERE, cells, Blend.OR);
    }

    /** Whether no present cell is kept, not even one beyond the coordinate range. */
    public boolean isReset() {
        return wiped.equals(Coordinates.EVERYWHERE);
    }

    /** The cells for which an engine may have to find room. */
    public Quadtree births() {
        return blend == Blend.ERASE ? Quadtree.EMPTY : cells.live();
    }
}
