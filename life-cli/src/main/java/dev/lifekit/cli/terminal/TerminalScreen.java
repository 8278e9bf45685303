package dev.lifekit.cli.terminal;

import dev.lifekit.Universe;
import dev.lifekit.cli.viewer.DesktopViewer;
import dev.lifekit.cli.viewer.Question;
import dev.lifekit.cli.viewer.Screen;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternReader;
import dev.lifekit.viewer.Action;
import dev.lifekit.viewer.Playback;
import dev.lifekit.viewer.Status;
import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.jline.terminal.Size;
import org.jline.utils.AttributedString;

/**
 * Shows a {@link DesktopViewer} in the terminal: one thread repeatedly waits up to 16 milliseconds for a key, and then
 * draws what has changed.
 */
public final class TerminalScreen implements Screen {
    private static final long FRAME_MILLIS = 16;
    private static final int TEXT_ROWS = 2;
    private static final char CTRL_C = 3;

    private final DesktopViewer viewer;
    private final FullScreen screen;
    private boolean showsHelp;
    private boolean done;

    private TerminalScreen(DesktopViewer viewer, FullScreen screen) {
        this.viewer = viewer;
        this.screen = screen;
    }

    /** Runs the pattern {@code scene} and shows it in the terminal until the user quits. */
    public static void watch(PatternFile scene, PatternReader reader, Function<PatternFile, Universe> factory)
            throws IOException {
        try (DesktopViewer viewer = TerminalBoard.viewerOf(new Playback(scene, factory, System::nanoTime), reader);
                FullScreen screen = FullScreen.open()) {
            viewer.start();
            new TerminalScreen(viewer, screen).run();
        }
    }

    private void run() throws IOException {
        Keyboard keyboard = screen.keyboard();
        Size shownSize = Size.of(0, 0);
        Status shownStatus = viewer.status();
        while (!done) {
            Optional<Keyboard.Input> input = keyboard.read(FRAME_MILLIS);
            input.ifPresent(this::handle);
            Size size = screen.size();
            boolean resized = !size.equals(shownSize);
            if (resized) {
                TerminalBoard.resize(viewer, size.getColumns(), size.getRows() - TEXT_ROWS);
            }
            boolean isNewFrame = viewer.refresh();
            Status status = viewer.status();
            if (isNewFrame || resized || input.isPresent() || !status.equals(shownStatus)) {
                List<AttributedString> bottom =
                        new ArrayList<>(List.of(TerminalText.status(status, size.getColumns())));
                bottom.addAll(TerminalText.footer(status, size.getColumns()));
                show(bottom, size);
                shownSize = size;
                shownStatus = status;
            }
        }
    }

    /** Shows the board or the help, with the lines {@code bottom} below it. */
    private void show(List<AttributedString> bottom, Size size) {
        List<AttributedString> top = showsHelp ? TerminalText.help(size.getColumns()) : TerminalBoard.of(viewer);
        List<AttributedString> lines = new ArrayList<>();
        for (int row = 0; row < size.getRows() - bottom.size(); row++) {
            lines.add(row < top.size() ? top.get(row) : AttributedString.EMPTY);
        }
        lines.addAll(bottom);
        screen.show(lines.subList(0, size.getRows()), size);
    }

    private void handle(Keyboard.Input input) {
        if (input.equals(new Keyboard.Typed(CTRL_C))) {
            viewer.quit(this);
        } else if (showsHelp) {
            showsHelp = false;
        } else if (input instanceof Keyboard.Typed typed) {
            Action.typed(typed.character()).ifPresent(action -> viewer.perform(action, this));
        } else if (input instanceof Keyboard.Arrow arrow) {
            viewer.arrow(arrow.right(), arrow.down());
        } else if (input instanceof Keyboard.Pasted pasted) {
            viewer.paste(pasted.text());
        }
    }

    @Override
    public void ask(Question question) {
        Size size = screen.size();
        show(TerminalText.prompt(question, size.getColumns()), size);
        screen.ask(question).ifPresent(question.answer());
    }

    @Override
    public void askYesOrNo(String question, Runnable yes, Runnable no) {
        ask(new Question(question + " (y or n)", "", List.of(), answer -> {
            switch (answer.toLowerCase(Locale.ROOT)) {
                case "y", "yes" -> yes.run();
                case "n", "no" -> no.run();
                default -> askYesOrNo(question, yes, no);
            }
        }));
    }

    @Override
    public void askFileToSave(Question question) {
        ask(new Question(question.label(), question.initial(), question.choices(), file -> {
            Runnable write = () -> question.answer().accept(file);
            if (new File(file).exists()) {
                askYesOrNo("Replace " + file + "?", write, () -> {});
            } else {
                write.run();
            }
        }));
    }

    @Override
    public void copy(String text) {
        screen.copy(text);
    }

    @Override
    public void paste() {
        viewer.tell("Paste with your terminal's own key, such as Ctrl+Shift+V");
    }

    @Override
    public void toggleGrid() {
        viewer.tell("Only the window has grid lines");
    }

    @Override
    public void toggleMouseMode() {
        viewer.tell("Only the window uses the mouse");
    }

    @Override
    public void toggleHelp() {
        showsHelp = !showsHelp;
    }

    @Override
    public void quit() {
        done = true;
    }
}
