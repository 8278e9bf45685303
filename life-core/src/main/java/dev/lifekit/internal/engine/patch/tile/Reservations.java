package dev.lifekit.internal.engine.patch.tile;

import dev.lifekit.internal.support.Budget;
import java.util.Arrays;

/**
 * For each tile, a linked list of the ships that will soon cross it, among those that {@link ShipTracker} has taken out
 * of the tiles. A tile with such a reservation is not removed.
 */
final class Reservations {
    /** The end of a list. */
    static final int NONE = 0;

    // A list entry is three ints in one array, and is named by the index of its first. These are the offsets of its
    // fields.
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
