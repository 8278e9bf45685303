/**
 * The driver: all that stands between a {@code Universe} and the engine that holds its cells.
 *
 * <p>{@code Driver} cuts a step into legs and hands each to the engine. Before a leg it asks three collaborators how long
 * the leg may be, and afterwards tells them what happened:
 *
 * <ul>
 *   <li>{@code RangeWatch} keeps the cells within the coordinate range.
 *   <li>{@code CycleSearch} notices that the cells repeat, so that whole periods can be skipped.
 *   <li>{@code AutoChoice} moves the cells to a faster engine, on the advice of {@code Referee}.
 * </ul>
 *
 * <p>{@code EngineSlot} holds the engine. It makes the moves, and finds more room when memory runs short.
 *
 * <p>A <em>steady</em> engine is one that does every generation, which is any but HashLife. It takes about as long for each
 * generation as for the last, so its time for a whole step can be foretold. HashLife's cannot: it may be a million times
 * faster or thirty times slower, and only trying tells. So when a step promises to be long, AUTO gives HashLife a trial with
 * a part of the time at stake. Generations done on trial count like any others.
 */
@NullMarked
package dev.lifekit.internal.run;

import org.jspecify.annotations.NullMarked;
