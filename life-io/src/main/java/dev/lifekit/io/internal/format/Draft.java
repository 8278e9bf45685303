package dev.lifekit.io.internal.format;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFormat;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.cells.LayerCollector;
import dev.lifekit.io.internal.layout.LayoutReading;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** What has been read of a file so far. It takes cells in the file's coordinates, and refuses those that cannot be. */
final class Draft {
    private final Source source;
    private final Notes notes = new Notes();
    private final List<String> warnings = new ArrayList<>();
    private final LayerCollector cells;
    private final DraftRule rule;
    private Bounds board = Coordinates.RANGE;
    private long originX;
    private long originY;
    private BigInteger generation = BigInteger.ZERO;

    Draft(Source source, RuleOptions options) {
        this.source = source;
        cells = new LayerCollector(source.budget());
        rule = new DraftRule(source, options, warnings);
    }

    Notes notes() {
        return notes;
    }

    /** What reading has assumed or dropped. Readers add to it. */
    List<String> warnings() {
        return warnings;
    }

    GollyFrame frame() {
        return rule.frame();
    }

    DraftRule rule() {
        return rule;
    }

    /** Tells whether a line is {@code #} and {@code tag} followed by a rule, rather than a comment such as "#Rabbits". */
    static boolean givesRule(String line, char tag) {
        return line.length() > 2
                && line.charAt(1) == tag
                && line.substring(2).matches("(?s)(\\s|[BbSs]?[\\d/]|MAP|Life).*");
    }

    /** {@code column} is where the rule starts on the current line. */
    void setRule(String text, long column) throws PatternFormatException {
        Topology before = frame().topology();
        rule.set(text, new Place(source.line(), column));
        GollyFrame given = frame();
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

    /** Call this before the first cell, unless cells come row by row and each row from the left. */
    void expectAnyOrder() {
        cells.expectAnyOrder();
    }

    /** Tells whether the 64 cells from (fileX, fileY) rightwards are all on the board. */
    boolean holdsWord(long fileX, long fileY) {
        long x = fileX + originX;
        return board.contains(x, fileY + originY) && board.x() + board.width() - x >= Long.SIZE;
    }

    /** Adds the cells (fileX + i, fileY) for each set bit i, which {@link #holdsWord} has allowed. */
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
                frame().topology().equals(Topology.plane())
                        ? "a live cell lies past the coordinate limit of 2^61"
                        : "a live cell lies outside the board, " + frame().topology());
    }

    /** Ends a file whose cells were added here. */
    PatternFile finish() throws PatternFormatException {
        return finish(cells.build());
    }

    /** Ends a grid or a list. It is on its own board if it has one, and otherwise on that of the rule. */
    PatternFile finish(LayoutReading reading) throws PatternFormatException {
        warnings.addAll(reading.warnings());
        if (reading.topology().isFinite()) {
            return describe(Internals.patternOf(rule.settle(Layers.of(reading.cells()))))
                    .withTopology(reading.topology());
        }
        Quadtree moved = reading.cells().translate(originX, originY, source.budget());
        if (reading.format() == PatternFormat.OFFSET_HEADER && moved.bounds().isEmpty()) {
            throw outside();
        }
        return finish(Layers.of(moved));
    }

    /** Ends a file whose cells, in our coordinates, were collected elsewhere. */
    PatternFile finish(Layers collected) throws PatternFormatException {
        Pattern pattern = Internals.patternOf(rule.settle(collected));
        if (!FileLimits.isOnBoard(pattern, frame().topology())) {
            throw outside();
        }
        return describe(frame().againstBackground(pattern, generation, source.budget()));
    }

    private PatternFile describe(Pattern pattern) {
        return notes.addTo(PatternFile.of(pattern)
                .withRule(frame().rule())
                .withTopology(frame().topology())
                .withGeneration(generation));
    }
}
