/** Lets life-io and the analysis packages reach the internal objects behind the public types. */
@NullMarked
package dev.lifekit.internal.access;

import org.jspecify.annotations.NullMarked;
