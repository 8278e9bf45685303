/** The shared-structure tree in which cells travel between patterns, files and engines. */
@NullMarked
package dev.lifekit.internal.quadtree;

import org.jspecify.annotations.NullMarked;
