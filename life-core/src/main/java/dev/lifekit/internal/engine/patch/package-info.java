/** What the board, tile and table engines share. */
@NullMarked
package dev.lifekit.internal.engine.patch;

import org.jspecify.annotations.NullMarked;
