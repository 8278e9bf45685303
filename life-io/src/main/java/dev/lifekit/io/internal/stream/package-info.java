/**
 * Reads and writes bytes: it tracks lines and columns, handles gzip, enforces size limits and replaces files
 * atomically. Nothing here depends on a pattern format.
 */
@NullMarked
package dev.lifekit.io.internal.stream;

import org.jspecify.annotations.NullMarked;
