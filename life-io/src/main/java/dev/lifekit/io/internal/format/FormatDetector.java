package dev.lifekit.io.internal.format;

import static java.util.regex.Pattern.CASE_INSENSITIVE;

import dev.lifekit.LimitExceededException;
import dev.lifekit.Topology;
import dev.lifekit.internal.support.Guard;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.content.FormatId;
import dev.lifekit.io.internal.layout.Heading;
import dev.lifekit.io.internal.layout.LayoutDetector;
import dev.lifekit.io.internal.layout.LayoutReading;
import dev.lifekit.io.internal.layout.Sample;
import dev.lifekit.io.internal.picture.DecodedPicture;
import dev.lifekit.io.internal.picture.PictureDecoder;
import dev.lifekit.io.internal.stream.Source;
import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Detects a file's format from its first line that is not blank, and calls the reader for that format. If that line is
 * a comment or a title (free text with no comment marker), it keeps reading until a later line shows the format.
 */
public final class FormatDetector {
    private static final Pattern MACROCELL = Pattern.compile("\\[M2]", CASE_INSENSITIVE);
    private static final Pattern LIFE_105 = Pattern.compile("#Life\\s*1\\.05", CASE_INSENSITIVE);
    private static final Pattern LIFE_106 = Pattern.compile("#Life\\s*1\\.06", CASE_INSENSITIVE);
    private static final Pattern MCELL = Pattern.compile("#MCell", CASE_INSENSITIVE);
    private static final Pattern APGCODE = Pattern.compile("x[spq]\\d+_\\w*\\s*", CASE_INSENSITIVE);
    private static final Pattern APGCODE_WITHOUT_CELLS = Pattern.compile("(yl\\d+|ov|zz)_\\w*\\s*");
    private static final Pattern IMAGE = Pattern.compile("\\x89PNG|GIF8[79]a|\\xFF\\xD8\\xFF");
    private static final Pattern PBM = Pattern.compile("P1(?:\\s*+#|\\s++\\d|\\s*+$)");
    private static final Pattern RLE_HEADER = Pattern.compile("[xX]\\s*=");
    private static final Pattern OFFSET_HEADER = Pattern.compile("[+-]?\\d++\\s*+[,;]\\s*+[+-]?\\d++");
    private static final Pattern BLOCK_HEADER = Pattern.compile("#P(\\s*+[+-]?\\d++\\s++[+-]?\\d++)?\\s*+");
    private static final Pattern STARS = Pattern.compile("[.*][.* ]*+");
    private static final Pattern TAGGED = Pattern.compile("#[A-Za-z]\\s++\\S*[A-Za-z\\d]{2}");

    /**
     * Matches RLE that has no header. The line must contain b, o, $ or !, because a number alone is more likely the
     * title of the pattern. Other text may follow the "!" only if there is a "$" before it.
     */
    private static final Pattern RLE_BODY =
            Pattern.compile("(?=.*[bo$!])(?=.*[\\d$!])[\\dbo$!\\s]++|[\\dbo]++\\$[\\dbo$]*+!.*", Pattern.DOTALL);

    /**
     * Matches RLE that has no header but follows a {@code #} line. Such a file is very likely RLE, so the letters that
     * stand for cell states, such as A or pB, are allowed too.
     */
    private static final Pattern RLE_BODY_IN_ANY_LETTERS = Pattern.compile("[\\d.boA-Xp-y]*+\\$\\S*+\\s*+");

    /**
     * The most lines that are tested for being the start of a grid or a list of cells. There is a limit because each
     * test examines the next 16 KB.
     */
    private static final int MOST_SAMPLES = 100;

    private static final int SAMPLES_BETWEEN_CHECKS = 8;

    private final Source source;
    private final ContentBuilder content;
    private final RleHeader header;
    private Heading heading;
    private int samplesLeft = MOST_SAMPLES;
    private @Nullable Fence fence;

    /**
     * The error for the first line that fitted no format, or null if there was none. Such a line may be the pattern's
     * title, so the error is thrown only if no pattern follows.
     */
    private @Nullable PatternFormatException titleError;

    private FormatDetector(Source source, RuleOptions options) {
        this.source = source;
        content = new ContentBuilder(source, options);
        header = new RleHeader(source, content);
        heading = new Heading(source, content.notes()::addMarked);
    }

    public static ReadResult read(Source source, RuleOptions options) throws IOException {
        try {
            source.open();
            return new FormatDetector(source, options).readWhole();
        } catch (LimitExceededException | OutOfMemoryError shortage) {
            LimitExceededException refusal = Guard.refusal(shortage);
            PatternFormatException error = source.error(String.valueOf(refusal.getMessage()));
            error.initCause(refusal);
            throw error;
        }
    }

    private ReadResult readWhole() throws IOException {
        ReadResult reading = readByFirstLine();
        if (fence == null) {
            source.drain();
            return reading;
        }
        fence.leave(source).forEach(content.notes()::addComment);
        FileContent file = reading.file().withNotes(content.notes().toNotes());
        boolean isSame = file.notes().equals(reading.file().notes());
        return content.result(reading.format(), file, reading.layout(), isSame ? reading.heading() : List.of());
    }

    private ReadResult readByFirstLine() throws IOException {
        if (heading.skipBlankLines() == Source.END) {
            throw source.errorAt(1, 1, "the file is empty");
        }
        String line = source.peekLine();
        if (IMAGE.matcher(line).lookingAt()) {
            return readPicture();
        }
        if (line.startsWith("P4") && PbmReader.isBinary(source.peekSample())) {
            return as(PbmReader.readBinary(source, heading));
        }
        if (MACROCELL.matcher(line).lookingAt()) {
            return as(FormatId.MACROCELL, MacrocellReader.read(source, content));
        }
        if (LIFE_105.matcher(line).lookingAt()) {
            source.text();
            return as(FormatId.LIFE_105, Life105.read(source, content));
        }
        if (LIFE_106.matcher(line).lookingAt()) {
            return as(FormatId.LIFE_106, Life106.read(source, content));
        }
        if (MCELL.matcher(line).lookingAt()) {
            return as(FormatId.MCELL, McellReader.read(source, content));
        }
        if (line.startsWith("!")) {
            return readBelowPlaintextComments();
        }
        if (APGCODE.matcher(line).matches()) {
            return as(FormatId.APGCODE, ApgcodeReader.read(source, content));
        }
        refuseByName(line);
        return readByHeader();
    }

    private void refuseByName(String line) throws PatternFormatException {
        if (APGCODE_WITHOUT_CELLS.matcher(line).matches()) {
            throw source.error("only apgcodes that start with xs, xp or xq hold cells");
        }
        if (line.startsWith("\u00FF\u00FE") || line.startsWith("\u00FE\u00FF")) {
            throw source.error("the text is UTF-16; save it as UTF-8");
        }
        if (line.startsWith("@RULE")) {
            throw source.error("this is a rule file, not a pattern; give a pattern that names it");
        }
        if (line.startsWith("PK\3\4") || line.startsWith("PK\5\6")) {
            throw source.error("this is a zip file; unpack it, and give the pattern file inside");
        }
        if (line.startsWith("3D version")) {
            throw source.error("this is a 3D pattern (RLE3), and only rules in two dimensions can be run");
        }
    }

    private ReadResult readPicture() throws IOException {
        try {
            DecodedPicture picture = PictureDecoder.decode(source.takeBytes(), content.stateCount(), source.budget());
            content.setHeaderBounds(
                    0, 0, picture.frame().width(), picture.frame().height());
            picture.warnings().forEach(source::warn);
            FileContent file =
                    content.finish(new LayoutReading(FormatId.PICTURE, picture.cells(), Topology.plane(), null));
            if (picture.isHexagonal() && !file.rule().isHexagonal()) {
                source.warn("The picture was drawn with hexagons, but does not hold its rule; give the rule");
            }
            return as(FormatId.PICTURE, file);
        } catch (IllegalArgumentException refusal) {
            PatternFormatException error = source.errorAt(1, 1, String.valueOf(refusal.getMessage()));
            error.initCause(refusal);
            throw error;
        }
    }

    private ReadResult readBelowPlaintextComments() throws IOException {
        while (heading.skipBlankLines() == '!') {
            String line = source.text();
            content.notes().addMarked(line);
            heading.add(line);
        }
        Sample sample = Sample.of(source);
        if (DblifeReader.startsAt(sample.lines())) {
            return as(DblifeReader.read(source, content.notes(), heading.blankRows()));
        }
        LayoutDetector layouts = new LayoutDetector(source, heading, sample, content::stateCount);
        LayoutReading reading = sample.lines().isEmpty() ? null : layouts.read();
        return as(reading != null ? reading : layouts.readRows());
    }

    private ReadResult readByHeader() throws IOException {
        while (heading.skipBlankLines() != Source.END) {
            String line = source.peekLine();
            Fence opened = fence == null ? Fence.openedBy(line) : null;
            if (opened != null) {
                return readInside(opened);
            }
            if (RLE_HEADER.matcher(line).lookingAt()) {
                header.readSizeAndRule();
                return as(FormatId.RLE, RleReader.read(source, content, header));
            }
            // Accept RLE without a header only if no unrecognised line came before it. Such a line might be a mistyped
            // header, and its rule would be lost.
            if (titleError == null && isRleBody(line)) {
                requireRowEnds();
                return as(FormatId.RLE, RleReader.read(source, content, header));
            }
            ReadResult reading = readWithoutHeader(Source.decode(line).strip());
            if (reading != null) {
                return reading;
            }
            heading.add(line.startsWith("#") ? header.readHashLine() : readTitle());
        }
        throw titleError != null ? titleError : source.error("the file has comments but no pattern");
    }

    /** Reads the text inside a {@link Fence} as a file of its own. The lines above it are already kept as comments. */
    private ReadResult readInside(Fence opened) throws IOException {
        fence = opened;
        String title = opened.enter(source);
        if (!title.isEmpty()) {
            content.notes().addComment(title);
        }
        titleError = null;
        heading = new Heading(source, content.notes()::addMarked);
        return readByFirstLine();
    }

    /**
     * Throws if the input is only several lines such as {@code 2bo}, with no header, $ or !. That is ambiguous: RLE
     * ignores line breaks and would read one long row, but the author may have meant each line as a row.
     */
    private void requireRowEnds() throws IOException {
        Sample sample = Sample.of(source);
        if (sample.isWhole()
                && sample.lines().size() > 1
                && sample.lines().stream().allMatch(line -> line.matches("[\\dbo ]++"))) {
            throw source.error("these lines could be one row of RLE or several; end each row with $");
        }
    }

    private boolean isRleBody(String line) {
        return RLE_BODY.matcher(line).matches()
                || (header.hasHashLines()
                        && RLE_BODY_IN_ANY_LETTERS.matcher(line).matches());
    }

    /**
     * Reads a grid, a list of cells or Life 1.05 if one starts at {@code line}, and otherwise returns null. It also
     * returns null if a header, such as RLE's, follows further down. Then {@code line} is only a title or a comment.
     */
    private @Nullable ReadResult readWithoutHeader(String line) throws IOException {
        boolean opensBlock = BLOCK_HEADER.matcher(line).matches();
        boolean isOffset = OFFSET_HEADER.matcher(line).matches();
        boolean mightStart = opensBlock
                || line.startsWith("P1")
                || (!line.isEmpty() && !TAGGED.matcher(line).lookingAt() && LayoutDetector.mightStartAt(line));
        if (!mightStart || (samplesLeft <= 0 && !isOffset)) {
            return null;
        }
        if (--samplesLeft % SAMPLES_BETWEEN_CHECKS == 0) {
            source.budget().checkStop();
        }
        Sample sample = Sample.of(source);
        if (!isOffset && hasHeaderBelow(sample)) {
            return null;
        }
        if (opensBlock && STARS.matcher(sample.line(1)).matches()) {
            return as(FormatId.LIFE_105, Life105.read(source, content));
        }
        if (PBM.matcher(line + "\n" + sample.line(1)).lookingAt()) {
            return as(PbmReader.read(source, heading));
        }
        LayoutReading reading = new LayoutDetector(source, heading, sample, content::stateCount).read();
        return reading == null ? null : as(reading);
    }

    private boolean hasHeaderBelow(Sample sample) {
        return IntStream.range(1, sample.lines().size())
                .anyMatch(i -> RLE_HEADER.matcher(sample.line(i)).lookingAt()
                        || (fence == null && opensFence(sample, i))
                        || (OFFSET_HEADER.matcher(sample.line(i)).matches()
                                && STARS.matcher(sample.line(i + 1)).matches()));
    }

    /**
     * Whether line {@code index} of {@code sample} opens a block of code (see {@link Fence}). Backticks at the very end
     * of the sample do not count, because they are more likely to close a block.
     */
    private static boolean opensFence(Sample sample, int index) {
        Fence opened = Fence.openedBy(sample.line(index));
        return opened != null
                && (index + 1 < sample.lines().size()
                        || opened.end() < sample.line(index).length());
    }

    /**
     * Reads a title, which is a line that fits no format, and keeps it as a comment. For the first title it also
     * prepares the error to throw if no pattern follows.
     */
    private String readTitle() throws IOException {
        if (titleError == null) {
            titleError = source.error(
                    source.peekLine().indexOf(0) >= 0
                            ? "this is not a text file, so it fits no pattern format"
                            : source.quoteLine()
                                    + " starts no pattern format, and no header, grid or list follows it"
                                    + " (a grid is rows of two symbols, such as . and O or 0 and 1)");
        }
        try {
            String title = source.text();
            content.notes().addComment(title);
            return title;
        } catch (PatternFormatException tooMuchText) {
            titleError.addSuppressed(tooMuchText);
            throw titleError;
        }
    }

    private ReadResult as(FormatId format, FileContent file) {
        return content.result(format, file, null, List.of());
    }

    private ReadResult as(LayoutReading reading) throws PatternFormatException {
        FileContent file = content.finish(reading);
        List<String> lines = reading.layout() == null ? List.of() : heading.lines();
        return content.result(reading.format(), file, reading.layout(), lines);
    }
}
