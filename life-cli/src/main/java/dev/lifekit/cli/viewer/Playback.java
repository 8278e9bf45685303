package dev.lifekit.cli.viewer;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.Viewport;
import dev.lifekit.cli.support.Scenes;
import dev.lifekit.io.PatternFile;
import java.math.BigInteger;
import java.time.Duration;
import java.util.function.Function;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A universe being played: its speed, its past and the edits made to it. It has no thread, and does not decide when to step;
 * {@link PlaybackThread} does that. A call that throws leaves the board as it was.
 */
final class Playback {
    /**
     * A step that takes longer than this is split into legs. After each leg the cells are shown and key presses are
     * handled.
     */
    private static final Duration LONGEST_LEG = Duration.ofMillis(40);

    /**
     * When the user steps back, the state from this many generations ago is saved too. That makes further steps back
     * quick, since they can be computed from that state.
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
    private PatternFile start;

    private Speed speed = Speed.INITIAL;
    private RateMeter rate = new RateMeter();
    private boolean paused;
    private long leftOfStep;
    private int scenesOpened;
    private int resets;
    private @Nullable Stroke stroke;

    /** A drag of the mouse that draws. It is now at cell (x, y), and puts every cell that it crosses in the same state. */
    private record Stroke(long x, long y, int state) {}

    /**
     * Prepares to play {@code first}. The clock gives nanoseconds, as {@link System#nanoTime} does. It is used to
     * decide when to save a state for stepping back, and to measure the generations per second.
     */
    Playback(PatternFile first, Function<PatternFile, Universe> factory, LongSupplier clock) {
        this.clock = clock;
        this.factory = factory;
        universe = build(first);
        scene = first;
        start = first;
        // An empty board starts paused. Nothing would happen on it, and the user probably wants to draw.
        paused = first.pattern().isEmpty() && !bringsLifeFromNothing(first.rule());
    }

    /**
     * Builds a universe, and measures how long that takes. Until a snapshot has been taken, this time is our estimate
     * of how long a snapshot takes.
     */
    private Universe build(PatternFile cells) {
        long began = clock.getAsLong();
        Universe built = factory.apply(cells);
        history.setSnapshotTime(clock.getAsLong() - began);
        return built;
    }

    private static boolean bringsLifeFromNothing(LifeRule rule) {
        return rule.stateCount() == 2 && rule.range() == 1 && rule.chanceOfLife(0) > 0;
    }

    PlaybackState state() {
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

    void render(Viewport view, int[] pixels, ScreenType screenType) {
        universe.render(view, pixels, screenType.palette().apply(universe.rule()));
    }

    boolean isPaused() {
        return paused;
    }

    void setPaused(boolean paused) {
        this.paused = paused;
        leftOfStep = 0;
        rate = new RateMeter();
    }

    Speed speed() {
        return speed;
    }

    void setSpeed(Speed speed) {
        this.speed = speed;
        leftOfStep = 0;
        rate = new RateMeter();
    }

    /** Tells whether {@link #advance} ran out of time, and left some generations of its step for the next call. */
    boolean isInMidStep() {
        return leftOfStep > 0;
    }

    /**
     * Steps the universe by the generations that the present speed asks for, or continues a step that ran out of time.
     * If stepping throws, playback pauses.
     */
    void advance() {
        long wanted = isInMidStep() ? leftOfStep : speed.generationsPerStep();
        try {
            long done = step(wanted);
            leftOfStep = wanted - done;
            rate.add(done, clock.getAsLong());
        } catch (RuntimeException | OutOfMemoryError failure) {
            setPaused(true);
            throw failure;
        }
    }

    void stepOnce() {
        setPaused(true);
        step(1);
    }

    private long step(long generations) {
        if (universe.exactGeneration().equals(start.exactGeneration())) {
            start = scene();
        }
        if (history.needsCheckpoint()) {
            history.addCheckpoint(scene(), start);
        }
        sceneIsCurrent = false;
        long began = clock.getAsLong();
        long done = universe.stepFor(LONGEST_LEG, generations);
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
        Universe earlier = factory.apply(saved.scene());
        if (!saved.isUndo()) {
            BigInteger toNearby = now.subtract(NEARBY).subtract(earlier.exactGeneration());
            if (toNearby.compareTo(NEARBY) > 0) {
                earlier.step(toNearby);
                history.addCheckpoint(Scenes.updated(saved.scene(), earlier), saved.start());
            }
            earlier.step(now.subtract(BigInteger.ONE).subtract(earlier.exactGeneration()));
        }
        universe = earlier;
        scene = saved.scene();
        sceneIsCurrent = saved.isUndo();
        start = saved.start();
        return true;
    }

    void reset() {
        replace(start);
        resets++;
    }

    void open(PatternFile opened) {
        replace(opened);
        start = opened;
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
        replace(empty.withTopology(universe.topology()));
        start = scene;
        setPaused(true);
    }

    void changeRule(LifeRule rule) {
        PatternFile newStart = underRule(start, rule);
        replace(underRule(scene(), rule));
        start = newStart;
    }

    /**
     * Returns {@code scene} with another rule. Cells in states that the new rule lacks are put in state 1, so that no
     * change of rule is refused or loses a cell.
     */
    private static PatternFile underRule(PatternFile scene, LifeRule rule) {
        Pattern cells = scene.pattern().mapStates(state -> state < rule.stateCount() ? state : 1);
        return scene.withPattern(cells).withRule(rule);
    }

    void changeTopology(Topology topology) {
        replace(Scenes.centred(scene(), topology));
        start = Scenes.fits(start.pattern(), topology) ? Scenes.centred(start, topology) : scene;
        scenesOpened++;
    }

    /**
     * Starts a mouse drag that draws. It puts cell (x, y) in {@code state}, or kills the cell if it has that state
     * already. The rest of the drag gives every cell that it crosses the same new state.
     */
    void beginStroke(long x, long y, int state) {
        stroke = new Stroke(x, y, universe.state(x, y) == state ? 0 : state);
        if (universe.topology().bounds().contains(x, y)) {
            history.addUndo(scene(), start);
        }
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
        long steps = Math.max(1, Math.max(Math.abs(x - from.x()), Math.abs(y - from.y())));
        for (long i = 1; i <= steps; i++) {
            long cellX = from.x() + Math.round((double) (x - from.x()) * i / steps);
            long cellY = from.y() + Math.round((double) (y - from.y()) * i / steps);
            if (board.contains(cellX, cellY)) {
                if (!history.endsWithEdit()) {
                    history.addUndo(scene(), start);
                }
                universe.setState(cellX, cellY, from.state());
                sceneIsCurrent = false;
            }
        }
        stroke = new Stroke(x, y, from.state());
    }

    private void replace(PatternFile next) {
        Universe fresh = build(next);
        history.addUndo(scene(), start);
        universe = fresh;
        scene = next;
        sceneIsCurrent = true;
        leftOfStep = 0;
        stroke = null;
    }

    /**
     * Returns the pattern that is playing, with its present cells. If they have changed this takes a snapshot, which is
     * too slow to do each time the screen is redrawn.
     */
    PatternFile scene() {
        if (!sceneIsCurrent) {
            long began = clock.getAsLong();
            scene = Scenes.updated(scene, universe);
            history.setSnapshotTime(clock.getAsLong() - began);
            sceneIsCurrent = true;
        }
        return scene;
    }
}
