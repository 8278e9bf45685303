/**
 * The values that readers produce and writers take. Public classes such as {@code PatternFile} wrap these values. So
 * the public classes depend on the readers and writers, and never the other way round.
 */
@NullMarked
package dev.lifekit.io.internal.content;

import org.jspecify.annotations.NullMarked;
