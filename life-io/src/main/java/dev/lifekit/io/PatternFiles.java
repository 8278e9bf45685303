package dev.lifekit.io;

import dev.lifekit.LimitExceededException;
import dev.lifekit.StepInterruptedException;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.internal.support.Stop;
import dev.lifekit.io.PatternFormat.Detail;
import dev.lifekit.io.internal.cells.FileLimits;
import dev.lifekit.io.internal.content.FileContent;
import dev.lifekit.io.internal.format.FixedGrids;
import dev.lifekit.io.internal.format.Life105;
import dev.lifekit.io.internal.format.Life106;
import dev.lifekit.io.internal.format.MacrocellWriter;
import dev.lifekit.io.internal.format.RleWriter;
import dev.lifekit.io.internal.layout.TextLayout;
import dev.lifekit.io.internal.stream.AtomicFile;
import dev.lifekit.io.internal.stream.IoTask;
import dev.lifekit.io.internal.stream.Sink;
import dev.lifekit.io.internal.stream.TextBuffer;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.zip.GZIPOutputStream;

/**
 * Reads and writes every {@link PatternFormat}.
 *
 * <p>Reading detects the format, and gzip, from the content and never from the name. It accepts any line ends, and text
 * is UTF-8. Writing gives UTF-8 with {@code \n}, and leaves out what the format cannot hold: see
 * {@link PatternFormat#losses}. Cell states above 1 are never left out: writing throws if the format cannot hold them.
 * Golly misreads very long lines, so a name, author or comment that is longer than 2,000 characters continues on a new
 * comment line.
 *
 * <h2>Limits</h2>
 *
 * <p>A file holds at most 512 MiB after decompression. Its comments and header lines may take up to 100,000 lines and
 * 16 MiB, with at most 1 MiB in one line. Its generation number has at most 5,000 digits. A macrocell file has at most
 * 2<sup>30</sup> nodes, which do not count towards the 512 MiB. In the other formats, the live cells must lie within
 * the coordinate range, and occupy at most 2<sup>24</sup> blocks of 16x16 cells.
 *
 * <p>Past a limit, or if the cells do not fit in the heap, reading throws {@link PatternFormatException} and writing
 * throws {@link LimitExceededException}. For untrusted files, set lower limits with
 * {@link PatternReader#withMemoryLimit} and {@link #toText(PatternFile, PatternFormat, long)}.
 *
 * <h2>Interrupts</h2>
 *
 * <p>An interrupt stops reading and writing with an {@link IOException}, or with {@link StepInterruptedException} in
 * {@code parse} and {@code toText}. The thread's interrupt flag stays set. A string or stream of a few kilobytes is
 * finished in spite of an interrupt.
 */
public final class PatternFiles {
    /**
     * The most bytes of working memory that writing needs for each byte of output. The macrocell format needs the most,
     * because it keeps each node in memory and writes only about twelve bytes for it.
     */
    private static final double MEMORY_PER_BYTE = 16;

    private static final double LEAST_MEMORY = 4 << 20;

    private static final Set<Detail> RULE_AND_BOARD = Set.of(Detail.RULE, Detail.TOPOLOGY);

    private PatternFiles() {}

    /**
     * Returns the default reader, which the methods of this class use. Its {@code with} methods make readers with other
     * options.
     */
    public static PatternReader reader() {
        CoreVersion.require();
        return PatternReader.DEFAULT;
    }

    /**
     * Reads a file.
     *
     * @throws PatternFormatException if it is not a pattern that can be read
     * @throws IOException if it cannot be opened or read, or the thread is interrupted
     */
    public static PatternFile read(Path path) throws IOException {
        return reader().read(path);
    }

    /**
     * Reads a stream to its end, and leaves it open.
     *
     * @throws PatternFormatException if it is not a pattern that can be read
     * @throws IOException if the stream fails, or the thread is interrupted
     */
    public static PatternFile read(InputStream in) throws IOException {
        return reader().read(in);
    }

    /**
     * Reads the text of a file, such as RLE from the clipboard.
     *
     * @throws PatternFormatException if it is not a pattern that can be read
     * @throws StepInterruptedException if the thread is interrupted
     */
    public static PatternFile parse(String text) throws PatternFormatException {
        return reader().parse(text);
    }

    /**
     * Writes a file in the format that the extension of its name selects. In all else it works like
     * {@link #write(PatternFile, Path, PatternFormat)}.
     *
     * @throws IllegalArgumentException if {@link PatternFormat#forPath(Path, PatternFile)} knows no format for the name
     * @throws IOException if the file cannot be written, or the thread is interrupted
     */
    public static void write(PatternFile file, Path path) throws IOException {
        PatternFormat format = PatternFormat.forPath(path, file)
                .orElseThrow(
                        () -> new IllegalArgumentException(
                                "Cannot tell a format from the name "
                                        + Quoting.quote(path.toString())
                                        + "; give one, or end the name in .rle, .cells, .lif, .mc, .offset, .map, .csv, .json or .pbm"));
        write(file, path, format);
    }

    /**
     * Writes a file, with gzip if its name ends in {@code .gz}. The write is atomic: whatever goes wrong, the path
     * holds either the old file or the whole new one. A symbolic link is followed. A device or a pipe, such as
     * {@code /dev/stdout}, is written directly.
     *
     * <p>The new file gets the POSIX mode of the old one, and its owner and group where the process may set them. It
     * does not get the old file's access control list, so more users may have access than before. To keep that list,
     * open a stream on the file and write to the stream.
     *
     * <p>RLE, macrocell and Life 1.05 refuse two combinations that Golly would run differently. One is a B0 rule on a
     * finite board with dead edges. The other is a rule whose neighbourhood has a range above 1, on a board with a side
     * that is infinite or shorter than twice that range.
     *
     * @throws IllegalArgumentException if the format cannot be written or refuses the rule and board, or if a cell is
     *     outside the board or in a state that the rule or the format lacks
     * @throws LimitExceededException if the pattern is too large for the format
     * @throws IOException if the file cannot be written, or the thread is interrupted
     */
    public static void write(PatternFile file, Path path, PatternFormat format) throws IOException {
        AtomicFile.write(path, out -> {
            if (path.toString().toLowerCase(Locale.ROOT).endsWith(".gz")) {
                try (OutputStream zipped = new GZIPOutputStream(out, Sink.BUFFER_BYTES)) {
                    write(file, zipped, format);
                }
            } else {
                write(file, out, format);
            }
        });
    }

    /**
     * Writes to a stream in the style in which the file was read, so that the old and the new text can be compared. It
     * uses the file's own format, or RLE if that format is read-only or cannot hold the file's states. If the file was
     * a grid, a list of cells, a {@link PatternFormat#MAP} file or plaintext without comments, it keeps its symbols,
     * its punctuation and the rectangle that its rows covered. In all else this works like
     * {@link #write(PatternFile, OutputStream, PatternFormat)}.
     *
     * @throws IOException if the stream fails, or the thread is interrupted
     */
    public static void write(PatternFile file, OutputStream out) throws IOException {
        TextLayout layout = file.origin().layout();
        PatternFormat format = layout != null ? PatternFormat.of(layout.format()) : file.format();
        if (file.format() == PatternFormat.PLAINTEXT && !Collections.disjoint(format.losses(file), RULE_AND_BOARD)) {
            // Plaintext that was read without comments is normally written back as a bare grid. A bare grid would lose
            // this file's rule or board, so write full plaintext, which has a "!Rule:" comment.
            format = PatternFormat.PLAINTEXT;
        }
        write(file, out, format.isWritable() && !format.flattens(file) ? format : PatternFormat.RLE);
    }

    /**
     * Writes to a stream, flushes it and leaves it open. It refuses the same arguments as
     * {@link #write(PatternFile, Path, PatternFormat)}.
     *
     * @throws IOException if the stream fails, or the thread is interrupted
     */
    public static void write(PatternFile file, OutputStream out, PatternFormat format) throws IOException {
        writeAtMost(file, out, format, Long.MAX_VALUE);
    }

    static void writeAtMost(PatternFile file, OutputStream out, PatternFormat format, long maxBytes)
            throws IOException {
        if (maxBytes < 0) {
            throw new IllegalArgumentException("A limit on bytes must be 0 or more, not " + maxBytes);
        }
        Origin origin = file.origin();
        BiConsumer<FileContent, Sink> writer = switch (format) {
            case RLE -> RleWriter::write;
            case PLAINTEXT -> FixedGrids::writePlaintext;
            case LIFE_105 -> Life105::write;
            case LIFE_106 -> Life106::write;
            case MACROCELL -> MacrocellWriter::write;
            case OFFSET_HEADER -> FixedGrids::writeOffsetHeader;
            case MAP -> FixedGrids::writeMap;
            case GRID, CSV, JSON, PBM, CELL_LIST ->
                (cells, into) -> origin.layoutFor(format).write(cells, origin.headingFor(format, cells), into);
            case APGCODE, MCELL, PICTURE -> throw format.notWritable();
        };
        String job = "Writing the pattern";
        long memory = (long) Math.max(LEAST_MEMORY, MEMORY_PER_BYTE * maxBytes);
        Sink sink = new Sink(Objects.requireNonNull(out, "out"), maxBytes, Budget.of(job, memory, Stop.ON_INTERRUPT));
        IoTask.run(job, () -> {
            FileLimits.requireOnBoard(file.content());
            requireStatesKept(file, format);
            writer.accept(file.content(), sink);
            sink.flush();
            return sink;
        });
    }

    private static void requireStatesKept(PatternFile file, PatternFormat format) {
        int highest = Internals.layersOf(file.pattern()).highestState();
        if (highest >= file.rule().stateCount()) {
            throw new IllegalArgumentException(
                    "Cannot write a cell in state " + highest + " under " + file.rule() + ", which has no such state");
        }
        if (format.flattens(file)) {
            throw new IllegalArgumentException("Cannot write a cell in state " + highest + " in the format " + format
                    + ", which holds no states; write RLE or macrocell, or use a two-state rule");
        }
    }

    /**
     * Returns the text of a file. It refuses the same arguments as {@link #write(PatternFile, Path, PatternFormat)},
     * and also text that does not fit in the heap.
     *
     * @throws StepInterruptedException if the thread is interrupted
     */
    public static String toText(PatternFile file, PatternFormat format) {
        return toText(file, format, Long.MAX_VALUE);
    }

    /**
     * Returns the text of a file, as {@link #toText(PatternFile, PatternFormat)} does, but only if it takes at most
     * {@code maxBytes}. The memory used is at most 16 times {@code maxBytes}, or 4 MiB if that is more.
     *
     * @throws IllegalArgumentException if {@code maxBytes} is negative
     * @throws LimitExceededException if the text would take more than {@code maxBytes} in UTF-8
     */
    public static String toText(PatternFile file, PatternFormat format, long maxBytes) {
        TextBuffer out = new TextBuffer();
        try {
            writeAtMost(file, out, format, maxBytes);
            return out.text();
        } catch (InterruptedIOException e) {
            throw new StepInterruptedException(String.valueOf(e.getMessage()));
        } catch (IOException e) {
            throw new AssertionError("Writing to memory cannot fail", e);
        }
    }
}
