/**
 * Reads and writes Golly's rule files. A {@code @TABLE} or {@code @TREE} section is read into a decision diagram, and a
 * diagram can be written as either.
 */
@NullMarked
package dev.lifekit.internal.rule.file;

import org.jspecify.annotations.NullMarked;
