/** What knows nothing of Life: the memory budget, the way to stop, primitive collections and hashing. */
@NullMarked
package dev.lifekit.internal.support;

import org.jspecify.annotations.NullMarked;
