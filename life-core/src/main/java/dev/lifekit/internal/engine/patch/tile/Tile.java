package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.kernel.StripRow.COLUMN_WIDTH;
import static dev.lifekit.internal.kernel.StripRow.GROUP_ROWS;

/**
 * The size of a tile, and the directions to its neighbours. Tiles are not objects: each is a number in a
 * {@link TileMap}.
 */
final class Tile {
    static final int HEIGHT = 64;

    static final int GROUPS = HEIGHT / GROUP_ROWS;
    static final int ALL_GROUPS = (1 << GROUPS) - 1;
    static final int LAST_GROUP = 1 << (GROUPS - 1);

    // The directions to a tile's eight neighbours, in reading order. The opposite of direction i is 7 - i.
    static final int NORTH_WEST = 0;
    static final int NORTH = 1;
    static final int NORTH_EAST = 2;
    static final int WEST = 3;
    static final int EAST = 4;
    static final int SOUTH_WEST = 5;
    static final int SOUTH = 6;
    static final int SOUTH_EAST = 7;
    static final int SIDES = 8;

    private Tile() {}

    static int opposite(int side) {
        return SIDES - 1 - side;
    }

    static int dx(int side) {
        return ((side < EAST ? side : side + 1) % 3 - 1) * COLUMN_WIDTH;
    }

    static int dy(int side) {
        return ((side < EAST ? side : side + 1) / 3 - 1) * HEIGHT;
    }

    static long left(long x) {
        return x - Math.floorMod(x, COLUMN_WIDTH);
    }

    static long top(long y) {
        return y & -HEIGHT;
    }

    static boolean isEmpty(long[] rows) {
        for (long row : rows) {
            if (row != 0) {
                return false;
            }
        }
        return true;
    }
}
