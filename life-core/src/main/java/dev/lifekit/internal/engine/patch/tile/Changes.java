package dev.lifekit.internal.engine.patch.tile;

import dev.lifekit.internal.kernel.StripRow;

/**
 * What has changed in a tile, as three sets of its groups in one {@code long}.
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

    /** Set beside the changes that an edit made, which count for two passes. */
    static final long EDITED = 1;

    /** The bits that {@link #spread} sets if a change reaches one of the four diagonal neighbours. */
    static final long CORNERS = (1L << (WEST - 1)) | (1L << (EAST - 1)) | StripRow.BORDER_FLAGS;

    private Changes() {}

    /** The changes of one group, given the cells that differ in any of its rows. It has no branch to mispredict. */
    static long of(int group, long cells, long borders) {
        long inBorders = StripRow.borderFlags(cells, borders) >>> Tile.GROUPS;
        long anywhere = StripRow.anyFlag(cells) << ANY;
        return (inBorders | anywhere) << group;
    }

    /** Some groups, in all three sets. */
    static long everywhereIn(int groups) {
        return groups * ((1L << WEST) | (1L << ANY) | (1L << EAST));
    }

    /** Adds the groups next to each changed one. */
    static long spread(long changes) {
        return changes | (changes << 1) | (changes >>> 1);
    }

    /** Takes one set out of the result of {@link #spread}, for the tile itself or for its west or east neighbour. */
    static int level(long spread, int set) {
        return (int) (spread >>> set) & Tile.ALL_GROUPS;
    }

    /** The same for a neighbour in the row of tiles above. */
    static int above(long spread, int set) {
        return ((int) (spread >>> (set - 1)) & 1) * Tile.LAST_GROUP;
    }

    static int below(long spread, int set) {
        return (int) (spread >>> (set + Tile.GROUPS)) & 1;
    }
}
