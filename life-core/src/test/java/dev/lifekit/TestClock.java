package dev.lifekit;

import dev.lifekit.internal.run.Rig;
import java.util.function.LongSupplier;

/** A clock that moves on by a fixed tick whenever it is read, so a time budget allows the same work on every machine. */
public final class TestClock implements LongSupplier {
    private final long tick;
    private long nanos;

    public TestClock(long tickNanos) {
        tick = tickNanos;
    }

    @Override
    public long getAsLong() {
        nanos += tick;
        return nanos;
    }

    /** Builds a universe that reads this clock in place of the real one. */
    public Universe build(Universe.Builder builder) {
        return adopt(builder.build());
    }

    /** Returns a copy of a universe that reads this clock. */
    public Universe adopt(Universe real) {
        return new Universe(real.rule(), real.topology(), Rig.onClock(real.driver(), this));
    }
}
