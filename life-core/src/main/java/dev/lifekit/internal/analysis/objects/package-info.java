/**
 * Finds the objects in a universe, and what they do.
 *
 * <p>A whole universe is run as a copy of its {@code Driver}, under any deterministic rule. {@code RecurrenceSearch}
 * finds when it repeats.
 *
 * <p>Objects are small and many, so their cells are plain sorted arrays ({@code Cells}). A group of cells that repeats
 * when it is alone on the plane has an <em>orbit</em>, the list of its phases. {@code OrbitFinder} finds orbits under
 * any deterministic rule. An orbit at a position is a <em>part</em>. Two cells are <em>within reach</em> if they have a
 * neighbour in common, and only then can they affect each other.
 *
 * <p>Ash and apgcodes need a Life-like rule. A universe has settled when it is made of parts that never come within
 * reach of each other. {@code AshSearch} looks for that state, and {@code Encounters} proves it. A part may be several
 * objects close together, which {@code Separation} tells apart. {@code PartFinder} finds the parts of a pattern that
 * has not settled.
 */
@NullMarked
package dev.lifekit.internal.analysis.objects;

import org.jspecify.annotations.NullMarked;
