package dev.lifekit.web;

import dev.lifekit.LimitExceededException;
import dev.lifekit.Pattern;
import dev.lifekit.Patterns;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import dev.lifekit.analysis.Analysis;
import dev.lifekit.analysis.SearchLimit;
import dev.lifekit.io.PatternFile;
import dev.lifekit.io.PatternFiles;
import dev.lifekit.io.PatternFormat;
import dev.lifekit.io.PatternFormatException;
import dev.lifekit.io.PatternReader;
import dev.lifekit.viewer.Action;
import dev.lifekit.viewer.Descriptions;
import dev.lifekit.viewer.Notice;
import dev.lifekit.viewer.Playback;
import dev.lifekit.viewer.PlaybackState;
import dev.lifekit.viewer.Scenes;
import dev.lifekit.viewer.ScreenType;
import dev.lifekit.viewer.Speed;
import dev.lifekit.viewer.Status;
import dev.lifekit.viewer.Text;
import dev.lifekit.viewer.Viewer;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Uint8Array;

/**
 * The methods that the web worker of one {@code life-viewer} element calls from JavaScript. Each worker has its own
 * copy of this class. The methods only translate between JavaScript's values and the shared {@link Viewer}; protocol.ts
 * gives their types to the script. A method that fails throws, and leaves the board usable.
 */
public final class Board {
    /** The memory limit of each universe and of each file being read. A browser closes a page that fills its heap. */
    private static final long MEMORY_LIMIT = 256 << 20;

    /** The limit on the length of a saved pattern, in bytes. A pattern whose RLE is longer is saved as macrocell. */
    private static final long LONGEST_TEXT = 16 << 20;

    /** A step that is due within this many nanoseconds is done now, as the next animation frame would be too late. */
    private static final long EARLY_NANOS = 4_000_000;

    /** The side, in pixels, of the picture of each pattern in the catalogue. */
    private static final int PICTURE_SIDE = 48;

    /** Text with more characters than this is not taken for the name of a pattern. */
    private static final int LONGEST_NAME = 80;

    private static final PatternReader READER = PatternFiles.reader().withMemoryLimit(MEMORY_LIMIT);
    private static final Playback PLAYBACK =
            new Playback(PatternFile.of(Pattern.EMPTY), Board::universeOf, System::nanoTime);
    private static final Viewer VIEWER =
            new Viewer(PLAYBACK, new ScreenType(List.of(1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64), 16));
    private static final Painter PAINTER = new Painter(PLAYBACK, VIEWER);

    private Board() {}

    private static Universe universeOf(PatternFile file) {
        return file.toUniverseBuilder().memoryLimit(MEMORY_LIMIT).build();
    }

    /** Opens the pattern that has this name in the catalogue, or else reads the text as a pattern. */
    @JSExport
    public static void load(String nameOrText) throws IOException {
        VIEWER.open(read(nameOrText));
    }

    private static PatternFile read(String nameOrText) throws PatternFormatException {
        String name = nameOrText.strip();
        if (name.length() > LONGEST_NAME || name.contains("\n")) {
            return READER.parse(nameOrText);
        }
        Pattern named = Patterns.named(name).orElse(null);
        if (named != null) {
            return PatternFile.of(named).withName(titleOf(named).orElse(name));
        }
        try {
            return READER.parse(nameOrText);
        } catch (PatternFormatException refusal) {
            if (name.matches("[\\w' -]+")) {
                throw Scenes.unknownName(name);
            }
            throw refusal;
        }
    }

    private static Optional<String> titleOf(Pattern named) {
        return Patterns.catalogue().stream()
                .filter(entry -> entry.pattern().equals(named))
                .map(Patterns.Entry::title)
                .findFirst();
    }

    @JSExport
    public static void loadFile(byte[] bytes, String fileName) throws IOException {
        PatternFile file = READER.read(new ByteArrayInputStream(bytes));
        VIEWER.open(fileName.isEmpty() ? file : Scenes.named(file, fileName));
    }

    @JSExport
    public static void paste(String text) throws IOException {
        VIEWER.paste(read(text));
    }

    @JSExport
    public static void holdNamed(String name) {
        VIEWER.holdNamed(name);
    }

    @JSExport
    public static void pointAt(int x, int y) {
        VIEWER.pointAt(x, y);
    }

    @JSExport
    public static void dropStamp() {
        VIEWER.dropStamp();
    }

    @JSExport
    public static void perform(String action) {
        VIEWER.perform(Action.valueOf(action));
    }

    @JSExport
    public static void arrow(int right, int down) {
        VIEWER.arrow(right, down);
    }

    @JSExport
    public static void changeRule(String rule) {
        VIEWER.show(Notice.NONE);
        VIEWER.changeRule(rule);
    }

    @JSExport
    public static void changeEdges(String edges) {
        VIEWER.show(Notice.NONE);
        VIEWER.changeEdges(edges);
    }

    @JSExport
    public static void setPaused(boolean paused) {
        PLAYBACK.setPaused(paused);
    }

    @JSExport
    public static void setSpeed(int level) {
        PLAYBACK.setSpeed(new Speed(level));
    }

    @JSExport
    public static void setStateToDraw(int state) {
        VIEWER.setStateToDraw(state);
    }

    @JSExport
    public static void step(String generations) {
        VIEWER.show(Notice.NONE);
        PLAYBACK.stepBy(new BigInteger(generations));
    }

    /** Steps if playback is running and a step is due, and tells whether it did. */
    @JSExport
    public static boolean advance() {
        boolean isDue = PLAYBACK.nanosUntilStep() <= EARLY_NANOS;
        if (isDue) {
            PLAYBACK.advance();
        }
        return isDue;
    }

    @JSExport
    public static void beginStroke(int x, int y) {
        VIEWER.beginStroke(x, y);
    }

    @JSExport
    public static void continueStroke(int x, int y) {
        VIEWER.continueStroke(x, y);
    }

    @JSExport
    public static void resize(int width, int height) {
        VIEWER.camera().resize(width, height);
    }

    @JSExport
    public static void pan(int dx, int dy) {
        VIEWER.camera().pan(dx, dy);
    }

    @JSExport
    public static void zoomBy(double factor, int x, int y) {
        VIEWER.camera().zoomBy(factor, x, y);
    }

    @JSExport
    public static void setLook(int live, int dead, boolean showsGrid) {
        PAINTER.setLook(live, dead, showsGrid);
    }

    /** Draws the view. The result is valid until the next call of any method. */
    @JSExport
    public static Uint8Array paint() {
        return PAINTER.paint();
    }

    /** Returns the board as RLE, or as macrocell if the RLE would be too long. */
    @JSExport
    public static String toText() {
        try {
            return PatternFiles.toText(PLAYBACK.scene(), PatternFormat.RLE, LONGEST_TEXT);
        } catch (LimitExceededException tooLong) {
            return PatternFiles.toText(PLAYBACK.scene(), PatternFormat.MACROCELL, LONGEST_TEXT);
        }
    }

    @JSExport
    public static void markSaved() {
        PLAYBACK.markSaved(PLAYBACK.drawing());
    }

    /** Says in a few sentences what the pattern is, or what it becomes. */
    @JSExport
    public static String identify() {
        Universe universe = Analysis.withoutMarkings(universeOf(PLAYBACK.scene()));
        return Descriptions.of(Analysis.examine(universe, SearchLimit.DEFAULT), SearchLimit.DEFAULT);
    }

    @JSExport
    public static void tell(String text, boolean isError) {
        VIEWER.show(new Notice(Text.printable(text), isError));
    }

    /** Brings the camera up to date with the cells, and returns all that the page shows about them. */
    @JSExport
    public static JSObject status() {
        VIEWER.refresh();
        PlaybackState state = VIEWER.state();
        Status text = VIEWER.status();
        return new Fields()
                .put("name", text.name())
                .put("paused", state.paused())
                .put("generation", state.generation().toString())
                .put("population", state.population().toString())
                .put("generationText", text.generation())
                .put("populationText", text.population())
                .put("rule", text.rule())
                .put("edges", text.edges())
                .put("backend", text.backend())
                .put("speed", state.speed().level())
                .put("speedText", text.speed())
                .put("measuredRate", text.measuredRate())
                .put("zoom", text.zoom())
                .put("notice", text.notice().text())
                .put("isError", text.notice().isError())
                .put("stateCount", state.rule().stateCount())
                .put("stateToDraw", VIEWER.stateToDraw())
                .put("canDraw", VIEWER.camera().canDraw())
                .put("holdsStamp", VIEWER.holdsStamp())
                .put("hasUnsavedDrawing", state.hasUnsavedDrawing())
                .toObject();
    }

    /** Returns the author and the comments of the pattern's file. */
    @JSExport
    public static String[] comments() {
        PatternFile scene = PLAYBACK.scene();
        return Stream.concat(scene.author().stream(), scene.comments().stream())
                .map(Text::printable)
                .toArray(String[]::new);
    }

    /** Returns each {@link Action} with its key and description. */
    @JSExport
    public static JSObject[] keys() {
        return Stream.of(Action.values())
                .map(action -> new Fields()
                        .put("action", action.name())
                        .put("key", action.key())
                        .put("characters", charactersOf(action))
                        .put("description", action.description())
                        .toObject())
                .toArray(JSObject[]::new);
    }

    private static String charactersOf(Action action) {
        int[] typed = IntStream.range(0, 128)
                .filter(code -> Action.typed((char) code).orElse(null) == action)
                .toArray();
        return new String(typed, 0, typed.length);
    }

    @JSExport
    public static JSObject[] catalogue() {
        return Patterns.catalogue().stream()
                .map(entry -> new Fields()
                        .put("name", entry.name())
                        .put("title", entry.title())
                        .put("kind", entry.kind().toString())
                        .put("description", entry.description())
                        .put("picture", pictureOf(entry.pattern()))
                        .toObject())
                .toArray(JSObject[]::new);
    }

    private static String pictureOf(Pattern pattern) {
        int[] pixels = new int[PICTURE_SIDE * PICTURE_SIDE];
        Viewport view = Viewport.fitting(pattern.bounds(), PICTURE_SIDE, PICTURE_SIDE);
        double factor = Math.min(1, 8.0 / view.pixelsPerCell());
        view = view.zoom(factor, PICTURE_SIDE / 2, PICTURE_SIDE / 2);
        pattern.render(view, pixels, '1', '0');
        view.drawGridLines(pixels, '0');
        return new String(pixels, 0, pixels.length);
    }

    @JSExport
    public static String[] suggestedRules() {
        return Viewer.RULES.toArray(new String[0]);
    }

    @JSExport
    public static String[] suggestedEdges() {
        return Viewer.EDGES.toArray(new String[0]);
    }
}
