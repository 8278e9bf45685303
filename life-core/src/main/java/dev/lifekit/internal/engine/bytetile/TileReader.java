package dev.lifekit.internal.engine.bytetile;

import dev.lifekit.Bounds;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.BoundingBox;
import dev.lifekit.internal.space.CellSource;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import org.jspecify.annotations.Nullable;

/** Reads the present generation out of the tiles. */
final class TileReader implements CellSource {
    private static final int WORDS_PER_VISIT = Long.SIZE / Lanes.COUNT;

    private final ByteTiles tiles;
    private final ByteTiles.Visitor<RowVisitor> liveScan = (tile, area, visitor) -> scan(tile, area, visitor, null);
    private final ByteTiles.Visitor<StateVisitor> stateScan =
            (tile, area, visitor) -> scan(tile, area, visitor, visitor);

    TileReader(ByteTiles tiles) {
        this.tiles = tiles;
    }

    @Override
    public void scan(Bounds area, RowVisitor visitor) {
        tiles.forEachIn(area, visitor, liveScan);
    }

    @Override
    public void scanStates(Bounds area, StateVisitor visitor) {
        tiles.forEachIn(area, visitor, stateScan);
    }

    private void scan(ByteTile tile, Bounds area, RowVisitor visitor, @Nullable StateVisitor withStates) {
        int right = tiles.within(tile.x, Areas.right(area));
        int bottom = tiles.within(tile.y, Areas.bottom(area));
        for (int x = tiles.within(tile.x, area.x()) & -Long.SIZE; x < right; x += Long.SIZE) {
            for (int row = tiles.within(tile.y, area.y()); row < bottom; row++) {
                int at = tiles.newer(x / Lanes.COUNT, row);
                long live = ~cellsIn(0, tile, at);
                if (live != 0 && withStates == null) {
                    visitor.visit(tile.x + x, tile.y + row, live);
                }
                while (live != 0 && withStates != null) {
                    int first = Long.numberOfTrailingZeros(live);
                    int state = Lanes.get(tile.words[at + first / Lanes.COUNT * tiles.side], first % Lanes.COUNT);
                    long alike = cellsIn(state, tile, at);
                    withStates.visit(tile.x + x, tile.y + row, alike, state);
                    live ^= alike;
                }
            }
        }
    }

    /** Which of the 64 cells of a row, from the word at {@code at}, are in a state. */
    private long cellsIn(int state, ByteTile tile, int at) {
        long cells = 0;
        for (int i = 0; i < WORDS_PER_VISIT; i++) {
            cells |= Lanes.toBits(Lanes.equalTo(tile.words[at + i * tiles.side], state)) << (Lanes.COUNT * i);
        }
        return cells;
    }

    long population() {
        long population = 0;
        int start = tiles.newer(0, 0);
        for (int i = 0; i < tiles.size(); i++) {
            long[] words = tiles.get(i).words;
            for (int at = start; at < start + tiles.bufferLength(); at++) {
                population += Long.bitCount(Lanes.nonZero(words[at]));
            }
        }
        return population;
    }

    BoundingBox extent() {
        BoundingBox box = new BoundingBox();
        for (int i = 0; i < tiles.size(); i++) {
            ByteTile tile = tiles.get(i);
            if (tile.x < box.left()
                    || tile.y < box.top()
                    || tile.x + tiles.side > box.right()
                    || tile.y + tiles.side > box.bottom()) {
                scan(tile, Coordinates.EVERYWHERE, box, null);
            }
        }
        return box;
    }
}
