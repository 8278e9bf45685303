package dev.lifekit.io.internal.format;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import dev.lifekit.LimitExceededException;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFormat;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells a format by the first line that is not blank, and hands over to its reader. Where that line is a comment or a title,
 * it reads on until a header says what the file is.
 */
public final class Detector {
    private static final Pattern MACROCELL = Pattern.compile("\\[M2]", CASE_INSENSITIVE);
    private static final Pattern LIFE_105 = Pattern.compile("#Life\\s*1\\.05", CASE_INSENSITIVE);
    private static final Pattern LIFE_106 = Pattern.compile("#Life\\s*1\\.06", CASE_INSENSITIVE);
    private static final Pattern MCELL = Pattern.compile("#MCell", CASE_INSENSITIVE);
    private static final Pattern APGCODE = Pattern.compile("x[spq]\\d+_\\w*\\s*", CASE_INSENSITIVE);
    private static final Pattern APGCODE_WITHOUT_CELLS = Pattern.compile("(yl\\d+|ov|zz)_\\w*\\s*");
    private static final Pattern IMAGE = Pattern.compile("\\x89PNG|GIF8[79]a|\\xFF\\xD8\\xFF");
    private static final Pattern GRID_ROW = Pattern.compile("[.xXOo*]++\\s*+");
    private static final Pattern RLE_HEADER = Pattern.compile("[xX]\\s*=");
    private static final Pattern OFFSET_HEADER = Pattern.compile("[+-]?\\d++\\s*+[,;]\\s*+[+-]?\\d++\\s*+");

    /** A number alone is more likely a title, so there must be a tag too. Only after two rows may a remark follow the end. */
    private static final Pattern RLE_BODY =
            Pattern.compile("(?=.*[bo$!])(?=.*[\\d$!])[\\dbo$!\\s]++|[\\dbo]++\\$[\\dbo$]*+!.*", Pattern.DOTALL);

    /** Below a {@code #} line the file is RLE already, so every tag may appear. */
    private static final Pattern RLE_BODY_IN_ANY_LETTERS = Pattern.compile("[\\d.boA-Xp-y]*+\\$\\S*+\\s*+");

    /** A file and the format that it was in. */
    public record Reading(PatternFormat format, PatternFile file) {}

    private final Source source;
    private final Draft draft;

    private Detector(Source source) {
        this.source = source;
        draft = new Draft(source);
    }

    public static Reading read(Source source) throws IOException {
        try {
            source.open();
            Reading reading = new Detector(source).readByFirstLine();
            source.drain();
            return reading;
        } catch (LimitExceededException e) {
            PatternFormatException error = source.error(String.valueOf(e.getMessage()));
            error.initCause(e);
            throw error;
        }
    }

    private Reading readByFirstLine() throws IOException {
        if (source.skipBlankLines() == Source.END) {
            throw source.errorAt(1, 1, "the file is empty");
        }
        String line = source.peekLine();
        if (MACROCELL.matcher(line).lookingAt()) {
            return new Reading(PatternFormat.MACROCELL, MacrocellReader.read(source, draft));
        }
        if (LIFE_105.matcher(line).lookingAt()) {
            return new Reading(PatternFormat.LIFE_105, Life105.read(source, draft));
        }
        if (LIFE_106.matcher(line).lookingAt()) {
            return new Reading(PatternFormat.LIFE_106, Life106.read(source, draft));
        }
        if (line.startsWith("!") || GRID_ROW.matcher(line).matches()) {
            return GridReader.readPlaintextOrMap(source, draft);
        }
        if (APGCODE.matcher(line).matches()) {
            return new Reading(PatternFormat.APGCODE, ApgcodeReader.read(source, draft));
        }
        if (MCELL.matcher(line).lookingAt()) {
            throw source.error("MCell files are not supported; save the pattern as RLE");
        }
        if (APGCODE_WITHOUT_CELLS.matcher(line).matches()) {
            throw source.error("only apgcodes that start with xs, xp or xq hold cells");
        }
        if (line.startsWith("\u00FF\u00FE") || line.startsWith("\u00FE\u00FF")) {
            throw source.error("the text is UTF-16; save it as UTF-8");
        }
        if (IMAGE.matcher(line).lookingAt()) {
            throw source.error("this is a picture (PNG, GIF or JPEG), not a pattern file; pictures cannot be read");
        }
        return readByHeader();
    }

    private Reading readByHeader() throws IOException {
        RleHeader header = new RleHeader(source, draft);
        PatternFormatException unlessTitle = null;
        while (source.skipBlankLines() != Source.END) {
            String line = source.peekLine();
            if (line.startsWith("#")) {
                header.readHashLine();
            } else if (RLE_HEADER.matcher(line).lookingAt()) {
                header.readSizeAndRule();
                return new Reading(PatternFormat.RLE, RleReader.read(source, draft, header));
            } else if (OFFSET_HEADER.matcher(line).matches()) {
                return new Reading(PatternFormat.OFFSET_HEADER, GridReader.readOffsetHeader(source, draft));
            } else if (unlessTitle == null && isRleBody(line, header)) {
                // Not below a title, which might be a mistyped header with another rule.
                return new Reading(PatternFormat.RLE, RleReader.read(source, draft, header));
            } else {
                unlessTitle = readTitle(unlessTitle);
            }
        }
        throw unlessTitle != null ? unlessTitle : source.error("the file has comments but no pattern");
    }

    private static boolean isRleBody(String line, RleHeader header) {
        return RLE_BODY.matcher(line).matches()
                || (header.hasHashLines()
                        && RLE_BODY_IN_ANY_LETTERS.matcher(line).matches());
    }

    /** Keeps a line as a comment, and returns what to throw if no header follows. */
    private PatternFormatException readTitle(@Nullable PatternFormatException earlier) throws IOException {
        PatternFormatException refusal = earlier;
        if (refusal == null) {
            String line = source.peekLine();
            refusal = source.error(
                    line.indexOf(0) >= 0
                            ? "this is not a text file, so it fits no pattern format"
                            : source.quoteLine()
                                    + " starts no pattern format, and no RLE or offset header follows it"
                                    + " (a picture is rows of . and O, with ! before each comment)");
        }
        try {
            draft.notes().addComment(source.text());
        } catch (PatternFormatException tooMuchText) {
            refusal.addSuppressed(tooMuchText);
            throw refusal;
        }
        return refusal;
    }
}
