/**
 * The bit-parallel backend. It has three engines, and this package holds the code that they share: editing, scanning,
 * counting, finding the bounds, reporting births and deaths, and giving memory back.
 *
 * <p>Each engine cuts space into rectangles, called <em>patches</em>, and numbers them. In this table, a bitwise
 * rule is one like Life, which a kernel computes with AND, OR and XOR on whole words of cells.
 *
 * <pre>
 *   engine   rules that it runs                    patch size in cells   a cell is stored as
 *   board    bitwise rules, on a finite board      up to 56 x 1024       a bit in each bit plane
 *   tile     bitwise rules, anywhere else          56 x 64               a bit in each bit plane
 *   table    rule files and large neighbourhoods   64 x 64 or larger     a byte, or a bit in each bit plane
 * </pre>
 *
 * <p><b>Two buffers.</b> Every patch is stored twice. The <em>newer</em> buffer holds the present cells. A
 * <em>pass</em> reads it, writes the cells of a later generation into the <em>older</em> buffer, and then swaps the
 * two. The number of generations in a pass is its <em>depth</em>. Having two buffers gives three benefits:
 *
 * <ul>
 *   <li>A pass that is interrupted, or runs out of memory, has not changed the present cells.
 *   <li>After a pass of depth 1, the births and deaths are the differences between the two buffers.
 *   <li>If a region and its surroundings are as they were two passes ago, the older buffer already holds the region's
 *       next state. The pass skips it, and we say that the region <em>sleeps</em>. So still lifes and blinkers cost
 *       nothing.
 * </ul>
 *
 * <p>After an edit, the newer buffer no longer follows from the older, so comparing them proves nothing. An edited
 * region therefore stays awake for the next two passes. Each engine has a <em>schedule</em>, which keeps track of what
 * is awake.
 *
 * <p><b>What an engine provides.</b> It extends {@code PatchEngine}, and supplies a schedule, the code of a pass, and
 * two views of its arrays. A {@code PatchMap} says where each patch lies, and {@code Buffers} reads and writes a row of
 * a patch. The shared code uses only those views:
 *
 * <pre>
 *   PatchReader   scans an area, and compares the buffers
 *   PatchWriter   makes an edit, after it has taken all the memory that the edit needs
 *   Summaries     remembers the population and bounds of each patch, so that a sleeping patch is counted once
 * </pre>
 *
 * <p>The inner loops do not go through the views. They work on their engine's arrays directly.
 *
 * <p>Some code is shared by only two of the engines. The board and tile engines both store {@code BitPlanes}, and
 * choose the depth of their passes in {@code BitPlaneEngine}. The tile and table engines both find their tiles with a
 * {@code TileIndex}.
 */
@NullMarked
package dev.lifekit.internal.engine.patch;

import org.jspecify.annotations.NullMarked;
