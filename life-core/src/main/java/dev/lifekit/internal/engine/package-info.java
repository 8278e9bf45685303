/** The contract between a universe and its backends, and what is written once above them. */
@NullMarked
package dev.lifekit.internal.engine;

import org.jspecify.annotations.NullMarked;
