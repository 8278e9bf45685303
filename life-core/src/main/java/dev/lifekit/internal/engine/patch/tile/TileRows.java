package dev.lifekit.internal.engine.patch.tile;

import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.patch.BitPlanes;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;

/**
 * The cells of every tile. The margin bits of each row are stored as 0. The arrays of removed tiles are kept for reuse,
 * so that a moving pattern allocates nothing.
 */
final class TileRows extends BitPlanes {
    private static final int ARRAY_BYTES = 16 + Tile.HEIGHT * Long.BYTES;

    /**
     * The most bytes that one tile costs in all the arrays indexed by tile number, including its share of their unused
     * room.
     */
    private static final int INDEX_BYTES = 170;

    private final Budget memory;
    private int provided = 1; // tiles numbered below this have arrays, which are charged to the budget
    private boolean lacksOlder;

    TileRows(Setup setup) {
        super(setup, 1, Tile.HEIGHT);
        memory = setup.memory();
    }

    @Override
    protected int indexOf(int y) {
        return y;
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

    /** Allocates the arrays for the cells of a new tile, unless a removed tile has left some to reuse. */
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

    /** Frees the arrays kept for tile numbers {@code end} and higher. No tile may have such a number. */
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
     * Drops the arrays that the next pass would write, to leave room in the heap for a snapshot. They stay charged to
     * the budget, so that new tiles cannot use up the memory that the next pass needs.
     */
    @Override
    protected void dropOlder() {
        for (long[][] plane : older) {
            Arrays.fill(plane, blank);
        }
        lacksOlder = true;
    }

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

    /** Whether a tile is empty in both buffers. */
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
