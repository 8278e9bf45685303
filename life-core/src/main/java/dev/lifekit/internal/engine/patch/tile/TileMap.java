package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.engine.patch.TileIndex.MISSING;

import dev.lifekit.internal.engine.patch.TileIndex;
import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * Makes and removes tiles, and links each to its eight neighbours, so that a pass need not search for them. A tile is a
 * number and not an object, because writing a number into an array causes no work for the garbage collector.
 */
final class TileMap {
    private final TileIndex index;
    private final TileRows rows;
    private final IntConsumer resizer;
    private int[] links = {};

    /**
     * Creates a map that calls {@code resizeOthers} with the new length when arrays indexed by tile number must be
     * resized.
     */
    TileMap(TileIndex index, TileRows rows, IntConsumer resizeOthers) {
        this.index = index;
        this.rows = rows;
        resizer = length -> {
            rows.resize(length);
            resizeOthers.accept(length);
            links = Arrays.copyOf(links, Tile.SIDES * length);
        };
    }

    int end() {
        return index.end();
    }

    long x(int tile) {
        return index.left(tile);
    }

    long y(int tile) {
        return index.top(tile);
    }

    int beside(int tile, int side) {
        return links[Tile.SIDES * tile + side];
    }

    int find(long left, long top) {
        return index.withCorner(left, top);
    }

    /** Returns the tile with this top-left cell, making it if need be. */
    int obtain(long left, long top) {
        int tile = find(left, top);
        return tile != MISSING ? tile : create(left, top);
    }

    int obtainBeside(int tile, int side) {
        int neighbour = beside(tile, side);
        return neighbour != MISSING ? neighbour : create(x(tile) + Tile.dx(side), y(tile) + Tile.dy(side));
    }

    private int create(long left, long top) {
        index.makeRoom(resizer);
        rows.provide(index.end());
        int tile = index.add(left, top);
        for (int side = 0; side < Tile.SIDES; side++) {
            links[Tile.SIDES * tile + side] = find(left + Tile.dx(side), top + Tile.dy(side));
        }
        linkNeighboursOf(tile, tile);
        return tile;
    }

    /** Removes an empty tile, and gives its number to the last tile. Call {@link #rehash} before the next search. */
    void remove(int tile) {
        index.remove(tile);
        int last = index.end();
        linkNeighboursOf(tile, MISSING);
        if (tile != last) {
            rows.exchange(tile, last);
            System.arraycopy(links, Tile.SIDES * last, links, Tile.SIDES * tile, Tile.SIDES);
            linkNeighboursOf(tile, tile);
        }
    }

    void clear() {
        rows.erase(index.end());
        index.clear();
    }

    void rehash() {
        index.rehash();
    }

    /** Shortens the arrays that are indexed by tile number, if they are mostly unused. */
    void trim() {
        if (index.isMostlyUnused()) {
            rows.keepOnly(index.end());
            index.shrink(resizer);
        }
    }

    /** In each neighbour of {@code tile}, sets the link that points towards that tile to {@code target}. */
    private void linkNeighboursOf(int tile, int target) {
        for (int side = 0; side < Tile.SIDES; side++) {
            int neighbour = beside(tile, side);
            links[Tile.SIDES * neighbour + Tile.opposite(side)] = neighbour == MISSING ? MISSING : target;
        }
    }
}
