/**
 * Finds the objects in a universe, and what they do.
 *
 * <p>Whole universes are run by copies of their {@code Driver}, under any deterministic rule. {@link
 * dev.lifekit.internal.analysis.objects.RecurrenceSearch} finds when one repeats.
 *
 * <p>Objects are small and many, so they are plain sorted arrays ({@link dev.lifekit.internal.analysis.objects.Cells}) under a
 * two-state rule on the plane. A group of cells that repeats when it is alone has an <em>orbit</em>, the list of its
 * phases. An orbit in its place is a <em>part</em>. A universe has settled when it is made of parts that never meet. A
 * part may be several objects close together, which {@link dev.lifekit.internal.analysis.objects.Separation} tells apart.
 */
@NullMarked
package dev.lifekit.internal.analysis.objects;

import org.jspecify.annotations.NullMarked;
