/**
 * The implementation of {@code dev.lifekit.analysis}. Read {@code objects} first: it finds the things that repeat, and
 * the other packages build on it.
 */
@NullMarked
package dev.lifekit.internal.analysis;

import org.jspecify.annotations.NullMarked;
