package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.engine.patch.TileIndex.MISSING;

/**
 * Which groups of which tiles make up one strip: those that are due, and one more above and below each run of them. It is
 * kept in arrays of ints because a {@link Mover} may be generated code, which can name no class of ours.
 */
final class StripPlan {
    /**
     * Long enough that the kernel's calls cost little, and short enough for the first-level cache. It divides by 8, for
     * folding.
     */
    static final int MOST_GROUPS = 280;

    /** Sources and targets both take this many ints each. */
    static final int FIELDS = 4;

    // A source is some groups of a tile, which go into the strip one after
    // another, and the tiles that fill their margins.
    static final int WEST = 0;
    static final int OWN = 1;
    static final int EAST = 2;
    static final int GATHERED = 3;

    // A target is a tile that is written: its due groups, and the place of its first gathered
    // group in the strip. Its other two fields are OWN and GATHERED, as in a source.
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

    /** Takes items from {@code from} on until the strip is full, and returns the first that it did not take. */
    int fill(int from, int to) {
        sourcesEnd = targetsEnd = groups = 0;
        int previous = MISSING;
        int previousDue = 0;
        int item = from;
        for (; item < to && groups < MOST_GROUPS - Tile.GROUPS - 2; item++) {
            int tile = schedule.tile(item);
            int due = schedule.groups(item);
            int gathered = (due | (due << 1) | (due >>> 1)) & Tile.ALL_GROUPS;

            // These are 1 or 0. A tile needs no margin from the one above if it follows that one's last group.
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

    /** The place in the strip, counted in groups, of one of a target's groups. */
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
