/**
 * The values that readers produce and writers take. The public classes wrap them, so no reader or writer has to depend
 * on a class that calls it.
 */
@NullMarked
package dev.lifekit.io.internal.content;

import org.jspecify.annotations.NullMarked;
