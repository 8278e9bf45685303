/** The way from the public types to their insides, for life-io and analysis. */
@NullMarked
package dev.lifekit.internal.access;

import org.jspecify.annotations.NullMarked;
