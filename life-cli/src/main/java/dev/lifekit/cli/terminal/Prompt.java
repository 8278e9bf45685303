package dev.lifekit.cli.terminal;

import dev.lifekit.cli.viewer.Question;
import dev.lifekit.viewer.Text;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jline.keymap.KeyMap;
import org.jline.reader.Binding;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReader.Option;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.Reference;
import org.jline.reader.UserInterruptException;
import org.jline.reader.Widget;
import org.jline.reader.impl.DefaultParser;
import org.jline.terminal.Terminal;

/**
 * Asks a question with JLine's line reader, which has a shell's editing keys. Tab completes the question's likely
 * answers, and the Up key shows them one by one.
 */
final class Prompt {
    private Prompt() {}

    /** Waits for the user's answer. Returns nothing if the answer is blank or the user cancels. */
    static Optional<String> read(Terminal terminal, Question question) {
        List<Candidate> choices = question.choices().stream()
                .map(choice -> new Candidate(choice, choice, null, null, null, null, false))
                .toList();
        LineReader reader = LineReaderBuilder.builder()
                .terminal(terminal)
                .parser(new WholeLine())
                .completer((self, line, candidates) -> candidates.addAll(choices))
                .option(Option.CASE_INSENSITIVE, true)
                .option(Option.LIST_PACKED, true)
                .option(Option.MENU_COMPLETE, true)
                // Treat "!" and "\" as ordinary characters, and not as a shell does.
                .option(Option.DISABLE_EVENT_EXPANSION, true)
                .variable(LineReader.LIST_MAX, choices.size() + 1)
                .variable(LineReader.AMBIGUOUS_BINDING, Keyboard.SEQUENCE_MILLIS)
                .build();
        String present = Text.printable(question.initial());
        for (int i = choices.size() - 1; i >= 0; i--) {
            if (!choices.get(i).value().equals(present)) {
                reader.getHistory().add(choices.get(i).value());
            }
        }
        if (!present.isEmpty()) {
            reader.getHistory().add(present);
        }
        bindKeys(reader);
        String label = " " + Text.printable(question.label()) + (present.isEmpty() ? "" : " (" + present + ")") + ": ";
        try {
            // Escape "%" as "%%", because JLine reads it as the start of a format code in a prompt.
            return Optional.of(reader.readLine(label.replace("%", "%%")).strip())
                    .filter(text -> !text.isEmpty());
        } catch (UserInterruptException | EndOfFileException cancelled) {
            return Optional.empty();
        }
    }

    private static void bindKeys(LineReader reader) {
        Widget cancel = () -> {
            throw new UserInterruptException("");
        };
        KeyMap<Binding> keys = Objects.requireNonNull(reader.getKeyMaps().get(LineReader.MAIN));
        keys.bind(cancel, KeyMap.esc(), KeyMap.ctrl('C'));
        // During a prompt, JLine makes the terminal send different escape sequences for the arrow keys. Bind the normal
        // sequences too, so that an arrow pressed just before the prompt appears still works.
        keys.bind(new Reference(LineReader.UP_LINE_OR_SEARCH), "\033[A");
        keys.bind(new Reference(LineReader.DOWN_LINE_OR_SEARCH), "\033[B");
        // Esc must cancel and Enter must accept, even while JLine's menu of completions is open. So in that menu, bind
        // both keys to a dummy action. On an unknown action, JLine closes the menu and handles the key as usual.
        Widget unknownToMenu = () -> true;
        Objects.requireNonNull(reader.getKeyMaps().get(LineReader.MENU)).bind(unknownToMenu, KeyMap.esc(), "\r", "\n");
        // Ignore the signal from Ctrl-C. The line reader would use it to interrupt this thread, and so end the viewer.
        reader.getWidgets().put(LineReader.CALLBACK_INIT, () -> {
            reader.getTerminal().handle(Terminal.Signal.INT, Terminal.SignalHandler.SIG_IGN);
            return true;
        });
    }

    /** Returns a hint such as "Esc cancels", to show while the user types an answer to {@code question}. */
    static String hint(Question question) {
        return (question.choices().isEmpty() ? "" : "Tab completes or lists, Up suggests, ") + "Esc cancels";
    }

    /**
     * Makes Tab completion treat all that the user has typed as one word, because names such as "Brian's Brain" hold
     * blanks and apostrophes.
     */
    private static final class WholeLine extends DefaultParser {
        WholeLine() {
            setQuoteChars(new char[0]);
            setEscapeChars(null);
        }

        @Override
        public boolean isDelimiterChar(CharSequence buffer, int position) {
            return false;
        }
    }
}
