/**
 * The bit-parallel backend on a finite board: one bit a cell, stepped in strips by the kernel package.
 *
 * <p>Space is cut into columns of up to 56 cells, so that a row of a column fits in a word with four bits to spare on each
 * side:
 *
 * <pre>
 *   bit   0..3        4..59          60..63
 *       | margin | the column's own | margin |
 * </pre>
 *
 * <p>A <em>pass</em> copies some rows into a strip, fills the margins from the neighbouring columns and adds four rows above
 * and below. That is enough for four generations without looking outside, so memory is touched and books are kept once for
 * every four. The number of generations in a pass is its <em>depth</em>. On a board too large for the cache, a {@code
 * Slab} makes passes deeper still.
 *
 * <p>There are two buffers. A pass reads one and overwrites the other, which held the cells of two passes ago. Where a
 * region and its surroundings are as they were two passes ago, the buffer to be overwritten already holds the answer, and
 * the region <em>sleeps</em>: nothing looks at it. At depth 1 that covers still lifes and period 2; at depth 4, periods 4
 * and 8 too. After an edit the older buffer is no longer the past of the newer, so an edited region stays awake for two
 * passes, and a change of depth counts as an edit of everything.
 *
 * <p>A finite board is kept as tall blocks in an array, for the least overhead on crowded boards. A rule of more states has
 * one more set of blocks for each bit of (state - 1).
 */
@NullMarked
package dev.lifekit.internal.engine.patch.board;

import org.jspecify.annotations.NullMarked;
