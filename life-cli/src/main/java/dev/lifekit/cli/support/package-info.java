/** Code that both the commands and the viewers use: the names of file formats, and error messages. */
@NullMarked
package dev.lifekit.cli.support;

import org.jspecify.annotations.NullMarked;
