package dev.lifekit.cli.viewer;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.io.PatternFile;
import java.math.BigInteger;
import java.util.Optional;

/**
 * One moment of playback. It is immutable, so the screen can pan and zoom over it while the next is being worked out.
 *
 * @param population counted here, like the bounds, to spare the screen's thread
 * @param bounds where the cells are, unless they reach beyond the coordinate range
 * @param pace the generations a second that were measured, or 0
 * @param scenesOpened grows whenever the cells have moved to a new place, so that the camera should find them
 * @param resets how often the user has gone back to the start
 */
record Frame(
        PatternFile scene,
        BigInteger population,
        Optional<Bounds> bounds,
        Backend backend,
        Speed speed,
        BigInteger pace,
        boolean paused,
        int scenesOpened,
        int resets) {}
