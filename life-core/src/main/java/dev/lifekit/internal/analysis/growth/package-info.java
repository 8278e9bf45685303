/**
 * Recognises guns, puffers, rakes and wickstretchers.
 *
 * <p>Each of them is a {@code Machine}, which has a <em>head</em> of cells. When the head is run alone for a period,
 * the result is the same head, perhaps moved, and some <em>output</em> that repeats alone. The search has four stages.
 *
 * <ol>
 *   <li>{@code PopulationTrend} waits until the population grows by the same amount every p generations. The machines'
 *       periods probably divide p, or a small multiple of it.
 *   <li>{@code CellGroups} groups the cells by which of them have recently affected each other. A group that repeats
 *       alone is <em>free</em>, and the others are <em>active</em>.
 *   <li>{@code Decomposer} divides the groups into machines and debris. Its {@code ShiftFinder} finds which active
 *       groups move together. Its {@code HeadFinder} adds the free groups that reappear with them in every period, such
 *       as the blocks of a Gosper gun, and runs those cells alone to see whether they are a head.
 *   <li>{@code NoCollisionProof} looks through all future time for any two things that come within two cells of each
 *       other: heads, the output of any period, and debris. If there are none, each does for ever what it does alone,
 *       and the answer is proved.
 * </ol>
 *
 * <p>The first three stages only guess, and a wrong guess costs only time. An answer that cannot be proved is compared
 * with the real run up to the search's limit. If it predicts every cell, it is called <em>observed</em>. A {@code Wick}
 * (a line of cells that gets longer) touches its head, so its growth can only be observed.
 *
 * <p>{@code StreamFinder} then sorts the ships of the output into streams, whose periods may be shorter than the
 * head's.
 */
@NullMarked
package dev.lifekit.internal.analysis.growth;

import org.jspecify.annotations.NullMarked;
