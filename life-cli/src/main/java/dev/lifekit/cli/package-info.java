/** The {@code life} command: one class for each of its commands, and the options that they share. */
@NullMarked
package dev.lifekit.cli;

import org.jspecify.annotations.NullMarked;
