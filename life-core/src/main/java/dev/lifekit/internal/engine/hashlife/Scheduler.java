package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Helpers;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs a jump on the calling thread, and brings in helpers while the bundles have enough squares to share. Only the
 * calling thread grows the store, collects garbage and checks for a request to stop. So the user's listener, which that
 * check calls, also runs on the calling thread.
 */
final class Scheduler {
    /** The most squares in a bundle. Larger ones are no faster, and take more working space. */
    private static final int LARGEST_BATCH = 256;

    /**
     * A bundle may have one square for each this many slots in the store. Its squares cannot be collected, and each
     * stage reserves slots for new nodes, so large bundles would fill a small store.
     */
    private static final int SLOTS_PER_SQUARE = 256;

    /** A bundle may have one square for each this many bytes of the memory limit. */
    private static final int LIMIT_BYTES_PER_SQUARE = 128 << 10;

    /**
     * The work between two checks for a request to stop, where a stage counts once for each square. It takes about 0.1
     * ms, or 10 ms before the JIT has compiled the code.
     */
    private static final int STAGES_PER_POLL = 512;

    /** Helpers are not called before a step has taken this many stages, which is about half a millisecond. */
    private static final int STAGES_BEFORE_HELP = 2048;

    /**
     * Helpers are brought in when the average bundle has this many squares. They are sent away when it has half as
     * many, because they would only repeat the caller's work.
     */
    private static final int WIDE = 16;

    /** The average size of a bundle is a moving average over about this many checks for a request to stop. */
    private static final int POLLS_AVERAGED = 8;

    private final NodeStore store;
    private final Budget memory;
    private final Helpers helpers;
    private final BaseCases baseCases;
    private final Jump jump = new Jump();
    private final List<JumpWorker> workers = new ArrayList<>();
    private final int mostBatch;
    private int batch = 1;
    private long stagesRun;
    private long helpFrom;
    private int stagesSincePoll;
    private int bundlesSincePoll;
    private double averageWidth;

    Scheduler(NodeStore store, Budget memory, BaseCases baseCases) {
        this.store = store;
        this.memory = memory;
        this.baseCases = baseCases;
        helpers = store.helpers();
        mostBatch = (int) Math.max(1, Math.min(LARGEST_BATCH, store.mostBytes() / LIMIT_BYTES_PER_SQUARE));
    }

    /**
     * Replaces one of the store's roots with its centre after 2^exponent generations. The exponent is at most {@code level - 2}.
     *
     * @throws Stopped if asked to stop
     * @throws StoreFull if there is no room
     */
    void jump(int root, int level, int exponent, int parity, Stop stop) {
        if (workers.isEmpty()) {
            addWorker();
        }
        JumpWorker own = workers.get(0);
        jump.set(exponent, parity);
        makeRoom(own, 1, stop);
        try {
            own.start(store.roots()[root], level);
            while (workAlone(own, stop)) {
                workTogether(own, stop);
            }
            store.roots()[root] = own.stack.result();
        } finally {
            own.stack.clear();
        }
    }

    long stagesRun() {
        return stagesRun;
    }

    /** Gives back all its memory, without allocating. */
    void shed() {
        for (int i = 0; i < workers.size(); i++) {
            workers.get(i).drop(memory);
        }
        workers.clear();
    }

    /** Works without helpers. Returns false when the jump is done, or true as soon as there is enough work to share. */
    private boolean workAlone(JumpWorker own, Stop stop) {
        while (!own.stack.isIdle()) {
            int width = own.width();
            if (!own.runStage(batch, 1)) {
                makeRoom(own, own.roomWanted(), stop);
            } else if (polled(width, stop)
                    && averageWidth >= wideEnough()
                    && stagesRun >= helpFrom
                    && usefulThreads() > 1) {
                return true;
            }
        }
        return false;
    }

    /**
     * Counts one stage of {@code width} squares. When enough work has been done, it updates the average bundle size,
     * checks for a request to stop, and returns true.
     */
    private boolean polled(int width, Stop stop) {
        stagesRun += width;
        bundlesSincePoll++;
        stagesSincePoll += width;
        if (stagesSincePoll < STAGES_PER_POLL) {
            return false;
        }
        averageWidth += ((double) stagesSincePoll / bundlesSincePoll - averageWidth) / POLLS_AVERAGED;
        stagesSincePoll = 0;
        bundlesSincePoll = 0;
        stop.check();
        return true;
    }

    private double wideEnough() {
        return Math.min(WIDE, batch / 2.0);
    }

    private int usefulThreads() {
        return Math.min(helpers.size(), store.arena().branches.slots() / SLOTS_PER_SQUARE);
    }

    private void workTogether(JumpWorker own, Stop stop) {
        long collections = -1;
        while (!own.stack.isIdle()) {
            // A helper keeps its stack while it is paused. But a collection updates the handles only in the caller's
            // stack, so after one the helpers' stacks are cleared.
            if (collections != store.collections()) {
                collections = store.collections();
                for (int i = 1; i < workers.size(); i++) {
                    workers.get(i).stack.clear();
                }
            }
            int threads = prepareHelpers();
            int sharedBatch =
                    Math.max(1, Math.min(batch, store.arena().branches.slots() / (SLOTS_PER_SQUARE * threads)));
            SharedJump shared = new SharedJump(List.copyOf(workers.subList(0, threads)), sharedBatch);
            store.sharing().share(helpers, shared, () -> workBesideHelpers(shared, own, threads, stop));
            JumpWorker blocked = shared.blocked();
            if (blocked == null || own.stack.isIdle()) {
                return;
            }
            makeRoom(blocked, blocked.roomWanted(), stop);
            // The helper that needed the room may never run again. So the caller does one stage itself, to be sure that
            // the jump advances.
            if (!own.runStage(sharedBatch, 1)) {
                makeRoom(own, own.roomWanted(), stop);
                return;
            }
        }
    }

    private void workBesideHelpers(SharedJump shared, JumpWorker own, int threads, Stop stop) {
        helpers.request(threads);
        for (int width = own.width(); !helpers.hasFailed() && shared.takeTurn(0); width = own.width()) {
            if (polled(width, stop)) {
                if (averageWidth < wideEnough() / 2) {
                    return;
                }
                store.growAhead();
                helpers.request(threads);
            }
        }
    }

    /**
     * Prepares a worker for each useful thread, and returns how many are ready, including the caller's. An idle helper
     * gets a copy of the caller's stack. If memory is short, there are fewer helpers.
     */
    private int prepareHelpers() {
        JumpWorker own = workers.get(0);
        int ready = 1;
        try {
            for (; ready < usefulThreads(); ready++) {
                if (ready == workers.size()) {
                    addWorker();
                }
                JumpWorker helper = workers.get(ready);
                helper.widen(own.capacity(), memory);
                if (helper.stack.isIdle() && !own.stack.isIdle()) {
                    helper.stack.copyFrom(own.stack);
                }
            }
        } catch (LimitExceededException noRoom) {
            return ready;
        }
        return ready;
    }

    private void addWorker() {
        workers.add(memory.make(
                JumpWorker.bytesFor(1, 0, baseCases),
                () -> new JumpWorker(workers.size(), store, jump, baseCases, memory)));
    }

    /**
     * Reserves slots for one stage of so many {@code squares}, and fits the bundle size to the store. It may collect
     * garbage, which changes every handle.
     */
    private void makeRoom(JumpWorker worker, int squares, Stop stop) {
        store.makeRoom(worker.writer, Stages.BRANCHES_PER_SQUARE * squares, Stages.LEAVES_PER_SQUARE * squares, stop);
        batch = Integer.highestOneBit(
                Math.max(1, Math.min(mostBatch, store.arena().branches.slots() / SLOTS_PER_SQUARE)));
        try {
            workers.get(0).widen(batch, memory);
        } catch (LimitExceededException noRoom) {
            // Continue with the present bundle size, which costs only speed.
            batch = workers.get(0).capacity();
        }
        if (memory.available() < memory.limit() / 2) {
            // Allocate the helpers' working space now, before the nodes take all the memory that is left.
            prepareHelpers();
        }
    }

    /**
     * Starts a step. Helpers are held back for its first half millisecond or so, since a short step does not repay
     * waking them.
     */
    void startStep() {
        helpFrom = stagesRun + STAGES_BEFORE_HELP;
    }
}
