/**
 * The fast engine for rules that no boolean circuit suits: rule files, Super and long ranges.
 *
 * <p><b>Cells.</b> A cell is a byte, and eight cells of a row share a {@code long} (see {@code Lanes}), so sums, comparisons and
 * ageing are done eight at a time. Words are stored down columns, the direction in which the steppers walk. Square tiles exist
 * only where there are cells. Their side is 64, or twice the range if that is more, so that most of what a tile reads is its own.
 *
 * <p><b>Sleep.</b> A tile has two buffers, and a generation is written over the one before last. A cell that sees exactly what it
 * saw two generations ago needs no work, since its answer is already in the buffer. So each tile reports the rectangle in which
 * it differs from two generations ago, and {@code Schedule} widens that by the range to find what is due next. Still lifes and
 * anything of period 2 cost nothing.
 *
 * <p><b>Stepping.</b> The due rectangle of a tile and a margin round it are copied to a {@code Window}, across the board's seams
 * if need be. A {@code Stepper} works from that alone, and so knows nothing of topology:
 *
 * <pre>
 *   DiagramStepper   range 1: walks the rule's decision diagram, and sleeps word by word inside the rectangle
 *   SquareStepper    classic Larger than Life up to range 7, whose sums fit in a byte
 *   StencilStepper   any other long range: running sums in several directions, read at a few points
 * </pre>
 *
 * <p>A pass reads only the newer buffers and each tile writes only its own older one. So tiles can be shared among threads, and
 * a pass that is interrupted loses nothing.
 */
@NullMarked
package dev.lifekit.internal.engine.bytetile;

import org.jspecify.annotations.NullMarked;
