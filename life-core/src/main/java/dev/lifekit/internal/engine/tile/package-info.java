/** The bit-parallel backend on the plane: small tiles, only where there are cells. */
@NullMarked
package dev.lifekit.internal.engine.tile;

import org.jspecify.annotations.NullMarked;
