/**
 * The pattern formats. {@code Detector} picks a reader, which fills a {@code Draft}. Writers walk the quadtree of a pattern.
 * {@code GollyFrame} converts between our boards and those of Golly.
 */
@NullMarked
package dev.lifekit.io.internal.format;

import org.jspecify.annotations.NullMarked;
