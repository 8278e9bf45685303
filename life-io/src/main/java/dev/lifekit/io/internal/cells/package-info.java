/** Turns the cells that a reader finds into a tree, within the limits of a file. It knows no format. */
@NullMarked
package dev.lifekit.io.internal.cells;

import org.jspecify.annotations.NullMarked;
