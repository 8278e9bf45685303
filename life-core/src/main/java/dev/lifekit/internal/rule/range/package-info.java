/** Larger than Life and HROT: rules that add up the cells of a wide neighbourhood. */
@NullMarked
package dev.lifekit.internal.rule.range;

import org.jspecify.annotations.NullMarked;
