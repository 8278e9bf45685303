package dev.lifekit.internal.engine.patch.tile;

import dev.lifekit.internal.kernel.StripRow;

/**
 * What has changed in a tile. A tile has 16 <em>groups</em> of four rows, and one {@code long} holds three sets of
 * them.
 *
 * <pre>
 *   bits  4..19    the groups with a change in the west border: the cells that can affect the tile on that side in one pass
 *   bits 24..39    the groups with any change
 *   bits 44..59    the groups with a change in the east border
 * </pre>
 *
 * <p>Because of the gaps, two shifts add the neighbouring groups to all three sets at once. A bit that is shifted out of a set
 * stands for the nearest group of the tile above or below.
 */
final class Changes {
    static final int WEST = 4;
    static final int ANY = 24;
    static final int EAST = 44;

    /** A flag that marks a tile's changes as made by an edit. Such changes keep cells awake for two passes, not one. */
    static final long EDITED = 1;

    /** The bits that {@link #spread} sets if a change reaches one of the four diagonal neighbours. */
    static final long CORNERS = (1L << (WEST - 1)) | (1L << (EAST - 1)) | StripRow.BORDER_FLAGS;

    private Changes() {}

    /**
     * Returns the change bits for one group of four rows, given the columns in which any of those rows changed. It has
     * no branch to mispredict.
     */
    static long of(int group, long cells, long borders) {
        long inBorders = StripRow.borderFlags(cells, borders) >>> Tile.GROUPS;
        long anywhere = StripRow.anyFlag(cells) << ANY;
        return (inBorders | anywhere) << group;
    }

    /**
     * Returns the change bits that mark the given groups of rows in all three sets: {@link #WEST}, {@link #ANY} and
     * {@link #EAST}.
     */
    static long everywhereIn(int groups) {
        return groups * ((1L << WEST) | (1L << ANY) | (1L << EAST));
    }

    /** Returns the changes with each changed group of rows widened by one group above and one below. */
    static long spread(long changes) {
        return changes | (changes << 1) | (changes >>> 1);
    }

    /**
     * Returns the groups of rows that a change reaches in the tile itself, or in its west or east neighbour.
     * {@code set} says which, and {@code spread} is a result of {@link #spread}.
     */
    static int level(long spread, int set) {
        return (int) (spread >>> set) & Tile.ALL_GROUPS;
    }

    /**
     * Returns the groups of rows that a change reaches in a neighbour in the row of tiles above: its last group, or
     * none.
     */
    static int above(long spread, int set) {
        return ((int) (spread >>> (set - 1)) & 1) * Tile.LAST_GROUP;
    }

    static int below(long spread, int set) {
        return (int) (spread >>> (set + Tile.GROUPS)) & 1;
    }
}
