package dev.lifekit.cli.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.lifekit.cli.viewer.Question;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jline.terminal.Attributes;
import org.jline.terminal.Size;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jline.terminal.spi.SystemStream;
import org.jline.utils.AttributedString;
import org.jline.utils.Curses;
import org.jline.utils.Display;
import org.jline.utils.InfoCmp.Capability;

/**
 * Puts the terminal in full-screen mode. It restores the terminal when it is closed, or when the process is told to
 * end.
 */
final class FullScreen implements AutoCloseable {
    private static final String BRACKET_PASTES = "\033[?2004h";
    private static final String PLAIN_PASTES = "\033[?2004l";
    private static final Size USUAL_SIZE = Size.of(80, 24);

    /**
     * A reference to JLine's logger. Without one the logger could be garbage collected, and would lose the level that
     * we set.
     */
    private static final Logger JLINE_LOG = Logger.getLogger("org.jline");

    private final Terminal terminal;
    private final String restoreSequence;
    private final Display display;
    private boolean restored;

    private FullScreen(Terminal terminal) {
        this.terminal = terminal;
        restoreSequence = sequence(Capability.cursor_normal) + sequence(Capability.exit_ca_mode) + PLAIN_PASTES;
        display = new Display(terminal, true);
        display.setScrollOptimization(false);
    }

    /** Opens the terminal. If there is none, it throws an exception that tells the user what to run instead. */
    static FullScreen open() throws IOException {
        FullScreen screen = new FullScreen(systemTerminal());
        Runtime.getRuntime().addShutdownHook(new Thread(screen::restore));
        screen.enterFullScreen();
        return screen;
    }

    private static Terminal systemTerminal() throws IOException {
        String refusal = "Watching needs a window or a terminal. To print a result, give a number of generations:"
                + " life PATTERN N. For a picture, use life render";
        // Turn off JLine's log. For a terminal type (TERM) that it does not know, JLine goes on with plain ANSI, but
        // first logs a stack trace.
        JLINE_LOG.setLevel(Level.OFF);
        TerminalBuilder builder = TerminalBuilder.builder()
                .system(true)
                .devTty(true)
                .systemOutput(TerminalBuilder.SystemOutput.SysOut)
                .dumb(false)
                .encoding(UTF_8)
                .graphemeCluster(false)
                .nativeSignals(false);
        // Refuse to start if standard output is not a terminal. JLine would not refuse, because we let it fall back to
        // /dev/tty so that keys can be read when the pattern is piped in.
        if (builder.getProviders(null, new IllegalStateException()).stream()
                .noneMatch(provider -> provider.isSystemStream(SystemStream.Output))) {
            throw new IOException(refusal);
        }
        Terminal terminal;
        try {
            terminal = builder.build();
        } catch (IllegalStateException noTerminal) {
            throw new IOException(refusal, noTerminal);
        }
        if (terminal.getStringCapability(Capability.cursor_address) == null) {
            terminal.close();
            throw new IOException(refusal);
        }
        return terminal;
    }

    private synchronized void enterFullScreen() {
        terminal.enterRawMode();
        // Turn off the keys that send signals, because Ctrl-Z would return to the shell with the terminal still in raw
        // mode. With them off, Ctrl-C arrives as an ordinary key.
        Attributes raw = terminal.getAttributes();
        raw.setLocalFlag(Attributes.LocalFlag.ISIG, false);
        terminal.setAttributes(raw);
        terminal.puts(Capability.enter_ca_mode);
        terminal.puts(Capability.cursor_invisible);
        send(BRACKET_PASTES);
    }

    Keyboard keyboard() {
        return new Keyboard(terminal.reader());
    }

    /** Returns the terminal's present size. If the terminal reports none, as a serial line does, it returns 80x24. */
    Size size() {
        Size size = terminal.getSize();
        return size.getColumns() > 0 && size.getRows() > 0 ? size : USUAL_SIZE;
    }

    /** Shows the lines on the terminal. It sends only what differs from the lines shown before, so nothing flickers. */
    synchronized void show(List<AttributedString> lines, Size size) {
        if (restored) {
            return;
        }
        if (display.getColumns() != size.getColumns() || display.getRows() != size.getRows()) {
            display.resize(size);
            display.clear();
        }
        List<AttributedString> clipped = new ArrayList<>();
        lines.forEach(line -> clipped.add(line.columnSubSequence(0, size.getColumns())));
        display.update(clipped, 0);
    }

    /**
     * Asks a question on the bottom line, and waits for the answer. The next call of {@link #show} draws everything
     * again.
     */
    Optional<String> ask(Question question) {
        terminal.puts(Capability.cursor_address, size().getRows() - 1, 0);
        terminal.puts(Capability.cursor_normal);
        Optional<String> answer = Prompt.read(terminal, question);
        // Repair what JLine's prompt has changed. Turn bracketed paste (the mode that tells pasted text from typed
        // keys) on again, and clear the screen, which a list of completions may have scrolled.
        synchronized (this) {
            send(sequence(Capability.cursor_invisible) + BRACKET_PASTES);
            display.clear();
        }
        return answer;
    }

    /** Asks the terminal to put text on the clipboard, which works across ssh too. */
    synchronized void copy(String text) {
        send("\033]52;c;" + Base64.getEncoder().encodeToString(text.getBytes(UTF_8)) + "\007");
    }

    @Override
    public void close() throws IOException {
        restore();
        terminal.close();
    }

    /**
     * Leaves full-screen mode. JLine restores the terminal's input settings itself when it closes. After a signal JLine
     * may be closed already, so this method writes directly to standard output.
     */
    private synchronized void restore() {
        if (!restored) {
            restored = true;
            System.out.print(restoreSequence);
            System.out.flush();
        }
    }

    private String sequence(Capability capability) {
        String template = terminal.getStringCapability(capability);
        return template == null ? "" : Curses.tputs(template);
    }

    private void send(String sequence) {
        if (!restored) {
            terminal.writer().write(sequence);
            terminal.flush();
        }
    }
}
