package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.LEAF_WORDS;
import static dev.lifekit.internal.engine.hashlife.Axis.BACKWARD;
import static dev.lifekit.internal.engine.hashlife.Axis.FORWARD;
import static dev.lifekit.internal.engine.hashlife.Axis.PERIOD;

import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.kernel.StripKernel;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Finds out how the cells of a 32x32 square move, by stepping them four generations and comparing. It is the only part
 * of {@link Streams} that applies the rule. Each thread has its own instance.
 */
final class ShipFinder {
    /** This class examines squares of 32x32 cells, which are nodes of this level. */
    static final int LEVEL = 5;

    private static final int SIDE = 1 << LEVEL;
    private static final int LEAF_SIDE = SIDE / 2;
    private static final int MARGIN = SIDE / 4;

    /** A cell is taken to be part of a ship if all the cells within this distance move together with it. */
    private static final int RADIUS = 2;

    // sortCentre() and sortResult() split a 16x16 leaf into two: the ships that go one way, and those that go the
    // opposite way. These arrays receive the two leaves.
    final long[] forward = new long[LEAF_WORDS];
    final long[] backward = new long[LEAF_WORDS];

    private final Arena arena;
    private final CompiledDynamics rule;
    private final StripKernel kernel = new StripKernel(SIDE);
    private final long[] centre = new long[LEAF_WORDS];

    /**
     * The rows of the square after 0 to 4 generations. After g generations, the outer g cells on each side are wrong.
     */
    private final long[][] phases = new long[PERIOD + 1][];

    ShipFinder(Arena arena, CompiledDynamics rule) {
        this.arena = arena;
        this.rule = rule;
        Arrays.setAll(phases, phase -> kernel.newStrip());
    }

    /**
     * Reads the 32x32 square that the other methods will examine, and steps it four generations. The square is given as
     * two pairs of leaves.
     */
    void load(long north, long south, int parity) {
        for (int y = 0; y < SIDE; y++) {
            long half = y < LEAF_SIDE ? north : south;
            phases[0][y] = row(Arena.low(half), y % LEAF_SIDE) | (row(Arena.high(half), y % LEAF_SIDE) << LEAF_SIDE);
        }
        for (int phase = 0; phase < PERIOD; phase++) {
            kernel.step(rule.usual(parity + phase), phases[phase], phases[phase + 1], SIDE, -1L);
        }
    }

    private long row(int leaf, int y) {
        return (arena.word(leaf, y / 4) >>> (LEAF_SIDE * (y % 4))) & 0xFFFF;
    }

    /**
     * Whether four generations only move the square given to {@link #load}, along {@code axis} in the direction
     * {@code way}. The outer four cells on each side are not compared, because they depend on cells outside the square.
     */
    boolean isRigid(Axis axis, int way) {
        return moves(axis, way, PERIOD, PERIOD, SIDE - 2 * PERIOD);
    }

    /**
     * Returns the lines parallel to {@code axis} that have a live cell, now or in the next three generations. It
     * examines the square given to {@link #load}, which must not be empty.
     */
    Lanes lanes(Axis axis) {
        long first = Math.min(0, axis.lane(0, SIDE - 1));
        long mask = 0;
        for (int phase = 0; phase < PERIOD; phase++) {
            for (int y = phase; y < SIDE - phase; y++) {
                long row = phases[phase][y] & columns(phase, SIDE - 2 * phase);
                mask |= (axis == Axis.HORIZONTAL ? Long.signum(row) : row) << (axis.lane(0, y) - first);
            }
        }
        return Lanes.of(first, mask);
    }

    /** Whether the leaf at the centre of the square has a live cell. */
    boolean hasLiveCentre() {
        long rows = 0;
        for (int y = MARGIN; y < SIDE - MARGIN; y++) {
            rows |= phases[0][y];
        }
        return (rows & columns(MARGIN, LEAF_SIDE)) != 0;
    }

    /**
     * Splits the central 16x16 cells of the square given to {@link #load} into ships that go opposite ways, and writes
     * them to {@link #forward} and {@link #backward}. Returns their axis, or null unless all the live cells seem to be
     * ships on one axis.
     */
    @Nullable
    Axis sortCentre() {
        Arrays.fill(centre, 0);
        for (int y = 0; y < LEAF_SIDE; y++) {
            centre[y / 4] |= ((phases[0][MARGIN + y] >>> MARGIN) & 0xFFFF) << (LEAF_SIDE * (y % 4));
        }
        return sort(1);
    }

    /**
     * Guesses which way each live cell of {@code leaf} travels, and puts it in {@link #forward} or {@link #backward}. A
     * wrong guess costs only time. Returns the axis of travel, or null unless all the cells seem to be ships on one
     * axis.
     *
     * @param leaf the centre of the square given to {@link #load}, eight generations later
     */
    @Nullable
    Axis sortResult(int leaf) {
        for (int word = 0; word < LEAF_WORDS; word++) {
            centre[word] = arena.word(leaf, word);
        }
        return sort(-1);
    }

    /**
     * Copies each live cell of {@link #centre} to {@link #forward} or {@link #backward}, by the direction in which it
     * travels. Returns the axis of travel, or null if no one axis fits all the cells. Each cell is tested at the place
     * where it would be four generations (one period of a ship) after the square given to {@link #load}.
     *
     * @param periods the number of periods from the time of {@code centre} to the time of that test: 1 or -1
     */
    private @Nullable Axis sort(int periods) {
        for (int i = 0; i < Axis.COUNT; i++) {
            if (sortAlong(Axis.numbered(i), periods)) {
                return Axis.numbered(i);
            }
        }
        return null;
    }

    private boolean sortAlong(Axis axis, int periods) {
        for (int word = 0; word < LEAF_WORDS; word++) {
            forward[word] = 0;
            for (long left = centre[word]; left != 0; left &= left - 1) {
                int bit = Long.numberOfTrailingZeros(left);
                int x = MARGIN + bit % LEAF_SIDE;
                int y = MARGIN + 4 * word + bit / LEAF_SIDE;
                if (arrives(axis, FORWARD, x + periods * axis.dx, y + periods * axis.dy)) {
                    forward[word] |= 1L << bit;
                } else if (!arrives(axis, BACKWARD, x - periods * axis.dx, y - periods * axis.dy)) {
                    return false;
                }
            }
            backward[word] = centre[word] & ~forward[word];
        }
        return true;
    }

    /**
     * Whether a ship seems to arrive at (x, y) after four generations: that cell is then alive, and the 5x5 cells
     * around it have simply moved along {@code axis} in the direction {@code way}.
     */
    private boolean arrives(Axis axis, int way, int x, int y) {
        return ((phases[PERIOD][y] >>> x) & 1) != 0 && moves(axis, way, x - RADIUS, y - RADIUS, 2 * RADIUS + 1);
    }

    /**
     * Whether the cells in the given area at generation 4 equal those of generation 0, moved by {@code way} (1 or -1)
     * times ({@code axis.dx}, {@code axis.dy}).
     */
    private boolean moves(Axis axis, int way, int left, int top, int side) {
        for (int y = top; y < top + side; y++) {
            long moved = Long.rotateLeft(phases[0][y - way * axis.dy], way * axis.dx);
            if (((moved ^ phases[PERIOD][y]) & columns(left, side)) != 0) {
                return false;
            }
        }
        return true;
    }

    private static long columns(int first, int count) {
        return ((1L << count) - 1) << first;
    }
}
