/** Cells as pixels. */
@NullMarked
package dev.lifekit.internal.render;

import org.jspecify.annotations.NullMarked;
