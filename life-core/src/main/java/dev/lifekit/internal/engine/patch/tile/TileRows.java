package dev.lifekit.internal.engine.patch.tile;

import dev.lifekit.internal.support.Account;
import java.util.Arrays;

/**
 * The cells of every tile, by plane, tile and row, in both buffers. Arrays past the last tile are empty and kept for reuse,
 * so that a moving pattern allocates nothing.
 */
final class TileRows {
    private static final int ARRAY_BYTES = 16 + Tile.HEIGHT * Long.BYTES;

    /** A tile's part of all the arrays that are kept by tile number, when they have just grown. */
    private static final int INDEX_BYTES = 150;

    private final Account memory;
    private final long[] blank = new long[Tile.HEIGHT]; // stands for every missing array, and is never written
    private int provided = 1; // the numbers below this are paid for
    private boolean lacksOlder;

    long[][][] newer;
    long[][][] older;

    /** Which of the two buffers is the newer, 0 or 1. */
    int parity;

    TileRows(Account memory, int planes) {
        this.memory = memory;
        newer = new long[planes][][];
        Arrays.fill(newer, new long[][] {blank});
        older = newer.clone();
    }

    long bytesPerTile() {
        return 2L * newer.length * ARRAY_BYTES + INDEX_BYTES;
    }

    /** Whether so many tiles could be made from scratch without allocating. */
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

    /** Lets go of the arrays kept for reuse from a number on. */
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
     * Lets go of the older buffer, which leaves the heap room for a snapshot. It stays charged, or more tiles would take
     * that room and none of them could be stepped.
     */
    void dropOlder() {
        for (long[][] plane : older) {
            Arrays.fill(plane, blank);
        }
        lacksOlder = true;
    }

    /** Makes the older buffer fit to be written. */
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

    void swapBuffers() {
        long[][][] spare = newer;
        newer = older;
        older = spare;
        parity ^= 1;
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

    void swap(int tile, int other) {
        for (int plane = 0; plane < newer.length; plane++) {
            swap(newer[plane], tile, other);
            swap(older[plane], tile, other);
        }
    }

    private static void swap(long[][] tiles, int tile, int other) {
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
