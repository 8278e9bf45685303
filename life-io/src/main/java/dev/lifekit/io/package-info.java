/**
 * Reads and writes pattern files, and draws pictures.
 *
 * <pre>{@code
 * Universe universe = PatternFiles.read(Path.of("gun.rle")).toUniverseBuilder().build();
 * universe.step(1_000_000);
 * PatternFiles.write(PatternFile.of(universe), Path.of("gun.mc.gz"));
 * }</pre>
 *
 * <p>No method takes or returns null; a null argument throws {@link java.lang.NullPointerException}. Every class is
 * immutable or has no state, so threads can share them.
 */
@NullMarked
package dev.lifekit.io;

import org.jspecify.annotations.NullMarked;
