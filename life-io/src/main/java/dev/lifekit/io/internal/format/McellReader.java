package dev.lifekit.io.internal.format;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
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
import java.util.Locale;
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
    private static final Pattern KNOWN_GAME = Pattern.compile("(?i)Life|Generations|Larger than Life|Weighted Life");

    /**
     * The rule name that stands in for an MCell rule that we cannot translate, when the user has chosen another rule to
     * replace it anyway. No built-in rule has this name.
     */
    private static final String UNKNOWN_RULE = "Unknown";

    private final Source source;
    private final ContentBuilder content;
    private final CellCollector cells;
    private String game = "Life";
    private String rule = "B3/S23";

    /** The text of all #RULE lines, joined. A Weighted Life rule may need several lines; other rules use the first. */
    private final StringBuilder ruleLines = new StringBuilder();

    private @Nullable Place rulePlace;
    private boolean ruleIsGollys;
    private String size = "";
    private boolean wraps;
    private long x;
    private long y;

    // A run such as "12aB" has a count (12), a prefix (a) and a letter (B); the last two give the state. A run may
    // continue on the next line, so its count and prefix are kept here. The prefix is 1 for a, 2 for b, 0 for none.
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
            if (source.peekLine().matches("(?is)#L(\\s.*)?")) {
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
        String tag = words[0].toUpperCase(Locale.ROOT);
        switch (tag) {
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
                ruleLines.append(tag.equals("#RULE") ? value : "");
                if (rulePlace == null) {
                    rulePlace = place;
                    rule = value;
                    ruleIsGollys = tag.equals("#GOLLY");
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
        String spelling = size.isEmpty()
                ? spelling(place)
                : spelling(place).replaceFirst(":.*", "") + (wraps ? ":T" : ":P") + size;
        if (ruleIsGollys) {
            content.rule().set(spelling, place);
            return content.finish(centred(cells.build()));
        }
        content.rule().setLiterally(spelling, place);
        LifeRule own = content.rule().ownRule();
        if (!content.conventions().topology().isFinite()
                && hasLiveBackground(own)
                && !content.rule().isReplaced()) {
            throw source.errorAt(
                    place, "this rule fills empty space for good (B0 with S8), so an MCell file needs a #BOARD for it");
        }
        Layers built = cells.build();
        if (own.stateCount() == 2
                && content.rule().stateCount() == 2
                && (content.rule().declared().builtIn() != null
                        || !content.rule().isReplaced())) {
            // Under a two-state rule, MCell uses the higher states only to colour live cells by their age.
            content.rule().forgetStates();
            built = Layers.of(built.live());
        }
        return content.finishLiterally(centred(built));
    }

    /** Returns the rule in a notation that {@link LifeRule#parse} reads. */
    private String spelling(Place place) throws PatternFormatException {
        if (ruleIsGollys || rule.matches("[A-Za-z]++")) {
            return rule;
        }
        try {
            if (!KNOWN_GAME.matcher(game).matches()) {
                throw new IllegalArgumentException("of MCell's games only Life, Generations, Larger than Life and"
                        + " Weighted Life can be read, not " + Quoting.quote(game));
            }
            return game.equalsIgnoreCase("Weighted Life") ? WeightedLife.toMap(ruleLines.toString()) : rule;
        } catch (IllegalArgumentException e) {
            if (content.rule().isReplaced()) {
                return UNKNOWN_RULE;
            }
            throw source.errorAt(place, String.valueOf(e.getMessage()));
        }
    }

    /** Whether the rule turns empty space alive and then keeps it alive (B0 with S8). */
    private static boolean hasLiveBackground(LifeRule rule) {
        return rule.stateCount() == 2
                && rule.range() == 1
                && rule.chanceOfLife(0) == 1
                && rule.chanceOfLife(GollyConventions.FULL_BLOCK) == 1;
    }

    private Layers centred(Layers built) {
        Bounds box = built.live().bounds().orElseThrow();
        Topology board = content.conventions().topology();
        long dx = board.width() == 0 ? 0 : (board.width() + 1 - box.width()) / 2;
        long dy = board.height() == 0 ? 0 : (board.height() + 1 - box.height()) / 2;
        return built.map(tree -> tree.translate(dx, dy, source.budget()));
    }
}
