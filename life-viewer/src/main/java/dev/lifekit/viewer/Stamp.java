package dev.lifekit.viewer;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Symmetry;
import dev.lifekit.Topology;
import dev.lifekit.io.PatternFile;
import java.util.function.LongBinaryOperator;

/**
 * A pattern that the user is moving over the board, before adding it to the cells that are there.
 *
 * @param source the pattern as it was picked or pasted
 * @param cells the pattern as it has been turned and mirrored, with its middle at (0, 0)
 */
record Stamp(PatternFile source, Pattern cells) {
    /**
     * The largest population of a pattern that can be wrapped around a board or turned on a hexagonal grid. Those
     * operations move each cell separately, so a larger pattern would freeze the screen.
     */
    private static final int MOST_MOVED_SINGLY = 200_000;

    static Stamp of(PatternFile source) {
        return new Stamp(source, source.pattern().centreIn(Bounds.of(0, 0, 1, 1)));
    }

    /** Turns the pattern clockwise: by 90 degrees on a square grid, and by 60 on a hexagonal grid. */
    Stamp turned(boolean hexagonal) {
        return new Stamp(source, hexagonal ? moved((x, y) -> x - y, (x, y) -> x) : cells.transform(Symmetry.ROTATE_90));
    }

    /** Swaps left and right. On a hexagonal grid each row is shifted by half a cell, so the new x depends on y too. */
    Stamp mirrored(boolean hexagonal) {
        return new Stamp(
                source, hexagonal ? moved((x, y) -> y - x, (x, y) -> y) : cells.transform(Symmetry.FLIP_LEFT_RIGHT));
    }

    /**
     * Returns the pattern with its middle at (x, y). On a board that wraps, such as a torus, cells past an edge come in
     * on the other side, unless the pattern is very large.
     */
    Pattern at(long x, long y, Topology topology) {
        Pattern placed = cells.translate(x, y);
        return isSmall() && Scenes.boundsOf(placed).isPresent() ? placed.wrap(topology) : placed;
    }

    private boolean isSmall() {
        return cells.exactPopulation().doubleValue() <= MOST_MOVED_SINGLY;
    }

    private Pattern moved(LongBinaryOperator newX, LongBinaryOperator newY) {
        if (!isSmall()) {
            throw new IllegalArgumentException(
                    "Among hexagons, a stamp can be turned or mirrored only if it has at most " + MOST_MOVED_SINGLY
                            + " cells");
        }
        Pattern.Builder result = Pattern.builder();
        cells.forEachCell((x, y) -> result.setState(newX.applyAsLong(x, y), newY.applyAsLong(x, y), cells.state(x, y)));
        return result.build();
    }
}
