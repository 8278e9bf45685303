package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.engine.patch.TileIndex.MISSING;
import static dev.lifekit.internal.kernel.StripRow.GROUP_ROWS;
import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.internal.engine.patch.Summaries;
import dev.lifekit.internal.engine.patch.TileIndex;
import dev.lifekit.internal.kernel.StripRow;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;

/**
 * Decides which rows of which tiles the next pass steps. Rows are chosen in <em>groups</em> of four, and a group is
 * <em>due</em> to be stepped if it has a change in it or next to it. This class also removes empty tiles.
 *
 * <p>The tiles that are awake are kept in a list, and a tile stays there until a pass has no work for it. So a change
 * seldom reaches a tile that is not yet listed. Planning a pass is then mostly arithmetic, with few "if"s for the
 * processor to mispredict.
 */
final class TileSchedule {
    /**
     * Empty tiles are removed once enough tiles have been made or emptied since the last removal. That takes
     * {@code SPARE_TILES + n / 2} of them, where n is the number of tiles that the last removal left. The constant
     * keeps removals rare in a small pattern.
     */
    private static final int SPARE_TILES = 64;

    /**
     * The list of awake tiles is sorted again when the tiles appended since the last sort are more than
     * {@code 1 / DISORDER} of the list.
     */
    private static final int DISORDER = 8;

    /**
     * A flag in a tile's element of {@link #due}, which says that the tile is on the list of awake tiles. The flag
     * fills all the upper 16 bits, so that {@link #mark} can use it as a mask and needs no "if" to test it.
     */
    private static final int LISTED = Tile.ALL_GROUPS << Tile.GROUPS;

    final TileMap tiles;
    final Reservations reservations;
    private final Summaries summaries;
    private final TileRows rows;

    // Indexed by tile number: what has changed in the tile, and a mask of the four-row groups that the next pass must
    // step.
    private long[] changes = {};
    private int[] due = {};

    // The list of awake tiles, and for each a mask of the four-row groups to step. A variable named "item" is an index
    // into these arrays.
    private int[] awake = {};
    private int[] groups = {};
    private int count;

    private int joined;
    private int emptied; // how many tiles have become empty and asleep since the last removal of empty tiles
    private int endForSweep = SPARE_TILES;
    private boolean summariesLag;

    TileSchedule(Budget memory, TileIndex index, TileRows rows, Summaries summaries) {
        this.rows = rows;
        tiles = new TileMap(index, rows, this::resize);
        reservations = new Reservations(memory);
        this.summaries = summaries;
    }

    /** How many tiles are awake. */
    int count() {
        return count;
    }

    int tile(int item) {
        return awake[item];
    }

    /**
     * Returns a mask of the four-row groups that the pass must step, in the awake tile at index {@code item}. It is
     * never 0.
     */
    int groups(int item) {
        return groups[item];
    }

    /**
     * Records the {@link Changes} from stepping the awake tile at index {@code item}. Threads may call this at the same
     * time for different items.
     */
    void report(int item, long changed) {
        changes[awake[item]] |= changed;
    }

    /**
     * Returns a mask of a tile's four-row groups that changed in the last pass. Call it before {@link #spreadChanges}.
     */
    int changedIn(int tile) {
        return Changes.sameRows(changes[tile], Changes.ANY);
    }

    void forgetChanges(int tile, int groups) {
        changes[tile] &= ~Changes.everywhereIn(groups);
    }

    /**
     * Returns a mask of a tile's four-row groups that the coming pass must step. Call it between {@link #spreadChanges}
     * and {@link #plan}.
     */
    int dueIn(int tile) {
        return due[tile] & Tile.ALL_GROUPS;
    }

    void noteEdit(int tile, int row, long cells) {
        changes[tile] |= Changes.of(row / GROUP_ROWS, cells, StripRow.borders(MARGIN)) | Changes.EDITED;
        list(tile);
    }

    /**
     * Forgets any unfinished pass. Every cell that is alive in the present cells, or in the arrays that the next pass
     * writes, then counts as edited.
     */
    void wakeAll() {
        forgetAll();
        for (int tile = 1; tile < tiles.end(); tile++) {
            long[] newer = rows.newer[0][tile];
            long[] older = rows.older[0][tile];
            for (int row = 0; row < Tile.HEIGHT; row += GROUP_ROWS) {
                long cells = newer[row] | newer[row + 1] | newer[row + 2] | newer[row + 3];
                cells |= older[row] | older[row + 1] | older[row + 2] | older[row + 3];
                changes[tile] |= Changes.of(row / GROUP_ROWS, cells, StripRow.borders(MARGIN));
            }
            if (changes[tile] != 0) {
                changes[tile] |= Changes.EDITED;
                list(tile);
            }
        }
        summaries.invalidateAll();
    }

    void clear() {
        forgetAll();
        tiles.clear();
        summaries.invalidateAll();
        emptied = 0;
        endForSweep = SPARE_TILES;
    }

    private void forgetAll() {
        for (int item = 0; item < count; item++) {
            changes[awake[item]] = due[awake[item]] = 0;
        }
        count = 0;
    }

    /**
     * Marks the rows in and next to every change to be stepped in the coming pass, and makes tiles where cells could be
     * born.
     */
    void spreadChanges() {
        for (int item = 0, end = count; item < end; item++) {
            spreadChangesOf(awake[item]);
        }
    }

    /** Lists the tiles that have rows to step in the next pass, and returns how many there are. */
    int plan() {
        if (tiles.end() + emptied > endForSweep) {
            sweep();
            tiles.trim();
        }
        if (joined > count / DISORDER) {
            orderByColumns();
        }
        dropIdle();
        summariesLag = true;
        return count;
    }

    void spreadChangesOf(int tile) {
        long changed = changes[tile];
        // Clear the tile's record of changes. But if an edit made them, keep them and clear only the EDITED flag,
        // because edited rows must stay awake for a second pass.
        changes[tile] = changed & ~Changes.EDITED & -(changed & Changes.EDITED);
        long near = Changes.spread(changed);
        due[tile] |= Changes.sameRows(near, Changes.ANY);
        int missed = mark(tile, Tile.NORTH, Changes.above(near, Changes.ANY))
                | mark(tile, Tile.WEST, Changes.sameRows(near, Changes.WEST))
                | mark(tile, Tile.EAST, Changes.sameRows(near, Changes.EAST))
                | mark(tile, Tile.SOUTH, Changes.below(near, Changes.ANY));
        if (missed != 0) {
            wakeSides(tile, near);
        }
        if ((near & Changes.CORNERS) != 0) {
            wakeCorners(tile, near);
        }
    }

    /**
     * Marks rows to be stepped in the neighbour of {@code tile} on the given side. {@code reached} is a mask of its
     * four-row groups. Returns nonzero if the caller must wake that neighbour: the mask is not empty, and the neighbour
     * is asleep or does not exist.
     */
    private int mark(int tile, int side, int reached) {
        int neighbour = tiles.beside(tile, side);
        int before = due[neighbour];
        due[neighbour] = before | reached;
        return reached & ~(before >>> Tile.GROUPS);
    }

    private void wakeSides(int tile, long near) {
        wake(tile, Tile.NORTH, Changes.above(near, Changes.ANY));
        wake(tile, Tile.WEST, Changes.sameRows(near, Changes.WEST));
        wake(tile, Tile.EAST, Changes.sameRows(near, Changes.EAST));
        wake(tile, Tile.SOUTH, Changes.below(near, Changes.ANY));
    }

    private void wakeCorners(int tile, long near) {
        wake(tile, Tile.NORTH_WEST, Changes.above(near, Changes.WEST));
        wake(tile, Tile.NORTH_EAST, Changes.above(near, Changes.EAST));
        wake(tile, Tile.SOUTH_WEST, Changes.below(near, Changes.WEST));
        wake(tile, Tile.SOUTH_EAST, Changes.below(near, Changes.EAST));
    }

    private void wake(int tile, int side, int reached) {
        if (reached != 0) {
            int neighbour = tiles.obtainBeside(tile, side);
            due[neighbour] |= reached;
            list(neighbour);
        }
    }

    private boolean isListed(int tile) {
        return (due[tile] & LISTED) != 0;
    }

    private void list(int tile) {
        if (!isListed(tile)) {
            due[tile] |= LISTED;
            awake[count++] = tile;
            joined++;
        }
    }

    /**
     * Sorts the list of awake tiles so that each comes straight after the tile above it. The two are then adjacent in
     * the strip, so no margin rows need to be copied between them.
     */
    private void orderByColumns() {
        int[] ordered = groups;
        int placed = 0;
        for (int item = 0; item < count; item++) {
            if (!isListed(tiles.beside(awake[item], Tile.NORTH))) {
                for (int tile = awake[item]; isListed(tile); tile = tiles.beside(tile, Tile.SOUTH)) {
                    ordered[placed++] = tile;
                }
            }
        }
        groups = awake;
        awake = ordered;
        joined = 0;
    }

    private void dropIdle() {
        int kept = 0;
        for (int item = 0; item < count; item++) {
            int tile = awake[item];
            int reached = dueIn(tile);
            if (reached == 0) {
                due[tile] = 0;
                summaries.invalidate(tile);
                emptied += rows.isEmpty(tile) ? 1 : 0;
            } else {
                due[tile] = LISTED;
                awake[kept] = tile;
                groups[kept++] = reached;
            }
        }
        count = kept;
    }

    /** Removes the tiles that are empty and asleep. It allocates nothing. */
    void sweep() {
        emptied = 0;
        int before = tiles.end();
        for (int tile = before - 1; tile > MISSING; tile--) {
            if (!isListed(tile) && reservations.first(tile) == Reservations.NONE && rows.isEmpty(tile)) {
                tiles.remove(tile);
                int last = tiles.end();
                changes[tile] = changes[last];
                due[tile] = due[last];
                changes[last] = due[last] = 0;
                reservations.renumber(last, tile);
            }
        }
        endForSweep = tiles.end() + tiles.end() / 2 + SPARE_TILES;
        if (tiles.end() < before) {
            tiles.rehash();
            rows.keepOnly(endForSweep);
            summaries.invalidateAll();
            relist();
        }
    }

    private void relist() {
        count = 0;
        for (int tile = 1; tile < tiles.end(); tile++) {
            if (isListed(tile)) {
                awake[count++] = tile;
            }
        }
        joined = count;
    }

    /**
     * Tells the {@link Summaries} of population and bounds which tiles the passes have written. Passes do not do this
     * themselves, to save time when nobody asks for the population or bounds.
     */
    void flushSummaries() {
        for (int item = 0; summariesLag && item < count; item++) {
            summaries.invalidate(awake[item]);
        }
        summariesLag = false;
    }

    double shareAwake() {
        return (count + 1.0) / tiles.end();
    }

    private void resize(int length) {
        summaries.resize(length);
        reservations.resize(length);
        changes = Arrays.copyOf(changes, length);
        due = Arrays.copyOf(due, length);
        awake = Arrays.copyOf(awake, length);
        groups = Arrays.copyOf(groups, length);
    }
}
