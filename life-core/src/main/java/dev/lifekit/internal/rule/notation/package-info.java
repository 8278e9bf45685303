/** Tells from the text of a rule which family it belongs to, and reads it. */
@NullMarked
package dev.lifekit.internal.rule.notation;

import org.jspecify.annotations.NullMarked;
