package dev.lifekit.internal.engine.patch.table;

import static dev.lifekit.internal.support.Branchless.oneUnlessZero;

import dev.lifekit.internal.rule.ChanceDiagram;
import dev.lifekit.internal.rule.Draws;

/**
 * Steps a probabilistic rule of range 1. A {@link WordDiagram} gives each cell's <em>outcome</em>, which is a number
 * that stands for the probabilities of its next states. The cell's random number then picks one of those states.
 */
final class ChanceStepper implements TileStepper {
    private final TableTiles tiles;
    private final ChanceDiagram rule;
    private final WordDiagram outcomes;

    /**
     * Whether the rule has at most 256 outcomes (sets of probabilities for a cell's next state). If so, the number of
     * an outcome fits in a byte, and eight cells can be looked up together.
     */
    private final boolean outcomesFitBytes;

    private final long[] rowKeys = new long[BytePacking.SIDE];

    ChanceStepper(TableTiles tiles, ChanceDiagram rule, WordDiagram outcomes) {
        this.tiles = tiles;
        this.rule = rule;
        this.outcomes = outcomes;
        outcomesFitBytes = rule.odds().size() <= 1 << Byte.SIZE;
    }

    @Override
    public void step(TableTile tile, Window window) {
        Box due = tile.due;
        for (int row = due.top; row < due.bottom; row++) {
            rowKeys[row] = Draws.rowKey(rule.seed(), window.generation, tile.y + row);
        }
        tile.random.clear();
        for (int column = due.left / Lanes.COUNT; column * Lanes.COUNT < due.right; column++) {
            stepColumn(tile, window, column);
        }
    }

    private void stepColumn(TableTile tile, Window window, int column) {
        long[] words = tiles.older(tile);
        int left = column * Lanes.COUNT;
        int right = Math.min(left + Lanes.COUNT, tile.width);
        long onBoard = Lanes.first(right - left);
        int from = window.indexOf(column) - tile.due.top;
        int to = column * BytePacking.SIDE;
        long alteredRows = 0;
        long randomRows = 0;
        for (int row = tile.due.top; row < tile.due.bottom; row++) {
            long eight = outcomesFitBytes ? outcomes.next(window.words, from + row, window.rows) : 0;
            long next = 0;
            long uncertainty = 0;
            for (int lane = 0; lane < Lanes.COUNT; lane++) {
                int outcome = outcomesFitBytes
                        ? Lanes.get(eight, lane)
                        : outcomes.next(window.words, from + row, window.rows, lane);
                next |= (long) rule.pick(outcome, Draws.of(rowKeys[row], tile.x + left + lane)) << (Byte.SIZE * lane);
                uncertainty |= rule.uncertainty(outcome);
            }
            next &= onBoard;
            alteredRows |= oneUnlessZero(next ^ words[to + row]) << row;
            randomRows |= oneUnlessZero(uncertainty) << row;
            words[to + row] = next;
        }
        include(tile.rewritten, left, right, alteredRows);
        include(tile.random, left, right, randomRows);
    }

    /**
     * Widens a box to cover the cells from {@code left} to {@code right - 1}, in each row whose bit is set in
     * {@code rows}.
     */
    private static void include(Box box, int left, int right, long rows) {
        if (rows != 0) {
            box.include(left, Long.numberOfTrailingZeros(rows), right, Long.SIZE - Long.numberOfLeadingZeros(rows));
        }
    }
}
