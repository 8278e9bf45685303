package dev.lifekit.cli.viewer;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import dev.lifekit.cli.support.Formats;
import dev.lifekit.cli.support.Messages;
import dev.lifekit.cli.support.Scenes;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import dev.lifekit.io.PatternFormat;
import dev.lifekit.io.PatternReader;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;

/**
 * The part of a viewer that is the same in a window and in a terminal. It turns keys and drags into requests to the playback
 * thread and into moves of the view. Only the screen's thread calls it. No call waits for a step: the screen polls
 * {@link #refresh} instead.
 */
public final class Viewer implements AutoCloseable {
    private static final List<String> RULES = List.of(
            "Life",
            "HighLife",
            "Seeds",
            "Day & Night",
            "Life without Death",
            "Maze",
            "Replicator",
            "Diamoeba",
            "Brian's Brain",
            "WireWorld");
    private static final List<String> EDGES =
            List.of("plane", "torus:128x80", "bounded:128x80", "K128*,80", "C128,80", "S100");

    private static final int SOUP_SIDE_ON_PLANE = 64;
    private static final int LARGEST_SOUP_SIDE = 4096;

    private final PatternReader reader;
    private final ScreenType screenType;
    private final PlaybackThread playbackThread;
    private final ExportQueue exports;
    private PlaybackState state;
    private Viewport view = Viewport.of(0, 0, 1, 1);
    private CellImage image = CellImage.NONE;
    private int stateToDraw = 1;
    private volatile Notice notice = Notice.NONE;

    /**
     * True while the view is as {@link #fit} zoomed it to show the whole pattern. Panning, zooming or drawing makes it
     * false, which stops the view from adjusting itself when the pattern moves or the screen is resized.
     */
    private boolean fitted;

    /**
     * Prepares to play {@code first}.
     *
     * @param reader reads what the user opens or pastes
     * @param factory makes the universe for each pattern that is played, with the user's choice of backend
     */
    public Viewer(
            PatternFile first, PatternReader reader, Function<PatternFile, Universe> factory, ScreenType screenType) {
        this.reader = reader;
        this.screenType = screenType;
        playbackThread = new PlaybackThread(new Playback(first, factory, System::nanoTime), screenType, this::report);
        exports = new ExportQueue(playbackThread, this::report);
        state = playbackThread.state();
        fit();
        tellWarnings(first);
    }

    /** Starts playing. */
    public void start() {
        playbackThread.start();
    }

    /** Fetches the latest state and image from the playback thread, and tells whether either is new. */
    public boolean refresh() {
        PlaybackState before = state;
        CellImage shown = image;
        image = playbackThread.imageAfter(shown);
        state = playbackThread.state();
        boolean hasMoved = state.resets() != before.resets() || hasLeftTheView();
        if (state.scenesOpened() != before.scenesOpened() || (fitted && hasMoved)) {
            fit();
        }
        return !image.equals(shown) || !state.equals(before);
    }

    /** Returns the text for the status bar. */
    public Status status() {
        return Status.of(state, view, notice);
    }

    /** Returns the area and zoom that the screen shows. */
    public Viewport view() {
        return view;
    }

    /** Returns the cells to show until the next {@link #refresh}. After a move of the view, they lag behind it for a moment. */
    public CellImage image() {
        return image;
    }

    /** Returns the bounds of the board, which on the infinite plane are the whole coordinate range. */
    public Bounds board() {
        return state.topology().bounds();
    }

    /** Returns the rule that is playing. */
    public LifeRule rule() {
        return state.rule();
    }

    /** Returns the state that the mouse gives to the cells that it draws. */
    public int stateToDraw() {
        return stateToDraw < rule().stateCount() ? stateToDraw : 1;
    }

    /** Chooses the state that the mouse gives to the cells that it draws. */
    public void setStateToDraw(int chosen) {
        stateToDraw = chosen;
    }

    /** Does what a key or a button asks for. */
    public void perform(Action action, Screen screen) {
        notice = Notice.NONE;
        switch (action) {
            case PAUSE -> playbackThread.submit(playback -> playback.setPaused(!playback.isPaused()));
            case STEP -> playbackThread.submit(Playback::stepOnce);
            case BACK -> playbackThread.submit(this::stepBack);
            case FASTER ->
                playbackThread.submit(
                        playback -> playback.setSpeed(playback.speed().faster()));
            case SLOWER ->
                playbackThread.submit(
                        playback -> playback.setSpeed(playback.speed().slower()));
            case RESET -> playbackThread.submit(Playback::reset);
            case FIT -> fit();
            case ZOOM_IN -> zoom(1, view.width() / 2, view.height() / 2);
            case ZOOM_OUT -> zoom(-1, view.width() / 2, view.height() / 2);
            case GRID -> screen.toggleGrid();
            case MOUSE_MODE -> screen.toggleMouseMode();
            case NEXT_STATE -> screen.drawNextState();
            case OPEN -> screen.askFileToOpen(new Question("Open file", "", List.of(), this::open));
            case SAVE -> screen.askFileToSave(new Question("Save as", "", List.of(), this::save));
            case COPY -> copy(screen);
            case PASTE -> screen.paste();
            case BUILT_IN -> screen.ask(new Question("Pattern", "", Patterns.names(), this::openBuiltIn));
            case SOUP ->
                playbackThread.submit(playback ->
                        playback.open("Random soup", soupFor(playback.state().topology())));
            case CLEAR -> playbackThread.submit(Playback::clear);
            case RULE -> screen.ask(new Question("Rule", state.rule().toString(), RULES, this::changeRule));
            case EDGES -> screen.ask(new Question("Edges", state.topology().toString(), EDGES, this::changeEdges));
            case HELP -> screen.toggleHelp();
            case QUIT -> screen.quit();
        }
    }

    /** Notes the size of the screen in pixels. */
    public void resize(int width, int height) {
        setView(view.resize(Math.max(1, width), Math.max(1, height)));
        if (fitted) {
            fit();
        }
    }

    /** Moves the view right by {@code dx} pixels and down by {@code dy}. */
    public void pan(int dx, int dy) {
        setView(view.pan(dx, dy));
        fitted = false;
    }

    /** Moves the view as an arrow key does; each argument is -1, 0 or 1. */
    public void panByArrow(int right, int down) {
        pan(right * (view.width() / 8 + 1), down * (view.height() / 8 + 1));
    }

    /** Zooms in by {@code levels}, or out if that is negative. The cell at pixel (x, y) stays in place. */
    public void zoom(int levels, int x, int y) {
        setView(screenType.zoom(view, levels, x, y));
        fitted = false;
    }

    /** Tells whether the view is zoomed in far enough for a pixel to identify a single cell. */
    public boolean canDraw() {
        return view.cellsPerPixel() == 1;
    }

    /**
     * Starts a mouse drag that draws cells, at pixel (x, y). If the cell there already has the {@link #stateToDraw},
     * the drag erases cells instead.
     */
    public void beginStroke(int x, int y) {
        notice = Notice.NONE;
        fitted = false;
        long cellX = view.cellX(x);
        long cellY = view.cellY(y);
        int drawn = stateToDraw();
        playbackThread.submit(playback -> playback.beginStroke(cellX, cellY, drawn));
    }

    /** Continues the mouse drag that {@link #beginStroke} started, drawing or erasing cells as far as pixel (x, y). */
    public void continueStroke(int x, int y) {
        if (canDraw()) {
            long cellX = view.cellX(x);
            long cellY = view.cellY(y);
            playbackThread.submit(playback -> playback.continueStroke(cellX, cellY));
        }
    }

    /** Opens the pattern that {@code text} holds, in any format. */
    public void paste(String text) {
        notice = Notice.NONE;
        playbackThread.submit(playback -> open(playback, reader.parse(text)));
    }

    /** Shows a one-line message until the user's next action. */
    public void tell(String text) {
        notice = new Notice(Messages.printable(text), false);
    }

    /** Shows the cause of a failure until the user's next action. */
    public void report(Throwable failure) {
        notice = new Notice(Messages.cause(failure), true);
    }

    /** Waits for any file that is being saved, and stops playing. */
    @Override
    public void close() {
        exports.awaitAll();
        playbackThread.close();
    }

    private void stepBack(Playback playback) {
        if (!playback.stepBack()) {
            tell("Nothing earlier is remembered");
        }
    }

    private void open(String file) {
        playbackThread.submit(playback -> open(playback, Scenes.named(reader.read(Path.of(file)), file)));
    }

    private void open(Playback playback, PatternFile file) {
        playback.open(file);
        tellWarnings(file);
    }

    private void tellWarnings(PatternFile file) {
        if (!file.warnings().isEmpty()) {
            tell(String.join(" ", file.warnings()));
        }
    }

    private void openBuiltIn(String name) {
        playbackThread.submit(playback -> playback.open(
                name,
                Patterns.named(name)
                        .orElseThrow(() -> new IllegalArgumentException("No built-in pattern is called " + name))));
    }

    private void changeRule(String rule) {
        // Do nothing if the user just accepted the current rule, which the prompt suggests. For a rule from a rule file
        // that text is only a name, and parsing it would fail.
        if (!rule.equals(state.rule().toString())) {
            playbackThread.submit(playback -> playback.changeRule(LifeRule.parse(rule)));
        }
    }

    private void changeEdges(String topology) {
        playbackThread.submit(playback -> playback.changeTopology(Topology.parse(topology)));
    }

    private void save(String file) {
        exports.add(scene -> {
            Path path = Path.of(file);
            PatternFormat format = Formats.forPath(path, scene);
            PatternFiles.write(scene, path, format);
            tell("Saved " + file + ". "
                    + Formats.describeLosses(format, format.losses(scene)).orElse(""));
        });
    }

    private void copy(Screen screen) {
        exports.add(scene -> {
            screen.copy(PatternFiles.toText(scene, PatternFormat.RLE));
            tell("Copied as RLE");
        });
    }

    private static Pattern soupFor(Topology topology) {
        long seed = ThreadLocalRandom.current().nextLong();
        return Pattern.random(soupSide(topology.width()), soupSide(topology.height()), 0.5, seed);
    }

    private static int soupSide(int boardSide) {
        return boardSide == 0 ? SOUP_SIDE_ON_PLANE : Math.min(boardSide, LARGEST_SOUP_SIDE);
    }

    private void fit() {
        setView(screenType.fit(state.area(), view));
        fitted = true;
    }

    private void setView(Viewport next) {
        view = next;
        playbackThread.show(CellImage.viewFor(next));
    }

    private boolean hasLeftTheView() {
        Bounds cells = state.area();
        return !cells.isEmpty()
                && (view.pixelX(cells.x() + cells.width()) < 0
                        || view.pixelY(cells.y() + cells.height()) < 0
                        || view.pixelX(cells.x()) >= view.width()
                        || view.pixelY(cells.y()) >= view.height());
    }
}
