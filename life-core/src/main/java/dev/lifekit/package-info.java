/**
 * Conway's Game of Life and its relatives.
 *
 * <pre>{@code
 * Universe universe = Universe.of(Patterns.ACORN);
 * universe.step(5206);
 * long cells = universe.population(); // 633
 * }</pre>
 *
 * <p>A {@link dev.lifekit.Universe} holds cells that change. Its {@link dev.lifekit.LifeRule} and
 * {@link dev.lifekit.Topology} decide how they change. Its {@link dev.lifekit.Backend} affects only speed and memory. A
 * {@link dev.lifekit.Pattern} is a set of cells that never changes.
 *
 * <p>These conventions apply to the whole library:
 *
 * <ul>
 *   <li>x grows to the right and y grows down. Cells can be addressed from -2<sup>61</sup> to 2<sup>61</sup>. Arrays
 *       are indexed {@code [y][x]}.
 *   <li>No argument or result is null. A null argument throws {@link NullPointerException}, and any other bad argument
 *       {@link IllegalArgumentException}. A refused call changes nothing.
 *   <li>A result too large for its type throws {@link ArithmeticException}, and work too large for a limit or the heap
 *       throws {@link dev.lifekit.LimitExceededException}. That includes work on a pattern so wide that the thread's
 *       stack overflows. No number wraps around or is clipped. {@link OutOfMemoryError} is thrown only if the heap has
 *       no room for even a small object.
 *   <li>"Alive" means any state but 0. Under a two-state rule that is state 1.
 *   <li>Universes, builders and {@link dev.lifekit.Trails} are for one thread at a time. Every other type is immutable
 *       and can be shared.
 * </ul>
 */
@NullMarked
package dev.lifekit;

import org.jspecify.annotations.NullMarked;
