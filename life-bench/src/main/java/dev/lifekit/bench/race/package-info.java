/** Races of whole runs, against native programs and between backends. Each is a plain main class. */
@NullMarked
package dev.lifekit.bench.race;

import org.jspecify.annotations.NullMarked;
