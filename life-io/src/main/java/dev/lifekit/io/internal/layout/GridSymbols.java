package dev.lifekit.io.internal.layout;

import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.layout.Alphabet.Kind;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.util.Objects;
import java.util.Optional;

/**
 * The meaning of the ambiguous symbols in a grid, as decided once all its rows have been scanned.
 *
 * @param blanksAreDead whether spaces, or empty fields, are cells rather than an indent or padding
 * @param hollowIsDead whether the grid has two symbols, and a hollow one such as {@code o} means a dead cell
 */
record GridSymbols(boolean blanksAreDead, boolean hollowIsDead) {
    static final String PLAINTEXT = ".Oo*";

    /**
     * Decides whether spaces, and symbols such as {@code o}, are dead cells in this grid. It throws if the grid may
     * have a mistake, such as a missing value or a short row of 0 and 1.
     */
    static GridSymbols of(ScannedGrid grid, GridReader.Scan scan, Source source) throws PatternFormatException {
        boolean blanksAreDead = areBlanksDead(grid, scan);
        requireClear(grid, scan, blanksAreDead, source);
        if (blanksAreDead) {
            requireRoomForBlanks(grid, scan, source);
        } else if (scan.isDrawing() ? grid.alphabet.isOfValues() : !scan.isSpacedDrawing(grid.alphabet)) {
            requireRectangle(grid, source);
        }
        return new GridSymbols(blanksAreDead, !blanksAreDead && grid.alphabet.isHollowAndLive());
    }

    private static boolean areBlanksDead(ScannedGrid grid, GridReader.Scan scan) {
        Alphabet alphabet = grid.alphabet;
        if (grid.innerBlank != null || grid.otherIndent != null) {
            return true;
        }
        if (!alphabet.of(Kind.DEAD).isEmpty()
                || alphabet.isHollowAndLive()
                || alphabet.isOfValues()
                || scan.isPlaintext()) {
            return false;
        }
        // Whether blanks pad the grid to a rectangle, which shows that they are dead cells. A few spaces at the end of
        // a line are not enough to show that.
        boolean filledOut = scan.isDrawing()
                ? grid.widestBlankRow >= grid.paddedRight || scan.hasSize()
                : grid.top > 0 || grid.paddedRight > grid.right;
        return grid.left > 0 || filledOut;
    }

    private static void requireClear(ScannedGrid grid, GridReader.Scan scan, boolean blanksAreDead, Source source)
            throws PatternFormatException {
        Alphabet alphabet = grid.alphabet;
        Place last = grid.firstPlaces.values().stream().reduce(source.place(), (earlier, later) -> later);
        if (!alphabet.isClear() && !(blanksAreDead && alphabet.size() == 1)) {
            throw source.errorAt(
                    last, "in a grid of " + alphabet + " it is unclear which cells are alive; write . and O");
        }
        if (scan.isPlaintext() && alphabet.size() > 2 && !alphabet.isWithin(PLAINTEXT)) {
            throw source.errorAt(last, "unexpected symbol in plaintext, whose cells are '.' and 'O'");
        }
    }

    /**
     * Throws unless a space can mean a dead cell in this grid. It can if there is no other dead symbol, or if the grid uses
     * only the symbols that {@code Pattern.parse} accepts.
     */
    private static void requireRoomForBlanks(ScannedGrid grid, GridReader.Scan scan, Source source)
            throws PatternFormatException {
        Alphabet alphabet = grid.alphabet;
        boolean hasRoom = (alphabet.size() == 1 && alphabet.of(Kind.DEAD).isEmpty())
                || (scan.isDrawing() && alphabet.isWithin(Alphabet.PICTURE));
        if (!hasRoom || (scan.isPlaintext() && alphabet.isWithin(PLAINTEXT))) {
            String fault =
                    grid.innerBlank != null ? "a row has a space inside it" : "this row is not indented like the first";
            Place place = grid.innerBlank != null ? grid.innerBlank : grid.otherIndent;
            throw source.errorAt(
                    Objects.requireNonNullElse(place, source.place()),
                    (scan.isDrawing() ? fault : "a value is missing") + "; write a dead cell as '" + alphabet.dead()
                            + "'");
        }
        grid.requireNoTabs();
    }

    /**
     * Throws unless all rows have the same length. It is for grids that a program wrote. People who draw a grid leave
     * out the dead cells at the end of a row, but a program that writes values does not.
     */
    private static void requireRectangle(ScannedGrid grid, Source source) throws PatternFormatException {
        if (grid.emptyRow != null) {
            throw source.errorAt(grid.emptyRow, "an empty line separates the rows; a file holds one grid");
        }
        if (grid.otherLength != null) {
            throw source.errorAt(grid.otherLength, "this row does not have the same number of cells as the first");
        }
    }

    Quadtree liveCells(ScannedGrid grid, Budget budget) {
        Quadtree live = grid.live.build().live();
        if (hollowIsDead || grid.hollow.isEmpty()) {
            return live;
        }
        Quadtree hollow = grid.hollow.build().live();
        return live.isEmpty() ? hollow : live.combine(hollow, Blend.OR, budget);
    }

    /** Returns a warning if the meaning of the symbols had to be guessed. */
    Optional<String> doubt(Alphabet alphabet) {
        if (hollowIsDead && (alphabet.has("O") || alphabet.has("⬜"))) {
            return Optional.of("Read '" + alphabet.of(Kind.HOLLOW).get(0) + "' as dead and '"
                    + alphabet.of(Kind.LIVE).get(0)
                    + "' as alive. If it is the other way round, write a dead cell as '.'");
        }
        if (!hollowIsDead
                && !blanksAreDead
                && alphabet.size() == 2
                && alphabet.of(Kind.DEAD).isEmpty()) {
            return Optional.of("Read both " + alphabet + " as alive. If one of them is dead, write it as '.'");
        }
        return Optional.empty();
    }
}
