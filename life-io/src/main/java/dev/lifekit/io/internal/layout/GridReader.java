package dev.lifekit.io.internal.layout;

import dev.lifekit.Bounds;
import dev.lifekit.Topology;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.content.FormatId;
import dev.lifekit.io.internal.layout.Grid.Flaw;
import dev.lifekit.io.internal.layout.GridLayout.Extent;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads a grid: it has the rows scanned, and then decides what their symbols mean and which format they are in. */
final class GridReader {
    private static final String MAP = ".xX";
    private static final String STARS = ".*";
    private static final Map<String, String> OPPOSITES = Map.of(
            "false", "true", "true", "false", "False", "True", "True", "False", "FALSE", "TRUE", "TRUE", "FALSE");

    private final Source source;
    private final Heading heading;
    private final @Nullable StatedSize size;
    private final List<String> warnings;
    private final boolean inBrackets;
    private final char delimiter;
    private final boolean skipsBlankLines;
    private final Rows rows;
    private final Grid grid;
    private final Alphabet alphabet;

    /**
     * Creates a reader for the rows that {@code sample} previews. {@code size} holds the numbers that stood above them, or
     * is null. Warnings are added to the given list.
     */
    GridReader(
            Source source,
            Heading heading,
            Sample sample,
            @Nullable StatedSize size,
            int states,
            List<String> warnings) {
        this.source = source;
        this.heading = heading;
        this.size = size;
        this.warnings = warnings;
        inBrackets = sample.line(0).startsWith("[");
        if (inBrackets) {
            String firstRow = String.join(" ", sample.lines()).split("]", 2)[0];
            delimiter = firstRow.contains(",") ? ',' : Fields.BLANKS;
        } else {
            delimiter = hasBlanksBelowOffsetHeader(sample, size) ? Fields.PACKED : sample.delimiter();
        }
        // A program writes an empty row as zeros or commas, so in its files a blank line is not a row.
        skipsBlankLines = delimiter == ','
                || delimiter == ';'
                || (sample.alphabet().isOfValues() && sample.alphabet().hasDead());
        rows = new Rows(source, heading, inBrackets);
        grid = new Grid(source, rows, delimiter, states);
        alphabet = grid.alphabet;
    }

    /**
     * Whether the two numbers above the rows are their position (the offset-header format), so that a space is a dead
     * cell. If either number is the count of space-separated symbols in the first row, the numbers are a size instead.
     */
    private static boolean hasBlanksBelowOffsetHeader(Sample sample, @Nullable StatedSize size) {
        int words = Fields.split(sample.line(0), Fields.BLANKS).size();
        return size != null
                && size.couldBeOffset()
                && sample.lines().stream().allMatch(line -> line.matches("[.* ]++"))
                && words != size.first()
                && words != size.second();
    }

    LayoutReading read() throws IOException {
        grid.widestBlankRow = isPacked() ? heading.widestBlankRow() : 0;
        grid.scan(isPacked() || delimiter == '\t' ? heading.blankRows() : 0, skipsBlankLines);
        refuse(Flaw.OTHER_TABS, "the rows start with different numbers of tabs, whose width is unknown");
        if (size != null && size.couldBeOffset() && isPacked() && alphabet.isWithin(STARS)) {
            return belowOffsetHeader(size);
        }
        boolean blanksAreDead = areBlanksDead();
        requireClearSymbols(blanksAreDead);
        if (blanksAreDead) {
            requireRoomForBlanks();
        } else {
            requireOneRectangle();
        }
        long left = blanksAreDead ? 0 : grid.left;
        long top = blanksAreDead || (isPlaintext() && heading.isPlaintext()) ? 0 : Math.max(grid.top, 0);
        Bounds frame = blanksAreDead
                ? Bounds.of(0, 0, Math.max(grid.paddedRight, grid.widestBlankRow), grid.paddedBottom)
                : Bounds.of(0, 0, grid.right - left, Math.max(grid.bottom - top, 0));
        boolean hollowIsDead = !blanksAreDead && alphabet.isHollowAndLive();
        Layers cells = cells(hollowIsDead).map(tree -> tree.translate(-left, -top, source.budget()));
        // Plaintext and maps have a character for each cell and dots for dead cells. They differ in their live symbols.
        boolean isFixed = isPacked() && size == null && !blanksAreDead && !hollowIsDead;
        boolean isMap = isFixed && !isPlaintext() && alphabet.isWithin(MAP);
        GridLayout layout = layout(frame, blanksAreDead, hollowIsDead, isMap);
        // The casts are safe: the limit on a file's size keeps both sides below the largest side of a board.
        Topology topology = layout.isBoard()
                ? Topology.bounded(
                        (int) layout.frame().width(), (int) layout.frame().height())
                : Topology.plane();
        if (isMap) {
            warnOfEdge(cells.live(), frame);
            return new LayoutReading(FormatId.MAP, cells, topology, layout, warnings);
        }
        if (isFixed && alphabet.isWithin(Alphabet.PLAINTEXT)) {
            return new LayoutReading(FormatId.PLAINTEXT, cells, topology, isPlaintext() ? null : layout, warnings);
        }
        return new LayoutReading(layout.format(), cells, topology, layout, warnings);
    }

    private boolean isPacked() {
        return delimiter == Fields.PACKED;
    }

    private boolean isPlaintext() {
        return isPacked() && size == null && heading.hasPlaintextComment();
    }

    private LayoutReading belowOffsetHeader(StatedSize corner) {
        if (grid.rowCount == 0) {
            warnings.add("Read " + corner
                    + " as an offset header with no cells below it. If it is a cell, put x,y above it");
        } else if (alphabet.has(".") && corner.is(grid.right, grid.bottom - grid.top)) {
            warnings.add("Read " + corner + " as the position of the rows below it, though it is also their size."
                    + " For a board of that size with dead edges, separate the numbers by a space alone");
        }
        Layers cells = grid.live.build().map(tree -> tree.translate(corner.first(), corner.second(), source.budget()));
        return new LayoutReading(FormatId.OFFSET_HEADER, cells, Topology.plane(), null, warnings);
    }

    /** Whether spaces, or empty fields, are cells rather than an indent or padding. */
    private boolean areBlanksDead() {
        if (grid.flaws.containsKey(Flaw.INNER_BLANK) || grid.flaws.containsKey(Flaw.OTHER_INDENT)) {
            return true;
        }
        if (alphabet.hasDead() || isPlaintext() || inBrackets || (isPacked() && alphabet.isOfValues())) {
            return false;
        }
        // Blanks that fill out a rectangle are dead cells. A few spaces at the end of a line do not show that.
        boolean fillOut = isPacked()
                ? grid.widestBlankRow >= grid.paddedRight || size != null
                : grid.top > 0 || grid.paddedRight > grid.right;
        return grid.left > 0 || fillOut;
    }

    private void requireClearSymbols(boolean blanksAreDead) throws PatternFormatException {
        Place last =
                grid.firstUses.values().stream().map(Grid.Use::place).reduce(source.place(), (one, later) -> later);
        boolean hasOnlyDeadBesideBlanks = blanksAreDead && alphabet.size() == 1 && alphabet.hasDead();
        if (hasOnlyDeadBesideBlanks || (!alphabet.isClear() && !(blanksAreDead && alphabet.size() == 1))) {
            throw source.errorAt(
                    last, "in a grid of " + alphabet + " it is unclear which cells are alive; write . and O");
        }
        if (isPlaintext() && alphabet.size() > 2 && !alphabet.isWithin(Alphabet.PLAINTEXT)) {
            throw source.errorAt(last, "unexpected symbol in plaintext, whose cells are '.' and 'O'");
        }
    }

    /** Refuses blanks as dead cells if the grid has another dead symbol, unless {@code Pattern.parse} takes that mix. */
    private void requireRoomForBlanks() throws PatternFormatException {
        boolean hasRoom = isPacked()
                ? alphabet.size() == 1 || alphabet.isWithin(Alphabet.PICTURE)
                : !alphabet.hasDead() && (alphabet.size() == 1 || alphabet.isOfValues());
        if (!hasRoom || inBrackets || (isPlaintext() && alphabet.isWithin(Alphabet.PLAINTEXT))) {
            String advice = "; write each dead cell with the same symbol";
            refuse(Flaw.INNER_BLANK, (isPacked() ? "a row has a space inside it" : "a value is missing") + advice);
            refuse(
                    Flaw.OTHER_INDENT,
                    (isPacked() ? "this row is not indented like the first" : "a value is missing") + advice);
        }
    }

    /** Refuses rows that may be several grids, such as the generations in a log, or that may have lost values. */
    private void requireOneRectangle() throws PatternFormatException {
        boolean isDrawn = (isPacked() || delimiter == Fields.BLANKS) && !inBrackets && !alphabet.isOfValues();
        boolean isFull = !grid.flaws.containsKey(Flaw.OTHER_LENGTH);
        // People who draw a grid leave out the dead cells at the end of a row, and leave an empty row blank. So an
        // empty
        // line is in doubt only among full rows. Plaintext has them even there, unless they cut it into equal parts.
        boolean isFramed = grid.lowestBlock == grid.highestBlock && grid.rowCount > 2;
        boolean isPlain = alphabet.isWithin(Alphabet.PLAINTEXT) && alphabet.has(".");
        boolean isPadded = grid.hasTrailingDead || alphabet.isHollowAndLive() || alphabet.isOfRleLetters();
        boolean mayHaveEmptyRows = isDrawn && (isPlaintext() || !isFull || !isPadded || (isPlain && !isFramed));
        boolean isDoubleSpaced = skipsBlankLines && grid.highestBlock == 1 && grid.bottom - grid.top == grid.rowCount;
        if (!mayHaveEmptyRows && !isDoubleSpaced) {
            refuse(
                    Flaw.EMPTY_ROW,
                    "an empty line separates the rows; a file holds one grid, with every row written out");
        }
        if (inBrackets || (!isDrawn && grid.hasTrailingDead)) {
            refuse(Flaw.OTHER_LENGTH, "this row does not have the same number of cells as the first");
        }
        if (inBrackets && !rows.isArray() && grid.rowCount == 1) {
            throw rows.malformed();
        }
    }

    private void refuse(Flaw flaw, String cause) throws PatternFormatException {
        Place place = grid.flaws.get(flaw);
        if (place != null) {
            throw source.errorAt(place, cause);
        }
    }

    private Layers cells(boolean hollowIsDead) {
        if (hollowIsDead && (alphabet.has("O") || alphabet.has("⬜"))) {
            warnings.add("Read '" + alphabet.of(Alphabet.HOLLOW).get(0) + "' as dead and '"
                    + alphabet.of(1).get(0) + "' as alive. If it is the other way round, write a dead cell as '.'");
        } else if (alphabet.size() == 2 && !alphabet.hasDead() && !alphabet.isOfValues() && !areBlanksDead()) {
            warnings.add("Read both " + alphabet + " as alive. If one of them is dead, write it as '.'");
        }
        if (hollowIsDead || grid.hollow.isEmpty()) {
            return grid.live.build();
        }
        Quadtree hollow = grid.hollow.build().live();
        return Layers.of(
                grid.live.isEmpty() || alphabet.isOfRleLetters()
                        ? hollow
                        : hollow.combine(grid.live.build().live(), Blend.OR, source.budget()));
    }

    private void warnOfEdge(Quadtree cells, Bounds board) {
        Bounds box = cells.bounds().orElseThrow();
        long margin = Math.min(
                Math.min(box.x(), board.width() - box.x() - box.width()),
                Math.min(box.y(), board.height() - box.y() - box.height()));
        if (!box.isEmpty() && margin == 0) {
            warnings.add("Read dots and x as a board with dead edges, and live cells are on its edge."
                    + " If they are meant to spread, choose the plane as the topology");
        }
    }

    private GridLayout layout(Bounds frame, boolean blanksAreDead, boolean hollowIsDead, boolean isMap)
            throws PatternFormatException {
        int deadState = hollowIsDead ? Alphabet.HOLLOW : alphabet.isOfRleLetters() ? 1 : 0;
        String dead = spelling(deadState);
        String live =
                deadState == 1 || (deadState == 0 && spelling(1).isEmpty()) ? spelling(Alphabet.HOLLOW) : spelling(1);
        // A grid that is all dead or all alive gets the missing symbol that usually goes with the one that it has.
        boolean isNumeric = alphabet.isOfValues() && !OPPOSITES.containsKey(dead.isEmpty() ? live : dead);
        if (live.isEmpty()) {
            live = isNumeric
                    ? (dead.contains("0") ? dead.replaceFirst("0", "1") : "1")
                    : OPPOSITES.getOrDefault(dead, "x");
        }
        if (dead.isEmpty()) {
            dead = isNumeric
                    ? (live.contains("1") ? live.replaceFirst("1", "0") : "0")
                    : OPPOSITES.getOrDefault(live, ".");
        }
        Punctuation punctuation = rows.punctuation(delimiter);
        Extent extent = size != null || inBrackets || isMap ? Extent.BOARD : Extent.PADDED;
        if (inBrackets) {
            boolean isJson = isJsonValue(dead) && isJsonValue(live);
            boolean isBoolean = OPPOSITES.containsKey(dead) && OPPOSITES.containsKey(live);
            dead = isJson ? dead : isBoolean ? dead.toLowerCase(Locale.ROOT) : "0";
            live = isJson ? live : isBoolean ? live.toLowerCase(Locale.ROOT) : "1";
            return new GridLayout(
                    FormatId.JSON, punctuation.asJson(), dead, live, board(frame, false), extent, null, 0);
        }
        if (blanksAreDead) {
            punctuation = Punctuation.lines(isPacked() ? "" : String.valueOf(delimiter));
            dead = !isPacked() ? "" : alphabet.has(".") ? "." : " ";
            boolean isTrimmed = dead.equals(" ") && !grid.hasTrailingBlanks && grid.widestBlankRow == 0;
            extent = extent == Extent.PADDED && isTrimmed ? Extent.TRIMMED : extent;
        }
        FormatId format = punctuation.isCsv() ? FormatId.CSV : FormatId.GRID;
        Bounds board = board(frame, blanksAreDead);
        StatedSize.Style style =
                size == null ? null : new StatedSize.Style(size.joiner(), board.width() != size.first());
        return new GridLayout(format, punctuation, dead, live, board, extent, style, 0);
    }

    private static boolean isJsonValue(String spelling) {
        return spelling.matches("[01](\\.0++)?([eE]\\+?0++)?|true|false|\"[^\"\\\\\\p{Cc}]++\"");
    }

    /** Returns how the file first spelt a symbol of the given state, or the empty string if it has no such symbol. */
    private String spelling(int state) {
        return alphabet.of(state).stream()
                .map(symbol ->
                        Objects.requireNonNull(grid.firstUses.get(symbol)).spelling())
                .findFirst()
                .orElse("");
    }

    /**
     * Returns the rectangle of the grid, and refuses a stated size that does not fit it. The rows decide which number is
     * the width. They may be smaller than the size only if blanks are dead cells, since editors remove those.
     */
    private Bounds board(Bounds frame, boolean blanksAreDead) throws PatternFormatException {
        if (size == null || size.is(frame.width(), frame.height())) {
            return frame;
        }
        boolean rowsFirst = blanksAreDead && size.holds(grid.right, grid.bottom, true);
        boolean columnsFirst = blanksAreDead && size.holds(grid.right, grid.bottom, false);
        if (!rowsFirst && !columnsFirst) {
            String cause = size + " is not the size of the grid below it, which has " + frame.height() + " rows of "
                    + frame.width();
            for (Map.Entry<String, Grid.Use> use : grid.firstUses.entrySet()) {
                if (size.couldBeOffset() && alphabet.has("*") && !STARS.contains(use.getKey())) {
                    throw source.errorAt(
                            use.getValue().place(),
                            "unexpected '" + use.getKey() + "' below an offset header, and " + cause);
                }
            }
            throw source.errorAt(size.place(), cause);
        }
        if (rowsFirst && columnsFirst && size.first() != size.second()) {
            if (size.first() != frame.height() && size.second() != frame.height()) {
                throw source.errorAt(
                        size.place(), "either number of " + size + " could be the width; pad the rows with spaces");
            }
            rowsFirst = size.first() == frame.height();
        }
        return Bounds.of(0, 0, size.width(rowsFirst), size.height(rowsFirst));
    }
}
