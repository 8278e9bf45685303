package dev.lifekit.internal.engine.patch.board;

import dev.lifekit.internal.engine.patch.Summaries;
import java.util.BitSet;

/**
 * Decides which patches of a finite board the next pass steps: those that changed or were edited, and their neighbours.
 */
final class BoardSchedule {
    private final BoardGrid grid;
    private final Summaries summaries;
    private final BoardGhosts ghosts;
    // The patches whose cells are not as they were two passes ago. An edited patch also stays in this set for one pass
    // after the edit, whether or not it changed.
    private final BitSet changed;
    private final BitSet edited; // the patches edited since the last pass
    private final BitSet awake;

    // The numbers of the patches that a pass steps, and whether the pass changed each patch. A variable named "item" is
    // an index into these arrays.
    private final int[] patches;
    private final boolean[] didChange;
    private int count;

    /**
     * For each patch, the number of the only pass that may use the margins stored with it. Any other pass must copy
     * them again from the neighbouring patches.
     */
    private final long[] marginPass;

    private final byte[] marginGenerations;

    private long pass = 1;

    BoardSchedule(BoardGrid grid, BoardGhosts ghosts, Summaries summaries) {
        this.grid = grid;
        this.summaries = summaries;
        summaries.resize(grid.end());
        this.ghosts = ghosts;
        patches = new int[grid.end()];
        didChange = new boolean[patches.length];
        marginPass = new long[patches.length];
        marginGenerations = new byte[patches.length];
        changed = new BitSet(patches.length);
        edited = new BitSet(patches.length);
        awake = new BitSet(patches.length);
    }

    void noteEdit(int patch) {
        edited.set(patch);
        forgetMargins(); // the margins of other patches may hold old copies of the edited cells
    }

    void forgetMargins() {
        pass += 2;
    }

    /**
     * Whether the whole board sleeps: the last pass stepped no patch, and none has been edited since. The next pass can
     * then skip {@link #plan}.
     */
    boolean isAsleep() {
        return count == 0 && edited.isEmpty();
    }

    /** Lists the patches that the next pass must step, in order of their numbers, and returns how many there are. */
    int plan() {
        changed.or(edited);
        if (count == patches.length && changed.nextClearBit(0) == count) {
            return count;
        }
        awake.clear();
        for (int patch = changed.nextSetBit(0); patch >= 0; patch = changed.nextSetBit(patch + 1)) {
            wakeAround(grid.columnOf(patch), grid.bandOf(patch));
            ghosts.markNeighboursOf(patch, awake);
        }
        count = 0;
        for (int patch = awake.nextSetBit(0); patch >= 0; patch = awake.nextSetBit(patch + 1)) {
            patches[count++] = patch;
        }
        return count;
    }

    private void wakeAround(int column, int band) {
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                if (!grid.lacksNeighbour(column, dx, band, dy)) {
                    awake.set(grid.patch(grid.columns.beside(column, dx), grid.bands.beside(band, dy)));
                }
            }
        }
    }

    int patch(int item) {
        return patches[item];
    }

    /** Returns how many more generations can be computed from a patch's stored margins. */
    int marginGenerations(int patch) {
        return marginPass[patch] == pass ? marginGenerations[patch] : 0;
    }

    /**
     * Records the result of stepping the patch at index {@code item} in this pass's list. Threads may call this at the
     * same time for different items.
     */
    void report(int item, boolean hasChanged, int generations) {
        didChange[item] = hasChanged;
        marginPass[patches[item]] = pass + 1;
        marginGenerations[patches[item]] = (byte) generations;
    }

    void finish() {
        pass++;

        changed.clear();
        changed.or(edited);
        edited.clear();
        for (int item = 0; item < count; item++) {
            if (didChange[item]) {
                changed.set(patches[item]);
                summaries.invalidate(patches[item]);
            }
        }
    }

    double shareAwake() {
        return count == 0 && !edited.isEmpty() ? 1 : (double) count / patches.length;
    }
}
