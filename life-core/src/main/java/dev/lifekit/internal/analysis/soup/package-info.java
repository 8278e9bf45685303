/**
 * Runs numbered soups and counts what they leave.
 *
 * <p>A {@code SoupRun} deals soups out to threads. Each thread has a {@code SoupWorker}, which keeps one memory of shapes
 * for all its soups, and turns a soup into an {@code Outcome}. Nearly all settle in its dish. The rest start again on the
 * plane, as a {@code Trial}. The calling thread adds outcomes to a {@code SoupTally} in the order of their numbers. So
 * wherever a run is stopped, the tally is that of a shorter run.
 */
@NullMarked
package dev.lifekit.internal.analysis.soup;

import org.jspecify.annotations.NullMarked;
