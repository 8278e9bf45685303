package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Tasks.NONE;

import dev.lifekit.internal.engine.Team;
import java.util.List;
import java.util.concurrent.atomic.AtomicIntegerArray;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of a jump in which several threads work. It ends when one of them needs room, since making room moves nodes.
 *
 * <p>Each thread's queues are its own. One that has more than a batch of tasks puts some of its largest on offer, and one that
 * runs out takes an offer: its own first. So threads meet only when one has nothing else to do.
 */
final class Shift implements Team.Job {
    private final List<Seat> seats;
    private final int[] tasks;
    private final int batch;
    private final AtomicIntegerArray offers;
    private volatile @Nullable Seat needy;

    Shift(List<Seat> seats, int[] tasks, int batch) {
        this.seats = seats;
        this.tasks = tasks;
        this.batch = batch;
        offers = new AtomicIntegerArray((seats.size() + 1) * Team.STRIDE);
    }

    /** A seat that could not go on for lack of room, if there is one. */
    @Nullable
    Seat needy() {
        return needy;
    }

    /** Whether any thread has tasks to spare. */
    boolean hasOffers() {
        for (int seat = 0; seat < seats.size(); seat++) {
            if (offers.get(offerOf(seat)) != NONE) {
                return true;
            }
        }
        return false;
    }

    @Override
    public boolean takeTurn(int number) {
        if (number >= seats.size() || needy != null) {
            return false;
        }
        Seat seat = seats.get(number);
        TaskQueues queues = seat.queues;
        if (queues.size() < batch) {
            takeOffer(number, queues);
        }
        for (int other = 1; other < seats.size() && queues.size() == 0; other++) {
            takeOffer((number + other) % seats.size(), queues);
        }
        if (queues.size() == 0) {
            return false;
        }
        if (!seat.round(seat.nextRound(batch))) {
            needy = seat;
            return false;
        }
        if (queues.size() > batch && offers.get(offerOf(number)) == NONE) {
            offers.set(offerOf(number), queues.giveAway(tasks, Math.min(batch, (queues.size() - batch + 1) / 2)));
        }
        return true;
    }

    /** Moves every task to seat 0, once the helpers have stopped. */
    void gather() {
        TaskQueues first = seats.get(0).queues;
        for (int number = 0; number < seats.size(); number++) {
            takeOffer(number, first);
            TaskQueues queues = seats.get(number).queues;
            if (number > 0) {
                first.addAll(tasks, queues.giveAway(tasks, queues.size()));
            }
        }
    }

    private void takeOffer(int from, TaskQueues queues) {
        if (offers.get(offerOf(from)) != NONE) {
            queues.addAll(tasks, offers.getAndSet(offerOf(from), NONE));
        }
    }

    private static int offerOf(int seat) {
        return (seat + 1) * Team.STRIDE;
    }
}
