package dev.lifekit.io.internal.format;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.cells.CellCollector;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.content.FormatId;
import dev.lifekit.io.internal.layout.LayoutReading;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/**
 * Collects a file's cells, rule, generation and notes while the file is read. It takes cells in the file's coordinates
 * and converts them to LifeKit's, in which a board starts at (0, 0). A cell outside the board is refused.
 */
final class ContentBuilder {
    private final Source source;
    private final NoteLines notes = new NoteLines();
    private final List<String> warnings = new ArrayList<>();
    private final CellCollector cells;
    private final RuleResolver rule;
    private Bounds board = Coordinates.RANGE;
    private long originX;
    private long originY;
    private BigInteger generation = BigInteger.ZERO;

    ContentBuilder(Source source, RuleOptions options) {
        this.source = source;
        cells = new CellCollector(source.budget());
        rule = new RuleResolver(source, options, warnings);
    }

    NoteLines notes() {
        return notes;
    }

    /** Returns the warnings about what had to be assumed or dropped. Readers add to this list. */
    List<String> warnings() {
        return warnings;
    }

    GollyConventions conventions() {
        return rule.conventions();
    }

    RuleResolver rule() {
        return rule;
    }

    /** Tells whether a line is {@code #} and {@code tag} followed by a rule, rather than a comment such as "#Rabbits". */
    static boolean givesRule(String line, char tag) {
        return line.length() > 2
                && line.charAt(1) == tag
                && line.substring(2).matches("(?s)(\\s|[BbSs]?[\\d/]|MAP|Life).*");
    }

    /**
     * Sets the rule, and also the board if the rule has a suffix such as {@code :T30,20}. For error messages,
     * {@code column} says where the rule starts on the current line.
     */
    void setRule(String text, long column) throws PatternFormatException {
        Topology before = conventions().topology();
        rule.set(text, new Place(source.line(), column));
        GollyConventions given = conventions();
        if (!cells.isEmpty() && !given.topology().equals(before)) {
            throw source.errorAt(source.line(), column, "a rule with a board must come before the cells");
        }
        board = given.topology().bounds();
        originX = given.originX();
        originY = given.originY();
    }

    void setGeneration(String text) throws PatternFormatException {
        String digits = text.strip().replace(",", "");
        if (digits.length() > FileLimits.MOST_GENERATION_DIGITS) {
            throw source.errorAt(source.line(), 1, FileLimits.TOO_MANY_DIGITS);
        }
        if (!digits.matches("\\+?\\d+")) {
            throw source.errorAt(
                    source.line(), 1, "a generation is a whole number from 0 up, not " + Quoting.quote(text.strip()));
        }
        generation = new BigInteger(digits);
    }

    /**
     * Allows cells to be added in any order. Call this before the first cell, unless cells come row by row and each row
     * from the left.
     */
    void expectAnyOrder() {
        cells.expectAnyOrder();
    }

    /** Tells whether the 64 cells from (fileX, fileY) rightwards are all on the board. */
    boolean holdsWord(long fileX, long fileY) {
        long x = fileX + originX;
        return board.contains(x, fileY + originY) && board.x() + board.width() - x >= Long.SIZE;
    }

    /** Adds the cells (fileX + i, fileY) for each set bit i, where {@link #holdsWord} must be true for that position. */
    void addWord(long fileX, long fileY, long word) {
        cells.addWord(fileX + originX, fileY + originY, word);
    }

    /** Adds {@code count} live cells from (fileX, fileY) rightwards. The count is from 1 to 2^62. */
    void addRun(long fileX, long fileY, long count) throws PatternFormatException {
        addRun(fileX, fileY, count, 1);
    }

    void addRun(long fileX, long fileY, long count, int state) throws PatternFormatException {
        long x = fileX + originX;
        long y = fileY + originY;
        if (!board.contains(x, y) || count > board.x() + board.width() - x) {
            throw outside();
        }
        cells.addRun(x, y, count, state);
    }

    private PatternFormatException outside() {
        return source.error(
                conventions().topology().equals(Topology.plane())
                        ? "a live cell lies past the coordinate limit of 2^61"
                        : "a live cell lies outside the board, " + conventions().topology());
    }

    /** Returns the content of a file whose cells were added to this builder. */
    FileContent finish() throws PatternFormatException {
        return finish(cells.build());
    }

    /**
     * Returns the content of a file that is a grid or a list of cells. If the grid gives a board of its own, that is
     * used. Otherwise the board comes from the rule's suffix, such as {@code :T30,20}.
     */
    FileContent finish(LayoutReading reading) throws PatternFormatException {
        warnings.addAll(reading.warnings());
        if (reading.topology().isFinite()) {
            return describe(Internals.patternOf(rule.resolve(Layers.of(reading.cells()))), reading.topology());
        }
        Quadtree moved = reading.cells().translate(originX, originY, source.budget());
        if (reading.format() == FormatId.OFFSET_HEADER && moved.bounds().isEmpty()) {
            throw outside();
        }
        return finish(Layers.of(moved));
    }

    /**
     * Returns the content of a file whose reader has collected the cells itself, already in LifeKit's coordinates, in
     * which a board starts at (0, 0).
     */
    FileContent finish(Layers collected) throws PatternFormatException {
        Pattern pattern = Internals.patternOf(rule.resolve(collected));
        if (!FileLimits.isOnBoard(pattern, conventions().topology())) {
            throw outside();
        }
        return describe(
                conventions().invertIfBackgroundIsLive(pattern, generation, source.budget()),
                conventions().topology());
    }

    private FileContent describe(Pattern pattern, Topology topology) {
        return new FileContent(pattern, conventions().rule(), topology, generation, notes.toNotes());
    }
}
