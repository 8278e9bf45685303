/**
 * Programs that time whole runs, to compare LifeKit with other programs or one backend with another. Each is a plain
 * main class, which does not use JMH.
 */
@NullMarked
package dev.lifekit.bench.race;

import org.jspecify.annotations.NullMarked;
