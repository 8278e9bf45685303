/**
 * The engine for boolean circuits on a finite board. It keeps the board as an array of tall patches, which has the
 * least overhead when the board is crowded. The parent package explains buffers, passes and sleep.
 *
 * <p>A patch is up to 56 cells wide and 1,024 high. So a row of it fits in one word, with a margin of four bits on each
 * side. A rule of more than two states has more bit planes, and a patch is one array in each. The rows are interleaved
 * in that array, as {@code Layout.FOLDED} describes, because the JIT can then vectorise the kernel without the Vector
 * API.
 *
 * <p>To step a patch, a {@code BoardWorker} copies it into a strip. It fills the margins from the patches on each side,
 * and adds four rows from above and four from below. The kernel can then do four generations without looking outside
 * the strip, so the cost of copying and scheduling is paid once for all four. On a board too large for the cache, a
 * {@code Slab} makes passes of up to 16 generations.
 *
 * <p>On a plain torus, the patches on opposite edges are simply neighbours. If edges are joined with a twist, a shift
 * or a rotation, or if the cells outside the board count as alive, a pass is one generation, and {@code BoardGhosts}
 * first writes the cells just outside the board into the strip.
 *
 * <p>Patches sleep or wake as a whole. {@code BoardSchedule} wakes each patch that is not as it was two passes ago, and
 * its neighbours. When a pass is one generation, still lifes and oscillators of period 2 can sleep. When it is four,
 * periods 4 and 8 can too.
 */
@NullMarked
package dev.lifekit.internal.engine.patch.board;

import org.jspecify.annotations.NullMarked;
