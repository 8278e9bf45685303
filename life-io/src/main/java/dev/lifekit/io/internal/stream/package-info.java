/** Moves bytes in and out: lines and columns, gzip, limits and atomic files. It knows no format. */
@NullMarked
package dev.lifekit.io.internal.stream;

import org.jspecify.annotations.NullMarked;
