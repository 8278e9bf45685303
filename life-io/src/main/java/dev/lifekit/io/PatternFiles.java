package dev.lifekit.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.internal.format.Detector;
import dev.lifekit.io.internal.format.GridWriter;
import dev.lifekit.io.internal.format.Life105;
import dev.lifekit.io.internal.format.Life106;
import dev.lifekit.io.internal.format.Limits;
import dev.lifekit.io.internal.format.MacrocellWriter;
import dev.lifekit.io.internal.format.RleWriter;
import dev.lifekit.io.internal.stream.AtomicFile;
import dev.lifekit.io.internal.stream.Sink;
import dev.lifekit.io.internal.stream.Source;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.zip.GZIPOutputStream;

/**
 * Reads and writes every {@link PatternFormat}.
 *
 * <p>Reading tells the format, and gzip, from the content and never from the name. It takes any line ends, and text is
 * UTF-8. Writing gives UTF-8 with {@code \n}, and leaves out what the format cannot hold: see {@link PatternFormat#losses}.
 * A line of text is broken after 2,000 characters, since Golly misreads a very long one, and goes on as a comment.
 *
 * <h2>Limits</h2>
 *
 * <p>A file holds at most 512 MiB after decompression, 100,000 lines or 16 MiB of comments and header lines, 1 MiB in one of
 * those lines, and a generation of 5,000 digits. A macrocell has at most 2<sup>26</sup> nodes. In the other formats,
 * cells lie within the coordinate range and in at most 2<sup>24</sup> squares of 16x16. Past a limit, or if the cells do not
 * fit in the heap, reading throws {@link PatternFormatException} and writing throws {@link LimitExceededException}.
 */
public final class PatternFiles {
    private PatternFiles() {}

    /**
     * Reads a file.
     *
     * @throws PatternFormatException if it is not a pattern that can be read
     * @throws IOException if it cannot be opened or read
     */
    public static PatternFile read(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            throw new FileSystemException(path.toString(), null, "Is a directory");
        }
        try (InputStream in = Files.newInputStream(path)) {
            return read(in, path.toString());
        }
    }

    /**
     * Reads a stream to its end, and leaves it open.
     *
     * @throws PatternFormatException if it is not a pattern that can be read
     * @throws IOException if the stream fails
     */
    public static PatternFile read(InputStream in) throws IOException {
        return read(Objects.requireNonNull(in, "in"), "");
    }

    /**
     * Reads the text of a file, such as RLE from the clipboard.
     *
     * @throws PatternFormatException if it is not a pattern that can be read
     */
    public static PatternFile parse(String text) throws PatternFormatException {
        try {
            return read(new ByteArrayInputStream(text.getBytes(UTF_8)));
        } catch (PatternFormatException e) {
            throw e;
        } catch (IOException e) {
            throw new AssertionError("Reading from memory cannot fail", e);
        }
    }

    private static PatternFile read(InputStream in, String name) throws IOException {
        try (Source source = new Source(in, name)) {
            Detector.Reading reading = Detector.read(source);
            return reading.file().readAs(reading.format());
        }
    }

    /**
     * Does as {@link #write(PatternFile, Path, PatternFormat)} does, in the format that the name asks for.
     *
     * @throws IllegalArgumentException if {@link PatternFormat#forPath} knows no format for the name
     * @throws IOException if the file cannot be written, or the thread is interrupted
     */
    public static void write(PatternFile file, Path path) throws IOException {
        PatternFormat format = PatternFormat.forPath(path)
                .orElseThrow(() -> new IllegalArgumentException("Cannot tell a format from the name "
                        + Quoting.quote(path.toString())
                        + "; give one, or end the name in .rle, .cells, .lif, .mc, .offset or .map"));
        write(file, path, format);
    }

    /**
     * Writes a file, with gzip if its name ends in {@code .gz}. The write is atomic: whatever goes wrong, the path holds
     * either the old file or the whole new one. A symbolic link is followed and permissions are kept. A device or a pipe,
     * such as {@code /dev/stdout}, is written directly.
     *
     * @throws IllegalArgumentException if the format cannot be written, if a cell is outside the board, or if the format
     *     would hold a B0 rule on a finite board with dead edges, which Golly would run differently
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
     * Writes to a stream, flushes it and leaves it open. It refuses what {@link #write(PatternFile, Path, PatternFormat)}
     * does.
     *
     * @throws IOException if the stream fails
     */
    public static void write(PatternFile file, OutputStream out, PatternFormat format) throws IOException {
        BiConsumer<PatternFile, Sink> writer = switch (format) {
            case RLE -> RleWriter::write;
            case PLAINTEXT -> GridWriter::writePlaintext;
            case LIFE_105 -> Life105::write;
            case LIFE_106 -> Life106::write;
            case MACROCELL -> MacrocellWriter::write;
            case OFFSET_HEADER -> GridWriter::writeOffsetHeader;
            case MAP -> GridWriter::writeMap;
            case APGCODE -> throw format.notWritable();
        };
        Limits.requireOnBoard(file);
        Sink sink = new Sink(Objects.requireNonNull(out, "out"));
        try {
            writer.accept(file, sink);
            sink.flush();
        } catch (UncheckedIOException e) {
            throw e.getCause();
        }
    }

    /**
     * Returns the text of a file. It refuses what {@link #write(PatternFile, Path, PatternFormat)} does, and text that does
     * not fit in the heap.
     */
    public static String toText(PatternFile file, PatternFormat format) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            write(file, out, format);
            return out.toString(UTF_8);
        } catch (IOException e) {
            throw new AssertionError("Writing to memory cannot fail", e);
        } catch (OutOfMemoryError e) {
            throw new LimitExceededException("The text does not fit in the heap; write it to a file or a stream");
        }
    }
}
