package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Team;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs the rounds of a jump on the calling thread, and calls in helpers while the bundles are wide. Only the calling thread
 * makes room, asks whether to stop, and so runs the user's listener.
 */
final class Scheduler {
    /** The most squares in a bundle. Larger ones are no faster, and take more working space. */
    private static final int LARGEST_BATCH = 256;

    /** Squares in bundles cannot be collected and each round sets room aside, so a small store gets small bundles. */
    private static final int SLOTS_PER_SQUARE = 256;

    private static final int LIMIT_BYTES_PER_SQUARE = 128 << 10;

    /** About a tenth of a millisecond of work, or ten before the JIT has compiled it. */
    private static final int STAGES_PER_POLL = 512;

    /** Helpers are not called before a step has taken this many stages, which is about half a millisecond. */
    private static final int STAGES_BEFORE_HELP = 2048;

    /** Helpers come when bundles usually have this many squares. At half as many they only repeat the caller's work, and go. */
    private static final int WIDE = 16;

    /** The usual width is an average over about this many polls. */
    private static final int POLLS_AVERAGED = 8;

    private final NodeStore store;
    private final Budget memory;
    private final Team team;
    private final BaseCases baseCases;
    private final Jump jump = new Jump();
    private final List<Seat> seats = new ArrayList<>();
    private final int mostBatch;
    private int batch = 1;
    private long stagesRun;
    private long helpFrom;
    private int stagesSincePoll;
    private int roundsSincePoll;
    private double usualWidth;

    Scheduler(NodeStore store, Budget memory, BaseCases baseCases) {
        this.store = store;
        this.memory = memory;
        this.baseCases = baseCases;
        team = store.team();
        mostBatch = (int) Math.max(1, Math.min(LARGEST_BATCH, store.mostBytes() / LIMIT_BYTES_PER_SQUARE));
    }

    /**
     * Replaces one of the store's roots with its centre after 2^exponent generations. The exponent is at most {@code level - 2}.
     *
     * @throws Stopped if asked to stop
     * @throws StoreFull if there is no room
     */
    void jump(int root, int level, int exponent, int phase, Stop stop) {
        if (seats.isEmpty()) {
            addSeat();
        }
        Seat own = seats.get(0);
        jump.set(exponent, phase);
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
        for (int i = 0; i < seats.size(); i++) {
            seats.get(i).leave(memory);
        }
        seats.clear();
    }

    /** Works until the jump is done, or returns true once there is enough work to share. */
    private boolean workAlone(Seat own, Stop stop) {
        while (!own.stack.isIdle()) {
            int width = own.width();
            if (!own.round(batch, 1)) {
                makeRoom(own, own.roomWanted(), stop);
            } else if (polled(width, stop)
                    && usualWidth >= wideEnough()
                    && stagesRun >= helpFrom
                    && usefulSeats() > 1) {
                return true;
            }
        }
        return false;
    }

    /** Counts a round, and returns whether it was time to ask whether to stop. */
    private boolean polled(int width, Stop stop) {
        stagesRun += width;
        roundsSincePoll++;
        stagesSincePoll += width;
        if (stagesSincePoll < STAGES_PER_POLL) {
            return false;
        }
        usualWidth += ((double) stagesSincePoll / roundsSincePoll - usualWidth) / POLLS_AVERAGED;
        stagesSincePoll = 0;
        roundsSincePoll = 0;
        stop.check();
        return true;
    }

    private double wideEnough() {
        return Math.min(WIDE, batch / 2.0);
    }

    private int usefulSeats() {
        return Math.min(team.size(), store.arena().branches.slots() / SLOTS_PER_SQUARE);
    }

    private void workTogether(Seat own, Stop stop) {
        long collections = -1;
        while (!own.stack.isIdle()) {
            // A helper keeps its place from shift to shift, but the collector knows only the caller's.
            if (collections != store.collections()) {
                collections = store.collections();
                for (int i = 1; i < seats.size(); i++) {
                    seats.get(i).stack.clear();
                }
            }
            int seated = seatHelpers();
            int shared = Math.max(1, Math.min(batch, store.arena().branches.slots() / (SLOTS_PER_SQUARE * seated)));
            Shift shift = new Shift(List.copyOf(seats.subList(0, seated)), shared);
            store.sharing().share(team, shift, () -> takePart(shift, own, seated, stop));
            Seat needy = shift.needy();
            if (needy == null || own.stack.isIdle()) {
                return;
            }
            makeRoom(needy, needy.roomWanted(), stop);
            // The helper may never come back to use that room, so the caller makes sure of some progress itself.
            if (!own.round(shared, 1)) {
                makeRoom(own, own.roomWanted(), stop);
                return;
            }
        }
    }

    private void takePart(Shift shift, Seat own, int seated, Stop stop) {
        team.hire(seated);
        for (int width = own.width(); !team.hasFailed() && shift.takeTurn(0); width = own.width()) {
            if (polled(width, stop)) {
                if (usualWidth < wideEnough() / 2) {
                    return;
                }
                store.growAhead();
                team.hire(seated);
            }
        }
    }

    /** Returns how many seats are ready. A helper starts from where the caller is. A lack of memory only makes the helpers fewer. */
    private int seatHelpers() {
        Seat own = seats.get(0);
        int ready = 1;
        try {
            for (; ready < usefulSeats(); ready++) {
                if (ready == seats.size()) {
                    addSeat();
                }
                Seat helper = seats.get(ready);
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

    private void addSeat() {
        seats.add(memory.make(
                Seat.bytesFor(1, 0, baseCases), () -> new Seat(seats.size(), store, jump, baseCases, memory)));
    }

    /** Makes room for a round on so many {@code squares}, which may change every handle. */
    private void makeRoom(Seat seat, int squares, Stop stop) {
        store.makeRoom(seat.writer, Worker.BRANCHES_PER_SQUARE * squares, Worker.LEAVES_PER_SQUARE * squares, stop);
        batch = Integer.highestOneBit(
                Math.max(1, Math.min(mostBatch, store.arena().branches.slots() / SLOTS_PER_SQUARE)));
        try {
            seats.get(0).widen(batch, memory);
        } catch (LimitExceededException noRoom) {
            batch = seats.get(0).capacity(); // narrower rounds are only slower
        }
        if (memory.available() < memory.limit() / 2) {
            seatHelpers(); // before the nodes take all that is left
        }
    }

    /** Keeps helpers out of a step that turns out to be short. */
    void startStep() {
        helpFrom = stagesRun + STAGES_BEFORE_HELP;
    }
}
