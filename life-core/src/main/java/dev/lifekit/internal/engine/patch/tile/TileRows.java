package dev.lifekit.internal.engine.patch.tile;

import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.patch.BitPlanes;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;

/**
 * The cells of every tile. Their margins are stored as 0. Arrays past the last tile are empty and kept for reuse,
 * so that a moving pattern allocates nothing.
 */
final class TileRows extends BitPlanes {
    private static final int ARRAY_BYTES = 16 + Tile.HEIGHT * Long.BYTES;

    /**
     * The bytes per tile in all the arrays that are indexed by tile number, when those arrays have the most unused
     * room.
     */
    private static final int INDEX_BYTES = 170;

    private final Budget memory;
    private int provided = 1; // the tiles numbered below this have arrays, and are charged for
    private boolean lacksOlder;

    TileRows(Setup setup) {
        super(setup, 1, Tile.HEIGHT, 0);
        memory = setup.memory();
    }

    long bytesPerTile() {
        return 2L * newer.length * ARRAY_BYTES + INDEX_BYTES;
    }

    /**
     * Whether enough arrays exist to make the given number of tiles without allocating, once all present tiles are
     * removed.
     */
    boolean hasArraysFor(double tiles) {
        return tiles < provided;
    }

    /** Makes sure that the next tile has its arrays. */
    void provide(int tile) {
        if (tile == provided) {
            long[][] arrays = memory.make(bytesPerTile(), () -> new long[2 * newer.length][Tile.HEIGHT]);
            for (int plane = 0; plane < newer.length; plane++) {
                newer[plane][tile] = arrays[2 * plane];
                older[plane][tile] = arrays[2 * plane + 1];
            }
            provided++;
        }
    }

    /** Frees the spare arrays that are numbered {@code end} or higher. */
    void keepOnly(int end) {
        if (end < provided) {
            for (int plane = 0; plane < newer.length; plane++) {
                Arrays.fill(newer[plane], end, provided, blank);
                Arrays.fill(older[plane], end, provided, blank);
            }
            memory.release((provided - end) * bytesPerTile());
            provided = end;
        }
    }

    /**
     * Drops the arrays that do not hold the present cells, to leave room in the heap for a snapshot. They stay charged
     * to the budget. Otherwise new tiles could take their memory, and then no pass could get it back.
     */
    @Override
    protected void dropOlder() {
        for (long[][] plane : older) {
            Arrays.fill(plane, blank);
        }
        lacksOlder = true;
    }

    /** Allocates the buffer that a pass writes to, if {@link #dropOlder} freed it. */
    void restoreOlder() {
        for (int plane = 0; lacksOlder && plane < older.length; plane++) {
            for (int tile = 1; tile < provided; tile++) {
                if (older[plane][tile] == blank) {
                    older[plane][tile] = memory.scratch(blank::clone);
                }
            }
        }
        lacksOlder = false;
    }

    /**
     * Counts a tile's live cells. With a constant length and no margins to mask, this loop is quicker than the one that
     * it overrides.
     */
    @Override
    protected int count(long[] words, int width, int height) {
        int count = 0;
        for (int row = 0; row < Tile.HEIGHT; row++) {
            count += Long.bitCount(words[row]);
        }
        return count;
    }

    /** Whether a tile has no cell in either buffer. */
    boolean isEmpty(int tile) {
        return Tile.isEmpty(newer[0][tile]) && Tile.isEmpty(older[0][tile]);
    }

    void erase(int end) {
        for (int plane = 0; plane < newer.length; plane++) {
            for (int tile = 1; tile < end; tile++) {
                System.arraycopy(blank, 0, newer[plane][tile], 0, Tile.HEIGHT);
                System.arraycopy(blank, 0, older[plane][tile], 0, Tile.HEIGHT);
            }
        }
    }

    void exchange(int tile, int other) {
        for (int plane = 0; plane < newer.length; plane++) {
            exchange(newer[plane], tile, other);
            exchange(older[plane], tile, other);
        }
    }

    private static void exchange(long[][] tiles, int tile, int other) {
        long[] spare = tiles[tile];
        tiles[tile] = tiles[other];
        tiles[other] = spare;
    }

    void resize(int length) {
        for (int plane = 0; plane < newer.length; plane++) {
            newer[plane] = Arrays.copyOf(newer[plane], length);
            older[plane] = Arrays.copyOf(older[plane], length);
        }
    }
}
