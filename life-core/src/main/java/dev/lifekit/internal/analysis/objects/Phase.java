package dev.lifekit.internal.analysis.objects;

import dev.lifekit.Bounds;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.LayersBuilder;
import dev.lifekit.internal.run.Driver;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.Stop;
import java.util.Arrays;
import java.util.List;
import java.util.function.LongToIntFunction;
import org.jspecify.annotations.Nullable;

/** The live cells of one generation, each with its state. A cell in any state but 0 counts as live. */
public final class Phase {
    private static final byte[] ALL_IN_STATE_1 = {};
    private static final int CELLS_BETWEEN_STOP_CHECKS = 1024;

    private final long[] cells;

    /**
     * The state of each cell, in the order of {@link #cells}. The array is empty if all the cells are in state 1, as
     * under every two-state rule.
     */
    private final byte[] states;

    private Phase(long[] cells, byte[] states) {
        this.cells = cells;
        this.states = states;
    }

    /** Returns the phase in which all of these {@link Cells} are in state 1. */
    public static Phase of(long[] cells) {
        return new Phase(cells, ALL_IN_STATE_1);
    }

    static Phase of(Driver universe, Budget budget) {
        long[] cells = Cells.of(universe, budget);
        return universe.settings().dynamics().stateCount() == 2
                ? of(cells)
                : read(cells, cell -> universe.engine().state(Cells.x(cell), Cells.y(cell)), budget);
    }

    /**
     * Calls {@code stateAt} for each of the sorted positions, and returns the phase of the cells that are alive there.
     */
    public static Phase read(long[] positions, LongToIntFunction stateAt, Budget budget) {
        budget.borrow((Long.BYTES + 1L) * positions.length);
        long[] cells = new long[positions.length];
        byte[] states = new byte[positions.length];
        int size = 0;
        int highest = 0;
        for (int i = 0; i < positions.length; i++) {
            if (i % CELLS_BETWEEN_STOP_CHECKS == 0) {
                budget.checkStop();
            }
            long position = positions[i];
            int state = stateAt.applyAsInt(position);
            if (state != 0) {
                cells[size] = position;
                states[size++] = (byte) state;
                highest = Math.max(highest, state);
            }
        }
        return new Phase(
                size == cells.length ? cells : Arrays.copyOf(cells, size),
                highest > 1 ? Arrays.copyOf(states, size) : ALL_IN_STATE_1);
    }

    public long[] cells() {
        return cells;
    }

    public int population() {
        return cells.length;
    }

    public int state(int index) {
        return states.length == 0 ? 1 : Byte.toUnsignedInt(states[index]);
    }

    long bytes() {
        return (long) Long.BYTES * cells.length + states.length;
    }

    /** Returns this phase, moved so that its first cell in reading order is (0, 0). It must have a cell. */
    Phase atOrigin() {
        return new Phase(Cells.translate(cells, -cells[0]), states);
    }

    Layers toLayers() {
        LayersBuilder builder = new LayersBuilder(Budget.ofHeap());
        for (int i = 0; i < cells.length; i++) {
            builder.visit(Cells.x(cells[i]), Cells.y(cells[i]), 1, state(i));
        }
        return builder.build();
    }

    /** Returns the positions at which this phase and another have different states. */
    long[] changesIn(Phase other) {
        return Cells.union(cellsMissingFrom(other), other.cellsMissingFrom(this));
    }

    private long[] cellsMissingFrom(Phase other) {
        long[] missing = new long[cells.length];
        int size = 0;
        for (int i = 0, j = 0; i < cells.length; i++) {
            while (j < other.cells.length && other.cells[j] < cells[i]) {
                j++;
            }
            if (j == other.cells.length || other.cells[j] != cells[i] || other.state(j) != state(i)) {
                missing[size++] = cells[i];
            }
        }
        return Arrays.copyOf(missing, size);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Phase that && Arrays.equals(cells, that.cells) && Arrays.equals(states, that.states);
    }

    @Override
    public int hashCode() {
        // Arrays.hashCode combines x and y symmetrically, so a pattern and its diagonal mirror image would collide.
        long hash = Arrays.hashCode(states);
        for (long cell : cells) {
            hash = (hash + cell) * 0x9E3779B97F4A7C15L;
        }
        return Long.hashCode(hash);
    }

    /** Returns the orientations that turn this phase into the other one, apart from its position. */
    List<Orientation> turnsInto(Phase other, List<Orientation> orientations) {
        return orientations.stream()
                .filter(orientation -> population() == other.population() && turnsInto(other, orientation))
                .toList();
    }

    private boolean turnsInto(Phase other, Orientation orientation) {
        Stop.ON_INTERRUPT.check();
        long first = Arrays.stream(cells).map(orientation::apply).min().orElse(0);
        for (int i = 0; i < cells.length; i++) {
            int index = Arrays.binarySearch(other.cells, orientation.apply(cells[i]) - first + other.cells[0]);
            if (index < 0 || other.state(index) != state(i)) {
                return false;
            }
        }
        return true;
    }

    /**
     * Returns Catagolue's name for the symmetry of this phase, counting only the given orientations. On the square grid
     * the name may have a suffix, as in {@code D4_+2}. A + means horizontal or vertical mirror lines, and an x diagonal
     * ones. The digit says whether the centre is in a cell (1), between two cells (2), or at a corner of four (4).
     */
    String symmetryAmong(List<Orientation> orientations) {
        List<Orientation> group = turnsInto(this, orientations);
        List<Orientation> mirrors =
                group.stream().filter(Orientation::isReflection).toList();
        String name = (mirrors.isEmpty() ? "C" : "D") + group.size();
        if (group.size() == 1 || !Orientation.SQUARE.containsAll(orientations)) {
            return name;
        }
        Bounds box = Cells.bounds(cells);
        long acrossX = 2 - box.width() % 2;
        long acrossY = 2 - box.height() % 2;
        if (mirrors.isEmpty() || group.size() == 8) {
            return name + "_" + acrossX * acrossY;
        }
        // Reflect the cell (1, 0) to tell which way the mirror lies. Its x becomes 0 if the mirror is diagonal, -1 if
        // it swaps left and right, and 1 if it swaps top and bottom.
        int xOfRight = Cells.x(mirrors.get(0).right());
        if (group.size() == 4) {
            return name + (xOfRight == 0 ? "_x" : "_+") + acrossX * acrossY;
        }
        return name + (xOfRight == 0 ? "_x" : "_+" + (xOfRight < 0 ? acrossX : acrossY));
    }
}
