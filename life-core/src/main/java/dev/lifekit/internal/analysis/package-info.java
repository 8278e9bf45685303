/**
 * All that is behind {@code dev.lifekit.analysis}. {@code objects} is the base: it finds the things that repeat, and the other
 * packages build on it.
 */
@NullMarked
package dev.lifekit.internal.analysis;

import org.jspecify.annotations.NullMarked;
