package dev.lifekit.internal.objects;

import dev.lifekit.StepInterruptedException;

/** Lets long work that does not step a universe end as a step would. */
public final class Interrupts {
    private Interrupts() {}

    public static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw exception();
        }
    }

    public static StepInterruptedException exception() {
        return new StepInterruptedException("Interrupted during analysis");
    }
}
