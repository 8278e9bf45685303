package dev.lifekit.io.internal.format;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.cells.CellCollector;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.content.FormatId;
import dev.lifekit.io.internal.layout.LayoutReading;
import dev.lifekit.io.internal.layout.TextLayout;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.math.BigInteger;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Collects a file's cells, rule, generation and notes while the file is read. It takes cells in the file's coordinates
 * and converts them to LifeKit's, in which a board starts at (0, 0). A cell outside the board is refused.
 */
final class ContentBuilder {
    private final Source source;
    private final NoteLines notes = new NoteLines();
    private final CellCollector cells;
    private final RuleResolver rule;
    private Bounds board = Coordinates.RANGE;
    private long originX;
    private long originY;
    private BigInteger generation = BigInteger.ZERO;

    /** The rectangle that an RLE header gives, in the file's coordinates, or null if there is none. */
    private @Nullable Bounds headerBounds;

    ContentBuilder(Source source, RuleOptions options) {
        this.source = source;
        cells = new CellCollector(source.budget());
        rule = new RuleResolver(source, options, notes);
    }

    NoteLines notes() {
        return notes;
    }

    GollyConventions conventions() {
        return rule.conventions();
    }

    RuleResolver rule() {
        return rule;
    }

    /**
     * Returns the number of cell states in the file's rule. Call this after the comments above the cells have been
     * read, since one of them may give the rule.
     */
    int stateCount() throws PatternFormatException {
        readRuleField();
        return rule.stateCount();
    }

    /** Takes the rule from a comment such as "Rule: B36/S23", unless the file has given one in another way. */
    void readRuleField() throws PatternFormatException {
        String field = rule.isDeclared() ? null : notes.takeRuleField();
        if (field != null) {
            rule.setLiterally(field, new Place(1, 1));
        }
    }

    /** Records the rectangle of an RLE header, in the file's coordinates, unless it is empty or out of range. */
    void setHeaderBounds(long x, long y, long width, long height) {
        long reach = Coordinates.MAX - Integer.MAX_VALUE;
        boolean isInRange = Math.min(x, y) >= -reach && Math.max(x + width, y + height) <= reach;
        headerBounds = width > 0 && height > 0 && isInRange ? Bounds.of(x, y, width, height) : null;
    }

    /**
     * Tells whether a line is {@code #} and {@code tag} followed by a rule, rather than a comment such as "#Rabbits".
     */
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

    /**
     * Adds a live cell (fileX + i, fileY) for each set bit i of {@code word}. The caller must have checked with
     * {@link #holdsWord} that all 64 positions are on the board.
     */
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
                conventions().topology().isPlane()
                        ? "a live cell lies past the coordinate limit of 2^61"
                        : "a live cell lies outside the board, " + conventions().topology());
    }

    /** Returns the content of a file whose cells were added to this builder. */
    FileContent finish() throws PatternFormatException {
        return finish(cells.build());
    }

    /**
     * Finishes reading a file that gives its cells as a grid of symbols or a list of coordinates. The board is the
     * first of these that the file has: one named in a {@code Rule:} comment; the grid's own rectangle, in a format
     * such as PBM where the grid stands for a whole board; one named in a {@code #r} line.
     */
    FileContent finish(LayoutReading reading) throws PatternFormatException {
        readRuleField();
        if (!rule.isDeclared() && !rule.isReplaced()) {
            RuleMentions.warning(notes.toNotes()).ifPresent(source::warn);
        }
        Layers read = reading.cells();
        rule.noteState(read.highestState());
        if (notes.gaveRule() && !conventions().topology().isPlane()) {
            return finishLiterally(read);
        }
        if (reading.topology().isFinite()) {
            return describe(Internals.patternOf(read), reading.topology());
        }
        Layers moved = read.map(tree -> tree.translate(originX, originY, source.budget()));
        if (reading.format() == FormatId.OFFSET_HEADER && moved.live().bounds().isEmpty()) {
            throw outside();
        }
        return finish(moved);
    }

    /**
     * Finishes reading a file whose rule and board follow {@link GollyConventions}. The {@code collected} cells must
     * already be in LifeKit's coordinates, in which a board starts at (0, 0).
     */
    FileContent finish(Layers collected) throws PatternFormatException {
        rule.requireStates();
        Pattern pattern = conventions().invertIfBackgroundIsLive(onBoard(collected), generation, source.budget());
        Topology declared = rule.declared().topology();
        Topology widened = notes.gaveRule() ? declared : rule.declared().widened();
        if (!widened.equals(conventions().topology())) {
            long dx = widened.width() / 2 - originX;
            long dy = widened.height() / 2 - originY;
            Pattern moved = Internals.patternOf(collected.map(tree -> tree.translate(dx, dy, source.budget())));
            if (!FileLimits.isOnBoard(moved, widened)) {
                source.warn("Read the board as " + declared + ", with an infinite side. Golly makes it " + widened
                        + ", which does not hold the cells");
                return describe(pattern, declared);
            }
            pattern = moved;
        }
        if (!widened.equals(declared)) {
            source.warn("Widened the board from " + rule.declared().board() + " to " + widened
                    + ", twice the rule's range, as Golly does");
        }
        return describe(pattern, widened);
    }

    /**
     * Returns the content of a file, on the board that its rule names. The cells are taken as they are, without
     * applying {@link GollyConventions}.
     */
    FileContent finishLiterally(Layers collected) throws PatternFormatException {
        return describe(onBoard(collected), conventions().topology());
    }

    private Pattern onBoard(Layers collected) throws PatternFormatException {
        Pattern pattern = Internals.patternOf(collected);
        if (!FileLimits.isOnBoard(pattern, conventions().topology())) {
            throw outside();
        }
        return pattern;
    }

    private FileContent describe(Pattern pattern, Topology topology) throws PatternFormatException {
        rule.requireStates();
        return rule.withChosenRule(new FileContent(pattern, rule.ownRule(), topology, generation, notes.toNotes()));
    }

    /** Wraps {@code file} in a {@link ReadResult}, which adds how the input was written and any warnings. */
    ReadResult result(FormatId format, FileContent file, @Nullable TextLayout layout, List<String> heading) {
        Bounds header = headerBounds == null
                ? null
                : Bounds.of(
                        headerBounds.x() + file.topology().width() / 2,
                        headerBounds.y() + file.topology().height() / 2,
                        headerBounds.width(),
                        headerBounds.height());
        return new ReadResult(file, format, layout, heading, header, source.warnings());
    }
}
