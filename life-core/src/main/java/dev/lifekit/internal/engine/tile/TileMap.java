package dev.lifekit.internal.engine.tile;

import static dev.lifekit.internal.engine.BitParallelEngine.COLUMN_WIDTH;

import dev.lifekit.internal.support.Account;
import dev.lifekit.internal.support.Hashing;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The tiles that exist, by position. Each is linked to its neighbours, so a pass looks nothing up. */
final class TileMap {
    /** Stands for every tile that does not exist, and stays empty. */
    final Tile nowhere = new Tile();

    private final Account memory;
    private final TileList all = new TileList();
    private final TileList unused = new TileList(); // never grows, so that a sweep allocates nothing
    private @Nullable Tile[] slots = new Tile[64];

    TileMap(Account memory) {
        this.memory = memory;
    }

    int size() {
        return all.size();
    }

    Tile get(int index) {
        return all.get(index);
    }

    /** Returns the tile that holds a cell, or {@link #nowhere}. */
    Tile find(long x, long y) {
        Tile tile = slots[slotOf(x - Math.floorMod(x, COLUMN_WIDTH), y & -Tile.HEIGHT)];
        return tile == null ? nowhere : tile;
    }

    /** Returns the tile that holds a cell, making it if need be. */
    Tile obtain(long x, long y) {
        Tile tile = find(x, y);
        return tile != nowhere ? tile : create(x - Math.floorMod(x, COLUMN_WIDTH), y & -Tile.HEIGHT);
    }

    void requireRoomFor(double tiles) {
        memory.require("The pattern, in BIT_PARALLEL tiles,", tiles * Tile.BYTES);
    }

    private Tile create(long x, long y) {
        all.reserve(all.size() + 1, memory);
        if (all.size() >= slots.length / 2) {
            index(2 * slots.length);
        }
        Tile tile = unused.size() > 0 ? unused.removeLast() : memory.make(Tile.BYTES, Tile::new);
        tile.x = x;
        tile.y = y;
        all.add(tile);
        slots[slotOf(x, y)] = tile;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                Tile other = find(x + (long) dx * COLUMN_WIDTH, y + (long) dy * Tile.HEIGHT);
                tile.around[Tile.index(dx, dy)] = other;
                other.around[Tile.index(-dx, -dy)] = other == nowhere ? nowhere : tile;
            }
        }
        return tile;
    }

    /** Drops the tiles that are empty and asleep. Some are kept for reuse, so that moving patterns allocate nothing. */
    void sweep() {
        int before = all.size();
        all.clear();
        for (int i = 0; i < before; i++) {
            Tile tile = all.get(i);
            if (tile.changed != 0 || !tile.isEmpty()) {
                all.add(tile);
                continue;
            }
            for (int side = 0; side < tile.around.length; side++) {
                tile.around[side].around[tile.around.length - 1 - side] = nowhere;
            }
            Arrays.fill(tile.around, nowhere);
            if (unused.size() < TileList.FIRST_CAPACITY) {
                unused.add(tile);
            } else {
                memory.release(Tile.BYTES);
            }
        }
        if (all.size() < before) {
            all.releaseOld();
            unused.releaseOld();
            index(slots.length);
        }
    }

    private void index(int length) {
        if (length == slots.length) {
            Arrays.fill(slots, null);
        } else {
            slots = memory.scratch(() -> new Tile[length]);
        }
        for (int i = 0; i < all.size(); i++) {
            slots[slotOf(all.get(i).x, all.get(i).y)] = all.get(i);
        }
    }

    private int slotOf(long x, long y) {
        int slot = (int) Hashing.fold(Long.rotateLeft(x * Hashing.GOLDEN, 29), y) & (slots.length - 1);
        for (Tile tile = slots[slot]; tile != null && (tile.x != x || tile.y != y); tile = slots[slot]) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }
}
