/** What the window and the terminal have in common: playback, camera and keys. Nothing here needs a screen. */
@NullMarked
package dev.lifekit.cli.viewer;

import org.jspecify.annotations.NullMarked;
