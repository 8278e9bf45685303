/**
 * The space that cells live in: the coordinate range, boards and their edges, and visitors that pass cells a row at a
 * time.
 */
@NullMarked
package dev.lifekit.internal.space;

import org.jspecify.annotations.NullMarked;
