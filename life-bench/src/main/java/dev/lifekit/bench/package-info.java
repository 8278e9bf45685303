/** JMH benchmarks, run with {@code java -jar life-bench/target/benchmarks.jar}. */
@NullMarked
package dev.lifekit.bench;

import org.jspecify.annotations.NullMarked;
