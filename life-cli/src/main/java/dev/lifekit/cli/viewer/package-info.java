/**
 * What the window and the terminal add to the shared viewer: a playback thread, access to files, and questions to the
 * user.
 */
@NullMarked
package dev.lifekit.cli.viewer;

import org.jspecify.annotations.NullMarked;
