/**
 * The {@code Engine} interface that every backend implements, and the code that engines share: the step under way,
 * edits and threads.
 */
@NullMarked
package dev.lifekit.internal.engine;

import org.jspecify.annotations.NullMarked;
