package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.engine.Team;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A stretch of a jump in which several threads work. It ends when one of them needs room, since making room moves nodes. */
final class Shift implements Team.Job {
    private final List<Seat> seats;
    private final int batch;
    private volatile @Nullable Seat needy;

    Shift(List<Seat> seats, int batch) {
        this.seats = seats;
        this.batch = batch;
    }

    /** A seat that could not go on for lack of room, if there is one. */
    @Nullable
    Seat needy() {
        return needy;
    }

    @Override
    public boolean takeTurn(int number) {
        if (number >= seats.size() || needy != null || seats.get(number).stack.isIdle()) {
            return false;
        }
        Seat seat = seats.get(number);
        boolean moved = seat.round(batch, seats.size());
        if (!moved) {
            needy = seat;
        }
        return moved;
    }
}
