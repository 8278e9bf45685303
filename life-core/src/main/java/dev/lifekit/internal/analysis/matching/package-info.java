/**
 * Finds the copies of one pattern in another, and replaces them.
 *
 * <p>The search runs on the pattern's quadtree, and visits each distinct square once. The positions that it finds are
 * kept in a quadtree too. So a pattern that has a billion copies in a few thousand nodes can be searched, and the
 * copies replaced, without listing them.
 */
@NullMarked
package dev.lifekit.internal.analysis.matching;

import org.jspecify.annotations.NullMarked;
