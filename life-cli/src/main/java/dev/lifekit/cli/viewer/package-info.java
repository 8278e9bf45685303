/** What the window and the terminal add to the shared viewer: a thread for playback, files and questions to the user. */
@NullMarked
package dev.lifekit.cli.viewer;

import org.jspecify.annotations.NullMarked;
