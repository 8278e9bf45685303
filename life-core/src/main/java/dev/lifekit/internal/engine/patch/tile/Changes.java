package dev.lifekit.internal.engine.patch.tile;

import dev.lifekit.internal.kernel.StripRow;

/**
 * Encodes what has changed in a tile. A tile has 16 <em>groups</em> of four rows, and one {@code long} holds three sets
 * of them.
 *
 * <pre>
 *   bits  4..19    the groups with a change in the west border, close enough to affect the next tile in one pass
 *   bits 24..39    the groups with any change
 *   bits 44..59    the groups with a change in the east border
 * </pre>
 *
 * <p>Unused bits separate the sets. So shifting the {@code long} by one bit each way marks the groups above and below
 * every change, in all three sets at once. A bit that is shifted out of a set stands for the nearest group of the tile
 * above or below.
 */
final class Changes {
    static final int WEST = 4;
    static final int ANY = 24;
    static final int EAST = 44;

    /** A flag that marks a tile's changes as made by an edit. Such changes keep cells awake for two passes, not one. */
    static final long EDITED = 1;

    /** The bits that {@link #spread} sets if a change can affect one of the four diagonally adjacent tiles. */
    static final long CORNERS = (1L << (WEST - 1)) | (1L << (EAST - 1)) | StripRow.BORDER_FLAGS;

    private Changes() {}

    /**
     * Returns a tile's record of changes for a change in one group of four rows. {@code cells} is a mask of the columns
     * that changed, and {@code borders} is a mask of the columns that can affect the west or east tile. It avoids an
     * "if", which the processor would often mispredict.
     */
    static long of(int group, long cells, long borders) {
        long inBorders = StripRow.borderFlags(cells, borders) >>> Tile.GROUPS;
        long anywhere = StripRow.anyFlag(cells) << ANY;
        return (inBorders | anywhere) << group;
    }

    /** Returns a tile's record of changes in which every cell has changed in the four-row groups of the given mask. */
    static long everywhereIn(int groups) {
        return groups * ((1L << WEST) | (1L << ANY) | (1L << EAST));
    }

    /** Returns a tile's record of changes, widened by four rows above and four rows below each change. */
    static long spread(long changes) {
        return changes | (changes << 1) | (changes >>> 1);
    }

    /**
     * Returns a mask of the four-row groups that a tile's changes can affect, in the tile itself or in one beside it.
     *
     * @param spread the tile's changes, as returned by {@link #spread}
     * @param set {@link #ANY} for the tile itself, or {@link #WEST} or {@link #EAST} for the tile on that side
     */
    static int sameRows(long spread, int set) {
        return (int) (spread >>> set) & Tile.ALL_GROUPS;
    }

    /**
     * Returns a mask of the four-row groups that a tile's changes can affect in a tile above it. The mask holds the
     * upper tile's bottom group, or nothing.
     *
     * @param set {@link #ANY} for the tile straight above, or {@link #WEST} or {@link #EAST} for a diagonal one
     */
    static int above(long spread, int set) {
        return ((int) (spread >>> (set - 1)) & 1) * Tile.LAST_GROUP;
    }

    static int below(long spread, int set) {
        return (int) (spread >>> (set + Tile.GROUPS)) & 1;
    }
}
