/**
 * Reads and writes the boards that ordinary programs save as text. Whatever their punctuation, they are one of two
 * things: a grid of symbols, or a list of cells.
 *
 * <p>{@code LayoutDetector} picks a reader from a {@code Sample} of the lines ahead. The rest of the file is then
 * streamed, so it may be of any size: {@code Rows} cuts it into rows, and {@code Fields} splits each row. Three rules
 * keep a file from being misread:
 *
 * <ul>
 *   <li>Every line ends up as cells, as a header (a size or the names of columns), or as a comment that is kept.
 *   <li>A line that looks like a row is never taken for a title or a comment. {@code Heading} checks that.
 *   <li>A file that could mean two boards is refused with the cause.
 * </ul>
 *
 * <p>Each reading also yields a {@code TextLayout}, which writes other cells with the same symbols and punctuation.
 */
@NullMarked
package dev.lifekit.io.internal.layout;

import org.jspecify.annotations.NullMarked;
