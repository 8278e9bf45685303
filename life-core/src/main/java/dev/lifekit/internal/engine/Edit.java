package dev.lifekit.internal.engine;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.Coordinates;

/**
 * A change to many cells. First all cells in {@code wiped} are killed, and then {@code cells} are combined with the
 * surviving cells as {@code blend} says.
 */
public record Edit(Bounds wiped, Layers cells, Blend blend) {
    public static Edit blend(Layers cells, Blend blend) {
        return new Edit(Areas.NONE, cells, blend);
    }

    public static Edit wipe(Bounds area) {
        return new Edit(area, Layers.EMPTY, Blend.OR);
    }

    /** Returns an edit that replaces all of an engine's cells with these. */
    public static Edit reset(Layers cells) {
        return new Edit(Coordinates.EVERYWHERE, cells, Blend.OR);
    }

    /** Whether this edit discards every existing cell, even cells that have moved beyond the supported coordinates. */
    public boolean isReset() {
        return wiped.equals(Coordinates.EVERYWHERE);
    }

    /** The cells that this edit may bring to life, for which an engine may need more memory. */
    public Quadtree births() {
        return blend == Blend.ERASE ? Quadtree.EMPTY : cells.live();
    }
}
