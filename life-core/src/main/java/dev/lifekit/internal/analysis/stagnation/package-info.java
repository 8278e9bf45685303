/**
 * Finds out whether a running universe only repeats, in pieces of work so small that no frame of a display is delayed.
 *
 * <p>A {@code StagnationCheck} copies the cells into a {@code CellList}. That is the only work that cannot be spread
 * over several frames. Then it makes up to three attempts, each on a {@code LookAhead}: a private universe that runs
 * ahead of the watched one.
 *
 * <ol>
 *   <li>{@code ObjectCheck}: each cluster of cells repeats when it is run alone, and nothing collides in the near
 *       future.
 *   <li>{@code WholeCheck}: the whole pattern repeats. This covers objects that depend on an edge of the board, or lie
 *       across a twisted edge. If the cells are too many to list, it is the only attempt, and it compares quadtrees.
 *   <li>{@code ObjectCheck} again, after watching long enough to see which clusters belong together, as those of a
 *       queen bee shuttle do.
 * </ol>
 *
 * <p>An attempt puts its work on a {@code TaskQueue}, which can pause between any two pieces. An attempt that succeeds
 * gives a {@code Forecast} of the population at every later generation. Each later frame then only has to compare the
 * population with the forecast.
 */
@NullMarked
package dev.lifekit.internal.analysis.stagnation;

import org.jspecify.annotations.NullMarked;
