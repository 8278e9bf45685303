package dev.lifekit.internal.engine.bytetile;

import dev.lifekit.internal.engine.Setup;

/** Works out the next generation of tiles, one after another. Each thread has its own. */
abstract class Stepper {
    final ByteTiles tiles;
    final Window window;

    Stepper(Setup setup, ByteTiles tiles) {
        this.tiles = tiles;
        window = new Window(setup, tiles);
    }

    final void step(ByteTile tile) {
        tile.rewritten.clear();
        window.load(tile);
        rewriteDueWords(tile);
    }

    /** Brings the due words of the older buffer to the next generation, and notes in the tile which cells that altered. */
    abstract void rewriteDueWords(ByteTile tile);

    static long lanesOnBoard(ByteTile tile, int column) {
        return Lanes.first(tile.width - column * Lanes.COUNT);
    }

    /** Rewrites the due rows of a column. */
    final void store(ByteTile tile, int column, long[] next) {
        long[] words = tile.words;
        long onBoard = lanesOnBoard(tile, column);
        int at = tiles.older(column, tile.due.top);
        int first = 0;
        int end = tile.due.height();
        while (first < end && (next[first] & onBoard) == words[at + first]) {
            first++;
        }
        while (first < end && (next[end - 1] & onBoard) == words[at + end - 1]) {
            end--;
        }
        long altered = 0;
        for (int row = first; row < end; row++) {
            altered |= (next[row] & onBoard) ^ words[at + row];
            words[at + row] = next[row] & onBoard;
        }
        if (altered != 0) {
            tile.rewritten.includeLanes(column, altered, tile.due.top + first, tile.due.top + end);
        }
    }
}
