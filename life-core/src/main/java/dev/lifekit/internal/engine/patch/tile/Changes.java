package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.engine.patch.BitPlaneEngine.COLUMN_WIDTH;
import static dev.lifekit.internal.engine.patch.BitPlaneEngine.MARGIN;

/**
 * What has changed in a tile, as three sets of its groups in one {@code long}.
 *
 * <pre>
 *   bits  4..19    the groups with a change on the west rim, which is near enough to reach the tile on that side
 *   bits 24..39    the groups with any change
 *   bits 44..59    the groups with a change on the east rim
 * </pre>
 *
 * <p>The gaps let two shifts spread all three sets by a group each way. What spills out of a set is for the tiles above and
 * below.
 */
final class Changes {
    static final int WEST = 4;
    static final int ANY = 24;
    static final int EAST = 44;

    /** Set beside the changes that an edit made, which count for two passes. */
    static final long EDITED = 1;

    /** Added to the rims of a row, this carries into {@link #RIM_FLAGS} unless they are 0. */
    static final long RIM_CARRIES = ((1L << 20) - (1L << MARGIN)) + ((1L << 60) - (1L << COLUMN_WIDTH));

    static final long RIM_FLAGS = (1L << 20) | (1L << 60);

    /** What {@link #spread} changes have for the four tiles at the corners. */
    static final long CORNERS = (1L << (WEST - 1)) | (1L << (EAST - 1)) | RIM_FLAGS;

    private Changes() {}

    /** The cells whose influence crosses the west or the east edge within {@code depth} generations. */
    static long rims(int depth) {
        long west = ((1L << depth) - 1) << MARGIN;
        return west | (west << (COLUMN_WIDTH - depth));
    }

    /** The changes of one group, given the cells that differ in any of its rows. It has no branch to mispredict. */
    static long of(int group, long cells, long rims) {
        long onRims = (((cells & rims) + RIM_CARRIES) & RIM_FLAGS) >>> Tile.GROUPS;
        long anywhere = ((cells + Tile.OWN_CELLS) >>> 60) << ANY;
        return (onRims | anywhere) << group;
    }

    /** Some groups, in all three sets. */
    static long everywhereIn(int groups) {
        return groups * ((1L << WEST) | (1L << ANY) | (1L << EAST));
    }

    /** Adds the groups next to each changed one. */
    static long spread(long changes) {
        return changes | (changes << 1) | (changes >>> 1);
    }

    /** The groups that spread changes of one set reach in the tile that is level with their own. */
    static int level(long spread, int set) {
        return (int) (spread >>> set) & Tile.ALL_GROUPS;
    }

    static int above(long spread, int set) {
        return ((int) (spread >>> (set - 1)) & 1) * Tile.LAST_GROUP;
    }

    static int below(long spread, int set) {
        return (int) (spread >>> (set + Tile.GROUPS)) & 1;
    }
}
