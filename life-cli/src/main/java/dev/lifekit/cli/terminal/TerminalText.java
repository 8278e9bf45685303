package dev.lifekit.cli.terminal;

import dev.lifekit.cli.viewer.Question;
import dev.lifekit.viewer.Action;
import dev.lifekit.viewer.Notice;
import dev.lifekit.viewer.Status;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStringBuilder;
import org.jline.utils.AttributedStyle;

/** The text that the terminal shows besides the board: the status line, the line below it, and the list of keys. */
final class TerminalText {
    private static final AttributedStyle PLAIN = AttributedStyle.DEFAULT;
    private static final String HINT = "? keys, Esc quits";
    private static final int HELP_COLUMN = 38;

    private TerminalText() {}

    static AttributedString status(Status status, int columns) {
        String text = String.join(
                "  ",
                status.paused() ? " Paused " : " Running",
                "gen " + status.generation(),
                "pop " + status.population(),
                status.speed(),
                status.backend(),
                status.rule());
        return bar(text, columns);
    }

    /**
     * Returns the lines below the status line. They show the current message for the user, if there is one. Otherwise
     * they show the pattern's name, board and zoom, and a hint about the keys.
     */
    static List<AttributedString> footer(Status status, int columns) {
        Notice notice = status.notice();
        if (notice.text().isEmpty()) {
            String playing = " " + status.name() + "  " + status.edges() + "  zoom " + status.zoom()
                    + (status.measuredRate().isEmpty() ? "" : "  at " + status.measuredRate() + " gen/s");
            // Cut the description of the pattern to leave room for the hint about keys, which matters more: it tells
            // the user how to quit.
            int room = Math.max(0, columns - HINT.length() - 3);
            return List.of(withHint(new AttributedString(playing).columnSubSequence(0, room), HINT, columns));
        }
        AttributedStyle style = notice.isError() ? PLAIN.foreground(AttributedStyle.RED) : PLAIN;
        return new AttributedString(" " + notice.text(), style).columnSplitLength(columns);
    }

    /** Returns the two bottom lines while a question is asked: a reminder of the keys, and room for the question. */
    static List<AttributedString> prompt(Question question, int columns) {
        return List.of(bar(" " + Prompt.hint(question), columns), AttributedString.EMPTY);
    }

    private static AttributedString bar(String text, int columns) {
        return new AttributedString(text + " ".repeat(columns), PLAIN.inverse()).columnSubSequence(0, columns);
    }

    private static AttributedString withHint(AttributedString line, String hint, int columns) {
        int gap = columns - line.columnLength() - hint.length() - 1;
        return gap < 2
                ? line
                : new AttributedStringBuilder()
                        .append(line)
                        .append(" ".repeat(gap) + hint, PLAIN.faint())
                        .toAttributedString();
    }

    /** Returns the lines of the help, which lists the keys. It has two columns if they fit, and otherwise one. */
    static List<AttributedString> help(int columns) {
        List<AttributedString> entries = new ArrayList<>();
        for (Action action : Action.values()) {
            if (action == Action.ZOOM_IN) {
                entries.add(entry("Arrows", "Pan"));
            }
            if (action != Action.GRID && action != Action.MOUSE_MODE && action != Action.NEXT_STATE) {
                entries.add(entry(action.key(), action.description()));
            }
        }
        int rows = columns < 2 * HELP_COLUMN ? entries.size() : (entries.size() + 1) / 2;
        List<AttributedString> lines = new ArrayList<>(List.of(AttributedString.EMPTY));
        for (int row = 0; row < rows; row++) {
            AttributedString right = row + rows < entries.size() ? entries.get(row + rows) : AttributedString.EMPTY;
            lines.add(AttributedString.join(AttributedString.EMPTY, entries.get(row), right));
        }
        lines.add(AttributedString.EMPTY);
        lines.add(new AttributedString("          Any key goes back to the board.", PLAIN.faint()));
        return lines;
    }

    private static AttributedString entry(String key, String description) {
        return new AttributedStringBuilder()
                .append(" ".repeat(8 - key.length()) + key, PLAIN.bold().foreground(AttributedStyle.GREEN))
                .append("  " + description + " ".repeat(HELP_COLUMN - 10 - description.length()))
                .toAttributedString();
    }
}
