/** What the commands and the viewers both need: finding patterns, and putting things into words. */
@NullMarked
package dev.lifekit.cli.support;

import org.jspecify.annotations.NullMarked;
