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
    /** The level of the squares that this class looks at, which are four leaves of a two-state rule. */
    static final int LEVEL = 5;

    private static final int SIDE = 1 << LEVEL;
    private static final int LEAF_SIDE = SIDE / 2;
    private static final int MARGIN = SIDE / 4;

    /** A cell is taken to be part of a ship if all the cells within this distance move together with it. */
    private static final int RADIUS = 2;

    // The output of the sort methods, which separate ships that travel in opposite directions. Each array is a leaf
    // with the cells of the ships that go one way.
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
     * Whether four generations leave the loaded square unchanged, except for moving it along {@code axis} in the
     * direction {@code way}. The outer four cells on each side are not compared, because they depend on cells outside
     * the square.
     */
    boolean isRigid(Axis axis, int way) {
        return moves(axis, way, PERIOD, PERIOD, SIDE - 2 * PERIOD);
    }

    /**
     * Returns the lines parallel to {@code axis} on which the loaded square has a live cell, now or in the next three
     * generations. The square must not be empty.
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
     * Divides the live cells of the square's central 16x16 between {@link #forward} and {@link #backward}. Returns the
     * axis along which they travel, or null unless they all seem to be parts of ships on one axis.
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
     * Like {@link #sortCentre}, but for {@code leaf}, which is the centre of the loaded square after eight generations.
     * It guesses which way each live cell travels, and puts the cell in {@link #forward} or {@link #backward}. Returns
     * their axis, or null unless they all seem to be ships on one axis. A wrong guess costs only time.
     */
    @Nullable
    Axis sortResult(int leaf) {
        for (int word = 0; word < LEAF_WORDS; word++) {
            centre[word] = arena.word(leaf, word);
        }
        return sort(-1);
    }

    /**
     * Divides the live cells in {@link #centre} between {@link #forward} and {@link #backward}, by the direction in
     * which they travel. Returns their axis, or null if no one axis fits them all.
     *
     * @param periods 1 if those cells come from the square as it was loaded, or -1 if from eight generations later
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
     * Whether cell (x, y) of the loaded square is alive after four generations, and it and the cells around it got
     * there by moving along {@code axis} in the direction {@code way}.
     */
    private boolean arrives(Axis axis, int way, int x, int y) {
        return ((phases[PERIOD][y] >>> x) & 1) != 0 && moves(axis, way, x - RADIUS, y - RADIUS, 2 * RADIUS + 1);
    }

    /**
     * Whether the given area of the loaded square, after four generations, holds just the original cells moved by
     * {@code way} (1 or -1) times ({@code axis.dx}, {@code axis.dy}).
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
