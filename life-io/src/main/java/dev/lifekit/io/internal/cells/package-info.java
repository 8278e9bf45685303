/**
 * Collects the cells that a reader finds, and holds readers and writers to the limits on a file's size. Nothing here
 * depends on a particular format.
 */
@NullMarked
package dev.lifekit.io.internal.cells;

import org.jspecify.annotations.NullMarked;
