package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.Helpers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The job that helpers run during a jump. It ends as soon as one thread needs more room in the store, because making
 * room may move nodes, and no thread may be working then.
 */
final class SharedJump implements Helpers.Job {
    private final List<JumpWorker> workers;
    private final int batch;
    private volatile @Nullable JumpWorker blocked;

    SharedJump(List<JumpWorker> workers, int batch) {
        this.workers = workers;
        this.batch = batch;
    }

    /** A worker that could not go on because the store had no room, or null if there is none. */
    @Nullable
    JumpWorker blocked() {
        return blocked;
    }

    @Override
    public boolean takeTurn(int number) {
        if (number >= workers.size()
                || blocked != null
                || workers.get(number).stack.isIdle()) {
            return false;
        }
        JumpWorker worker = workers.get(number);
        boolean moved = worker.runStage(batch, workers.size());
        if (!moved) {
            blocked = worker;
        }
        return moved;
    }
}
