package dev.lifekit.internal.engine.hashlife;

import java.util.function.BooleanSupplier;

/** Unwinds work that is not to be finished. It never leaves this package. */
final class Abandoned extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final boolean outOfRoom;

    private Abandoned(boolean outOfRoom) {
        super(null, null, false, false);
        this.outOfRoom = outOfRoom;
    }

    /** Unwinds if the caller wants to stop. */
    static void check(BooleanSupplier stop) {
        if (stop.getAsBoolean()) {
            throw new Abandoned(false);
        }
    }

    static Abandoned forLackOfRoom() {
        return new Abandoned(true);
    }

    boolean isOutOfRoom() {
        return outOfRoom;
    }
}
