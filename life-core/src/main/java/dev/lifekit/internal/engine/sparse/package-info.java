/** The sparse backend: a sorted list of the live cells. */
@NullMarked
package dev.lifekit.internal.engine.sparse;

import org.jspecify.annotations.NullMarked;
