package dev.lifekit.cli.viewer;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Topology;
import java.math.BigInteger;
import java.util.Optional;

/**
 * The facts about one moment of playback, which the screen's thread may read while the next is being worked out.
 *
 * @param area what a fitted view shows: a finite board, or else the cells, unless they reach beyond the coordinate range
 * @param measuredRate the generations a second that were measured, or 0
 * @param scenesOpened grows whenever the cells have moved to a new place, so that the view should find them
 * @param resets how often the user has gone back to the start
 */
record PlaybackState(
        Optional<String> name,
        LifeRule rule,
        Topology topology,
        BigInteger generation,
        BigInteger population,
        Bounds area,
        Backend backend,
        Speed speed,
        BigInteger measuredRate,
        boolean paused,
        int scenesOpened,
        int resets) {}
