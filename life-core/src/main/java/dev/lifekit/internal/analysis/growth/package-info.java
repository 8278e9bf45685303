/**
 * Recognises guns, puffers and rakes.
 *
 * <p>All three are one thing, a {@link dev.lifekit.internal.analysis.growth.Machine}: a <em>head</em> of cells which, run alone for
 * a period, gives itself again, perhaps moved, and some <em>output</em> that repeats alone. The search has four stages.
 *
 * <ol>
 *   <li>{@code Trend} waits until the population follows a pattern, which suggests a multiple of every period.
 *   <li>{@code Scene} groups the cells by which have lately affected which. A group that repeats alone is <em>free</em>, and
 *       the others are <em>busy</em>.
 *   <li>{@code Dissection} finds how far the busy groups move. Those that move together, with the free ones that keep
 *       turning up among them, are a head if running them alone says so.
 *   <li>{@code Clearance} looks through all future time for any two things that come within reach: heads, outputs of any
 *       period, and debris. If there are none, each does for ever what it does alone, and the answer is proved.
 * </ol>
 *
 * <p>The first three only guess, and a wrong guess costs only time. An answer that cannot be proved is checked against
 * the real run up to the search's limit, and is then called observed.
 */
@NullMarked
package dev.lifekit.internal.analysis.growth;

import org.jspecify.annotations.NullMarked;
