package dev.lifekit.internal.engine.tile;

import dev.lifekit.internal.support.Account;
import java.util.Arrays;

/** A list of tiles for the inner loops, where clearing an {@code ArrayList} element by element would show. */
final class TileList {
    static final int FIRST_CAPACITY = 16;

    private Tile[] tiles = new Tile[FIRST_CAPACITY];
    private int size;

    int size() {
        return size;
    }

    Tile get(int index) {
        return tiles[index];
    }

    void add(Tile tile) {
        if (size == tiles.length) {
            tiles = Arrays.copyOf(tiles, 2 * size);
        }
        tiles[size++] = tile;
    }

    /** Makes sure that the list can hold so many without allocating. */
    void reserve(int capacity, Account memory) {
        if (tiles.length < capacity) {
            tiles = memory.scratch(() -> Arrays.copyOf(tiles, capacity + capacity / 2));
        }
    }

    Tile removeLast() {
        return tiles[--size];
    }

    /** Empties the list. Its elements stay readable until they are overwritten or released. */
    void clear() {
        size = 0;
    }

    /** Lets go of the tiles that were once in this list, so that they can be collected. */
    void releaseOld() {
        Arrays.fill(tiles, size, tiles.length, null);
    }
}
