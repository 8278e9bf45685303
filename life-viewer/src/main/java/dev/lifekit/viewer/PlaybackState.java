package dev.lifekit.viewer;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.LifeRule;
import dev.lifekit.Topology;
import java.math.BigInteger;
import java.util.Optional;

/**
 * An immutable record of playback at one moment. The screen's thread can read it while the playback thread computes the
 * next.
 *
 * @param area the rectangle that "zoom to fit" shows. It is the board if that is finite, and otherwise the bounds of
 *     the live cells. If those cells reach beyond the coordinate range, it is {@link Topology#bounds}.
 * @param measuredRate the measured generations per second, or 0 if they are not known yet
 * @param hasUnsavedDrawing whether the user has drawn or stamped cells on this board since it was last saved
 * @param scenesOpened a counter that increases whenever the cells are replaced or moved, which tells the view to fit
 *     them again
 * @param resets how often the user has gone back to the start
 */
public record PlaybackState(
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
        boolean hasUnsavedDrawing,
        int scenesOpened,
        int resets) {}
