package dev.lifekit.io;

import dev.lifekit.internal.support.Quoting;
import java.io.IOException;
import java.util.Optional;

/**
 * Thrown when input is not a pattern that can be read: it is malformed, cut short, past a limit, or for a rule that is
 * not supported. The message is one printable line, such as {@code gun.rle, line 4, column 17: unexpected 'z' in RLE}.
 */
public final class PatternFormatException extends IOException {
    private static final long serialVersionUID = 1;

    /** The name of the file, or the empty string if the input has no name. */
    private final String file;

    /** The line of the fault, counted from 1. */
    private final long line;

    /** The column of the fault, counted from 1. */
    private final long column;

    /** What is wrong with the input, as text for a person. */
    private final String reason;

    /** Creates an exception for a place in {@code file}, which is empty if the input has no name. */
    public PatternFormatException(String file, long line, long column, String reason) {
        super(Quoting.printable(
                (file.isEmpty() ? "Line " : file + ", line ") + line + ", column " + column + ": " + reason));
        this.file = file;
        this.line = line;
        this.column = column;
        this.reason = Quoting.printable(reason);
    }

    /** Returns the path that was read, or nothing for a stream or a string. */
    public Optional<String> file() {
        return file.isEmpty() ? Optional.empty() : Optional.of(file);
    }

    /** Returns the line of the fault, from 1. In a gzip file it is a line of the text inside. */
    public long line() {
        return line;
    }

    /** Returns the column of the fault, from 1, counted in bytes. */
    public long column() {
        return column;
    }

    /** Returns the cause, for a person, without the file and place. The wording may change. */
    public String reason() {
        return reason;
    }
}
