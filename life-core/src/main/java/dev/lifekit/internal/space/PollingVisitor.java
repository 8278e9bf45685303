package dev.lifekit.internal.space;

/** Passes rows on, and now and then runs a checkpoint, which may end a long scan by throwing. */
public final class PollingVisitor implements StateVisitor {
    /** Well under a millisecond of work. */
    private static final int ROWS_BETWEEN_CHECKS = 1 << 10;

    private final StateVisitor target;
    private final Runnable checkpoint;
    private int rows;

    public PollingVisitor(StateVisitor target, Runnable checkpoint) {
        this.target = target;
        this.checkpoint = checkpoint;
    }

    @Override
    public void visit(long x, long y, long cells, int state) {
        if (++rows % ROWS_BETWEEN_CHECKS == 0) {
            checkpoint.run();
        }
        target.visit(x, y, cells, state);
    }
}
