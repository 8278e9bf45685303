/** Where cells can be: the coordinate range, boards and their edges, and rows of cells in bulk. */
@NullMarked
package dev.lifekit.internal.space;

import org.jspecify.annotations.NullMarked;
