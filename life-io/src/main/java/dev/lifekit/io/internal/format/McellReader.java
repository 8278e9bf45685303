package dev.lifekit.io.internal.format;

import dev.lifekit.Bounds;
import dev.lifekit.Topology;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.cells.CellCollector;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.stream.Source;
import dev.lifekit.io.internal.stream.Source.Place;
import java.io.IOException;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads a file from the program Mirek's Cellebration (MCell). It has lines of settings, and run-length encoded cells on
 * lines that start with #L.
 */
final class McellReader {
    private static final Pattern BOARD = Pattern.compile("(\\d{1,10})\\s*+[xX]\\s*+(\\d{1,10})");

    /**
     * The MCell "games" (rule families) that we read. Other games have their own notations, and some of those could be
     * mistaken for the notation of a game that we read.
     */
    private static final Pattern KNOWN_GAME = Pattern.compile("(?i)Life|Generations|Larger than Life");

    private final Source source;
    private final ContentBuilder content;
    private final CellCollector cells;
    private String game = "Life";
    private String rule = "B3/S23";
    private @Nullable Place rulePlace;
    private boolean ruleIsGollys;
    private String size = "";
    private boolean wraps;
    private long x;
    private long y;

    // The repeat count of the run of cells being read, and the prefix letter of its state (1 for a, or 0 for none).
    // They are fields because a line may end in the middle of a run.
    private long count;
    private int prefix;

    private McellReader(Source source, ContentBuilder content) {
        this.source = source;
        cells = new CellCollector(source.budget());
        this.content = content;
    }

    static FileContent read(Source source, ContentBuilder content) throws IOException {
        McellReader reader = new McellReader(source, content);
        source.text();
        while (source.skipBlankLines() != Source.END) {
            if (source.peekLine().matches("(?s)#L(\\s.*)?")) {
                source.skip("#L".length());
                reader.readCells();
            } else {
                reader.readSetting();
            }
            source.endLine();
        }
        return reader.finish();
    }

    private void readSetting() throws IOException {
        Place place = source.place();
        String[] words = source.text().split("\\s", 2);
        String value = words.length == 2 ? words[1].strip() : "";
        switch (words[0]) {
            case "#D" -> content.notes().addComment(words.length == 2 ? words[1] : "");
            case "#GAME" -> game = value;
            case "#WRAP" -> wraps = value.equals("1");
            case "#BOARD" -> {
                Matcher sides = BOARD.matcher(value);
                if (!sides.matches()) {
                    throw source.errorAt(place, "a board looks like #BOARD 300x200");
                }
                size = sides.group(1) + "," + sides.group(2);
            }
            case "#RULE", "#GOLLY" -> {
                if (rulePlace == null) {
                    rulePlace = place;
                    rule = value;
                    ruleIsGollys = words[0].equals("#GOLLY");
                }
            }
            default -> {}
        }
    }

    private void readCells() throws IOException {
        for (int next = source.skipBlanks(); next != '\n' && next != Source.END; next = source.skipBlanks()) {
            if (next >= 'A' && next <= 'X') {
                int state = RleReader.LETTERS * prefix + next - 'A' + 1;
                content.rule().noteState(state);
                long run = takeCount();
                cells.addRun(x, y, run, state);
                x += run;
                prefix = 0;
            } else if (prefix != 0) {
                throw source.unexpected("after the prefix of a state");
            } else if (next >= 'a' && next <= 'j') {
                prefix = next - 'a' + 1;
            } else if (Source.isDigit(next)) {
                count = source.appendDigit(count, next);
            } else if (next == '.') {
                x += takeCount();
            } else if (next == '$') {
                y += takeCount();
                x = 0;
            } else {
                throw source.unexpected("among the cells of an MCell file");
            }
            source.skip();
        }
    }

    private long takeCount() throws PatternFormatException {
        long run = Math.max(count, 1);
        count = 0;
        if (run > Coordinates.MAX - Math.max(x, y)) {
            throw source.error("a cell lies past the coordinate limit of 2^61");
        }
        return run;
    }

    private FileContent finish() throws IOException {
        if (count != 0 || prefix != 0) {
            throw source.unexpected("after a count or a prefix");
        }
        Place place = Objects.requireNonNullElse(rulePlace, new Place(1, 1));
        if (!ruleIsGollys && !KNOWN_GAME.matcher(game).matches() && !rule.matches("[A-Za-z]++")) {
            throw source.errorAt(
                    place,
                    "of MCell's games only Life, Generations and Larger than Life can be read, not "
                            + Quoting.quote(game));
        }
        content.rule().set(size.isEmpty() ? rule : rule.replaceFirst(":.*", "") + (wraps ? ":T" : ":P") + size, place);
        Layers built = cells.build();
        Bounds box = built.live().bounds().orElseThrow();
        Topology board = content.conventions().topology();
        long dx = board.width() == 0 ? 0 : (board.width() + 1 - box.width()) / 2;
        long dy = board.height() == 0 ? 0 : (board.height() + 1 - box.height()) / 2;
        return content.finish(built.map(tree -> tree.translate(dx, dy, source.budget())));
    }
}
