/**
 * Code that both the commands and the viewers use: names of formats, placing a pattern on a board, and formatting messages.
 */
@NullMarked
package dev.lifekit.cli.support;

import org.jspecify.annotations.NullMarked;
