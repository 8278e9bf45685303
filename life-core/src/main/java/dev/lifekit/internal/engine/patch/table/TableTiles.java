package dev.lifekit.internal.engine.patch.table;

import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.engine.patch.Buffers;
import dev.lifekit.internal.engine.patch.Summaries;
import dev.lifekit.internal.engine.patch.TileIndex;
import dev.lifekit.internal.space.StateVisitor;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Holds all the tiles of a {@link TableEngine}, and reads and writes their cells. */
final class TableTiles extends Buffers {
    final Packing packing;
    final int side;
    final TileIndex index;

    private final Surface surface;
    private final Budget memory;
    private @Nullable TableTile[] byNumber = {null};

    TableTiles(Setup setup) {
        super(new long[0]);
        packing = Packing.of(setup.dynamics(), setup.surface());
        side = packing.side();
        surface = setup.surface();
        memory = setup.memory();
        index = new TileIndex(memory, side, side);
    }

    long[] newer(TableTile tile) {
        return tile.buffers[parity()];
    }

    long[] older(TableTile tile) {
        return tile.buffers[1 - parity()];
    }

    @Override
    public long[] newer(int number) {
        return number == TileIndex.MISSING ? blank : newer(get(number));
    }

    @Override
    public long[] older(int number) {
        return number == TileIndex.MISSING ? blank : older(get(number));
    }

    @Override
    protected long live(long[] words, int x, int y) {
        return ~packing.cellsIn(0, words, x, y);
    }

    @Override
    public int state(int number, int x, int y) {
        return packing.state(newer(number), x, y);
    }

    @Override
    protected int olderState(int number, int x, int y) {
        return packing.state(older(number), x, y);
    }

    @Override
    protected long changed(int number, int x, int y) {
        return packing.differences(newer(number), older(number), x, y);
    }

    @Override
    protected boolean isUnchanged(int number) {
        return Arrays.equals(newer(number), older(number));
    }

    @Override
    protected void visitStates(int number, int x, int y, long live, long left, long top, StateVisitor visitor) {
        long[] words = newer(get(number));
        while (live != 0) {
            int state = packing.state(words, x + Long.numberOfTrailingZeros(live), y);
            long alike = packing.cellsIn(state, words, x, y);
            visitor.visit(left + x, top + y, alike, state);
            live ^= alike;
        }
    }

    @Override
    protected boolean write(int number, int x, int y, long cells, long alive) {
        return packing.write(newer(get(number)), x, y, cells, alive);
    }

    @Override
    protected void setStateBit(int number, int x, int y, long cells, int bit) {
        packing.setStateBit(newer(get(number)), x, y, cells, bit);
    }

    /**
     * Drops the arrays that do not hold the present cells, to leave room in the heap for a snapshot. They stay charged
     * to the budget, because the next pass needs them again.
     */
    @Override
    protected void dropOlder() {
        for (int number = 1; number < index.end(); number++) {
            get(number).buffers[1 - parity()] = blank;
        }
    }

    void restoreOlder(TableTile tile) {
        if (older(tile) == blank) {
            tile.buffers[1 - parity()] = memory.scratch(() -> new long[packing.length()]);
        }
    }

    /** Rounds an x or a y down to the left or top edge of the tile that holds it. */
    long corner(long coordinate) {
        return coordinate & -side;
    }

    int within(long corner, long coordinate) {
        return (int) Math.max(0, Math.min(side, coordinate - corner));
    }

    TableTile get(int number) {
        return Objects.requireNonNull(byNumber[number]);
    }

    @Nullable
    TableTile find(long x, long y) {
        return byNumber[index.withCorner(corner(x), corner(y))];
    }

    int stateAt(long x, long y) {
        TableTile tile = find(x, y);
        return tile == null ? 0 : packing.state(newer(tile), (int) x & (side - 1), (int) y & (side - 1));
    }

    /** Throws at once if the tiles for the given number of cells could never fit the memory limit. */
    void requireRoomFor(double cells) {
        memory.require("The pattern, in BIT_PARALLEL tiles,", cells / side / side * TableTile.bytes(packing));
    }

    /**
     * Returns the tile that holds a cell of the board, making it if need be. {@code summaries} is resized to have room
     * for a new tile.
     */
    TableTile obtain(long x, long y, Summaries summaries) {
        TableTile tile = find(x, y);
        return tile != null ? tile : create(corner(x), corner(y), summaries);
    }

    private TableTile create(long x, long y, Summaries summaries) {
        index.makeRoom(length -> {
            summaries.resize(length);
            byNumber = Arrays.copyOf(byNumber, length);
        });
        TableTile tile = memory.make(
                TableTile.bytes(packing),
                () -> new TableTile(x, y, packing, onBoard(x, surface.width()), onBoard(y, surface.height())));
        tile.number = index.add(x, y);
        byNumber[tile.number] = tile;
        return tile;
    }

    private int onBoard(long corner, int length) {
        return length == 0 ? side : (int) Math.min(side, length - corner);
    }

    /** Removes the tiles that are empty and asleep, without allocating. Returns whether there were any. */
    boolean sweep() {
        int before = index.end();
        for (int number = before - 1; number > TileIndex.MISSING; number--) {
            if (get(number).isIdle()) {
                index.remove(number);
                byNumber[number] = byNumber[index.end()];
                get(number).number = number;
                byNumber[index.end()] = null;
            }
        }
        if (index.end() == before) {
            return false;
        }
        memory.release((before - index.end()) * TableTile.bytes(packing));
        index.rehash();
        return true;
    }
}
