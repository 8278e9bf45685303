/**
 * The HashLife backend: Gosper's algorithm, which never works out the future of the same square twice.
 *
 * <p><b>Squares.</b> The plane is a quadtree. A leaf is 16x16 cells in four words, and a branch of level k is a square of
 * side 2^k made of four squares of the level below. {@code NodeStore} keeps each distinct square once, so equal squares
 * have equal handles wherever and whenever they occur.
 *
 * <p><b>Results.</b> Nothing travels faster than one cell a generation. So a square of side 2^k alone decides what its
 * centre half will be for the next 2^(k-2) generations. That later centre is the square's <em>result</em>, and is
 * remembered beside it. For 32x32 cells a {@code BaseCase} finds it by brute force, 64 cells to a word. For larger
 * squares {@code Recursion} finds it from thirteen results of the level below:
 *
 * <pre>
 *   +--+--+--+--+
 *   |  |  |  |  |        +--+--+--+
 *   +--0--1--2--+        |  |  |  |        +--+--+        The nine overlapping squares centred on 0 to 8
 *   |  |  |  |  |        +--a--b--+        |  |  |        have results that tile the second picture, half
 *   +--3--4--5--+   ->   |  |  |  |   ->   +--+--+        of the time later. The four centred on a to d have
 *   |  |  |  |  |        +--c--d--+        |  |  |        results that tile the third, after the other half.
 *   +--6--7--8--+        |  |  |  |        +--+--+
 *   |  |  |  |  |        +--+--+--+
 *   +--+--+--+--+
 * </pre>
 *
 * <p><b>Any step.</b> A <em>jump</em> is 2^e generations. Squares too large for it skip the second half and only take the
 * centres of a to d. Each result is labelled with its e, so changing the jump clears nothing. A B0 rule may differ on odd
 * generations, so there the label also says which kind the jump starts from. A step is one jump for each
 * set bit of its length, unless {@code JumpSizes} cuts it finer for a caller who is watching. A jump changes nothing until its
 * last instruction, so it can be dropped at any moment, and the results that it found make the next try shorter.
 *
 * <p><b>Memory.</b> Cache misses are the cost, so nodes are words in an {@code Arena}, large leaves keep them few, and
 * {@code Searches} looks for many at once. When the arena may grow no more, {@code Collector} keeps the pattern, the squares
 * that the recursion is working on and the newest of the rest, and the jump goes on.
 *
 * <p>HashLife wins, by any factor you like, where the same things keep happening: guns, breeders, circuits, settled ash.
 * In chaos it remembers what will never recur, and the bit-parallel backend is many times faster.
 */
@NullMarked
package dev.lifekit.internal.engine.hashlife;

import org.jspecify.annotations.NullMarked;
