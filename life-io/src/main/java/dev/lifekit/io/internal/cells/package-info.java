/**
 * Turns the cells that a reader finds into trees, and trees into rows for a writer, within the limits of a file. It knows no
 * format.
 */
@NullMarked
package dev.lifekit.io.internal.cells;

import org.jspecify.annotations.NullMarked;
