package dev.lifekit.io.internal.stream;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.support.Budget;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.Locale;

/**
 * Buffers the output of a writer, and refuses to write a file that would be too large to read back. Failures are thrown
 * as {@link UncheckedIOException}, so that callbacks that visit cells, which cannot throw checked exceptions, can write
 * too.
 */
public final class Sink {
    public static final int BUFFER_BYTES = 1 << 15;

    private final OutputStream out;
    private final byte[] buffer = new byte[BUFFER_BYTES];
    private final Budget budget;
    private final TextLimit textLimit = new TextLimit();
    private final long mostAllowed; // the caller's limit on the file's size
    private long mostBytes;
    private int size;
    private long flushed;

    public Sink(OutputStream out, long mostBytes, Budget budget) {
        this.budget = budget;
        this.out = out;
        mostAllowed = mostBytes;
        this.mostBytes = Math.min(mostBytes, Source.MOST_BYTES);
    }

    /** The budget for writing this file. */
    public Budget budget() {
        return budget;
    }

    /**
     * Throws now if writing {@code bytes} more bytes would pass the size limit that applies to all files. A lower limit
     * from the caller is checked later, as the bytes are written.
     */
    public void expect(double bytes) {
        if (flushed + size + bytes > Source.MOST_BYTES) {
            throw tooLong();
        }
    }

    /**
     * Removes the general limit on a file's size, and keeps only the caller's. The macrocell writer uses this, because
     * it limits the number of nodes instead.
     */
    public void liftLimitOnBytes() {
        mostBytes = mostAllowed;
    }

    private LimitExceededException tooLong() {
        return new LimitExceededException(
                mostBytes == mostAllowed
                        ? String.format(
                                Locale.ROOT,
                                "In this format the pattern takes more than the limit of %,d bytes",
                                mostBytes)
                        : "In this format the file would pass the limit of 512 MiB; macrocell (.mc) has no such limit");
    }

    /** Adds an ASCII character. */
    public Sink put(char character) {
        if (size == buffer.length) {
            budget.checkStop();
            flush();
        }
        buffer[size++] = (byte) character;
        return this;
    }

    public Sink put(byte[] bytes) {
        for (byte next : bytes) {
            put((char) (next & 0xFF));
        }
        return this;
    }

    public Sink put(String text) {
        return put(text.getBytes(UTF_8));
    }

    /** Writes a number in decimal. It must not be {@code Long.MIN_VALUE}. */
    public Sink number(long value) {
        if (value < 0) {
            return put('-').number(-value);
        }
        if (value >= 10) {
            number(value / 10);
        }
        return put((char) ('0' + value % 10));
    }

    /** Adds a comment or a header line. */
    public void line(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        if (bytes.length > Source.LONGEST_TEXT_LINE) {
            throw new LimitExceededException("Cannot write the pattern: its rule is longer than the limit of 1 MiB");
        }
        if (!textLimit.admits(bytes.length)) {
            throw new LimitExceededException("Cannot write the pattern: " + TextLimit.EXCEEDED);
        }
        put(bytes).put('\n');
    }

    public void flush() {
        if (flushed + size > mostBytes) {
            throw tooLong();
        }
        try {
            out.write(buffer, 0, size);
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        flushed += size;
        size = 0;
    }
}
