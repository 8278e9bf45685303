package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.engine.patch.TileIndex.MISSING;

/**
 * Lists the rows of tiles that make up one strip, in <em>groups</em> of four rows. The strip holds each run of groups
 * that the pass must step, and one more group above and below the run as a margin. The plan is kept in arrays of ints
 * because a {@link Mover} may be generated code, which cannot refer to this library's classes.
 */
final class StripPlan {
    /**
     * The most four-row groups in a strip. It is large enough that the kernel's calls cost little, and small enough for
     * the first-level cache. It is a multiple of 8, because {@code Layout.FOLDED} cuts a strip into equal parts.
     */
    static final int MOST_GROUPS = 280;

    /** The number of ints that describe one tile in {@link #sources} or {@link #targets}. */
    static final int FIELDS = 4;

    // Each tile that is copied into the strip has four ints in "sources", at these offsets:
    //   WEST, EAST  the numbers of the tiles on each side, which fill the margins
    //   OWN         the tile's number
    //   GATHERED    a mask of the tile's four-row groups to copy
    static final int WEST = 0;
    static final int OWN = 1;
    static final int EAST = 2;
    static final int GATHERED = 3;

    // Each tile that is written back from the strip has four ints in "targets", at these offsets:
    //   DUE          a mask of the tile's four-row groups to write
    //   OWN          the tile's number
    //   FIRST_GROUP  where the tile's rows start in the strip, counted in groups
    //   GATHERED     a mask of the tile's groups that are in the strip
    static final int DUE = 0;
    static final int FIRST_GROUP = 2;

    final int[] sources = new int[FIELDS * MOST_GROUPS];
    final int[] targets = new int[FIELDS * MOST_GROUPS / 2];
    int sourcesEnd;
    int targetsEnd;
    int groups;

    private final TileSchedule schedule;
    private final TileMap tiles;

    StripPlan(TileSchedule schedule) {
        this.schedule = schedule;
        tiles = schedule.tiles;
    }

    /**
     * Plans a strip for the schedule's tiles from index {@code from} on, until the strip is full or {@code to} is
     * reached. Returns the index of the first tile that it did not take.
     */
    int fill(int from, int to) {
        sourcesEnd = targetsEnd = groups = 0;
        int previous = MISSING;
        int previousDue = 0;
        int item = from;
        for (; item < to && groups < MOST_GROUPS - Tile.GROUPS - 2; item++) {
            int tile = schedule.tile(item);
            int due = schedule.groups(item);
            int gathered = (due | (due << 1) | (due >>> 1)) & Tile.ALL_GROUPS;

            // The next three variables are flags of 1 or 0. "follows" says that the previous tile in the strip is
            // directly above this one, so that its last rows may serve as this tile's top margin.
            int follows = ((tiles.beside(tile, Tile.NORTH) ^ previous) - 1) >>> 31;
            int previousNeedsMargin = previousDue >>> (Tile.GROUPS - 1);
            int previousIsMargin = previousNeedsMargin | (previousDue >>> (Tile.GROUPS - 2));
            addMargin(previous, Tile.SOUTH, 1, previousNeedsMargin & ~follows);
            addMargin(tile, Tile.NORTH, Tile.LAST_GROUP, due & 1 & ~(follows & previousIsMargin));
            add(tile, due, gathered | (previousNeedsMargin & follows));
            previous = tile;
            previousDue = due;
        }
        addMargin(previous, Tile.SOUTH, 1, previousDue >>> (Tile.GROUPS - 1));
        return item;
    }

    /**
     * Returns where a four-row group of a tile lies in the strip, counted in groups. {@code target} is the tile's index
     * in {@link #targets}.
     */
    int placeOf(int target, int group) {
        return targets[target + FIRST_GROUP] + Integer.bitCount(targets[target + GATHERED] & ((1 << group) - 1));
    }

    private void addMargin(int tile, int side, int group, int wanted) {
        if (wanted != 0) {
            addSource(tiles.beside(tile, side - 1), tiles.beside(tile, side), tiles.beside(tile, side + 1), group);
        }
    }

    private void add(int tile, int due, int gathered) {
        int at = targetsEnd;
        targets[at + DUE] = due;
        targets[at + GATHERED] = gathered;
        targets[at + OWN] = tile;
        targets[at + FIRST_GROUP] = groups;
        targetsEnd = at + FIELDS;
        addSource(tiles.beside(tile, Tile.WEST), tile, tiles.beside(tile, Tile.EAST), gathered);
    }

    private void addSource(int west, int own, int east, int gathered) {
        int at = sourcesEnd;
        sources[at + WEST] = west;
        sources[at + GATHERED] = gathered;
        sources[at + OWN] = own;
        sources[at + EAST] = east;
        sourcesEnd = at + FIELDS;
        groups += Integer.bitCount(gathered);
    }
}
