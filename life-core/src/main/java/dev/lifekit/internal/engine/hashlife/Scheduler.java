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
     * The size of a bundle is at most the store's capacity in branches divided by this number. A bundle's squares
     * cannot be collected as garbage, and each needs space reserved for new nodes, so large bundles would fill a small
     * store.
     */
    private static final int SLOTS_PER_SQUARE = 256;

    /** The size of a bundle is at most the memory limit, in bytes, divided by this number. */
    private static final int LIMIT_BYTES_PER_SQUARE = 128 << 10;

    /**
     * The work between two checks for a request to stop. One unit is one square going through one of the {@link Stages}
     * of the recursion. This much work takes about 0.1 ms, or 10 ms before the JIT has compiled the code.
     */
    private static final int STAGES_PER_POLL = 512;

    /**
     * The work that a step does before it calls helpers, which takes about half a millisecond. One unit is one square
     * going through one of the {@link Stages} of the recursion.
     */
    private static final int STAGES_BEFORE_HELP = 2048;

    /**
     * The average number of squares in a bundle at which helpers are called. They are sent away when the average falls
     * to half of this, because they would only repeat the calling thread's work.
     */
    private static final int WIDE = 16;

    /**
     * The approximate number of samples in the moving average of the bundle size. One sample is taken at each check for
     * a request to stop.
     */
    private static final int POLLS_AVERAGED = 8;

    private final NodeStore store;
    private final Budget memory;
    private final Helpers helpers;
    private final BaseCases baseCases;
    private final Jump jump = new Jump();
    private final List<JumpWorker> workers = new ArrayList<>();
    private final StreamPolicy policy;
    private final int mostBatch;
    private int batch = 1;
    private long stagesRun;
    private long helpFrom;
    private int stagesSincePoll;
    private int workSincePoll;
    private int bundlesSincePoll;
    private double averageWidth;
    private long passings;

    /**
     * Whether the present jump could use {@link Streams} but does not. If so, its work is reported to the
     * {@link StreamPolicy}, which decides whether to start using {@code Streams}.
     */
    private boolean observed;

    Scheduler(NodeStore store, Budget memory, BaseCases baseCases, StreamPolicy policy) {
        this.policy = policy;
        this.store = store;
        this.memory = memory;
        this.baseCases = baseCases;
        helpers = store.helpers();
        mostBatch = (int) Math.max(1, Math.min(LARGEST_BATCH, store.mostBytes() / LIMIT_BYTES_PER_SQUARE));
    }

    /**
     * Replaces the square at index {@code root} of {@link NodeStore#roots} with its centre after 2^exponent
     * generations. The exponent is at most {@code level - 2}.
     *
     * @throws Stopped if asked to stop
     * @throws StoreFull if there is no room
     * @throws StreamPolicy.Changed if the jump must start again, with the use of {@link Streams} turned on or off
     */
    void jump(Jump.Kind kind, int root, int level, int exponent, int parity, Stop stop) {
        JumpWorker own = own();
        jump.set(kind, exponent, parity);
        observed = kind == Jump.Kind.PLAIN && policy.observes(exponent, level);
        makeRoom(own, 1, stop);
        try {
            own.start(store.roots()[root], level);
            while (workAlone(own, stop)) {
                workTogether(own, stop);
            }
            store.roots()[root] = own.stack.result();
        } finally {
            own.stack.clear();
            passings += own.streams.takePassings();
        }
    }

    private JumpWorker own() {
        if (workers.isEmpty()) {
            addWorker();
        }
        return workers.get(0);
    }

    /** Returns the calling thread's instance of {@link Overlays}. */
    Overlays overlays() {
        return own().streams.overlays;
    }

    long stagesRun() {
        return stagesRun;
    }

    long passings() {
        return passings;
    }

    /** Releases the working space of all the threads, without allocating. */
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
            } else if (polled(own, width, stop)
                    && averageWidth >= wideEnough()
                    && stagesRun >= helpFrom
                    && usefulThreads() > 1) {
                return true;
            }
        }
        return false;
    }

    /**
     * Counts the work just done on a bundle of {@code width} squares. After every {@link #STAGES_PER_POLL} or so
     * squares, it updates the average bundle size, checks for a request to stop, and returns true.
     */
    private boolean polled(JumpWorker own, int width, Stop stop) {
        stagesRun += width;
        bundlesSincePoll++;
        stagesSincePoll += width;
        workSincePoll += width + own.streams.takeAnswers();
        if (workSincePoll < STAGES_PER_POLL) {
            return false;
        }
        int work = workSincePoll;
        workSincePoll = 0;
        averageWidth += ((double) stagesSincePoll / bundlesSincePoll - averageWidth) / POLLS_AVERAGED;
        stagesSincePoll = 0;
        bundlesSincePoll = 0;
        stop.check();
        if (jump.kind() == Jump.Kind.STREAMS) {
            int newPassings = own.streams.takePassings();
            passings += newPassings;
            policy.countStreams(work, newPassings);
        } else if (observed) {
            policy.countPlain(work, jump, own.stack);
        }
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
            // A helper keeps its stack of bundles while it is paused. But a garbage collection updates the handles only
            // in the calling thread's stack, so after a collection the helpers' stacks are cleared.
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
            // A helper that ran out of room in the store may never be run again by the executor. So the calling thread
            // does a little of the work itself, to be sure that the jump advances.
            if (!own.runStage(sharedBatch, 1)) {
                makeRoom(own, own.roomWanted(), stop);
                return;
            }
        }
    }

    private void workBesideHelpers(SharedJump shared, JumpWorker own, int threads, Stop stop) {
        helpers.request(threads);
        for (int width = own.width(); !helpers.hasFailed() && shared.takeTurn(0); width = own.width()) {
            if (polled(own, width, stop)) {
                if (averageWidth < wideEnough() / 2) {
                    return;
                }
                store.growAhead();
                helpers.request(threads);
            }
        }
    }

    /**
     * Prepares a {@link JumpWorker} for each thread that is worth using, and returns how many are ready, including the
     * calling thread's. An idle helper gets a copy of the calling thread's stack of bundles. If memory is short, there
     * are fewer helpers.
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
     * Reserves space for the nodes that a bundle of {@code squares} squares may add in one of its {@link Stages}, and
     * adjusts the bundle size to the size of the store. It may collect garbage, which changes every handle.
     */
    private void makeRoom(JumpWorker worker, int squares, Stop stop) {
        store.makeRoom(worker.writer, Stages.BRANCHES_PER_SQUARE * squares, Stages.LEAVES_PER_SQUARE * squares, stop);
        batch = Integer.highestOneBit(
                Math.max(1, Math.min(mostBatch, store.arena().branches.slots() / SLOTS_PER_SQUARE)));
        try {
            workers.get(0).widen(batch, memory);
        } catch (LimitExceededException noRoom) {
            // There is no memory for larger bundles. Keep the present size, which is slower but still correct.
            batch = workers.get(0).capacity();
        }
        if (memory.available() < memory.limit() / 2) {
            // Allocate the helpers' working space now, before the nodes take all the memory that is left.
            prepareHelpers();
        }
    }

    /**
     * Starts a step. Helpers are not called in about its first half millisecond, since in a short step waking them
     * costs more time than they save.
     */
    void startStep() {
        helpFrom = stagesRun + STAGES_BEFORE_HELP;
    }
}
