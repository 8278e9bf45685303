/**
 * Finds out whether a running universe only repeats, in pieces so small that no frame of an animation is held up.
 *
 * <p>An {@code Inspection} copies the cells into a {@code CellList}, which is the one thing that must happen at once. Then it
 * tries up to three explanations, each on a {@code Rehearsal}: a private universe that runs ahead of the watched one.
 *
 * <ol>
 *   <li>{@code ByObjects}: each cluster of cells repeats when it is run alone, and nothing collides within the horizon.
 *   <li>{@code AsAWhole}: all the cells come back together. This covers what leans on a wall or lies across a twisted seam.
 *   <li>{@code ByObjects} again, after watching long enough to see which clusters belong together, as a shuttle's do.
 * </ol>
 *
 * <p>If the cells are too many to list, {@code AsATree} tries the second of these on quadtrees.
 *
 * <p>An explanation writes its work down on an {@code Agenda}, as chores that can be paused and resumed. One that holds
 * yields a {@code Forecast} of the population at every later generation, against which each frame is checked cheaply.
 */
@NullMarked
package dev.lifekit.internal.analysis.stagnation;

import org.jspecify.annotations.NullMarked;
