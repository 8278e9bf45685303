package dev.lifekit.internal.engine.patch.tile;

import dev.lifekit.internal.support.Account;
import java.util.Arrays;

/** For each tile, a linked list of the ships of the {@link ShipTracker} that are to fly over it. A claimed tile is not removed. */
final class Reservations {
    /** The end of a list. */
    static final int NONE = 0;

    // A claim is the index of its first field.
    private static final int TILE = 0;
    private static final int SHIP = 1;
    private static final int NEXT = 2;
    private static final int FIELDS = 3;

    private final Account memory;
    private int[] firsts = {};
    private int[] claims = {};
    private int end = FIELDS;

    Reservations(Account memory) {
        this.memory = memory;
    }

    int first(int tile) {
        return firsts[tile];
    }

    int next(int claim) {
        return claims[claim + NEXT];
    }

    int ship(int claim) {
        return claims[claim + SHIP];
    }

    void add(int tile, int ship) {
        if (end + FIELDS > claims.length) {
            int length = 2 * (end + FIELDS);
            claims = memory.replace(
                    (long) claims.length * Integer.BYTES,
                    (long) length * Integer.BYTES,
                    () -> Arrays.copyOf(claims, length));
        }
        claims[end + TILE] = tile;
        claims[end + SHIP] = ship;
        claims[end + NEXT] = firsts[tile];
        firsts[tile] = end;
        end += FIELDS;
    }

    void clear() {
        for (int claim = FIELDS; claim < end; claim += FIELDS) {
            firsts[claims[claim + TILE]] = NONE;
        }
        end = FIELDS;
    }

    void renumber(int tile, int number) {
        firsts[number] = firsts[tile];
        firsts[tile] = NONE;
        for (int claim = firsts[number]; claim != NONE; claim = next(claim)) {
            claims[claim + TILE] = number;
        }
    }

    void resize(int tiles) {
        firsts = Arrays.copyOf(firsts, tiles);
    }
}
