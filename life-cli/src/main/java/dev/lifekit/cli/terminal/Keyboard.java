package dev.lifekit.cli.terminal;

import java.io.EOFException;
import java.io.IOException;
import java.util.Optional;
import org.jline.utils.NonBlockingReader;

/**
 * Turns what a terminal sends into keys. Esc is both a key and the start of an escape sequence; only a pause after it
 * shows that it was the key.
 */
final class Keyboard {
    static final char ESCAPE = '\033';

    static final long SEQUENCE_MILLIS = 50;
    private static final long PASTE_MILLIS = 2000;
    private static final String PASTE_END = "\033[201~";

    sealed interface Input {}

    record Typed(char character) implements Input {}

    record Arrow(int right, int down) implements Input {}

    record Pasted(String text) implements Input {}

    private final NonBlockingReader reader;

    Keyboard(NonBlockingReader reader) {
        this.reader = reader;
    }

    /** Waits up to {@code millis} for a key. An escape sequence that we do not use is read completely and ignored. */
    Optional<Input> read(long millis) throws IOException {
        int first = reader.read(millis);
        if (first == NonBlockingReader.EOF) {
            throw new EOFException("The terminal has closed");
        }
        if (first == NonBlockingReader.READ_EXPIRED) {
            return Optional.empty();
        }
        int second = first == ESCAPE ? reader.peek(SEQUENCE_MILLIS) : -1;
        if (second != '[' && second != 'O') {
            return Optional.of(new Typed((char) first));
        }
        reader.read();
        StringBuilder parameters = new StringBuilder();
        int last = reader.read(SEQUENCE_MILLIS);
        for (; last >= ' ' && last < '@'; last = reader.read(SEQUENCE_MILLIS)) {
            parameters.append((char) last);
        }
        return switch (last) {
            case 'A' -> Optional.of(new Arrow(0, -1));
            case 'B' -> Optional.of(new Arrow(0, 1));
            case 'C' -> Optional.of(new Arrow(1, 0));
            case 'D' -> Optional.of(new Arrow(-1, 0));
            case '~' -> "200".contentEquals(parameters) ? Optional.of(readPaste()) : Optional.empty();
            default -> Optional.empty();
        };
    }

    private Pasted readPaste() throws IOException {
        StringBuilder text = new StringBuilder();
        for (int next = reader.read(PASTE_MILLIS); next >= 0; next = reader.read(PASTE_MILLIS)) {
            text.append((char) next);
            int end = text.indexOf(PASTE_END, text.length() - PASTE_END.length());
            if (end >= 0) {
                return new Pasted(text.substring(0, end));
            }
        }
        return new Pasted(text.toString());
    }
}
