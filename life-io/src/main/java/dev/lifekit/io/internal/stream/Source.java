package dev.lifekit.io.internal.stream;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Quoting;
import dev.lifekit.io.PatternFormatException;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipException;

/**
 * The input of a reader: a stream of bytes, decompressed if it is gzip, that knows its current line and column. Every
 * kind of line end reads as {@code \n}. Cells are read as bytes and never decoded, so a comment in the wrong encoding
 * cannot stop them from loading.
 */
public final class Source implements AutoCloseable {
    public static final int END = -1;

    /** The most bytes in a file after decompression, for reading and for writing. */
    public static final long MOST_BYTES = 1L << 29;

    public static final int SAMPLE_BYTES = 1 << 14;

    /** The most bytes of a line that {@link #peekLine} shows, which is enough for any header. */
    public static final int LOOKAHEAD = 1 << 13;

    static final int LONGEST_TEXT_LINE = 1 << 20;

    /**
     * The memory for comments and header lines is charged to the budget in units of this many bytes. Rounding up to a
     * whole unit also pays for the Java objects that hold a short line.
     */
    private static final int TEXT_CHARGE_STEP = 32;

    /**
     * The bytes of memory to charge for each byte of a comment. The comment is held twice, with and without its control
     * characters, at up to two bytes a character.
     */
    private static final long COPIES_OF_TEXT = 4;

    /** Ctrl-Z, with which DOS programs end a text file. Some fill a whole disk sector with it. */
    private static final byte DOS_END = 0x1A;

    private static final int LONGEST_DOS_END = 1 << 10;
    private static final int LONGEST_PAIR = 48;
    private static final byte[] NO_BYTES = {};
    private static final int NOT_UTF_8 = 0xFFFD;
    private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

    private final String name;
    private final byte[] buffer = new byte[4 * LOOKAHEAD];
    private final Budget budget;
    private final TextLimit textLimit = new TextLimit();
    private final List<String> warnings = new ArrayList<>();
    private InputStream in;
    private boolean zipped;
    private boolean exhausted;
    private int position;

    /**
     * The index in the buffer at which reading must stop for now. The bytes from here up to {@link #filled} are held
     * back, because they may be an end marker, such as the Ctrl-Z that ends a DOS file.
     */
    private int limit;

    private int filled;
    private String terminator = "";
    private boolean atTerminator;
    private long bufferStart;
    private long exemptBytes;
    private long lineStart;
    private long line = 1;

    /** Creates a source that reads {@code in}. {@code name} is the file's name for error messages, and may be empty. */
    public Source(InputStream in, String name, Budget budget) {
        this.budget = budget;
        this.in = in;
        this.name = name;
    }

    /** The budget for reading this file. */
    public Budget budget() {
        return budget;
    }

    /**
     * Stops {@code bytes} bytes from counting towards the file size limit, {@link #MOST_BYTES}. The macrocell reader
     * does this for the lines that define nodes, because the number of nodes is limited instead.
     */
    public void exempt(int bytes) {
        exemptBytes += bytes;
    }

    /** Detects gzip, and skips a byte-order mark. Call this before any other method. */
    public void open() throws IOException {
        PushbackInputStream raw = new PushbackInputStream(in, 2) {
            /**
             * Always claims that input is ready. A file may be several gzip files concatenated, and GZIPInputStream
             * stops after one of them if no input is ready at that moment.
             */
            @Override
            public int available() {
                return 1;
            }

            @Override
            public void close() {
                // The caller owns the stream, so it stays open.
            }
        };
        byte[] magic = raw.readNBytes(2);
        raw.unread(magic);
        in = raw;
        if (magic.length == 2 && magic[0] == 0x1F && magic[1] == (byte) 0x8B) {
            try {
                in = new GZIPInputStream(raw, Sink.BUFFER_BYTES);
                zipped = true;
            } catch (ZipException | EOFException e) {
                throw damagedGzip(e);
            }
        }
        if (peekLine().startsWith(BYTE_ORDER_MARK)) {
            skip(BYTE_ORDER_MARK.length());
            lineStart = offset();
        }
    }

    /** Returns the next byte without consuming it, or {@link #END}. */
    public int peek() throws IOException {
        if (position == limit && !fill()) {
            return END;
        }
        int next = buffer[position] & 0xFF;
        return next == '\r' ? '\n' : next;
    }

    /** Consumes the byte that {@link #peek} has just returned. It must not be a line end. */
    public void skip() {
        position++;
    }

    /** Consumes bytes that {@link #peekLine} or {@link #peekBuffered} has just returned. */
    public void skip(int count) {
        position += count;
    }

    /** Consumes the byte or the line end that {@link #peek} has just returned. */
    public void skipAny() throws IOException {
        if (peek() == '\n') {
            endLine();
        } else {
            position++;
        }
    }

    /** How many unread bytes are in the buffer. The stream may have more. */
    public int buffered() {
        return limit - position;
    }

    /** Returns one of the {@link #buffered} bytes without consuming it. Line ends are not converted. */
    public int peekBuffered(int ahead) {
        return buffer[position + ahead] & 0xFF;
    }

    /** Consumes spaces and tabs, and returns the next byte as {@link #peek} does. */
    public int skipBlanks() throws IOException {
        int next;
        while ((next = peek()) == ' ' || next == '\t') {
            position++;
        }
        return next;
    }

    /** Consumes blank lines and the indent of the next line, and returns the next byte as {@link #peek} does. */
    public int skipBlankLines() throws IOException {
        int next;
        while ((next = skipBlanks()) == '\n') {
            endLine();
        }
        return next;
    }

    /** Consumes the rest of a line, which must be blank, and its end. */
    public void endLine() throws IOException {
        int next = skipBlanks();
        if (next == '\n') {
            if (buffer[position++] == '\r' && peek() == '\n' && buffer[position] == '\n') {
                position++;
            }
            line++;
            lineStart = offset();
        } else if (next != END) {
            throw unexpected("where the line should end");
        }
    }

    /** Consumes the rest of a line, whatever it holds, but not its end. */
    public void skipLine() throws IOException {
        for (int next = peek(); next != '\n' && next != END; next = peek()) {
            position++;
        }
    }

    /**
     * Returns the rest of the line, or the first few thousand bytes of it, without consuming it. The string has one
     * character for each byte.
     */
    public String peekLine() throws IOException {
        int length = 0;
        while (length < LOOKAHEAD && (position + length < limit || fill())) {
            byte next = buffer[position + length];
            if (next == '\n' || next == '\r') {
                break;
            }
            length++;
        }
        return new String(buffer, position, length, ISO_8859_1);
    }

    /**
     * Returns the next {@link #SAMPLE_BYTES} bytes, or all that are left, without consuming them. The string has one
     * character for each byte.
     */
    public String peekSample() throws IOException {
        boolean more = true;
        while (more && buffered() < SAMPLE_BYTES) {
            more = fill();
        }
        return new String(buffer, position, Math.min(buffered(), SAMPLE_BYTES), ISO_8859_1);
    }

    /**
     * Reads and decodes a row of cells. It stops before the line end, or before {@code stop} or {@code otherStop} if
     * one of those comes first.
     */
    public String takeUntil(char stop, char otherStop) throws IOException {
        byte[] row = NO_BYTES;
        int length = 0;
        do {
            int start = position;
            int end = start;
            for (byte next; end < limit && (next = buffer[end]) != '\n' && next != '\r'; end++) {
                if (next == stop || next == otherStop) {
                    break;
                }
            }
            position = end;
            if (length == 0 && end < limit) {
                return new String(buffer, start, end - start, UTF_8);
            }
            if (length + end - start > row.length) {
                budget.borrow(COPIES_OF_TEXT * (length + end - start));
                row = Arrays.copyOf(row, Math.max(length + end - start, length + length / 2));
            }
            System.arraycopy(buffer, start, row, length, end - start);
            length += end - start;
        } while (position == limit && fill());
        return new String(row, 0, length, UTF_8);
    }

    /**
     * Returns a comment that was read with {@link #takeUntil}, without trailing spaces. It throws if the file's
     * comments are now too many or too long.
     */
    public String admit(String comment) throws PatternFormatException {
        budget.charge((comment.length() + TEXT_CHARGE_STEP) * COPIES_OF_TEXT);
        if (comment.length() > LONGEST_TEXT_LINE || !textLimit.admits(comment.length())) {
            throw error(TextLimit.EXCEEDED);
        }
        return comment.stripTrailing();
    }

    /**
     * Makes the input appear to end where the ASCII text {@code closing} next occurs. Call this again with the empty
     * string to read {@code closing} and what follows it.
     */
    public void endAt(String closing) {
        terminator = closing;
        atTerminator = false;
        limit = position;
        reveal();
    }

    /** Quotes the rest of the line for a message, without consuming it. */
    public String quoteLine() throws IOException {
        return Quoting.quote(decode(peekLine()));
    }

    /** Decodes as UTF-8 a string that holds one byte in each character, such as {@link #peekLine} returns. */
    public static String decode(String bytes) {
        return new String(bytes.getBytes(ISO_8859_1), UTF_8);
    }

    /**
     * Reads and decodes the rest of the line. It does not consume the line end, so an error in the text is still
     * reported on this line.
     */
    public String text() throws IOException {
        ByteArrayOutputStream text = new ByteArrayOutputStream();
        for (int next = peek(); next != '\n' && next != END; next = peek()) {
            if (text.size() == LONGEST_TEXT_LINE) {
                throw error("a line of text is longer than the limit of 1 MiB");
            }
            if (text.size() % TEXT_CHARGE_STEP == 0) {
                budget.charge(TEXT_CHARGE_STEP * COPIES_OF_TEXT);
            }
            text.write(next);
            position++;
        }
        if (!textLimit.admits(text.size())) {
            throw errorAt(line, 1, TextLimit.EXCEEDED);
        }
        return text.toString(UTF_8).stripTrailing();
    }

    /** Skips spaces and reads a whole number, which may have a sign and is at most 2^62 in size. */
    public long number(String what) throws IOException {
        int sign = skipBlanks();
        if (sign == '-' || sign == '+') {
            position++;
        }
        if (!isDigit(peek())) {
            throw unexpected("in place of " + what);
        }
        long value = 0;
        for (int next = peek(); isDigit(next); next = peek()) {
            value = appendDigit(value, next);
            position++;
        }
        return sign == '-' ? -value : value;
    }

    /**
     * Reads a line that is just two integers with {@code delimiter} between them, each of at most 18 digits and perhaps
     * with ".0" after it. For any other line, or one that is not wholly in the buffer, it consumes nothing and returns
     * false.
     */
    public boolean takeIntegerPair(char delimiter, long[] pair) throws IOException {
        int at = position;
        if (buffered() < LONGEST_PAIR) {
            return false;
        }
        for (int i = 0; i < 2; i++) {
            at += buffer[at] == ' ' ? 1 : 0;
            boolean isNegative = buffer[at] == '-';
            int start = isNegative ? ++at : at;
            long value = 0;
            for (; isDigit(buffer[at]) && at - start < 18; at++) {
                value = 10 * value + buffer[at] - '0';
            }
            pair[i] = isNegative ? -value : value;
            if (at == start) {
                return false;
            }
            at += buffer[at] == '.' && buffer[at + 1] == '0' ? 2 : 0;
            if (i == 0 ? buffer[at++] != delimiter : buffer[at] != '\n' && buffer[at] != '\r') {
                return false;
            }
        }
        position = at;
        endLine();
        return true;
    }

    /**
     * Returns {@code value} with the character {@code digit} appended as a decimal digit. It throws if the result is
     * above 2^62.
     */
    public long appendDigit(long value, int digit) throws PatternFormatException {
        long longer = 10 * value + (digit - '0');
        if (value > (1L << 62) / 10 || longer > 1L << 62) {
            throw error("a number is past the limit of 2^62");
        }
        return longer;
    }

    public static boolean isDigit(int character) {
        return character >= '0' && character <= '9';
    }

    /**
     * Reads to the end of the input. Gzip's checksum is at the end, so only this shows whether the data were complete.
     */
    public void drain() throws IOException {
        do {
            position = limit;
        } while (fill());
    }

    /** Consumes the rest of the input and returns it unchanged, for a format that is not text. */
    public byte[] takeBytes() throws IOException {
        byte[] bytes = NO_BYTES;
        int length = 0;
        do {
            int count = filled - position;
            if (length + count > bytes.length) {
                byte[] old = bytes;
                int room = (int) Math.min(2L * (length + count), MOST_BYTES);
                bytes = budget.replace(old.length, room, () -> Arrays.copyOf(old, room));
            }
            System.arraycopy(buffer, position, bytes, length, count);
            length += count;
            position = filled;
            limit = filled;
        } while (fill() || position < filled);
        byte[] all = bytes;
        int total = length;
        return budget.replace(all.length, total, () -> Arrays.copyOf(all, total));
    }

    public long line() {
        return line;
    }

    public long column() {
        return offset() - lineStart + 1;
    }

    /** The place of the next byte, for an error that may be found only later. */
    public Place place() {
        return new Place(line, column());
    }

    /** A line and a column, both from 1. */
    public record Place(long line, long column) {}

    /** Records a sentence that tells the user what a reader had to assume or drop. */
    public void warn(String warning) {
        warnings.add(warning);
    }

    public List<String> warnings() {
        return warnings;
    }

    public PatternFormatException errorAt(Place place, String reason) {
        return errorAt(place.line(), place.column(), reason);
    }

    /** Returns an exception that points at the next byte. */
    public PatternFormatException error(String reason) {
        return errorAt(line, column(), reason);
    }

    public PatternFormatException errorAt(long faultyLine, long column, String reason) {
        return new PatternFormatException(name, faultyLine, column, reason);
    }

    /**
     * Returns an exception saying that the next character is unexpected. {@code where} ends the message, as in
     * "unexpected 'z' in RLE".
     */
    public PatternFormatException unexpected(String where) throws IOException {
        int next = peek();
        String what = switch (next) {
            case END -> "end of the file";
            case '\n' -> "end of the line";
            default -> describe(decode(peekLine()).codePointAt(0));
        };
        return error("unexpected " + what + " " + where);
    }

    /** Returns how an error message names a character, such as {@code 'z'} or {@code tab}. */
    public static String describe(int character) {
        String text = Character.toString(character);
        boolean visible = Quoting.printable(text).equals(text) && !Character.isSpaceChar(character);
        return switch (character) {
            case ' ' -> "space";
            case '\t' -> "tab";
            case NOT_UTF_8 -> "byte that is not UTF-8";
            default -> visible ? "'" + text + "'" : "character U+%04X".formatted(character);
        };
    }

    private long offset() {
        return bufferStart + position;
    }

    /** Makes more bytes ready to be read. Returns false at the end of the input. */
    private boolean fill() throws IOException {
        int before = buffered();
        while (buffered() == before && !exhausted && !atTerminator) {
            System.arraycopy(buffer, position, buffer, 0, filled - position);
            bufferStart += position;
            filled -= position;
            limit -= position;
            position = 0;
            if (bufferStart > LOOKAHEAD) {
                budget.checkStop();
            }
            int count = readStream();
            exhausted = count < 0;
            filled += Math.max(count, 0);
            if (bufferStart + filled > MOST_BYTES + exemptBytes) {
                throw error("the text is longer than the limit of 512 MiB");
            }
            reveal();
        }
        return buffered() > before;
    }

    private int readStream() throws IOException {
        try {
            return in.read(buffer, filled, buffer.length - filled);
        } catch (ZipException | EOFException e) {
            throw zipped ? damagedGzip(e) : e;
        } catch (StackOverflowError e) {
            // A run of concatenated empty gzip files overflows the stack in Java 17's GZIPInputStream.
            throw error("the gzip data have too many empty parts");
        }
    }

    /**
     * Makes more of the buffered bytes readable, by moving {@link #limit} forward. It stops before an end marker: a
     * Ctrl-Z at the end of the file, or the text given to {@link #endAt}. It also stops before bytes that may prove to
     * be an end marker once more input is read.
     */
    private void reveal() {
        int end = filled;
        for (int i = filled - 1; i >= Math.max(limit, filled - LONGEST_DOS_END); i--) {
            if (buffer[i] == DOS_END) {
                end = i;
            } else if (buffer[i] != '\n' && buffer[i] != '\r' && buffer[i] != 0) {
                break;
            }
        }
        if (!terminator.isEmpty()) {
            int found = new String(buffer, limit, filled - limit, ISO_8859_1).indexOf(terminator);
            atTerminator = found >= 0;
            end = atTerminator ? limit + found : exhausted ? end : Math.min(end, filled - terminator.length() + 1);
        }
        limit = Math.max(limit, end);
    }

    private PatternFormatException damagedGzip(IOException cause) {
        PatternFormatException error = error(
                cause instanceof EOFException
                        ? "the gzip data are cut short"
                        : "the gzip data are damaged: " + cause.getMessage());
        error.initCause(cause);
        return error;
    }

    /** Frees the decompressor. The stream that was given stays open. */
    @Override
    public void close() throws IOException {
        if (zipped) {
            in.close();
        }
    }
}
