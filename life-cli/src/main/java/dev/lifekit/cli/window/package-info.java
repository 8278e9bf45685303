/** The viewer in a Swing window. */
@NullMarked
package dev.lifekit.cli.window;

import org.jspecify.annotations.NullMarked;
