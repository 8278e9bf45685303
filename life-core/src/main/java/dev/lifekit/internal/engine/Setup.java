package dev.lifekit.internal.engine;

import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.space.Surface;
import java.util.concurrent.Executor;

/**
 * Everything that an engine is built from.
 *
 * @param threads the caller plus at most {@code threads - 1} tasks in {@code executor}
 * @param memoryLimit the bytes that an engine may hold
 */
public record Setup(Dynamics dynamics, Surface surface, int threads, Executor executor, long memoryLimit) {}
