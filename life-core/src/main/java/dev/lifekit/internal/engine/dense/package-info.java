/** The dense backend: an array of cells. */
@NullMarked
package dev.lifekit.internal.engine.dense;

import org.jspecify.annotations.NullMarked;
