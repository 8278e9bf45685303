package dev.lifekit.analysis;

import dev.lifekit.StepInterruptedException;

/** Lets long work that does not step a universe end as a step would. */
final class Interrupts {
    private Interrupts() {}

    static void check() {
        if (Thread.currentThread().isInterrupted()) {
            throw exception();
        }
    }

    static StepInterruptedException exception() {
        return new StepInterruptedException("Interrupted during analysis");
    }
}
