/**
 * Reads and writes pictures, mostly through ImageIO. Nothing else in this module may touch {@code java.desktop}, which
 * is optional.
 */
@NullMarked
package dev.lifekit.io.internal.picture;

import org.jspecify.annotations.NullMarked;
