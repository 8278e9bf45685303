/**
 * The HashLife backend: Gosper's algorithm, which never works out the future of the same square twice.
 *
 * <p><b>Squares.</b> The plane is a quadtree. A leaf is four words of cells, and a branch of level k is a square of
 * side 2^k made of four squares of the level below. A leaf of a two-state rule is 16x16 cells. With more states it is
 * 8x8 or 4x4 (see {@code LeafFormat}), and nothing above the leaves changes. {@code NodeStore} keeps each distinct
 * square once, so equal squares have equal handles wherever and whenever they occur.
 *
 * <p><b>Results.</b> Nothing travels faster than one cell a generation. So a square of side 2^k alone decides what its
 * centre half will be for the next 2^(k-2) generations. That later centre is the square's <em>result</em>, and is
 * remembered beside it. For a square of four leaves a {@code BaseCase} finds it by stepping the cells. For a larger one
 * it follows from thirteen results of the level below:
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
 * <p><b>The recursion.</b> A <em>jump</em> is 2^e generations. Here is the whole algorithm, from {@code PlainHashLife}
 * in the tests. That class is the specification of this package, and the two are compared on long runs. {@code join}
 * finds or makes the square with four given quadrants. {@code result} returns a remembered result if there is one, and
 * otherwise calls the base case or this method:
 *
 * <pre>{@code
 * Node recurse(Node n, int e) {
 *     Node r0 = result(n.nw, e);
 *     Node r1 = result(join(n.nw.ne, n.ne.nw, n.nw.se, n.ne.sw), e);
 *     Node r2 = result(n.ne, e);
 *     Node r3 = result(join(n.nw.sw, n.nw.se, n.sw.nw, n.sw.ne), e);
 *     Node r4 = result(centre(n), e);
 *     Node r5 = result(join(n.ne.sw, n.ne.se, n.se.nw, n.se.ne), e);
 *     Node r6 = result(n.sw, e);
 *     Node r7 = result(join(n.sw.ne, n.se.nw, n.sw.se, n.se.sw), e);
 *     Node r8 = result(n.se, e);
 *
 *     Node a = join(r0, r1, r3, r4);
 *     Node b = join(r1, r2, r4, r5);
 *     Node c = join(r3, r4, r6, r7);
 *     Node d = join(r4, r5, r7, r8);
 *
 *     return e >= n.level - 2
 *             ? join(result(a, e), result(b, e), result(c, e), result(d, e))
 *             : join(centre(a), centre(b), centre(c), centre(d));
 * }
 * }</pre>
 *
 * <p>The last line is for a square that could go further than the jump asks. Its nine results have already advanced by
 * the whole jump, so it only takes the centres of a to d. Everything else in this package makes that recursion faster,
 * or keeps it within a memory limit.
 *
 * <p><b>Any step.</b> A step is one jump for each set bit of its length. {@code JumpSizes} uses shorter jumps if memory
 * is short, or if a listener or a deadline needs to see progress. Each result is labelled with its e, and a square can
 * hold results with several labels. A B0 rule may differ on odd generations, so its labels also say whether the jump
 * starts on one. A jump replaces the root only at its very end, so it can be abandoned at any moment. The results that
 * it found are kept, and make the next try shorter.
 *
 * <p><b>Bundles.</b> The real recursion works on many squares at once. A {@code Bundle} holds up to 256 squares of one
 * level, which go through three <em>stages</em> together: SPLIT asks for r0 to r8, GROUP makes a to d and asks for
 * their results, and JOIN makes the answer. The subsquares whose results are not yet known become the bundle of the
 * level below. {@code Stages} has the three stages, {@code Memos} moves squares down and results up, and
 * {@code JumpWorker} has the loop. Bundles have two advantages:
 *
 * <ul>
 *   <li>Cache misses are the main cost: a new square takes about seven searches of the hash table, with two misses
 *       each. The processor can wait for all the misses of a stage at the same time.
 *   <li>All the handles in use are in a {@code BundleStack} and not in local variables. So the collector can find them,
 *       and a tree of a thousand levels needs no deep call stack.
 * </ul>
 *
 * <p><b>Threads.</b> A helper starts with a copy of the caller's stack, and does the same jump. Each thread claims the
 * squares that it starts on and skips those that others have claimed, so the threads spread out. A thread with nothing
 * else left works on a claimed square too, and finds unclaimed work below it. So no thread waits for another, and the
 * caller can finish the jump even if no helper ever runs.
 *
 * <p>Bundles and threads both need many new squares at once. A pattern that is active in many places has them. A
 * computer in which only one signal is moving has about four new squares at a time, so few of its cache misses overlap.
 *
 * <p><b>Memory.</b> Nodes are words in an {@code Arena}, found through a {@code NodeIndex}: 24 bytes for a branch and 7
 * to 21 for its place in the index. When the store may grow no more, the helpers stop, and {@code NodeCollector} keeps
 * the pattern, the squares of the bundles and the newest other nodes. Then the jump goes on. Between steps,
 * {@code SoftTreeHolder} lets the JVM reclaim everything except the pattern. The arena is many arrays, because
 * one large array could not grow without needing its memory twice, nor be interrupted while it was copied.
 *
 * <p><b>Streams.</b> Two long streams of ships that fly past each other make squares that never recur. Where it saves
 * work, {@code Streams} stores each stream separately, and moves it without stepping its cells.
 *
 * <p>HashLife is faster than any direct engine, with no limit to the factor, where the same things keep happening:
 * guns, breeders, circuits and settled ash. In chaos it remembers squares that never occur again, and the bit-parallel
 * backend is many times faster.
 */
@NullMarked
package dev.lifekit.internal.engine.hashlife;

import org.jspecify.annotations.NullMarked;
