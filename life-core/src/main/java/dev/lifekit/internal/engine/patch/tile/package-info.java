/**
 * The engine that steps whole words of cells with bitwise operations, on the plane, on tubes (boards that are infinite
 * in one direction), and on boards too large to store whole. It keeps small tiles, and only where there are cells. It
 * suits chaos and scattered activity, and loses to HashLife on long runs of regular patterns. A tile has two buffers,
 * for its present cells and those of the pass before. The parent package explains buffers, passes and sleep.
 *
 * <p>A <em>tile</em> is 64 rows of 56 cells. A row is one word with a margin of four bits on each side. Four rows are a
 * <em>group</em>, which is the smallest unit that is stepped or skipped. With both buffers and the links to its
 * neighbours, a tile takes about 1,200 bytes.
 *
 * <pre>
 *   bit  0..3        4..59         60..63
 *      | margin | the tile's own | margin |     rows 0 to 3 are group 0
 *      |        |      ...       |        |
 *      |        |                |        |     rows 60 to 63 are group 15
 * </pre>
 *
 * <p>A pass advances the cells by up to four generations, and has four stages.
 *
 * <ol>
 *   <li>{@code TileSchedule} marks the groups next to each change as <em>due</em>. No change can travel further in one
 *       pass.
 *   <li>A {@code Mover} gathers the due groups into a strip. It fills the margins from the tiles on each side, and adds
 *       one more group above and below each run of due groups. The runs of many tiles share a strip, so the kernel's
 *       loops are long however small the runs are, and a glider costs about 24 rows.
 *   <li>The kernel steps the strip, in the first-level cache.
 *   <li>The mover scatters the due groups to the older buffer. In the same loop it notes which of them changed, and
 *       whether the change was near the west or the east edge.
 * </ol>
 *
 * <p>A group that is not due sleeps. After a pass of two or four generations, a group counts as changed if it is not as
 * it was before that pass. So patterns of period 1, 2 and 4 sleep in passes of four. After a pass of one or three
 * generations, the group is compared with its cells of two passes ago, so that blinkers sleep then too.
 *
 * <p>The kernel takes about half of the time, and moving rows takes most of the rest. With the Vector API a group moves
 * as one vector. Without it, words move one by one, into a layout that the JIT vectorises by itself. Moving rows
 * is still cheaper than stepping several tiles at once, one in each element of a vector, or than keeping the margins up
 * to date in the tiles.
 *
 * <p>In a long step, lone gliders and other small ships are not stepped at all. {@code ShipTracker} keeps only their
 * positions.
 *
 * <p>A rule of more than two states has more bit planes, and each is moved in the same way. The {@code soup.dish}
 * package has its own stepping loop and ship tracking, which are similar but made only for small soups.
 */
@NullMarked
package dev.lifekit.internal.engine.patch.tile;

import org.jspecify.annotations.NullMarked;
