/**
 * Says what a pattern does: what it is, when it settles and what it leaves.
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
 *   <li>An answer is proved, never guessed. A search that reaches its {@link dev.lifekit.analysis.SearchLimit} is undecided.
 *   <li>Probabilistic rules are refused with {@link IllegalArgumentException}.
 *   <li>An interrupt ends a search with {@link dev.lifekit.StepInterruptedException}, and the flag stays set.
 *   <li>Watchers and builders are for one thread at a time. Every other type is immutable and can be shared.
 * </ul>
 */
@NullMarked
package dev.lifekit.analysis;

import org.jspecify.annotations.NullMarked;
