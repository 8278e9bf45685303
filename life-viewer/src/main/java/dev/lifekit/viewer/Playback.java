package dev.lifekit.viewer;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import dev.lifekit.io.PatternFile;
import dev.lifekit.viewer.History.Version;
import java.math.BigInteger;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A universe being played: its speed, its earlier states and the edits made to it. It has no thread, so its owner calls
 * {@link #advance} when {@link #nanosUntilStep} says so. An edit that throws leaves the board as it was, and a step
 * that throws leaves it at a whole generation.
 */
public final class Playback {
    /**
     * A step that takes longer than this is split into legs. After each leg the cells are shown and key presses are
     * handled.
     */
    private static final Duration LONGEST_LEG = Duration.ofMillis(40);

    /**
     * A step back recomputes the pattern from an earlier checkpoint. If that is a long way, it saves a new checkpoint
     * this many generations before the present, so that further steps back are quick.
     */
    private static final BigInteger NEARBY = BigInteger.valueOf(32);

    private final Function<PatternFile, Universe> factory;
    private final LongSupplier clock;
    private final History history = new History();
    private Universe universe;

    /**
     * The pattern that is playing, with its name and comments. Its cells are out of date if the universe has been
     * stepped or edited since this field was set.
     */
    private PatternFile scene;

    private boolean sceneIsCurrent = true;

    /**
     * The pattern that {@link #reset} restores: the one that was opened, plus anything that was drawn on it before it
     * began to run.
     */
    private Version start;

    /** The user's drawings (mouse strokes and placed patterns) are numbered from 1. This is the latest number. */
    private int lastDrawing;

    /**
     * Each mouse stroke or placed pattern gets a number, counting from 1. This is the number of the latest one that
     * went into the present cells, or 0 if there is none.
     */
    private int drawing;

    private int savedDrawing;

    private Speed speed = Speed.INITIAL;
    private RateMeter rate = new RateMeter();
    private boolean paused;
    private long leftOfStep;
    private long lastStepTime;
    private int scenesOpened;
    private int resets;
    private @Nullable Stroke stroke;

    /**
     * A drag of the mouse that draws. It is now at cell (x, y), and puts every cell that it crosses in the same state.
     */
    private record Stroke(long x, long y, int state, boolean hasDrawn) {}

    /**
     * Prepares to play {@code first}. The clock gives nanoseconds, as {@link System#nanoTime} does. It is used to
     * decide when to save a state for stepping back, and to measure the generations per second.
     */
    public Playback(PatternFile first, Function<PatternFile, Universe> factory, LongSupplier clock) {
        this.clock = clock;
        this.factory = factory;
        universe = build(first);
        scene = first;
        start = version();
        lastStepTime = clock.getAsLong();
        // An empty board starts paused. Nothing would happen on it, and the user probably wants to draw.
        paused = first.pattern().isEmpty() && !bringsLifeFromNothing(first.rule());
    }

    /** Builds a universe and times that, as a first estimate of how long it takes to save its cells for undo. */
    private Universe build(PatternFile cells) {
        long began = clock.getAsLong();
        Universe built = factory.apply(cells);
        history.setSnapshotTime(clock.getAsLong() - began);
        return built;
    }

    private static boolean bringsLifeFromNothing(LifeRule rule) {
        return rule.stateCount() == 2 && rule.range() == 1 && rule.chanceOfLife(0) > 0;
    }

    /** Returns the generation, the population and the other values that a screen shows. */
    public PlaybackState state() {
        return new PlaybackState(
                scene.name(),
                universe.rule(),
                universe.topology(),
                universe.exactGeneration(),
                universe.exactPopulation(),
                area(),
                universe.backend(),
                speed,
                rate.perSecond(),
                paused,
                hasUnsavedDrawing(),
                scenesOpened,
                resets);
    }

    private Bounds area() {
        Topology topology = universe.topology();
        try {
            return topology.isFinite() ? topology.bounds() : universe.bounds();
        } catch (ArithmeticException beyondRange) {
            return topology.bounds();
        }
    }

    /** Draws the cells in {@code view}, giving a cell in state s the value {@code palette[s]}. */
    public void render(Viewport view, int[] pixels, int[] palette) {
        universe.render(view, pixels, palette);
    }

    /** Tells whether playback is paused. */
    public boolean isPaused() {
        return paused;
    }

    /** Pauses or resumes playback. */
    public void setPaused(boolean paused) {
        this.paused = paused;
        leftOfStep = 0;
        rate = new RateMeter();
    }

    Speed speed() {
        return speed;
    }

    /** Sets the wanted speed. A pattern that is slow to step may not reach it. */
    public void setSpeed(Speed speed) {
        this.speed = speed;
        leftOfStep = 0;
        rate = new RateMeter();
    }

    /**
     * Returns the time until {@link #advance} is due. It is 0 or less if a step is due now, and {@code Long.MAX_VALUE}
     * while paused.
     */
    public long nanosUntilStep() {
        return paused ? Long.MAX_VALUE : isInMidStep() ? 0 : lastStepTime + speed.nanosPerStep() - clock.getAsLong();
    }

    /** Tells whether {@link #advance} ran out of time, and left some generations of its step for the next call. */
    boolean isInMidStep() {
        return leftOfStep > 0;
    }

    /**
     * Steps the universe by the generations that the present speed asks for, or continues a step that ran out of time.
     * If stepping throws, playback pauses.
     */
    public void advance() {
        long now = clock.getAsLong();
        long period = isInMidStep() ? 0 : speed.nanosPerStep();
        // Keep to the schedule if this call is a little late. If a whole step was missed, do not try to catch up.
        lastStepTime = now - lastStepTime < 2 * period ? lastStepTime + period : now;
        long wanted = isInMidStep() ? leftOfStep : speed.generationsPerStep();
        try {
            long done = step(() -> universe.stepFor(LONGEST_LEG, wanted));
            leftOfStep = wanted - done;
            rate.add(done, clock.getAsLong());
        } catch (RuntimeException | OutOfMemoryError failure) {
            setPaused(true);
            throw failure;
        }
    }

    void stepOnce() {
        stepBy(BigInteger.ONE);
    }

    /** Pauses, and steps by exactly {@code generations}, however long that takes. */
    public void stepBy(BigInteger generations) {
        setPaused(true);
        step(() -> {
            universe.step(generations);
            return 0;
        });
    }

    /**
     * Runs {@code stepping} and returns its result. First it saves the present cells, if they will be needed to reset
     * the pattern or to step back.
     */
    private long step(LongSupplier stepping) {
        if (universe.exactGeneration().equals(start.scene().exactGeneration())) {
            start = version();
        }
        if (history.needsCheckpoint()) {
            history.addCheckpoint(version(), start);
        }
        sceneIsCurrent = false;
        long began = clock.getAsLong();
        long done = stepping.getAsLong();
        history.addStepTime(clock.getAsLong() - began);
        return done;
    }

    /** Pauses, and undoes the last edit or the last generation. Returns false if nothing earlier is remembered. */
    boolean stepBack() {
        setPaused(true);
        BigInteger now = universe.exactGeneration();
        History.SavedState saved = history.backFrom(now).orElse(null);
        if (saved == null) {
            return false;
        }
        Version from = saved.version();
        Universe earlier = factory.apply(from.scene());
        if (!saved.isUndo()) {
            BigInteger toNearby = now.subtract(NEARBY).subtract(earlier.exactGeneration());
            if (toNearby.compareTo(NEARBY) > 0) {
                earlier.step(toNearby);
                history.addCheckpoint(
                        new Version(Scenes.updated(from.scene(), earlier), from.drawing()), saved.start());
            }
            earlier.step(now.subtract(BigInteger.ONE).subtract(earlier.exactGeneration()));
        }
        universe = earlier;
        scene = from.scene();
        drawing = from.drawing();
        stroke = null;
        sceneIsCurrent = saved.isUndo();
        start = saved.start();
        return true;
    }

    void reset() {
        replace(start);
        resets++;
    }

    void open(PatternFile opened) {
        replace(new Version(opened, 0));
        start = version();
        scenesOpened++;
    }

    /**
     * Replaces the pattern with {@code cells}, which are centred on the present board and run under the present rule.
     */
    void open(String name, Pattern cells) {
        open(Scenes.centred(PatternFile.of(cells).withName(name).withRule(universe.rule()), universe.topology()));
    }

    /** Removes all cells and pauses, so that the user can draw on an empty board. */
    void clear() {
        PatternFile empty = PatternFile.of(Pattern.EMPTY).withRule(universe.rule());
        replace(new Version(empty.withTopology(universe.topology()), 0));
        start = version();
        setPaused(true);
    }

    void changeRule(LifeRule rule) {
        Version newStart = underRule(start, rule);
        replace(underRule(version(), rule));
        start = newStart;
    }

    /**
     * Returns the pattern with another rule. Cells in states that the new rule lacks are put in state 1, so that no
     * change of rule is refused or loses a cell.
     */
    private static Version underRule(Version version, LifeRule rule) {
        PatternFile scene = version.scene();
        Pattern cells = scene.pattern().mapStates(state -> state < rule.stateCount() ? state : 1);
        return new Version(scene.withPattern(cells).withRule(rule), version.drawing());
    }

    void changeTopology(Topology topology) {
        replace(new Version(Scenes.centred(scene(), topology), drawing));
        start = Scenes.fits(start.scene().pattern(), topology)
                ? new Version(Scenes.centred(start.scene(), topology), start.drawing())
                : version();
        scenesOpened++;
    }

    /**
     * Starts a mouse drag that draws. It puts cell (x, y) in {@code state}, or kills the cell if it has that state
     * already. The rest of the drag gives every cell that it crosses the same new state.
     */
    void beginStroke(long x, long y, int state) {
        stroke = new Stroke(x, y, universe.state(x, y) == state ? 0 : state, false);
        continueStroke(x, y);
    }

    /**
     * Continues a mouse drag that draws. It draws a line to (x, y) from the previous position, because a fast mouse
     * skips cells. Cells outside the board are ignored.
     */
    void continueStroke(long x, long y) {
        Stroke from = stroke;
        if (from == null) {
            return;
        }
        Bounds board = universe.topology().bounds();
        long dx = x - from.x();
        long dy = y - from.y();
        // On a hexagonal grid, (x, y) and (x + 1, y - 1) are not neighbours. So a line that runs up-right or down-left
        // changes only x or only y from one cell to the next, to leave no gaps.
        boolean zigzags =
                Long.signum(dx) * Long.signum(dy) < 0 && universe.rule().isHexagonal();
        long steps = zigzags ? Math.abs(dx) + Math.abs(dy) : Math.max(1, Math.max(Math.abs(dx), Math.abs(dy)));
        boolean hasDrawn = from.hasDrawn();
        for (long i = 1; i <= steps; i++) {
            long across = Math.round((double) dx * i / steps);
            long cellX = from.x() + across;
            long cellY = from.y()
                    + (zigzags ? Long.signum(dy) * (i - Math.abs(across)) : Math.round((double) dy * i / steps));
            if (board.contains(cellX, cellY)) {
                // A stroke on a running board spans several generations, but it is still undone as a whole.
                if (hasDrawn) {
                    history.reopenLastEdit();
                }
                if (!hasDrawn || !history.endsWithEdit()) {
                    history.addUndo(version(), start);
                }
                hasDrawn = true;
                universe.setState(cellX, cellY, from.state());
                noteDrawing();
            }
        }
        stroke = new Stroke(x, y, from.state(), hasDrawn);
    }

    /** Adds {@code cells} to those on the board. */
    void stamp(Pattern cells) {
        Version before = version();
        universe.place(cells);
        history.addUndo(before, start);
        stroke = null;
        noteDrawing();
    }

    private void noteDrawing() {
        sceneIsCurrent = false;
        drawing = ++lastDrawing;
    }

    /** Tells whether the user has drawn or stamped cells on this board since it was last saved. */
    public boolean hasUnsavedDrawing() {
        return drawing != 0 && drawing != savedDrawing;
    }

    /** Returns a number that identifies what the user has drawn on the present board, to pass to {@link #markSaved}. */
    public int drawing() {
        return drawing;
    }

    /** Notes that the board has been saved. {@code saved} is what {@link #drawing} returned for the saved cells. */
    public void markSaved(int saved) {
        savedDrawing = saved;
    }

    private Version version() {
        return new Version(scene(), drawing);
    }

    private void replace(Version next) {
        Universe fresh = build(next.scene());
        history.addUndo(version(), start);
        universe = fresh;
        scene = next.scene();
        drawing = next.drawing();
        sceneIsCurrent = true;
        leftOfStep = 0;
        stroke = null;
    }

    /**
     * Returns the pattern that is playing, with its present cells. If they have changed this takes a snapshot, which is
     * too slow to do each time the screen is redrawn.
     */
    public PatternFile scene() {
        if (!sceneIsCurrent) {
            long began = clock.getAsLong();
            scene = Scenes.updated(scene, universe);
            history.setSnapshotTime(clock.getAsLong() - began);
            sceneIsCurrent = true;
        }
        return scene;
    }
}
