/**
 * The fast engine for rules that are not one boolean circuit: rule files, Super and long ranges.
 *
 * <p><b>Cells.</b> Square tiles exist only where there are cells. A rule of range 1 looks up its neighbours' states, so a cell is a
 * byte, eight to a word. A long range only counts state 1, so there a cell is a bit, with more planes of bits for its age. The rest
 * of the engine sees either through a {@code Packing}.
 *
 * <p><b>Sleep.</b> A tile has two buffers, and a generation is written over the one before last. A cell that sees exactly what it
 * saw two generations ago needs no work, since its answer is already in the buffer. So each tile reports the rectangle in which
 * it differs from two generations ago, and {@code TableSchedule} widens that by the range to find what is due next. Still lifes and
 * anything of period 2 cost nothing.
 *
 * <p><b>Stepping.</b> The due rectangle of a tile and a margin round it are copied to a {@code Window}, across the board's seams
 * if need be. A {@code TileStepper} works from that alone, and so knows nothing of topology:
 *
 * <pre>
 *   DiagramStepper   range 1: walks the rule's decision diagram, and sleeps word by word inside the rectangle
 *   SquareStepper    a square of any range: running sums down the columns and then along the rows
 *   SmallSquareStepper     the same, eight cells at a time, for the classic rules whose sums fit in a byte
 *   StencilStepper   any other shape: running sums in several directions, read at a few points
 * </pre>
 *
 * <p>A pass reads only the newer buffers and each tile writes only its own older one. So tiles can be shared among threads, and
 * a pass that is interrupted loses nothing.
 */
@NullMarked
package dev.lifekit.internal.engine.patch.table;

import org.jspecify.annotations.NullMarked;
