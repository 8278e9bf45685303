package dev.lifekit.internal.run;

import dev.lifekit.Backend;
import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Guard;
import dev.lifekit.internal.support.Stop;
import dev.lifekit.internal.support.Stopped;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Holds the engine that has the cells, and replaces it with another within the same memory budget. */
final class EngineSlot {
    /**
     * One eighth of the memory limit is kept free, so that a full engine can still hand its cells to one that needs
     * less memory.
     */
    private static final int MOVING_ROOM = 8;

    private final Settings settings;
    private final Budget budget;
    private final BiFunction<Backend, Setup, Engine> factory;
    private final List<Backend> candidates;
    private Budget account;
    private Engine engine;
    private Backend direct;
    private long heldWithRoomForSnapshot;

    // The backends that have been tried as a remedy for the present lack of memory. Each is tried only once.
    private final List<Backend> tried = new ArrayList<>();
    private boolean hasMovingRoom;

    /**
     * Creates an empty engine of the kind that suits {@code firstCells}, so that it need not be replaced when those
     * cells are added.
     */
    EngineSlot(Settings settings, Budget budget, BiFunction<Backend, Setup, Engine> factory, Quadtree firstCells) {
        this.settings = settings;
        this.budget = budget;
        this.factory = factory;
        account = budget.open();
        candidates = settings.backend() == Backend.AUTO
                ? Engines.candidates(settings.setup(account))
                : List.of(settings.backend());
        int hashLife = candidates.indexOf(Backend.HASHLIFE);
        engine = firstThatFits(hashLife > 0 && PatternTraits.suitHashLife(firstCells) ? hashLife : 0);
        direct = isOnHashLife() ? candidates.get(0) : engine.backend();
        keepMovingRoom(candidates.size() > 1);
    }

    private Engine firstThatFits(int first) {
        try {
            return factory.apply(candidates.get(first), settings.setup(account));
        } catch (LimitExceededException boardTooLarge) {
            account.close();
            if (first + 1 == candidates.size()) {
                throw boardTooLarge;
            }
            return firstThatFits(first + 1);
        }
    }

    Engine engine() {
        return engine;
    }

    List<Backend> candidates() {
        return candidates;
    }

    /** The direct backend that last held the cells. If none has, it is the first choice among the direct backends. */
    Backend direct() {
        return direct;
    }

    boolean isOnHashLife() {
        return engine.backend() == Backend.HASHLIFE;
    }

    /** Moves the cells to a new engine and edits them there. If either fails or is stopped, nothing changes. */
    boolean moveTo(Backend backend, @Nullable Edit edit, Stop stop) {
        if (isOnHashLife() && account.held() > budget.limit() / 2) {
            engine.shed();
        }
        Budget other = budget.open();
        Engine moved = copyTo(backend, other, edit, stop);
        if (moved == null) {
            return false;
        }
        account.close();
        account = other;
        engine = moved;
        heldWithRoomForSnapshot = 0;
        direct = backend == Backend.HASHLIFE ? direct : backend;
        keepMovingRoom(true);
        return true;
    }

    /** Returns an empty engine of the present kind, whose memory is charged to {@code scope}. */
    Engine emptyEngine(Budget scope) {
        return factory.apply(engine.backend(), settings.setup(scope));
    }

    /**
     * Copies the cells into a temporary engine of {@code backend}, and passes that engine to {@code borrower}. Does
     * nothing if the copy does not fit in memory.
     */
    void lendCopy(Backend backend, Stop stop, Consumer<Engine> borrower) {
        Budget other = budget.open();
        try {
            Engine copy = copyTo(backend, other, null, stop);
            if (copy != null) {
                borrower.accept(copy);
            }
        } finally {
            other.close();
        }
    }

    private @Nullable Engine copyTo(Backend backend, Budget other, @Nullable Edit edit, Stop stop) {
        budget.holdBack(0);
        try {
            boolean keepsCells = edit == null || !edit.isReset();
            if (keepsCells && isOnHashLife() && !Transfer.canExpand(engine, other.available(), stop)) {
                return null;
            }
            Engine copy = factory.apply(backend, settings.setup(other));
            if (keepsCells) {
                Transfer.copy(engine, copy, stop);
            }
            if (edit != null) {
                RangeWatch.requireReach(copy, edit);
                copy.apply(edit);
            }
            return copy;
        } catch (LimitExceededException | OutOfMemoryError | StackOverflowError | Stopped failed) {
            other.close();
            return null;
        } finally {
            keepMovingRoom(hasMovingRoom);
        }
    }

    /**
     * Throws if the heap has no room for a copy of the cells, which the user would need to save them. Call it before an
     * edit adds cells. Stepping needs no such check: an engine that steps holds two generations, and can free the older
     * one to make room for the copy.
     */
    void requireRoomForSnapshot() {
        long held = account.held();
        if (held > heldWithRoomForSnapshot) {
            Budget.ofHeap().borrow((long) (engine.snapshotShare() * (double) held));
            heldWithRoomForSnapshot = Long.MAX_VALUE;
        }
        // Check for free heap again only after the engine's memory use has grown by a sixteenth.
        heldWithRoomForSnapshot = Math.min(heldWithRoomForSnapshot, held + held / 16);
    }

    /**
     * Forgets which backends have run out of memory, so that each may be tried again. Call it when the cells or the
     * work to be done have changed.
     */
    void newTask() {
        tried.clear();
    }

    /**
     * Tries the next of these remedies for a lack of memory: (1) retry with the same engine, after it has freed
     * its spare memory; (2) move the cells to another engine; (3) let the engine use the memory that was reserved for
     * such a move.
     *
     * @param edit the edit that failed, or null for a step
     * @return true if another engine has taken the cells and made the edit, or false if the caller is to try again
     * @throws LimitExceededException if no remedy is left
     */
    boolean relieve(Throwable shortage, @Nullable Edit edit, Stop stop) {
        if (!tried.contains(engine.backend())) {
            tried.add(engine.backend());
            return false;
        }
        for (Backend backend : candidates) {
            if (!tried.contains(backend)) {
                tried.add(backend);
                if (moveTo(backend, edit, stop)) {
                    return true;
                }
            }
        }
        if (!hasMovingRoom) {
            throw Guard.refusal(shortage);
        }
        keepMovingRoom(false);
        return false;
    }

    private void keepMovingRoom(boolean keep) {
        hasMovingRoom = keep;
        budget.holdBack(keep ? budget.limit() / MOVING_ROOM : 0);
    }
}
