/**
 * Code that the window viewer and the terminal viewer share. It steps the universe on a background thread, opens and
 * saves files, and asks the user for input.
 */
@NullMarked
package dev.lifekit.cli.viewer;

import org.jspecify.annotations.NullMarked;
