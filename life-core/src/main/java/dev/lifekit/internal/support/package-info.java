/** Primitive collections, hashing and memory guards that know nothing of Life. */
@NullMarked
package dev.lifekit.internal.support;

import org.jspecify.annotations.NullMarked;
