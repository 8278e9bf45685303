package dev.lifekit.cli.viewer;

import dev.lifekit.Backend;
import dev.lifekit.io.PatternFile;
import java.math.BigInteger;

/**
 * One moment of playback. It is immutable, so the screen can pan and zoom over it while the next is being worked out.
 *
 * @param pace the generations a second that were measured, or 0
 * @param scenesOpened grows whenever the cells have moved to a new place, so that the camera should find them
 */
record Frame(PatternFile scene, Backend backend, Speed speed, BigInteger pace, boolean paused, int scenesOpened) {}
