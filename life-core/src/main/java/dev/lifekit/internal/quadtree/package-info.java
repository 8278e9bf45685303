/**
 * Immutable quadtrees, the form in which cells pass between patterns, files and engines. Equal squares are stored once,
 * so a regular pattern stays small however many cells it has.
 *
 * <p>Start with {@code Nodes}, which describes the encoding. A {@code Quadtree} is a set of cells, and {@code Layers}
 * adds states with one more tree for each bit. {@code QuadtreeBuilder} and {@code LayersBuilder} make them from cells,
 * and {@code Snapshot} copies them from an engine.
 */
@NullMarked
package dev.lifekit.internal.quadtree;

import org.jspecify.annotations.NullMarked;
