/**
 * The bit-parallel backend on the plane, on tubes and on boards too large to hold: small tiles, only where there are cells.
 * It suits chaos and scattered activity, and loses to HashLife on long runs of regular patterns.
 *
 * <p>A <em>tile</em> is 64 rows of 56 cells. A row is one word with four bits to spare on each side, and four rows are a
 * <em>group</em>, the least that is ever stepped. With both buffers and its links, a tile takes about 1,200 bytes.
 *
 * <pre>
 *   bit  0..3        4..59         60..63
 *      | margin | the tile's own | margin |     rows 0 to 3 are group 0
 *      |        |      ...       |        |
 *      |        |                |        |     rows 60 to 63 are group 15
 * </pre>
 *
 * <p>A <em>pass</em> advances everything by up to four generations, its <em>depth</em>. It reads the newer buffer and
 * overwrites the older, so one that is abandoned leaves the cells as they were. It has four stages.
 *
 * <ol>
 *   <li>{@code TileSchedule} makes the groups next to each change <em>due</em>. Nothing travels further in one pass.
 *   <li>A {@code Mover} gathers due groups into a strip, with margins from the tiles on each side, and with one more group
 *       above and below each run. The runs of many tiles share a strip, so the kernel's loops are long however small the
 *       runs are, and a glider costs about 24 rows. A run that goes on into the tile below needs no margin between them.
 *   <li>The kernel steps the strip, in the first-level cache.
 *   <li>The mover scatters the due groups to the older buffer, and notes in the same loop which of them changed, and whether
 *       near the west or the east edge.
 * </ol>
 *
 * <p>A group that is not due <em>sleeps</em>, because the older buffer already holds its next state. After an even pass,
 * "changed" means unlike the pass before, which lets periods 1, 2 and 4 sleep at depth 4. After an odd one it means unlike
 * two passes before, so blinkers sleep at depth 1 too. An edit counts as a change for two passes, and a change of depth
 * counts as an edit of everything.
 *
 * <p>The kernel is about half of the time, and moving rows is most of the rest. With the Vector API a group moves as one
 * vector. Without it, words move one by one, and are dealt out on the way into a layout that the JIT vectorises by itself.
 *
 * <p>In a long step, lone gliders and other small ships are not stepped at all. The {@code ShipTracker} carries them as positions.
 *
 * <p>A rule of more states has one more array in each buffer for each bit of (state - 1), and moves each in the same way.
 */
@NullMarked
package dev.lifekit.internal.engine.patch.tile;

import org.jspecify.annotations.NullMarked;
