/**
 * Runs numbered soups and counts what they leave.
 *
 * <p>A {@code SoupRun} hands soups out to threads. Each thread has a {@code SoupWorker}, which turns a soup into an
 * {@code Outcome}, and keeps one cache of orbits for all its soups. Nearly all soups settle in the worker's dish. The
 * others start again on the plane, as a {@code SoupOnPlane}. The calling thread adds the outcomes to a
 * {@code SoupTally} in the order of their numbers. So if a run is stopped at any point, its tally is exactly that of a
 * shorter run.
 */
@NullMarked
package dev.lifekit.internal.analysis.soup;

import org.jspecify.annotations.NullMarked;
