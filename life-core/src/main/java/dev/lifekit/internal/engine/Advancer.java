package dev.lifekit.internal.engine;

/** Whatever can move a universe forward in time: an engine, or a layer above one. */
@FunctionalInterface
public interface Advancer {
    /**
     * Advances while {@link Run#wantsMore()}, reporting progress through {@link Run#completed}. It notices an interrupt
     * within a few tens of milliseconds. However it ends, the cells are those of the last generation reported.
     */
    void advance(Run run);
}
