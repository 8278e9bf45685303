/**
 * The AUTO backend: a layer that moves the cells to whichever engine suits them.
 *
 * <p>The bit-parallel engine takes about as long for each generation as for the last, so its time for a whole step can be
 * foretold. HashLife's cannot: it may be a million times faster or thirty times slower, and only trying tells. So cells
 * start on the first, and when a step promises to be long, HashLife gets a trial with a part of the time at stake.
 * Generations done on trial count like any others. {@code Referee} keeps the score, and {@code AutoEngine} moves the cells,
 * which it also does when an engine reaches a limit that another might not have.
 */
@NullMarked
package dev.lifekit.internal.run;

import org.jspecify.annotations.NullMarked;
