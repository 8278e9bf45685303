/**
 * The engine for rules that are looked up in tables because they are not one boolean circuit: rules from rule files or
 * Java functions, and long-range rules. The parent package explains buffers, passes and sleep. Here a pass is always
 * one generation.
 *
 * <p><b>Cells.</b> Square tiles exist only where there are cells. A rule of range 1 looks up its neighbours' states, so
 * a cell is a byte, eight to a word. A long-range rule only counts neighbours in state 1, so a cell is a bit, with more
 * bit planes for the higher states. A {@code Packing} hides this difference from the rest of the engine.
 *
 * <p><b>Sleep.</b> Each tile reports the rectangle in which it differs from two generations ago. {@code TableSchedule}
 * widens that by the rule's range, to find the cells that are <em>due</em> in the next pass. All other cells sleep.
 *
 * <p><b>Stepping.</b> The due rectangle of a tile, and the cells in range of it, are copied to a {@code Window}, across
 * the board's joined edges if need be. A {@code TileStepper} reads only that window, and so knows nothing of topology:
 *
 * <pre>
 *   DiagramStepper       range 1: walks the rule's decision diagram, and skips the words that cannot change
 *   ChanceStepper        probabilistic, range 1: looks up each cell's probabilities, and picks a state at random
 *   SquareStepper        a square of any range: running sums down the columns and then along the rows
 *   SmallSquareStepper   the same, eight cells at a time, for rules whose sums fit in a byte
 *   StencilStepper       any other shape: running sums in several directions, read at a few points
 * </pre>
 *
 * <p>Stepping a tile writes only that tile's older buffer, so tiles can be shared among threads.
 */
@NullMarked
package dev.lifekit.internal.engine.patch.table;

import org.jspecify.annotations.NullMarked;
