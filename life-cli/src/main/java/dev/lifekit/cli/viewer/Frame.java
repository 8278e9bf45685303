package dev.lifekit.cli.viewer;

import dev.lifekit.Backend;
import dev.lifekit.io.PatternFile;

/**
 * One moment of playback. It is immutable, so the screen can pan and zoom over it while the next is being worked out.
 *
 * @param scenesOpened grows whenever the cells have moved to a new place, so that the camera should find them
 */
record Frame(PatternFile scene, Backend backend, Speed speed, boolean paused, int scenesOpened) {}
