package dev.lifekit.cli.viewer;

import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.Topology;
import dev.lifekit.Universe;
import dev.lifekit.cli.support.Scenes;
import dev.lifekit.io.PatternFile;
import java.math.BigInteger;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A universe being played: its speed, its past and the edits made to it. It has no thread and reads no clock to decide when
 * to step; {@link Player} gives it both. A call that throws leaves the board as it was.
 */
final class Playback {
    /** A jump that takes longer is done in slices, with a frame shown and the keys obeyed after each. */
    private static final Duration SLICE = Duration.ofMillis(40);

    private final Function<PatternFile, Universe> factory;
    private final History history = new History();
    private Universe universe;

    /** The name and comments of what is playing, and its cells unless they have changed since. */
    private PatternFile scene;

    private boolean sceneIsCurrent = true;

    /** Where reset leads: what was opened, with whatever was drawn on it before it began to run. */
    private PatternFile start;

    private Speed speed = Speed.INITIAL;
    private Pace pace = new Pace();
    private boolean paused;
    private long leftOfJump;
    private int scenesOpened;
    private int resets;
    private @Nullable Stroke stroke;

    /** A drag of the mouse, which is at cell (x, y) and either draws or erases all the way. */
    private record Stroke(long x, long y, boolean alive) {}

    Playback(PatternFile first, Function<PatternFile, Universe> factory) {
        this.factory = factory;
        universe = factory.apply(first);
        scene = first;
        start = first;
        // Nothing would happen, and whoever opens an empty board means to draw on it.
        paused = first.pattern().isEmpty() && first.rule().chanceOfLife(0) == 0;
    }

    Frame frame() {
        Pattern cells = scene().pattern();
        return new Frame(
                scene(),
                cells.exactPopulation(),
                Scenes.boundsOf(cells),
                universe.backend(),
                speed,
                pace.perSecond(),
                paused,
                scenesOpened,
                resets);
    }

    boolean isPaused() {
        return paused;
    }

    void setPaused(boolean paused) {
        this.paused = paused;
        leftOfJump = 0;
        pace = new Pace();
    }

    Speed speed() {
        return speed;
    }

    void setSpeed(Speed speed) {
        this.speed = speed;
        leftOfJump = 0;
        pace = new Pace();
    }

    /** Tells whether {@link #advance} ran out of time before it had done a whole step at this speed. */
    boolean isInMidJump() {
        return leftOfJump > 0;
    }

    /** Does one step at the present speed, or the next slice of it. If that fails, playback pauses. */
    void advance() {
        long wanted = isInMidJump() ? leftOfJump : speed.generationsPerStep();
        try {
            long done = step(wanted);
            leftOfJump = wanted - done;
            pace.add(done, System.nanoTime());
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
        long began = System.nanoTime();
        long done = universe.stepFor(SLICE, generations);
        history.addStepTime(System.nanoTime() - began);
        return done;
    }

    /** Pauses, and undoes the last edit or the last generation. Returns false if nothing earlier is remembered. */
    boolean stepBack() {
        setPaused(true);
        BigInteger now = universe.exactGeneration();
        History.Mark mark = history.backFrom(now).orElse(null);
        if (mark == null) {
            return false;
        }
        Universe earlier = factory.apply(mark.scene());
        if (!mark.isUndo()) {
            earlier.step(now.subtract(BigInteger.ONE).subtract(earlier.exactGeneration()));
        }
        universe = earlier;
        scene = mark.scene();
        sceneIsCurrent = mark.isUndo();
        start = mark.start();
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

    /** Starts again with other cells, in the middle of the same board and under the same rule. */
    void open(String name, Pattern cells) {
        open(Scenes.centred(PatternFile.of(cells).withName(name).withRule(universe.rule()), universe.topology()));
    }

    /** Leaves an empty board to draw on. */
    void clear() {
        PatternFile empty = PatternFile.of(Pattern.EMPTY).withRule(universe.rule());
        replace(empty.withTopology(universe.topology()));
        start = scene;
        setPaused(true);
    }

    void changeRule(LifeRule rule) {
        replace(scene().withRule(rule));
        start = start.withRule(rule);
    }

    void changeTopology(Topology topology) {
        replace(Scenes.centred(scene(), topology));
        start = Scenes.fits(start.pattern(), topology) ? Scenes.centred(start, topology) : scene;
        scenesOpened++;
    }

    /** Flips a cell, and makes the rest of the stroke do the same. */
    void beginStroke(long x, long y) {
        stroke = new Stroke(x, y, !universe.isAlive(x, y));
        if (universe.topology().bounds().contains(x, y)) {
            history.addUndo(scene(), start);
        }
        continueStroke(x, y);
    }

    /** Draws a line from where the stroke was, since a quick mouse skips cells. What is off the board is left out. */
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
                universe.set(cellX, cellY, from.alive());
                sceneIsCurrent = false;
            }
        }
        stroke = new Stroke(x, y, from.alive());
    }

    private void replace(PatternFile next) {
        Universe fresh = factory.apply(next);
        history.addUndo(scene(), start);
        universe = fresh;
        scene = next;
        sceneIsCurrent = true;
        leftOfJump = 0;
        stroke = null;
    }

    private PatternFile scene() {
        if (!sceneIsCurrent) {
            scene = Scenes.updated(scene, universe);
            sceneIsCurrent = true;
        }
        return scene;
    }
}
