/**
 * What knows nothing of Life: the memory budget, the way to stop, what differs between runtimes, primitive collections
 * and hashing.
 */
@NullMarked
package dev.lifekit.internal.support;

import org.jspecify.annotations.NullMarked;
