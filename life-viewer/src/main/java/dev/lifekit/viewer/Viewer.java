package dev.lifekit.viewer;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Topology;
import dev.lifekit.Viewport;
import dev.lifekit.io.PatternFile;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Turns the user's keys, clicks and drags into requests to a {@link Playback} and into moves of the {@link Camera}.
 * This class carries out each request at once, and throws if it fails. To run the playback on another thread, a
 * subclass overrides {@link #submit} and {@link #latestState}.
 */
public class Viewer {
    /** Rules to suggest to the user. */
    public static final List<String> RULES = LifeRule.names();

    /** Topologies to suggest to the user. */
    public static final List<String> EDGES =
            List.of("plane", "torus:128x80", "bounded:128x80", "K128*,80", "C128,80", "S100");

    private static final int SOUP_SIDE_ON_PLANE = 64;
    private static final int LARGEST_SOUP_SIDE = 4096;

    private final Playback playback;
    private final Camera camera;
    private final String stampKeys;
    private PlaybackState state;
    private int stateToDraw = 1;
    private volatile Notice notice = Notice.NONE;

    /** The last pattern that the user chose to place. It is kept afterwards, so that it can be placed again. */
    private @Nullable Stamp stamp;

    private boolean hasEdited;
    private boolean holdsStamp;
    private long stampX;
    private long stampY;

    /** Prepares to show {@code playback} on a screen of the given type. */
    public Viewer(Playback playback, ScreenType screenType) {
        this.playback = playback;
        state = playback.state();
        camera = new Camera(screenType, state);
        stampKeys = (screenType.isGraphical() ? "a click or Enter" : "Enter")
                + " stamps, arrows move, t turns, y mirrors, w opens, Esc cancels";
        tellWarnings(playback.scene());
    }

    /** Applies {@code request} to the playback, after all earlier requests. */
    protected void submit(Consumer<Playback> request) {
        request.accept(playback);
    }

    /** Returns the newest state of the playback. */
    protected PlaybackState latestState() {
        return playback.state();
    }

    /**
     * Tells whether the user has ever drawn cells or placed a pattern. Unlike {@link #state}, this includes edits that
     * the playback has not yet carried out.
     */
    protected final boolean hasEdited() {
        return hasEdited;
    }

    /** Reads the newest state of the playback, and lets the camera follow it. Tells whether the state has changed. */
    public boolean refresh() {
        PlaybackState before = state;
        state = latestState();
        camera.follow(state);
        return !state.equals(before);
    }

    /** Returns the state of the playback at the last {@link #refresh}. */
    public final PlaybackState state() {
        return state;
    }

    /**
     * Returns the text for the status bar. While the user is placing a pattern, it lists the keys for placing it,
     * unless there is another message to show.
     */
    public final Status status() {
        Stamp held = heldStamp();
        Notice shown = notice;
        if (held != null && shown.equals(Notice.NONE)) {
            String name = Text.printable(held.source().name().orElse("pattern"));
            shown = new Notice(name + ": " + stampKeys, false);
        }
        return Status.of(state, camera.view(), shown);
    }

    /** Returns the camera, through which the screen pans and zooms. */
    public final Camera camera() {
        return camera;
    }

    /** Returns the state that the mouse gives to the cells that it draws. */
    public final int stateToDraw() {
        return stateToDraw < state.rule().stateCount() ? stateToDraw : 1;
    }

    /** Chooses the state that the mouse gives to the cells that it draws. */
    public final void setStateToDraw(int chosen) {
        stateToDraw = chosen;
    }

    /** Does what a key or a button asks for. Returns false if the action is one that the screen must do itself. */
    public final boolean perform(Action action) {
        notice = Notice.NONE;
        Viewport view = camera.view();
        switch (action) {
            case PAUSE -> submit(playing -> playing.setPaused(!playing.isPaused()));
            case STEP -> submit(Playback::stepOnce);
            case BACK -> submit(this::stepBack);
            case FASTER -> submit(playing -> playing.setSpeed(playing.speed().faster()));
            case SLOWER -> submit(playing -> playing.setSpeed(playing.speed().slower()));
            case RESET -> submit(Playback::reset);
            case FIT -> camera.fit();
            case ZOOM_IN -> camera.zoom(1, view.width() / 2, view.height() / 2);
            case ZOOM_OUT -> camera.zoom(-1, view.width() / 2, view.height() / 2);
            case NEXT_STATE -> stateToDraw = stateToDraw() % (state.rule().stateCount() - 1) + 1;
            case SOUP ->
                submit(playing ->
                        playing.open("Random soup", soupFor(playing.state().topology())));
            case CLEAR -> submit(Playback::clear);
            case TURN, MIRROR, PUT_STAMP, OPEN_STAMP -> useStamp(action);
            default -> {
                return false;
            }
        }
        return true;
    }

    /**
     * Handles an arrow key: moves the pattern that the user is placing, or pans if there is none. Each argument is -1,
     * 0 or 1.
     */
    public final void arrow(int right, int down) {
        Viewport view = camera.view();
        if (holdsStamp) {
            notice = Notice.NONE;
            stampX += right * view.cellsPerPixel();
            stampY += down * view.cellsPerPixel();
        }
        int x = view.pixelX(stampX, stampY);
        int y = view.pixelY(stampY);
        if (!holdsStamp || x < 0 || y < 0 || x >= view.width() || y >= view.height()) {
            camera.pan(right * (view.width() / 8 + 1), down * (view.height() / 8 + 1));
        }
    }

    /**
     * Starts a mouse drag that draws cells, at pixel (x, y). If the cell there already has the {@link #stateToDraw},
     * the drag erases cells instead.
     */
    public final void beginStroke(int x, int y) {
        notice = Notice.NONE;
        camera.holdStill();
        long cellX = camera.view().cellX(x, y);
        long cellY = camera.view().cellY(x, y);
        int drawn = stateToDraw();
        hasEdited = true;
        submit(playing -> playing.beginStroke(cellX, cellY, drawn));
    }

    /** Continues the mouse drag that {@link #beginStroke} started, drawing or erasing cells as far as pixel (x, y). */
    public final void continueStroke(int x, int y) {
        if (camera.canDraw()) {
            long cellX = camera.view().cellX(x, y);
            long cellY = camera.view().cellY(x, y);
            submit(playing -> playing.continueStroke(cellX, cellY));
        }
    }

    /** Replaces the cells, the rule and the topology with those of {@code file}. */
    public final void open(PatternFile file) {
        notice = Notice.NONE;
        holdsStamp = false;
        submit(playing -> {
            playing.open(file);
            tellWarnings(file);
        });
    }

    /** Replaces the cells with a pattern from the catalogue. */
    public final void openNamed(String name) {
        Pattern cells = named(name);
        holdsStamp = false;
        submit(playing -> playing.open(name, cells));
    }

    /** Changes to the rule that the user typed. */
    public final void changeRule(String rule) {
        // Do nothing if the user just accepted the current rule, which the prompt suggests. For a rule from a rule file
        // that text is only a name, and parsing it would fail.
        if (!rule.equals(state.rule().toString())) {
            submit(playing -> playing.changeRule(LifeRule.parse(rule)));
        }
    }

    /** Changes the board's topology to one that the user typed, such as {@code torus:128x80}. */
    public final void changeEdges(String topology) {
        submit(playing -> playing.changeTopology(Topology.parse(topology)));
    }

    /**
     * Lets the user place a pasted pattern on the board, as a {@link Stamp}. A pattern that has no cells, does not fit,
     * or names a different topology or rule replaces the board instead. Conway's rule never counts as different,
     * because it is the default for text that names no rule.
     */
    public final void paste(PatternFile file) {
        boolean suitsRule = file.rule().equals(state.rule()) || file.rule().equals(LifeRule.CONWAY);
        boolean suitsBoard =
                file.topology().equals(state.topology()) || file.topology().isPlane();
        if (suitsRule && suitsBoard && !file.pattern().isEmpty() && fits(file.pattern())) {
            hold(file);
        } else {
            open(file);
        }
    }

    /** Lets the user place a pattern from the catalogue on the board, as a {@link Stamp}. */
    public final void holdNamed(String name) {
        hold(PatternFile.of(named(name)).withName(name));
    }

    /** Makes the cells of {@code file} the {@link Stamp} that the user is placing, in the middle of the view. */
    private void hold(PatternFile file) {
        if (!fits(file.pattern())) {
            throw new IllegalArgumentException("The pattern is too large to stamp on " + state.topology());
        }
        notice = Notice.NONE;
        stamp = Stamp.of(file);
        takeUpStamp();
        pointAt(camera.view().width() / 2, camera.view().height() / 2);
        tellWarnings(file);
    }

    /** Tells whether the user is placing a pattern (a {@link Stamp}) on the board. */
    public final boolean holdsStamp() {
        return holdsStamp;
    }

    /** Moves the middle of the pattern that the user is placing to pixel (x, y). */
    public final void pointAt(int x, int y) {
        stampX = camera.view().cellX(x, y);
        stampY = camera.view().cellY(x, y);
    }

    /** Cancels the placing of the {@link Stamp}, without changing the board. */
    public final void dropStamp() {
        notice = Notice.NONE;
        holdsStamp = false;
    }

    /**
     * Returns the cells that would be added if the user put down the pattern that they are placing. The result is empty
     * if they are not placing one.
     */
    public final Pattern preview() {
        Stamp held = heldStamp();
        // The user can pan beyond the coordinate range. A pattern cannot be placed there, so it gets no preview.
        Bounds range = Topology.plane().bounds();
        return held == null || !range.contains(stampX, stampY)
                ? Pattern.EMPTY
                : held.at(stampX, stampY, state.topology());
    }

    /** Shows a one-line message until the user's next action. Any thread may call this. */
    public final void tell(String text) {
        show(new Notice(Text.printable(text), false));
    }

    /** Shows a message or an error until the user's next action. Any thread may call this. */
    public final void show(Notice shown) {
        notice = shown;
    }

    private @Nullable Stamp heldStamp() {
        return holdsStamp ? stamp : null;
    }

    private void takeUpStamp() {
        holdsStamp = true;
        camera.holdStill();
    }

    private void useStamp(Action action) {
        Stamp last = stamp;
        if (last == null || (!holdsStamp && action != Action.PUT_STAMP)) {
            tell("First pick a pattern to stamp (" + Action.STAMP.key() + "), or paste one");
        } else if (!holdsStamp) {
            takeUpStamp();
        } else if (action == Action.OPEN_STAMP) {
            open(last.source());
        } else if (action == Action.PUT_STAMP) {
            putStamp(preview());
        } else {
            boolean hexagonal = state.rule().isHexagonal();
            stamp = action == Action.TURN ? last.turned(hexagonal) : last.mirrored(hexagonal);
        }
    }

    private void putStamp(Pattern cells) {
        if (cells.isEmpty()
                || Scenes.boundsOf(cells)
                        .filter(state.topology().bounds()::contains)
                        .isEmpty()) {
            show(new Notice("The stamp reaches past the edge of the board. Move it further in.", true));
        } else {
            holdsStamp = false;
            hasEdited = true;
            submit(playing -> playing.stamp(cells));
        }
    }

    private boolean fits(Pattern cells) {
        return Scenes.boundsOf(cells).isPresent() && Scenes.fits(cells, state.topology());
    }

    private void stepBack(Playback playing) {
        if (!playing.stepBack()) {
            tell("Nothing earlier is remembered");
        }
    }

    private void tellWarnings(PatternFile file) {
        if (!file.warnings().isEmpty()) {
            tell(String.join(" ", file.warnings()));
        }
    }

    private static Pattern named(String name) {
        return Patterns.named(name).orElseThrow(() -> Scenes.unknownName(name));
    }

    private static Pattern soupFor(Topology topology) {
        return Pattern.random(soupSide(topology.width()), soupSide(topology.height()), 0.5, new Random().nextLong());
    }

    private static int soupSide(int boardSide) {
        return boardSide == 0 ? SOUP_SIDE_ON_PLANE : Math.min(boardSide, LARGEST_SOUP_SIDE);
    }
}
