package dev.lifekit.internal.space;

import dev.lifekit.internal.support.Stop;

/** Passes rows on to another visitor, and checks at regular intervals whether the scan should stop. */
public final class PollingVisitor implements StateVisitor {
    /** The number of rows between two checks for a stop. Visiting them takes well under a millisecond. */
    public static final int ROWS_BETWEEN_CHECKS = 1 << 10;

    private final StateVisitor target;
    private final Stop stop;
    private int rows;

    public PollingVisitor(StateVisitor target, Stop stop) {
        this.target = target;
        this.stop = stop;
    }

    @Override
    public void visit(long x, long y, long cells, int state) {
        if (++rows % ROWS_BETWEEN_CHECKS == 0) {
            stop.check();
        }
        target.visit(x, y, cells, state);
    }
}
