/**
 * Runs a small soup until it settles, with as little bookkeeping as possible, and gives up on whatever is unusual. It
 * has the same design as {@code engine.patch.tile}, and shares its {@code StripRow}, but works on one flat array.
 *
 * <p>A soup needs only about twenty <em>groups</em> of four rows stepped in each generation. With so little to step,
 * the tile engine spends three quarters of its time outside the kernel, on supporting an endless plane, threads, steps
 * of any length and a population that is always known. A {@code Dish} has none of those. It steps one {@code Bitmap} of
 * fixed size, in passes of four generations, with the same kernel. Each pass goes like this:
 *
 * <ol>
 *   <li>The groups next to each change are <em>due</em>. {@code Runs} lists them as <em>runs</em>, which are ranges of
 *       rows, each 56 cells wide.
 *   <li>A {@code RunMover} gathers the runs into a strip, with a margin of four cells all round.
 *   <li>The kernel steps the strip four times.
 *   <li>The mover writes the runs back, and notes which groups differ from two generations before.
 * </ol>
 *
 * <p>So still lifes and blinkers cost nothing. Gliders would keep the dish awake and then fly off its edge, so
 * {@code Escapees} takes them out and tracks their positions. Once nothing is due and the gliders have all flown clear,
 * the soup has settled, and {@code Islands} reads its objects straight from the bits. A {@code DishRunner} does all
 * this for one soup after another.
 *
 * <p>The kernel takes about half of the time, moving rows into and out of the strip a fifth, and listing the runs a
 * tenth. So narrower margins, or stepping the rows in place, have little to gain.
 */
@NullMarked
package dev.lifekit.internal.analysis.soup.dish;

import org.jspecify.annotations.NullMarked;
