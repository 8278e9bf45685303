/**
 * The driver: the code that connects a {@code Universe} to the engine that holds its cells.
 *
 * <p>{@code Driver} cuts a step into legs and hands each to the engine. Before a leg it asks three collaborators how
 * long the leg may be, and afterwards tells them what happened:
 *
 * <ul>
 *   <li>{@code RangeWatch} keeps the cells within the coordinate range.
 *   <li>{@code CycleSearch} notices that the cells repeat, so that whole periods can be skipped.
 *   <li>{@code AutoChoice} moves the cells to a faster engine, by the rules of {@code AutoPolicy}.
 * </ul>
 *
 * <p>{@code EngineSlot} holds the engine. It moves the cells between engines, and finds more room when memory runs
 * short.
 *
 * <h2>How AUTO chooses</h2>
 *
 * <p>A <em>direct</em> engine computes every generation, so its time for a whole step can be predicted. HashLife's
 * cannot. It may be a million times faster or thirty times slower, and only trying tells. So AUTO gives HashLife a
 * <em>trial</em>, in which it runs a part of the real step. The trial's <em>loss</em> is HashLife's time minus the time
 * that the direct engine would have taken. The <em>allowance</em> is 40% of the time that the direct engine would need
 * for the rest of the step.
 *
 * <ol>
 *   <li>A large pattern that looks engineered starts on HashLife. Any other starts on the direct engine.
 *   <li>The direct engine runs in <em>turns</em>, and is timed. A turn is 2 ms, or eight times the loss of a trial that
 *       has just failed. So failed trials waste a small part of a long run.
 *   <li>After a turn, HashLife gets a trial if the rest of the step would take over 15 ms, and moving the cells to
 *       another engine would take under a fifth of the allowance. But a falling population means that the pattern is
 *       settling, and a later trial will be cheaper. Then the direct engine gets a turn twice as long.
 *   <li>HashLife starts with a short jump. The length doubles after each jump that loses less than an eighth of the
 *       allowance.
 *   <li>The trial fails when the loss passes the allowance. Unless HashLife is speeding up, it also fails when the loss
 *       passes 250 ms plus an eighth of all the time so far. The cells then move back.
 *   <li>During a trial, the direct engine's time is assumed to grow and shrink with the population. Unless HashLife
 *       seems at least 64 times as fast, that estimate is checked now and then by running a copy of the cells on the
 *       direct engine.
 * </ol>
 *
 * <p>For example, take a soup whose step would last 1 s on the direct engine. HashLife fails when it is 250 ms behind,
 * and the direct engine's next turn of 2 s finishes the step. So the step takes about 1.25 s. A gun wins its trial
 * within a millisecond.
 */
@NullMarked
package dev.lifekit.internal.run;

import org.jspecify.annotations.NullMarked;
