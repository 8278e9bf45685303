package dev.lifekit.io.internal.format;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import dev.lifekit.Topology;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.math.BigInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the lines above the cells of an RLE file, and works out from them where the cells are placed. */
final class RleHeader {
    private static final String EXTENDED = "#CXRLE";
    private static final Pattern POSITION_KEY = Pattern.compile("\\bPos\\b", CASE_INSENSITIVE);
    private static final Pattern POSITION =
            Pattern.compile("\\s*=\\s*([+-]?\\d{1,30})\\s*,\\s*([+-]?\\d{1,30})(?!\\S)");
    private static final Pattern GENERATION = Pattern.compile("\\bGen\\b\\s*+=?\\s*+(\\S*)", CASE_INSENSITIVE);
    private static final Pattern OLD_POSITION = Pattern.compile("#[PR]\\s*+[+-]?\\d++\\s++[+-]?\\d++");

    /**
     * Matches a {@code #R} line that gives a rule. In RLE that tag officially gives a position, but people also use it
     * for the rule, as Life 1.05 and macrocell do.
     */
    private static final Pattern CAPITAL_RULE = Pattern.compile("#R\\s*+[BbSs]?(\\d[^\\s/]*+)?/\\S*+");

    private static final Pattern SIZE =
            Pattern.compile("x\\s*+=\\s*+(-?\\d++)[\\s,;]*+y\\s*+=\\s*+(-?\\d++)[\\s,;]*+", CASE_INSENSITIVE);

    /**
     * Matches {@code rule =}, or its short form {@code r =}. If {@code r =} is followed by a plain number, it is some
     * other field.
     */
    private static final Pattern RULE_KEY =
            Pattern.compile("(?:rule|r(?=\\s*+=\\s*+(?![-.\\d]++(?![^\\s,;]))))\\s*+=\\s*+", CASE_INSENSITIVE);

    private static final Pattern OTHER_FIELD = Pattern.compile("[a-zA-Z]++\\s*+=\\s*+([^\\s,;]*+)[\\s,;]*+");
    private static final Pattern WORD = Pattern.compile("\\S*+");

    /**
     * Matches a space inside a rule, and the text that continues the rule, as in "B3 / S23", "Rule 30", "B3 S23" or
     * "B3/S23:T30, 20". Any other space ends the rule.
     */
    private static final Pattern MORE_RULE = Pattern.compile(
            "(?:(?<=[/:&])\\s++|(?<=rule)\\s++(?=\\d)|(?<=\\d,)\\s++(?=\\d)|\\s++(?=[/:&]|[bs]\\d++(?![a-z]*+[$!])))[^\\s$!=]++(?!\\S|\\s*+=)",
            CASE_INSENSITIVE);

    /** Matches RLE cell data, such as {@code 3o!}, that is on the header line because pasting lost a line break. */
    private static final Pattern BODY = Pattern.compile("[\\d\\s.boxyA-F]*+(!.*)?", Pattern.DOTALL);

    private final Source source;
    private final ContentBuilder content;
    private boolean hasHashLines;
    private boolean hasOtherHashLines;
    private boolean hasPosition;
    private boolean hasRuleField;
    private long x;
    private long y;
    private long width;
    private long height;

    RleHeader(Source source, ContentBuilder content) {
        this.source = source;
        this.content = content;
    }

    boolean hasHashLines() {
        return hasHashLines;
    }

    /** Reads a line that starts with {@code #}, and returns it. */
    String readHashLine() throws IOException {
        long column = source.column();
        String line = source.text();
        hasHashLines = true;
        // A #CXRLE line gives the position and generation. As in Golly, it is treated as a plain comment if any other
        // kind of # line came before it.
        if (!hasOtherHashLines && line.regionMatches(true, 0, EXTENDED, 0, EXTENDED.length())) {
            readExtension(line, column);
            return line;
        }
        hasOtherHashLines = true;
        Life105.refuseXlifeInclude(line, source);
        if (givesRule(line)) {
            if (!hasRuleField) {
                content.setRule(line.substring(2), column);
            }
        } else if (!OLD_POSITION.matcher(line).matches()) {
            content.notes().addTagged(line);
        }
        return line;
    }

    /**
     * Whether the header line has a rule field. That field overrides a rule on any {@code #} line, above or below it.
     */
    boolean hasRuleField() {
        return hasRuleField;
    }

    static boolean givesRule(String hashLine) {
        return ContentBuilder.givesRule(hashLine, 'r')
                || CAPITAL_RULE.matcher(hashLine).matches();
    }

    private void readExtension(String line, long column) throws PatternFormatException {
        Matcher key = POSITION_KEY.matcher(line);
        if (key.find()) {
            Matcher position = POSITION.matcher(line).region(key.end(), line.length());
            if (!position.lookingAt()) {
                throw source.errorAt(source.line(), column + key.start(), "a position looks like Pos=-3,7");
            }
            x = coordinate(position.group(1), column + position.start(1));
            y = coordinate(position.group(2), column + position.start(2));
            hasPosition = true;
        }
        Matcher generation = GENERATION.matcher(line);
        if (generation.find()) {
            content.setGeneration(generation.group(1));
        }
    }

    private long coordinate(String digits, long column) throws PatternFormatException {
        BigInteger value = new BigInteger(digits);
        if (value.abs().compareTo(BigInteger.valueOf(Coordinates.MAX)) > 0) {
            throw source.errorAt(source.line(), column, "the position is past the coordinate limit of 2^61");
        }
        return value.longValue();
    }

    /**
     * Reads the header line, such as {@code x = 3, y = 3, rule = B3/S23}. Other programs add fields of their own, which
     * are skipped.
     */
    void readSizeAndRule() throws IOException {
        String line = source.peekLine();
        Matcher field = SIZE.matcher(line);
        if (!field.lookingAt()) {
            throw source.error("an RLE header looks like x = 3, y = 3, rule = B3/S23, not " + source.quoteLine());
        }
        width = approximateSize(field.group(1));
        height = approximateSize(field.group(2));
        field.useTransparentBounds(true);
        int at = field.end();
        int firstWordField = -1;
        while (!startsAt(field, RULE_KEY, at) && startsAt(field, OTHER_FIELD, at)) {
            if (firstWordField < 0 && !field.group(1).matches("[-.\\d]+")) {
                firstWordField = at;
            }
            at = field.end();
        }
        if (startsAt(field, RULE_KEY, at)) {
            hasRuleField = true;
            int start = field.end();
            if (line.length() == Source.LOOKAHEAD && startsAt(field, WORD, start) && field.hitEnd()) {
                readLongRule(start);
                return;
            }
            at = readRule(field, line, start);
            source.skip(at);
            if (line.indexOf('$', at) < 0 && !BODY.matcher(line.substring(at)).matches()) {
                source.text();
            }
        } else if (firstWordField < 0) {
            source.skip(at);
        } else {
            // The unknown field may be a mistyped rule. If we skipped it, "rules = B36/S23" would silently run as Life.
            source.skip(firstWordField);
            throw source.error("this field is unknown and the header has no rule; write it as rule = B3/S23");
        }
    }

    /**
     * Reads a rule that is too long for {@link Source#peekLine} to show. A rule that lists a weight for each neighbour
     * can be that long.
     */
    private void readLongRule(int start) throws IOException {
        source.skip(start);
        long column = source.column();
        content.setRule(withoutComma(source.text()), column);
    }

    /**
     * Reads the rule that begins at index {@code start} of the header line and records it as the file's rule. Returns
     * the index where the rule ends.
     */
    private int readRule(Matcher field, String line, int start) throws PatternFormatException {
        long column = source.column() + start;
        int end = startsAt(field, WORD, start) ? field.end() : start;
        while (startsAt(field, MORE_RULE, end)) {
            end = field.end();
        }
        String rule = withoutComma(line.substring(start, end));
        String restOfLine = withoutComma(line.substring(start).strip());
        if (restOfLine.equals(rule) || !DeclaredRule.isBuiltIn(restOfLine)) {
            content.setRule(Source.decode(rule), column);
            return end;
        }
        if (DeclaredRule.isBuiltIn(rule)) {
            throw source.errorAt(
                    source.line(),
                    column,
                    "the rule could be " + Quoting.quote(rule) + " or " + Quoting.quote(restOfLine)
                            + "; write it without spaces");
        }
        content.setRule(restOfLine, column);
        return line.length();
    }

    private static String withoutComma(String rule) {
        return rule.replaceFirst("[,;]$", "");
    }

    private static boolean startsAt(Matcher field, Pattern pattern, int at) {
        return field.usePattern(pattern).region(at, field.regionEnd()).lookingAt();
    }

    /**
     * Parses a width or a height. A negative one counts as 0, and one of more than 18 digits as the largest coordinate.
     */
    private static long approximateSize(String digits) {
        return digits.startsWith("-") ? 0 : digits.length() > 18 ? Coordinates.MAX : Long.parseLong(digits);
    }

    /** The width in the header, or 0 if there is no header. */
    long width() {
        return width;
    }

    long height() {
        return height;
    }

    /** The x coordinate at which each row of cells starts, in the file's coordinates. */
    long left() {
        return hasPosition
                ? x
                : isCentred() ? -(width / 2) : -content.conventions().originX();
    }

    long top() {
        return hasPosition
                ? y
                : isCentred() ? -(height / 2) : -content.conventions().originY();
    }

    private boolean isCentred() {
        Topology board = content.conventions().topology();
        return !board.isPlane() && fits(width, board.width()) && fits(height, board.height());
    }

    private static boolean fits(long size, int side) {
        return size > 0 && (side == 0 || size <= side);
    }
}
