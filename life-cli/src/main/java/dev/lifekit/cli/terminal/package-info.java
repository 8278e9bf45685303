/** The viewer in a terminal. */
@NullMarked
package dev.lifekit.cli.terminal;

import org.jspecify.annotations.NullMarked;
