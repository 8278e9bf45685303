package dev.lifekit.internal.engine.patch.table;

import dev.lifekit.Bounds;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Account;
import java.util.ArrayList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The tiles that exist, by position, and which of their buffers is the newer. */
final class TableTiles {
    private static final long[] DROPPED = {};

    // The reciprocal of the plastic number, and its square. TableTiles that lie together then seldom share a slot.
    private static final long X_STEP = 0xC13FA9A902A6328FL;
    private static final long Y_STEP = 0x91E10DA5C79E7B1DL;

    final Packing packing;
    final int side;

    private final Surface surface;
    private final Account memory;
    private final ArrayList<TableTile> all = new ArrayList<>();
    private @Nullable TableTile[] slots = new TableTile[16]; // open addressing
    private int newer;

    TableTiles(Setup setup) {
        packing = Packing.of(setup.dynamics(), setup.surface());
        side = packing.side();
        surface = setup.surface();
        memory = setup.memory();
    }

    /** The buffer with the present generation. */
    long[] newer(TableTile tile) {
        return tile.buffers[newer];
    }

    long[] older(TableTile tile) {
        return tile.buffers[1 - newer];
    }

    void swapBuffers() {
        newer = 1 - newer;
    }

    /** Lets go of an older buffer, which leaves the heap room for a snapshot. It stays charged, since a step needs it back. */
    void dropOlder(TableTile tile) {
        tile.buffers[1 - newer] = DROPPED;
    }

    void restoreOlder(TableTile tile) {
        if (older(tile).length == 0) {
            tile.buffers[1 - newer] = memory.scratch(() -> new long[packing.length()]);
        }
    }

    /** The coordinate of the first cell of the tile that holds a coordinate. */
    long corner(long coordinate) {
        return coordinate & -side;
    }

    int size() {
        return all.size();
    }

    TableTile get(int index) {
        return all.get(index);
    }

    /** Returns the tile that holds a cell, if it exists. */
    @Nullable
    TableTile find(long x, long y) {
        return slots[slotOf(corner(x), corner(y))];
    }

    /** Returns the tile that holds a cell of the board, making it if need be. */
    TableTile obtain(long x, long y) {
        TableTile tile = find(x, y);
        return tile != null ? tile : create(corner(x), corner(y));
    }

    int state(long x, long y) {
        TableTile tile = find(x, y);
        return tile == null ? 0 : packing.state(newer(tile), (int) (x - tile.x), (int) (y - tile.y));
    }

    void requireRoomFor(double cells) {
        memory.require("The pattern, in BIT_PARALLEL tiles,", cells / side / side * TableTile.bytes(packing));
    }

    private TableTile create(long x, long y) {
        if (all.size() >= slots.length / 2) {
            slots = memory.scratch(() -> {
                all.ensureCapacity(slots.length);
                return new TableTile[2 * slots.length];
            });
            index();
        }
        TableTile tile = memory.make(
                TableTile.bytes(packing),
                () -> new TableTile(x, y, packing, onBoard(x, surface.width()), onBoard(y, surface.height())));
        all.add(tile);
        slots[slotOf(x, y)] = tile;
        return tile;
    }

    private int onBoard(long corner, int length) {
        return length == 0 ? side : (int) Math.min(side, length - corner);
    }

    /** Drops the tiles that are empty and asleep, without allocating. */
    void sweep() {
        int kept = 0;
        for (int i = 0; i < all.size(); i++) {
            if (!all.get(i).isIdle()) {
                all.set(kept++, all.get(i));
            }
        }
        if (kept < all.size()) {
            memory.release((all.size() - kept) * TableTile.bytes(packing));
            while (all.size() > kept) {
                all.remove(all.size() - 1);
            }
            index();
        }
    }

    private void index() {
        Arrays.fill(slots, null);
        for (int i = 0; i < all.size(); i++) {
            slots[slotOf(all.get(i).x, all.get(i).y)] = all.get(i);
        }
    }

    private int slotOf(long x, long y) {
        int sideBits = Integer.numberOfTrailingZeros(side);
        long hash = (x >> sideBits) * X_STEP + (y >> sideBits) * Y_STEP;
        int slot = (int) (hash >>> Long.numberOfLeadingZeros(slots.length - 1L));
        for (TableTile tile = slots[slot]; tile != null && (tile.x != x || tile.y != y); tile = slots[slot]) {
            slot = (slot + 1) & (slots.length - 1);
        }
        return slot;
    }

    /** Told of a tile and an area that overlap. The argument saves the caller a capturing lambda, which scans may not allocate. */
    interface Visitor<T> {
        void visit(TableTile tile, Bounds area, T argument);
    }

    /** Visits the tiles that overlap an area, by looking each up or by going through all of them, whichever is less work. */
    <T> void forEachIn(Bounds area, T argument, Visitor<T> visitor) {
        long right = Areas.right(area);
        long bottom = Areas.bottom(area);
        if (area.isEmpty()) {
            return;
        }
        if (((double) area.width() / side + 2) * ((double) area.height() / side + 2) > all.size()) {
            for (int i = 0; i < all.size(); i++) {
                TableTile tile = all.get(i);
                if (tile.x < right && tile.y < bottom && tile.x + side > area.x() && tile.y + side > area.y()) {
                    visitor.visit(tile, area, argument);
                }
            }
            return;
        }
        for (long y = corner(area.y()); y < bottom; y += side) {
            for (long x = corner(area.x()); x < right; x += side) {
                TableTile tile = find(x, y);
                if (tile != null) {
                    visitor.visit(tile, area, argument);
                }
            }
        }
    }

    /** A coordinate as an offset from a tile's corner, moved to the nearer edge if it is outside. */
    int within(long corner, long coordinate) {
        return (int) Math.max(0, Math.min(side, coordinate - corner));
    }
}
