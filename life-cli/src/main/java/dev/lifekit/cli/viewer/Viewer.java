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
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Function;

/**
 * A viewer without its screen. It turns keys and drags into orders for the player and moves of the camera, and says what
 * there is to show. One thread calls it, and no call waits for a step: the screen polls {@link #refresh}.
 */
public final class Viewer implements AutoCloseable {
    private static final List<String> RULES =
            List.of("Life", "HighLife", "Seeds", "Day & Night", "Life without Death", "Maze", "Replicator", "Diamoeba");
    private static final List<String> EDGES =
            List.of("plane", "torus:128x80", "bounded:128x80", "K128*,80", "C128,80", "S100");

    private static final int SOUP_SIDE_ON_PLANE = 64;
    private static final int LARGEST_SOUP_SIDE = 4096;

    private final Camera camera;
    private final Player player;
    private Frame frame;
    private volatile Notice notice = Notice.NONE;

    /** Whether the camera is as {@link #fit} left it, so that moving it again undoes nothing that the user did. */
    private boolean fitted;

    private CompletableFuture<Void> exports = CompletableFuture.completedFuture(null);

    /**
     * Prepares to play {@code first}.
     *
     * @param factory makes the universe for each scene, with the user's choice of backend
     */
    public Viewer(PatternFile first, Function<PatternFile, Universe> factory, Camera camera) {
        this.camera = camera;
        player = new Player(new Playback(first, factory), this::report);
        frame = player.frame();
        fit();
    }

    /** Starts playing. */
    public void start() {
        player.start();
    }

    /** Takes up the latest frame, and tells whether it is a new one. */
    @SuppressWarnings("ReferenceEquality") // comparing cells could take longer than drawing them
    public boolean refresh() {
        Frame previous = frame;
        frame = player.frame();
        boolean changed = frame != previous;
        boolean hasMoved = changed && (frame.resets() != previous.resets() || hasLeftTheView());
        if (frame.scenesOpened() != previous.scenesOpened() || (fitted && hasMoved)) {
            fit();
        }
        return changed;
    }

    /** Returns the words to show. */
    public Status status() {
        return Status.of(frame, camera, notice);
    }

    /** Returns the camera, for reading. */
    public Camera camera() {
        return camera;
    }

    /** Returns the cells of the board, which on the plane are the whole coordinate range. */
    public Bounds board() {
        return frame.scene().topology().bounds();
    }

    /** Draws the present frame, as {@link Pattern#render} does. */
    public void render(Viewport view, int[] pixels, int live, int dead) {
        frame.scene().pattern().render(view, pixels, live, dead);
    }

    /** Does what a key or a button asks for. */
    public void perform(Action action, Screen screen) {
        notice = Notice.NONE;
        PatternFile scene = frame.scene();
        switch (action) {
            case PAUSE -> player.submit(playback -> playback.setPaused(!playback.isPaused()));
            case STEP -> player.submit(Playback::stepOnce);
            case BACK -> player.submit(this::stepBack);
            case FASTER ->
                player.submit(playback -> playback.setSpeed(playback.speed().faster()));
            case SLOWER ->
                player.submit(playback -> playback.setSpeed(playback.speed().slower()));
            case RESET -> player.submit(Playback::reset);
            case FIT -> fit();
            case ZOOM_IN -> zoom(1, camera.x().length() / 2, camera.y().length() / 2);
            case ZOOM_OUT -> zoom(-1, camera.x().length() / 2, camera.y().length() / 2);
            case GRID -> screen.toggleGrid();
            case MOUSE_MODE -> screen.toggleMouseMode();
            case OPEN -> screen.askFileToOpen(new Question("Open file", "", List.of(), this::open));
            case SAVE -> screen.askFileToSave(new Question("Save as", "", List.of(), this::save));
            case COPY -> copy(screen);
            case PASTE -> screen.paste();
            case BUILT_IN -> screen.ask(new Question("Pattern", "", Patterns.names(), this::openBuiltIn));
            case SOUP -> player.submit(playback -> playback.open("Random soup", soupFor(scene.topology())));
            case CLEAR -> player.submit(Playback::clear);
            case RULE -> screen.ask(new Question("Rule", scene.rule().toString(), RULES, this::changeRule));
            case EDGES -> screen.ask(new Question("Edges", scene.topology().toString(), EDGES, this::changeEdges));
            case HELP -> screen.toggleHelp();
            case QUIT -> screen.quit();
        }
    }

    /** Notes the size of the screen in pixels. */
    public void resize(int width, int height) {
        camera.resize(width, height);
        if (fitted) {
            fit();
        }
    }

    /** Moves the camera right and down by so many pixels. */
    public void pan(int dx, int dy) {
        camera.pan(dx, dy);
        fitted = false;
    }

    /** Moves the camera as an arrow key does; each argument is -1, 0 or 1. */
    public void nudge(int right, int down) {
        pan(right * (camera.x().length() / 8 + 1), down * (camera.y().length() / 8 + 1));
    }

    /** Zooms in by some steps, or out if they are negative, about pixel (x, y). */
    public void zoom(int steps, int x, int y) {
        camera.zoom(steps, x, y);
        fitted = false;
    }

    /** Tells whether a pixel is fine enough to pick one cell. */
    public boolean canDraw() {
        return camera.cellsPerPixel() == 1;
    }

    /** Starts to draw at a pixel, or to erase if the cell there is alive. */
    public void beginStroke(int x, int y) {
        notice = Notice.NONE;
        fitted = false;
        long cellX = camera.x().cellAt(x);
        long cellY = camera.y().cellAt(y);
        player.submit(playback -> playback.beginStroke(cellX, cellY));
    }

    /** Carries the stroke on to another pixel. */
    public void continueStroke(int x, int y) {
        if (canDraw()) {
            long cellX = camera.x().cellAt(x);
            long cellY = camera.y().cellAt(y);
            player.submit(playback -> playback.continueStroke(cellX, cellY));
        }
    }

    /** Opens the pattern that {@code text} holds, in any format. */
    public void paste(String text) {
        notice = Notice.NONE;
        player.submit(playback -> playback.open(PatternFiles.parse(text)));
    }

    /** Shows a line until the next action. */
    public void tell(String text) {
        notice = new Notice(Messages.printable(text), false);
    }

    /** Shows the cause of a failure until the next action. */
    public void report(Throwable failure) {
        notice = new Notice(Messages.cause(failure), true);
    }

    /** Stops playing, and waits for any file that is being saved. */
    @Override
    public void close() {
        player.close();
        exports.join();
    }

    private void stepBack(Playback playback) {
        if (!playback.stepBack()) {
            tell("Nothing earlier is remembered");
        }
    }

    private void open(String file) {
        player.submit(playback -> playback.open(Scenes.named(PatternFiles.read(Path.of(file)), file)));
    }

    private void openBuiltIn(String name) {
        player.submit(playback -> playback.open(
                name,
                Patterns.named(name)
                        .orElseThrow(() -> new IllegalArgumentException("No built-in pattern is called " + name))));
    }

    private void changeRule(String rule) {
        player.submit(playback -> playback.changeRule(LifeRule.parse(rule)));
    }

    private void changeEdges(String topology) {
        player.submit(playback -> playback.changeTopology(Topology.parse(topology)));
    }

    private void save(String file) {
        export(scene -> {
            Path path = Path.of(file);
            PatternFormat format = Formats.forPath(path);
            PatternFiles.write(scene, path, format);
            return "Saved " + file + ". "
                    + Formats.describeLosses(format, format.losses(scene)).orElse("");
        });
    }

    private void copy(Screen screen) {
        export(scene -> {
            screen.copy(PatternFiles.toText(scene, PatternFormat.RLE));
            return "Copied as RLE";
        });
    }

    private interface Export {
        /** Returns what to tell the user. */
        String write(PatternFile scene) throws IOException;
    }

    /** Writes out the frame in view, away from both the screen's thread and the player's. */
    private void export(Export export) {
        PatternFile scene = frame.scene();
        exports = exports.thenRunAsync(() -> {
            try {
                tell(export.write(scene));
            } catch (IOException | RuntimeException | OutOfMemoryError failure) {
                report(failure);
            }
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
        Topology topology = frame.scene().topology();
        Bounds area = topology.isFinite() ? board() : frame.bounds().orElse(board());
        camera.fit(area);
        fitted = true;
    }

    private boolean hasLeftTheView() {
        return frame.bounds()
                .filter(cells -> !cells.isEmpty() && !camera.showsAnyOf(cells))
                .isPresent();
    }
}
