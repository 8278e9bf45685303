package dev.lifekit.internal.engine.patch;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.space.RowChangeVisitor;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.StateVisitor;
import java.math.BigInteger;
import java.util.Optional;

/**
 * An engine whose cells are in patches. A subclass provides the stepping, and this class implements the rest of
 * {@link Engine}. Each subclass also implements {@link #state}, because reading one cell through the shared
 * {@link PatchMap} and {@link Buffers} would be noticeably slower.
 */
public abstract class PatchEngine implements Engine {
    protected final Setup setup;

    /**
     * The remembered population and bounds of each patch. A subclass must resize this object when it gains patches, and
     * invalidate each patch that a pass changes.
     */
    protected final Summaries summaries;

    private final Buffers buffers;
    private final PatchReader reader;
    private final PatchWriter writer;
    private final boolean hasStates;

    protected PatchEngine(Setup setup, PatchMap map, Buffers buffers) {
        this.setup = setup;
        this.buffers = buffers;
        summaries = new Summaries(map, buffers);
        hasStates = setup.dynamics().stateCount() > 2;
        reader = new PatchReader(map, buffers, setup.surface(), hasStates);
        writer = new PatchWriter(this, map, buffers, setup.surface());
    }

    /** Advances by {@code depth} generations and swaps the buffers, or returns false if it was interrupted. */
    protected abstract boolean pass(int depth, Run run);

    /**
     * Cleans up after a pass that ended early, and so may have written only some of its results. This method must not
     * allocate.
     */
    protected abstract void abandonPass();

    /** Wakes every cell as if it had been edited, so that none sleeps in the next passes. It must not allocate. */
    protected abstract void wakeAll();

    /**
     * Wakes the edited cells (x + i, y) of a patch, for each set bit i of {@code cells}. Here x and y are counted from
     * the patch's top-left cell. This method must not allocate.
     */
    protected abstract void noteEdit(int patch, int x, int y, long cells);

    /**
     * Returns the number of the patch that holds a cell of the board, and allocates that patch if it has no memory yet.
     */
    protected abstract int makePatch(long x, long y);

    /** Frees the patches that hold no cells and that the next pass does not need. It must not allocate. */
    protected abstract void dropEmptyPatches();

    /** Runs before any read or edit. An engine that keeps some cells outside its patches puts them back here. */
    protected void flushCells() {}

    /**
     * Runs before the {@link Summaries} of population and bounds are read. An engine that delays invalidating the
     * patches that it changed must invalidate them here.
     */
    protected void flushSummaries() {}

    /**
     * Kills every cell, but keeps the patches, for an edit that replaces all the cells. It runs before the new cells
     * are written, and must not allocate.
     */
    protected abstract void eraseAll();

    /** Runs one pass of {@code depth} generations. If the pass finishes, they are reported to {@code run} as done. */
    protected final void advanceBy(int depth, Run run) {
        boolean finished = false;
        try {
            finished = pass(depth, run);
        } finally {
            if (!finished) {
                abandonPass();
                summaries.invalidateAll();
            }
        }
        if (finished) {
            run.completed(depth);
        }
    }

    @Override
    public final void advanceAndCompare(Run run, boolean withStates, RowChangeVisitor changes) {
        advance(run);
        if (run.remaining() > 0) {
            return;
        }
        flushSummaries();
        for (int patch = summaries.nextThatMayDiffer(0);
                patch != Summaries.NONE;
                patch = summaries.nextThatMayDiffer(patch + 1)) {
            if (!reader.compare(patch, withStates, changes)) {
                summaries.noteSame(patch);
            }
        }
    }

    @Override
    public final void scan(Bounds area, RowVisitor visitor) {
        flushCells();
        reader.scan(area, visitor, null);
    }

    @Override
    public final void scanStates(Bounds area, StateVisitor visitor) {
        flushCells();
        reader.scan(area, visitor, hasStates ? visitor : null);
    }

    @Override
    public final BigInteger population() {
        flushCells();
        flushSummaries();
        return BigInteger.valueOf(summaries.population());
    }

    @Override
    public final Optional<Bounds> bounds() {
        flushCells();
        flushSummaries();
        return summaries.bounds().ifInRange();
    }

    @Override
    public void setState(long x, long y, int state) {
        flushCells();
        writer.setState(x, y, state);
    }

    @Override
    public void apply(Edit edit) {
        flushCells();
        writer.makePatchesFor(edit.births());
        if (edit.isReset()) {
            eraseAll();
        } else {
            writer.wipe(edit.wiped());
        }
        writer.blend(edit.cells(), edit.blend());
    }

    /** Puts the cells (x + i, y) in state 1, for each set bit i of {@code cells}. Their patches must exist. */
    protected final void addCells(long x, long y, long cells) {
        writer.add(x, y, cells);
    }

    /** Frees everything but the present generation. The engine then goes on as if those cells had just been placed. */
    @Override
    public final void shed() {
        buffers.dropOlder();
        wakeAll();
        dropEmptyPatches();
        summaries.invalidateAll();
    }

    @Override
    public final Backend backend() {
        return Backend.BIT_PARALLEL;
    }
}
