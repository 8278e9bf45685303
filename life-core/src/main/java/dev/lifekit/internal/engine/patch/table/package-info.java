/**
 * The engine for rules that are not one boolean circuit, and are looked up in tables: rule files, functions and long ranges. The parent
 * package explains buffers, passes and sleep. Here a pass is always one generation.
 *
 * <p><b>Cells.</b> Square tiles exist only where there are cells. A rule of range 1 looks up its neighbours' states, so a cell is a
 * byte, eight to a word. A long range only counts state 1, so there a cell is a bit, with more planes of bits for its age. The rest
 * of the engine sees either through a {@code Packing}.
 *
 * <p><b>Sleep.</b> Each tile reports the rectangle in which it differs from two generations ago. {@code TableSchedule} widens that
 * by the rule's range, to find the cells that are <em>due</em> in the next pass. All other cells sleep.
 *
 * <p><b>Stepping.</b> The due rectangle of a tile, and the cells in range of it, are copied to a {@code Window}, across the board's
 * joined edges if need be. A {@code TileStepper} works from that alone, and so knows nothing of topology:
 *
 * <pre>
 *   DiagramStepper       range 1: walks the rule's decision diagram, and skips the words that cannot change
 *   ChanceStepper        range 1 with chances: walks a diagram to each cell's odds, and draws a state from them
 *   SquareStepper        a square of any range: running sums down the columns and then along the rows
 *   SmallSquareStepper   the same, eight cells at a time, for the classic rules whose sums fit in a byte
 *   StencilStepper       any other shape: running sums in several directions, read at a few points
 * </pre>
 *
 * <p>Stepping a tile writes only that tile's older buffer, so tiles can be shared among threads.
 */
@NullMarked
package dev.lifekit.internal.engine.patch.table;

import org.jspecify.annotations.NullMarked;
