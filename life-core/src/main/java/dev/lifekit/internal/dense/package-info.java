/** The dense backend: an array of cells. */
@NullMarked
package dev.lifekit.internal.dense;

import org.jspecify.annotations.NullMarked;
