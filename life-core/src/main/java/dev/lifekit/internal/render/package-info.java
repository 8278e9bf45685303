/** Draws cells into arrays of pixels, at any zoom, as squares or as hexagons. */
@NullMarked
package dev.lifekit.internal.render;

import org.jspecify.annotations.NullMarked;
