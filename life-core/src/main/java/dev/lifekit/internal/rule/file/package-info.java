/** Golly's rule files. A table and a tree both become a decision diagram, and a diagram can be written as either. */
@NullMarked
package dev.lifekit.internal.rule.file;

import org.jspecify.annotations.NullMarked;
