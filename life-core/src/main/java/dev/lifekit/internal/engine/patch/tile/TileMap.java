package dev.lifekit.internal.engine.patch.tile;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.support.Account;
import dev.lifekit.internal.support.Hashing;
import dev.lifekit.internal.support.Memory;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * The tiles that exist, numbered from 1 without gaps, and their positions. Each is linked to its neighbours, so a pass looks
 * nothing up. Tiles are numbers and not objects because lists of numbers cost the garbage collector nothing to write.
 */
final class TileMap {
    /** Stands for every tile that does not exist, and stays empty. */
    static final int NOWHERE = 0;

    private static final int LEAST_CAPACITY = 32;

    private final Account memory;
    private final TileRows rows;
    private final IntConsumer resizeOthers;
    private long[] corners = {}; // x and y of each tile's top-left cell
    private int[] links = {};
    private int[] slots = {NOWHERE}; // a hash table, at most half full
    private int capacity;
    private int end = 1;

    /** {@code resizeOthers} gives a new length to the arrays that others keep by tile number. */
    TileMap(Account memory, TileRows rows, IntConsumer resizeOthers) {
        this.memory = memory;
        this.rows = rows;
        this.resizeOthers = resizeOthers;
    }

    /** One more than the highest number of a tile. */
    int end() {
        return end;
    }

    long x(int tile) {
        return corners[2 * tile];
    }

    long y(int tile) {
        return corners[2 * tile + 1];
    }

    int beside(int tile, int side) {
        return links[Tile.SIDES * tile + side];
    }

    /** Returns the tile with this top-left cell, or {@link #NOWHERE}. */
    int find(long left, long top) {
        return slots[slotOf(left, top)];
    }

    /** Returns the tile with this top-left cell, making it if need be. */
    int obtain(long left, long top) {
        int tile = find(left, top);
        return tile != NOWHERE ? tile : create(left, top);
    }

    int obtainBeside(int tile, int side) {
        int neighbour = beside(tile, side);
        return neighbour != NOWHERE ? neighbour : create(x(tile) + Tile.dx(side), y(tile) + Tile.dy(side));
    }

    private int create(long left, long top) {
        if (end >= capacity) {
            resize(Math.max(LEAST_CAPACITY, end + end / 2L));
        }
        rows.provide(end);
        int tile = end++;
        corners[2 * tile] = left;
        corners[2 * tile + 1] = top;
        slots[slotOf(left, top)] = tile;
        for (int side = 0; side < Tile.SIDES; side++) {
            links[Tile.SIDES * tile + side] = find(left + Tile.dx(side), top + Tile.dy(side));
        }
        linkNeighboursOf(tile, tile);
        return tile;
    }

    /** Forgets an empty tile, and gives its number to the last. Nothing can be found until {@link #reindex}. */
    void remove(int tile) {
        int last = --end;
        linkNeighboursOf(tile, NOWHERE);
        if (tile != last) {
            rows.swap(tile, last);
            System.arraycopy(corners, 2 * last, corners, 2 * tile, 2);
            System.arraycopy(links, Tile.SIDES * last, links, Tile.SIDES * tile, Tile.SIDES);
            linkNeighboursOf(tile, tile);
        }
    }

    /** Removes every tile. */
    void clear() {
        rows.erase(end);
        end = 1;
        reindex();
    }

    void reindex() {
        Arrays.fill(slots, NOWHERE);
        for (int tile = 1; tile < end; tile++) {
            slots[slotOf(x(tile), y(tile))] = tile;
        }
    }

    /** Shortens the arrays if they are mostly unused. */
    void trim() {
        if (capacity > 8 * Math.max(end, LEAST_CAPACITY)) {
            rows.keepOnly(end);
            resize(2L * Math.max(end, LEAST_CAPACITY));
        }
    }

    private void linkNeighboursOf(int tile, int target) {
        for (int side = 0; side < Tile.SIDES; side++) {
            int neighbour = beside(tile, side);
            links[Tile.SIDES * neighbour + Tile.opposite(side)] = neighbour == NOWHERE ? NOWHERE : target;
        }
    }

    /** If this fails half-way, every array is still as long as the capacity. A tile's charge covers its part of them. */
    private void resize(long wanted) {
        if (wanted * Tile.SIDES > Memory.LONGEST_ARRAY) {
            throw new LimitExceededException("The pattern is past the limit of " + end + " BIT_PARALLEL tiles");
        }
        int length = (int) wanted;
        capacity = Math.min(capacity, length);
        slots = memory.scratch(() -> {
            rows.resize(length);
            resizeOthers.accept(length);
            corners = Arrays.copyOf(corners, 2 * length);
            links = Arrays.copyOf(links, Tile.SIDES * length);
            return new int[4 * Integer.highestOneBit(length - 1)];
        });
        capacity = length;
        reindex();
    }

    private int slotOf(long left, long top) {
        int slot = (int) Hashing.fold(Long.rotateLeft(left * Hashing.GOLDEN, 29), top) & (slots.length - 1);
        for (int tile = slots[slot]; tile != NOWHERE && (x(tile) != left || y(tile) != top); tile = slots[slot]) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
