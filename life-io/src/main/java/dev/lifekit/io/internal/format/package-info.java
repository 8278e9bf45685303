/**
 * The readers and writers of the pattern formats. {@code FormatDetector} picks a reader, which puts what it finds into
 * a {@code ContentBuilder}. Writers walk the quadtree of a pattern. {@code GollyConventions} converts between our
 * boards and Golly's.
 */
@NullMarked
package dev.lifekit.io.internal.format;

import org.jspecify.annotations.NullMarked;
