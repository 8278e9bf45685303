package dev.lifekit.internal.engine.patch.table;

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
    private final TableTiles tiles;
    private final TableTiles.Visitor<RowVisitor> liveScan = (tile, area, visitor) -> scan(tile, area, visitor, null);
    private final TableTiles.Visitor<StateVisitor> stateScan =
            (tile, area, visitor) -> scan(tile, area, visitor, visitor);

    TileReader(TableTiles tiles) {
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

    private void scan(TableTile tile, Bounds area, RowVisitor visitor, @Nullable StateVisitor withStates) {
        int right = tiles.within(tile.x, Areas.right(area));
        int bottom = tiles.within(tile.y, Areas.bottom(area));
        for (int x = tiles.within(tile.x, area.x()) & -Long.SIZE; x < right; x += Long.SIZE) {
            for (int row = tiles.within(tile.y, area.y()); row < bottom; row++) {
                long live = ~cellsIn(0, tile, x, row);
                if (live != 0 && withStates == null) {
                    visitor.visit(tile.x + x, tile.y + row, live);
                }
                while (live != 0 && withStates != null) {
                    int state = tiles.packing.state(tiles.newer(tile), x + Long.numberOfTrailingZeros(live), row);
                    long alike = cellsIn(state, tile, x, row);
                    withStates.visit(tile.x + x, tile.y + row, alike, state);
                    live ^= alike;
                }
            }
        }
    }

    private long cellsIn(int state, TableTile tile, int x, int y) {
        return tiles.packing.cellsIn(state, tiles.newer(tile), x, y);
    }

    long population() {
        long[] population = {0};
        scan(Coordinates.EVERYWHERE, (x, y, cells) -> population[0] += Long.bitCount(cells));
        return population[0];
    }

    BoundingBox extent() {
        BoundingBox box = new BoundingBox();
        for (int i = 0; i < tiles.size(); i++) {
            TableTile tile = tiles.get(i);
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
