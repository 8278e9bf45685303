/**
 * Finds things in a pattern without running it: the copies of another pattern, and its connected components.
 *
 * <p>Copies are found in the tree, each distinct square of which is searched once, and their places are a tree too. So a
 * pattern with a billion eaters in a few thousand nodes is searched, and its eaters replaced, without listing them.
 */
@NullMarked
package dev.lifekit.internal.analysis.matching;

import org.jspecify.annotations.NullMarked;
