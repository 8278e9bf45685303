/**
 * The HashLife backend: Gosper's algorithm, which never works out the future of the same square twice.
 *
 * <p><b>Squares.</b> The plane is a quadtree. A leaf is four words of cells, and a branch of level k is a square of side 2^k
 * made of four squares of the level below. A leaf of a two-state rule is 16x16 cells. With more states it is 8x8 or 4x4, as
 * its {@code LeafFormat} says, and nothing above the leaves changes. {@code NodeStore} keeps each distinct square once, so
 * equal squares have equal handles wherever and whenever they occur.
 *
 * <p><b>Results.</b> Nothing travels faster than one cell a generation. So a square of side 2^k alone decides what its
 * centre half will be for the next 2^(k-2) generations. That later centre is the square's <em>result</em>, and is
 * remembered beside it. For a square of four leaves a {@code BaseCase} finds it by stepping the cells. For a larger one it
 * follows from thirteen results of the level below:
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
 * centres of a to d. Each result is labelled with its e, and a square can hold results with several labels. A B0 rule may
 * differ on odd generations, so there the label also says which kind the jump starts from. A step is one jump for each set bit
 * of its length, unless {@code JumpSizes} cuts it finer for a caller who is watching. A jump changes nothing until its last
 * instruction, so it can be dropped at any moment, and the results that it found make the next try shorter.
 *
 * <p><b>Bundles.</b> The recursion works on many squares at once. A {@code Bundle} holds up to 256 squares of one level, and a
 * <em>round</em> takes them all through one stage of the picture above. The parts whose results are unknown make the bundle of the
 * level below. {@code Worker} has the stages, {@code Memos} the passing down and up, and {@code Seat} the loop. This has two uses:
 *
 * <ul>
 *   <li>Cache misses are the main cost: a new square takes about seven searches, of two misses each. Those of a round overlap.
 *   <li>The collector finds every handle in use in a {@code BundleStack}, and a tree of a thousand levels needs no deep call stack.
 * </ul>
 *
 * <p><b>Threads.</b> A helper starts with a copy of the caller's stack, and does the same jump. Each thread claims the squares that
 * it starts on and passes over those of the others, so they spread out. One that has nothing else left does a claimed square too,
 * and finds unclaimed work below it. So no thread waits for another, and none is needed but the caller.
 *
 * <p>Bundles and threads both need many new squares at once. A wide pattern has them. A computer in which one signal is moving
 * has about four, and there each miss is paid in full.
 *
 * <p><b>Memory.</b> Nodes are words in an {@code Arena}, found through a {@code NodeIndex}: 24 bytes for a branch and 7 to 21
 * for its place in the index. When the store may grow no more, the helpers stop, and {@code Collector} keeps the pattern, the
 * squares of the bundles and the newest of the rest. Then the jump goes on. Between steps, {@code Custody} lets the JVM take all
 * but the pattern.
 *
 * <p>HashLife wins, by any factor you like, where the same things keep happening: guns, breeders, circuits, settled ash.
 * In chaos it remembers what will never recur, and the bit-parallel backend is many times faster.
 */
@NullMarked
package dev.lifekit.internal.engine.hashlife;

import org.jspecify.annotations.NullMarked;
