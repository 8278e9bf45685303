package dev.lifekit.cli.viewer;

import dev.lifekit.LifeRule;
import dev.lifekit.Patterns;
import dev.lifekit.cli.support.Formats;
import dev.lifekit.cli.support.Messages;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import dev.lifekit.io.PatternFormat;
import dev.lifekit.io.PatternReader;
import dev.lifekit.viewer.Action;
import dev.lifekit.viewer.CellImage;
import dev.lifekit.viewer.Notice;
import dev.lifekit.viewer.Playback;
import dev.lifekit.viewer.PlaybackState;
import dev.lifekit.viewer.Scenes;
import dev.lifekit.viewer.ScreenType;
import dev.lifekit.viewer.Viewer;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The {@link Viewer} that both the window and the terminal use. This subclass can also open and save files, copy and
 * paste, and ask the user for input. It steps the universe on a separate thread.
 *
 * <p>Only the user interface's thread may call it. No call waits for a step to finish: the user interface polls
 * {@link #refresh} instead.
 */
public final class DesktopViewer extends Viewer implements AutoCloseable {
    private final PatternReader reader;
    private final PlaybackThread playbackThread;
    private final ExportQueue exports;

    /**
     * Tasks that background threads leave for the user interface's thread, such as pasting a pattern once it has been
     * parsed.
     */
    private final Queue<Runnable> replies = new ConcurrentLinkedQueue<>();

    private CellImage image = CellImage.NONE;

    /**
     * Creates a viewer. It does not step the universe until {@link #start} is called.
     *
     * @param reader reads the patterns that the user opens or pastes
     * @param palette gives, for each state of a rule, the pixel value (such as a colour) to use in a {@link CellImage}
     */
    public DesktopViewer(
            Playback playback, PatternReader reader, ScreenType screenType, Function<LifeRule, int[]> palette) {
        super(playback, screenType);
        this.reader = reader;
        playbackThread = new PlaybackThread(playback, palette, this::report);
        exports = new ExportQueue(playbackThread, this::report);
    }

    /** Starts playing. */
    public void start() {
        refresh();
        playbackThread.start();
    }

    @Override
    protected void submit(Consumer<Playback> request) {
        playbackThread.submit(request::accept);
    }

    @Override
    protected PlaybackState latestState() {
        return playbackThread.state();
    }

    @Override
    public boolean refresh() {
        CellImage shown = image;
        image = playbackThread.imageAfter(shown);
        boolean changed = super.refresh() || !image.equals(shown);
        for (Runnable reply = replies.poll(); reply != null; reply = replies.poll()) {
            attempt(reply);
            changed = true;
        }
        playbackThread.show(CellImage.viewFor(camera().view()));
        return changed;
    }

    /**
     * Returns the cells to show until the next {@link #refresh}. Just after the view has moved, the image may still
     * show the earlier area.
     */
    public CellImage image() {
        return image;
    }

    /** Does what a key or a button asks for, and shows the cause if that fails. */
    public void perform(Action action, Screen screen) {
        attempt(() -> {
            if (!perform(action)) {
                performOn(screen, action);
            }
        });
    }

    private void performOn(Screen screen, Action action) {
        switch (action) {
            case GRID -> screen.toggleGrid();
            case MOUSE_MODE -> screen.toggleMouseMode();
            case OPEN -> screen.askFileToOpen(new Question("Open file", "", List.of(), this::openFile));
            case SAVE -> save(screen, () -> {});
            case COPY -> copy(screen);
            case PASTE -> screen.paste();
            case BUILT_IN -> screen.askPattern(question("Open pattern", "", Patterns.names(), this::openNamed));
            case STAMP -> screen.askPattern(question("Stamp pattern", "", Patterns.names(), this::holdNamed));
            case RULE -> screen.ask(question("Rule", state().rule().toString(), RULES, this::changeRule));
            case EDGES -> screen.ask(question("Edges", state().topology().toString(), EDGES, this::changeEdges));
            case HELP -> screen.toggleHelp();
            case QUIT -> {
                if (holdsStamp()) {
                    dropStamp();
                } else {
                    quit(screen);
                }
            }
            default -> throw new IllegalStateException("Nothing performs " + action);
        }
    }

    private Question question(String label, String initial, List<String> choices, Consumer<String> answer) {
        return new Question(label, initial, choices, text -> attempt(() -> answer.accept(text)));
    }

    /** Quits the viewer. If the user has drawn cells and not saved them, it first offers to save the board. */
    public void quit(Screen screen) {
        if (!hasEdited()) {
            screen.quit();
            return;
        }
        // Other threads may still be saving a file or applying the user's latest edits. So check for unsaved edits only
        // after both have finished.
        exports.then(() -> submit(playback -> replies.add(
                playback.hasUnsavedDrawing()
                        ? () -> screen.askYesOrNo(
                                "Save your drawing before quitting?", () -> save(screen, screen::quit), screen::quit)
                        : screen::quit)));
    }

    /**
     * Reads the pattern that {@code text} holds, in any format, and then {@linkplain #paste(PatternFile) pastes} it.
     */
    public void paste(String text) {
        show(Notice.NONE);
        playbackThread.submit(playback -> {
            PatternFile file = reader.parse(text);
            replies.add(() -> paste(file));
        });
    }

    /** Shows the cause of a failure until the user's next action. */
    public void report(Throwable failure) {
        show(new Notice(Messages.cause(failure), true));
    }

    /** Waits for any file that is being saved, and stops playing. */
    @Override
    public void close() {
        exports.awaitAll();
        playbackThread.close();
    }

    private void attempt(Runnable work) {
        try {
            work.run();
        } catch (RuntimeException failure) {
            report(failure);
        }
    }

    private void openFile(String name) {
        playbackThread.submit(playback -> {
            PatternFile file = Scenes.named(reader.read(Path.of(name)), name);
            replies.add(() -> open(file));
        });
    }

    private void save(Screen screen, Runnable onceSaved) {
        screen.askFileToSave(new Question("Save as", "", List.of(), file -> save(file, onceSaved)));
    }

    private void save(String file, Runnable onceSaved) {
        exports.add((scene, drawing) -> {
            Path path = Path.of(file);
            PatternFormat format = Formats.forPath(path, scene);
            PatternFiles.write(scene, path, format);
            tell("Saved " + file + ". "
                    + Formats.describeLosses(format, format.losses(scene)).orElse(""));
            submit(playback -> playback.markSaved(drawing));
            replies.add(onceSaved);
        });
    }

    private void copy(Screen screen) {
        exports.add((scene, drawing) -> {
            screen.copy(PatternFiles.toText(scene, PatternFormat.RLE));
            tell("Copied as RLE");
        });
    }
}
