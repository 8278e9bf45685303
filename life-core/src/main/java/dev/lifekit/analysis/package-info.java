/**
 * Says what a pattern does: what it is, when it settles, what it leaves and how it grows.
 *
 * <pre>{@code
 * Ash ash = Analysis.settle(Universe.of(Patterns.R_PENTOMINO), SearchLimit.DEFAULT).orElseThrow();
 * long lifespan = ash.generationsBefore();      // 1103
 * long gliders = ash.census().count("xq4_153"); // 6
 * }</pre>
 *
 * <p>{@link dev.lifekit.analysis.Analysis} examines one universe, {@link dev.lifekit.analysis.SoupSearch} many random
 * ones, and {@link dev.lifekit.analysis.StagnationWatcher} one that is on display.
 *
 * <p>The conventions of {@link dev.lifekit} hold here too, and so do these:
 *
 * <ul>
 *   <li>An answer is proved, unless {@link dev.lifekit.analysis.Growth#isProved()} says that it was only observed. A
 *       search that reaches its {@link dev.lifekit.analysis.SearchLimit} is undecided.
 *   <li>A rule that a search does not support is refused with {@link IllegalArgumentException}. Cycles need a
 *       deterministic rule. Objects also need the rule to be Life-like: it has two states, and no neighbours beyond the
 *       nearest eight.
 *   <li>An interrupt ends a search with {@link dev.lifekit.StepInterruptedException}, and the interrupt flag stays set.
 *   <li>Watchers and builders are for one thread at a time. Every other type is immutable and can be shared.
 * </ul>
 */
@NullMarked
package dev.lifekit.analysis;

import org.jspecify.annotations.NullMarked;
