package dev.lifekit.internal.engine.patch.tile;

import dev.lifekit.internal.support.Budget;
import java.util.Arrays;

/**
 * Records which tiles will soon be crossed by the ships that {@link ShipTracker} has taken out of the tiles. Each tile
 * has a linked list of such ships, and is not removed unless its list is empty.
 */
final class Reservations {
    /** The index that marks the end of a linked list. */
    static final int NONE = 0;

    // Each entry of a linked list is three ints in one array, and is identified by the index of the first. These
    // constants are the offsets of the three.
    private static final int TILE = 0;
    private static final int SHIP = 1;
    private static final int NEXT = 2;
    private static final int FIELDS = 3;

    private final Budget memory;
    private int[] firsts = {};
    private int[] entries = {};
    private int end = FIELDS;

    Reservations(Budget memory) {
        this.memory = memory;
    }

    int first(int tile) {
        return firsts[tile];
    }

    int next(int entry) {
        return entries[entry + NEXT];
    }

    int ship(int entry) {
        return entries[entry + SHIP];
    }

    void add(int tile, int ship) {
        if (end + FIELDS > entries.length) {
            int length = 2 * (end + FIELDS);
            entries = memory.replace(
                    (long) entries.length * Integer.BYTES,
                    (long) length * Integer.BYTES,
                    () -> Arrays.copyOf(entries, length));
        }
        entries[end + TILE] = tile;
        entries[end + SHIP] = ship;
        entries[end + NEXT] = firsts[tile];
        firsts[tile] = end;
        end += FIELDS;
    }

    void clear() {
        for (int entry = FIELDS; entry < end; entry += FIELDS) {
            firsts[entries[entry + TILE]] = NONE;
        }
        end = FIELDS;
    }

    void renumber(int tile, int number) {
        firsts[number] = firsts[tile];
        firsts[tile] = NONE;
        for (int entry = firsts[number]; entry != NONE; entry = next(entry)) {
            entries[entry + TILE] = number;
        }
    }

    void resize(int tiles) {
        firsts = Arrays.copyOf(firsts, tiles);
    }
}
