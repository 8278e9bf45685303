/** Rule notations, and rules as the tables that engines run. */
@NullMarked
package dev.lifekit.internal.rule;

import org.jspecify.annotations.NullMarked;
