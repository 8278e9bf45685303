package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Tasks.ANSWER;
import static dev.lifekit.internal.engine.hashlife.Tasks.LEVEL;
import static dev.lifekit.internal.engine.hashlife.Tasks.WAITING;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Team;
import dev.lifekit.internal.support.Account;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;

/**
 * Runs the rounds of a jump on the calling thread, and calls in helpers while there are tasks to spare. Only the calling thread
 * makes room, asks whether to stop, and so runs the user's listener.
 */
final class Scheduler {
    /** Larger batches fall out of the first-level cache. */
    private static final int LARGEST_BATCH = 128;

    /** This is nearly as fast, and leaves tasks over for helpers in narrower patterns. */
    private static final int LARGEST_SHARED_BATCH = 64;

    /** Tasks under way cannot be collected and each round sets room aside, so a small store gets small batches. */
    private static final int SLOTS_PER_TASK = 256;

    private static final int LIMIT_BYTES_PER_TASK = 128 << 10;

    /** About a tenth of a millisecond of work, or ten before the JIT has compiled it. */
    private static final int TASKS_PER_POLL = 512;

    /** Helpers are called after this many rounds in a row that left a batch of tasks over. */
    private static final int BUSY_ROUNDS = 16;

    /** Nor are they called before a step has taken this many stages, which is about half a millisecond. */
    private static final int TASKS_BEFORE_HELP = 2048;

    /** They are sent away after this many polls in a row that found nothing on offer. */
    private static final int QUIET_POLLS = 32;

    private static final int TURNS_PER_POLL = 8;

    /** A bit of task 0 that nothing clears, which keeps it out of the queues. */
    private static final int NEVER_READY = 1 << Tasks.PARTS;

    private final NodeStore store;
    private final Account memory;
    private final Team team;
    private final BaseCases baseCases;
    private final Jump jump = new Jump();
    private final List<Seat> seats = new ArrayList<>();
    private int mostBatch;
    private int batch = 1;
    private long tasksRun;
    private long helpFrom;
    private long nextPoll = TASKS_PER_POLL;
    private boolean abandoned;
    private boolean lackedTasks;

    Scheduler(NodeStore store, Account memory, BaseCases baseCases) {
        this.store = store;
        this.memory = memory;
        this.baseCases = baseCases;
        team = store.team();
        mostBatch = widestBatch();
    }

    private int widestBatch() {
        return (int) Math.max(
                1,
                Math.min(
                        team.size() > 1 ? LARGEST_SHARED_BATCH : LARGEST_BATCH,
                        store.mostBytes() / LIMIT_BYTES_PER_TASK));
    }

    /**
     * Replaces one of the store's roots with its centre after 2^exponent generations. The exponent is at most {@code level - 2}.
     *
     * @throws Abandoned if asked to stop, or if there is no room
     */
    void jump(int root, int level, int exponent, int phase, BooleanSupplier stop) {
        cancel();
        lackedTasks = false;
        if (seats.isEmpty()) {
            addSeat(store.writer());
        }
        Seat own = seats.get(0);
        jump.set(exponent, phase);
        makeRoom(own, 1, stop);
        abandoned = true;
        int[] tasks = store.tasks().ints();
        tasks[ANSWER] = store.roots()[root];
        tasks[LEVEL] = level + 1;
        tasks[WAITING] = NEVER_READY | (1 << ANSWER);
        own.memos.request(tasks, ANSWER);
        while (workAlone(own, stop)) {
            workTogether(stop);
        }
        if (!isDone()) {
            throw new AssertionError("A task waits for a result that nobody is working on");
        }
        tasks = store.tasks().ints();
        store.roots()[root] = tasks[ANSWER];
        tasks[ANSWER] = EMPTY;
        abandoned = false;
    }

    long tasksRun() {
        return tasksRun;
    }

    /** Drops what an abandoned jump has left. The store must be readable. */
    void cancel() {
        if (abandoned) {
            forgetTasks();
        }
    }

    private void forgetTasks() {
        store.tasks().cancel(store.arena());
        for (int i = 0; i < seats.size(); i++) {
            seats.get(i).queues.clear();
            seats.get(i).memos.forgetTasks();
        }
        abandoned = false;
    }

    /** Gives back all its memory, without allocating. */
    void shed() {
        forgetTasks();
        store.tasks().drop();
        for (int i = 0; i < seats.size(); i++) {
            memory.release(seats.get(i).bytes());
        }
        seats.clear();
    }

    private boolean isDone() {
        return store.sharing().get(store.tasks().ints(), WAITING) == NEVER_READY;
    }

    /** Works until the jump is done, or returns true once there is enough work to share. */
    private boolean workAlone(Seat own, BooleanSupplier stop) {
        int busyRounds = 0;
        while (own.queues.size() > 0) {
            int count = own.nextRound(batch);
            if (!own.round(count)) {
                makeRoom(own, count, stop);
                continue;
            }
            tasksRun += count;
            if (tasksRun >= nextPoll) {
                nextPoll = tasksRun + TASKS_PER_POLL;
                Abandoned.check(stop);
            }
            busyRounds = own.queues.size() > batch ? busyRounds + 1 : 0;
            if (busyRounds >= BUSY_ROUNDS && tasksRun >= helpFrom && usefulSeats() > 1) {
                return true;
            }
        }
        return false;
    }

    private int usefulSeats() {
        return Math.min(team.size(), store.arena().branches.slots() / SLOTS_PER_TASK);
    }

    private void workTogether(BooleanSupplier stop) {
        boolean wanted = true;
        while (wanted && !isDone()) {
            int seated = seatHelpers();
            int shared = Math.max(1, Math.min(batch, store.arena().branches.slots() / (SLOTS_PER_TASK * seated)));
            Shift shift = new Shift(
                    List.copyOf(seats.subList(0, seated)), store.tasks().ints(), shared);
            store.sharing().share(team, shift, () -> takePart(shift, seated, stop));
            shift.gather();
            Seat needy = shift.needy();
            wanted = needy != null;
            if (needy != null) {
                makeRoom(needy, shared, stop);
                // The helper may never come back to use that room, so the caller makes sure of some progress itself.
                Seat own = seats.get(0);
                if (own.queues.size() > 0 && !own.round(own.nextRound(shared))) {
                    makeRoom(own, shared, stop);
                    wanted = false;
                }
            }
        }
    }

    @SuppressWarnings("ThreadPriorityCheck") // as in Team
    private void takePart(Shift shift, int seated, BooleanSupplier stop) {
        int quietPolls = 0;
        for (int turn = 0; quietPolls < QUIET_POLLS && shift.needy() == null && !team.hasFailed(); turn++) {
            if (!shift.takeTurn(0)) {
                if (isDone()) {
                    return;
                }
                Thread.yield();
            }
            if (turn % TURNS_PER_POLL == 0) {
                Abandoned.check(stop);
                store.growAhead();
                quietPolls = shift.hasOffers() ? 0 : quietPolls + 1;
                team.hire(quietPolls == 0 ? seated : 0);
            }
        }
    }

    /** Returns how many seats are ready. A lack of memory only makes the helpers fewer. */
    private int seatHelpers() {
        int ready = 1;
        try {
            for (; ready < usefulSeats(); ready++) {
                if (ready == seats.size()) {
                    addSeat(store.newWriter());
                }
                seats.get(ready).widen(batch, memory);
            }
        } catch (LimitExceededException noRoom) {
            return Math.min(ready + 1, seats.size());
        }
        return ready;
    }

    private void addSeat(NodeWriter writer) {
        seats.add(memory.make(Seat.bytesFor(1, 0, baseCases), () -> new Seat(store, writer, jump, baseCases)));
    }

    /** Makes room for a round of {@code count} tasks, which may change every handle. */
    private void makeRoom(Seat seat, int count, BooleanSupplier stop) {
        while (!seat.reserveTasks(count)) {
            if (!store.growTasks(stop)) {
                lackedTasks = true;
                throw Abandoned.forLackOfRoom();
            }
        }
        store.makeRoom(seat.writer, Worker.BRANCHES_PER_TASK * count, Worker.LEAVES_PER_TASK * count, stop);
        batch = Integer.highestOneBit(
                Math.max(1, Math.min(mostBatch, store.arena().branches.slots() / SLOTS_PER_TASK)));
        try {
            seats.get(0).widen(batch, memory);
        } catch (LimitExceededException noRoom) {
            batch = Math.max(1, batch / 2); // narrower rounds are only slower
        }
        if (memory.available() < memory.limit() / 2) {
            seatHelpers(); // before the nodes take all that is left
        }
    }

    /** If the last jump failed for lack of tasks and could do with fewer under way, arranges that and returns true. */
    boolean narrows() {
        boolean helps = lackedTasks && batch > 1;
        if (helps) {
            mostBatch = Math.max(1, batch / 4);
            batch = mostBatch;
        }
        return helps;
    }

    /** Lets batches grow again, after a step in which memory was short. */
    void startStep() {
        helpFrom = tasksRun + TASKS_BEFORE_HELP;
        mostBatch = widestBatch();
    }
}
