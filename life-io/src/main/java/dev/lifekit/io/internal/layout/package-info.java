/**
 * Reads and writes the boards that ordinary programs save as text. Whatever their punctuation, they are one of two
 * things: a grid of two symbols, or a list of cells.
 *
 * <p>{@code LayoutDetector} looks at a {@code Sample} of the lines ahead and picks a reader. A grid is then read in one
 * pass, so it may be of any size. Some things are known only at its end, such as whether {@code o} was dead and whether
 * spaces were cells. So the scanners only record what they see in a {@code ScannedGrid}, and {@code GridReader} decides what
 * it meant.
 *
 * <p>Each reading also yields a {@code TextLayout}, which writes other cells with the same symbols and punctuation.
 */
@NullMarked
package dev.lifekit.io.internal.layout;

import org.jspecify.annotations.NullMarked;
