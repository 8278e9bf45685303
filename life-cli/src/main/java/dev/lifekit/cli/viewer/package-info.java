/**
 * The code that the window and the terminal viewers share: playback, panning and zooming, and keys. Nothing here needs
 * a screen.
 */
@NullMarked
package dev.lifekit.cli.viewer;

import org.jspecify.annotations.NullMarked;
