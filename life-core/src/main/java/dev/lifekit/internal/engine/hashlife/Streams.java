package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.high;
import static dev.lifekit.internal.engine.hashlife.Arena.low;
import static dev.lifekit.internal.engine.hashlife.Arena.pair;
import static dev.lifekit.internal.engine.hashlife.Axis.BACKWARD;
import static dev.lifekit.internal.engine.hashlife.Axis.FORWARD;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Advances streams of ships by moving them, without stepping their cells. It follows Adam P. Goucher's StreamLife, and
 * {@code PlainStreamLife} in the tests is a short, simple version. Each thread has its own instance.
 *
 * <p><b>The problem.</b> Self-building patterns, such as Gemini and the Demonoids, contain long, irregular streams of
 * gliders that pass each other in opposite directions. At each moment different gliders lie side by side. So the
 * squares that hold both streams never recur, and HashLife must work out every one of them, although no gliders collide
 * there.
 *
 * <pre>
 *     a  b c   d  e  ->             a  b c   d  e  ->
 *     &lt;-  v w   x  y z      &lt;-  v w   x  y z            The same two streams, later, make different squares.
 * </pre>
 *
 * <p><b>Overlays.</b> The solution is to store the two streams apart. An <em>overlay</em> is a node that stands for the
 * union of two ordinary squares, its <em>layers</em>: one for the ships that go forward along an {@link Axis}, and one
 * for those that go backward. When a square of four leaves has been stepped and its result seems to hold only ships,
 * {@link ShipFinder} sorts them into two layers. Four overlays are merged into one larger overlay, which is taken apart
 * again when HashLife needs its quadrants (see {@link Overlays}). So streams end up in large overlays, and the rest of
 * the pattern stays in ordinary squares. The layers always add up to the right cells, so sorting a cell into the wrong
 * layer costs only time.
 *
 * <p><b>Shifting.</b> A large square whose quadrants are overlays skips the recursion if two things are proved:
 *
 * <ol>
 *   <li>Each layer is <em>rigid</em>: on its own, four generations move it in its direction, unchanged. For a
 *       square of four leaves, that is checked by stepping it. A larger square is rigid if its nine overlapping
 *       subsquares are. The next four generations then start from the same cells in a new place, so by induction the
 *       layer keeps moving in that way throughout the square's jump.
 *   <li>The layers are on {@link Lanes} that are apart, so that no block of 3x3 cells ever has live cells of both. Then
 *       neither can affect the other. A layer stays on its lanes, because it moves along them.
 * </ol>
 *
 * <p>The result is then the overlay of two squares that are simply cut out of the layers. Rigidity and lanes belong to
 * one layer alone, so they are worked out once and remembered, whatever that layer is paired with. Nothing here depends
 * on the rule or on the shape of a ship, only on its speed and period.
 *
 * <p><b>The rest of the engine.</b> Overlays, lanes and remembered answers are all nodes in the one {@link NodeStore},
 * so the memory limit, the collector and helper threads treat them like any others. After each jump {@link CellTree}
 * also <em>flattens</em> the result into an ordinary tree, so edits and readers never meet an overlay. It keeps the
 * tree with overlays for the next jump. If it has none, it makes one with a jump of no generations, which only sorts
 * the cells into layers. {@link StreamPolicy} decides whether all this is worth its cost.
 */
final class Streams {
    /**
     * The level of the smallest squares whose ships are moved without stepping. Such a square advances by 64
     * generations, in which a glider moves by exactly one leaf.
     */
    static final int LEAST_LEVEL = 8;

    /**
     * This class is not used if the root's level is greater than this, because {@link Axis#lane} might overflow a long.
     */
    static final int GREATEST_LEVEL = 60;

    /** What {@link #lanes} returns for a square whose cells do not all move together in the given direction. */
    private static final int NOT_RIGID = EMPTY;

    private static final int NOT_SHIFTED = Integer.MIN_VALUE;

    final Overlays overlays;

    private final NodeStore store;
    private final Arena arena;
    private final Memos memos;
    private final PausingWriter writer;
    private final Jump jump;
    private final BaseCases baseCases;
    private final long[] words = new long[Arena.LEAF_WORDS];
    private @Nullable ShipFinder finder;
    private int passings;

    /**
     * When the store's count of garbage collections reaches this number, {@link #shiftAll} gives up on the current
     * bundle, and the usual recursion advances its squares.
     */
    private long giveUpAt = Long.MAX_VALUE;

    Streams(NodeStore store, NodeWriter nodes, Memos memos, Jump jump, BaseCases baseCases) {
        this.store = store;
        this.memos = memos;
        this.jump = jump;
        this.baseCases = baseCases;
        arena = store.arena();
        writer = new PausingWriter(nodes, memos);
        overlays = new Overlays(arena, memos, writer);
    }

    /**
     * Returns the number of squares, since the last call, in which ships going in opposite directions were moved past
     * each other.
     */
    int takePassings() {
        int taken = passings;
        passings = 0;
        return taken;
    }

    /** Returns how many answers {@link #lanes} and {@link Overlays#flatten} have worked out since the last call. */
    int takeAnswers() {
        return writer.takeAnswers();
    }

    /**
     * Takes a square of four leaves and its result. If the result seems to hold only ships, returns it as an overlay: a
     * node that keeps ships of opposite directions in two separate leaves. Otherwise it returns the result unchanged.
     * This adds at most two leaves and one branch to the store.
     */
    int sort(int square, int result) {
        if (result == EMPTY) {
            return EMPTY;
        }
        ShipFinder ships = shipsIn(overlays.openBoth(arena.north(square)), overlays.openBoth(arena.south(square)));
        Axis axis = jump.kind() == Jump.Kind.SORT ? ships.sortCentre() : ships.sortResult(result);
        return axis == null ? result : overlays.overlay(writer.leaf(ships.forward), writer.leaf(ships.backward), axis);
    }

    private ShipFinder shipsIn(long north, long south) {
        finder = finder != null ? finder : baseCases.newShipFinder(arena);
        finder.load(north, south, jump.parity());
        return finder;
    }

    /**
     * Tries a shortcut for each square of a bundle, before the usual recursion. If a square holds only ships that
     * cannot touch each other, its result is made by moving them, and it is removed from the bundle. If the store fills
     * up or the work takes long, this returns early and leaves the bundle's stage as SHIFT, so it will be called again.
     *
     * @param hasRoom tells whether the store has room for the nodes that the bundle's next stage may add
     */
    void shiftAll(Bundle bundle, int level, BooleanSupplier hasRoom) {
        try {
            for (int i = bundle.size - 1; i >= 0 && store.collections() < giveUpAt; i--) {
                int result = shift(arena.squareOf(bundle.targets[i]), level);
                if (result != NOT_SHIFTED) {
                    // Store the result only if the bundle's next stage has room for its nodes. Otherwise, making that
                    // room could start a garbage collection that discards the result before it is used. The same work
                    // could then be repeated for ever.
                    if (!hasRoom.getAsBoolean()) {
                        throw new PausingWriter.Pause();
                    }
                    memos.remember(bundle.targets[i], jump.labelAt(level), result);
                    bundle.targets[i] = bundle.targets[--bundle.size];
                }
            }
            giveUpAt = Long.MAX_VALUE;
            bundle.stage = Bundle.Stage.SPLIT;
        } catch (PausingWriter.Pause pause) {
            giveUpAt = Math.min(giveUpAt, store.collections() + PausingWriter.MOST_COLLECTIONS);
        }
    }

    private int shift(int square, int level) {
        Axis axis = overlays.commonAxis(square);
        if (axis == null) {
            return NOT_SHIFTED;
        }
        int forward = overlays.joinLayers(square, FORWARD);
        int backward = overlays.joinLayers(square, BACKWARD);
        if (!passWithoutTouching(forward, backward, level, axis)) {
            return NOT_SHIFTED;
        }
        passings += forward != EMPTY && backward != EMPTY ? 1 : 0;
        return overlays.overlay(laterCentre(forward, axis, FORWARD), laterCentre(backward, axis, BACKWARD), axis);
    }

    private boolean passWithoutTouching(int forward, int backward, int level, Axis axis) {
        if (forward == EMPTY || backward == EMPTY) {
            return lanes(forward | backward, level, axis, forward == EMPTY ? BACKWARD : FORWARD) != NOT_RIGID;
        }
        int ahead = lanes(forward, level, axis, FORWARD);
        int back = ahead == NOT_RIGID ? NOT_RIGID : lanes(backward, level, axis, BACKWARD);
        return back != NOT_RIGID && read(ahead).isApartFrom(read(back), axis.reach());
    }

    /**
     * Finds the lines ({@link Lanes}) on which the ships of a square travel. Returns the handle of a leaf whose words
     * encode those lines, or {@link #NOT_RIGID} unless all the cells move together along {@code axis} in the direction
     * {@code way}. The square must not be empty, or contain {@link Overlays}.
     */
    private int lanes(int square, int level, Axis axis, int way) {
        int label = jump.lanesLabel(axis, way);
        int holder = writer.holder(square, label);
        long memo = memos.memo(holder);
        if (high(memo) == label) {
            return low(memo);
        }
        Lanes lanes =
                level == ShipFinder.LEVEL ? lanesOfCells(square, axis, way) : lanesOfNine(square, level, axis, way);
        int answer = lanes == null ? NOT_RIGID : write(lanes);
        writer.remember(holder, label, answer);
        return answer;
    }

    private @Nullable Lanes lanesOfCells(int square, Axis axis, int way) {
        ShipFinder ships = shipsIn(arena.north(square), arena.south(square));
        return ships.isRigid(axis, way) ? ships.lanes(axis) : null;
    }

    private @Nullable Lanes lanesOfNine(int square, int level, Axis axis, int way) {
        long north = arena.north(square);
        long south = arena.south(square);
        Lanes all = null;
        for (int i = 0; i < Bundle.SUBSQUARES; i++) {
            int x = i % 3;
            int y = i / 3;
            int part = subsquare(north, south, x, y);
            if (part != EMPTY) {
                int stored = lanes(part, level - 1, axis, way);
                if (stored == NOT_RIGID) {
                    return null;
                }
                Lanes lanes = read(stored).plus(axis.lane(x, y) << (level - 2));
                all = all == null ? lanes : all.union(lanes);
            }
        }
        return all;
    }

    /** Of the nine overlapping subsquares of the square with these quadrants, returns the one in column x and row y. */
    private int subsquare(long north, long south, int x, int y) {
        if (x != 1 && y != 1) {
            long half = y == 0 ? north : south;
            return x == 0 ? low(half) : high(half);
        }
        return writer.branch(twoSixteenths(north, south, x, y), twoSixteenths(north, south, x, y + 1));
    }

    /**
     * Divides the square with these quadrants into four rows and four columns of smaller squares. Returns the handles
     * of the two in columns x and x + 1 of row y.
     */
    private long twoSixteenths(long north, long south, int x, int y) {
        long half = y < 2 ? north : south;
        long west = y % 2 == 0 ? arena.north(low(half)) : arena.south(low(half));
        long east = y % 2 == 0 ? arena.north(high(half)) : arena.south(high(half));
        return x == 0 ? west : x == 2 ? east : pair(high(west), low(east));
    }

    private int write(Lanes lanes) {
        words[0] = lanes.least();
        words[1] = lanes.greatest();
        words[2] = lanes.bands();
        return writer.leaf(words);
    }

    private Lanes read(int leaf) {
        return new Lanes(arena.word(leaf, 0), arena.word(leaf, 1), arena.word(leaf, 2));
    }

    /**
     * Returns the result of a square whose cells all move together in the direction {@code way}. No stepping is needed:
     * the result is the piece of the square that will have moved into the centre. Positions are in sixteenths of the
     * square's side, so the centre starts at (4, 4) and is 8 wide.
     */
    private int laterCentre(int square, Axis axis, int way) {
        return cutOut(arena.north(square), arena.south(square), 4 - way * axis.dx, 4 - way * axis.dy, 8);
    }

    /**
     * Takes the four quadrants of a square, each {@code side} units wide. Returns the quadrant-sized part of that
     * square whose top-left corner is at (x, y), in the same units. Both coordinates are less than {@code side}.
     */
    private int cutOut(long north, long south, int x, int y, int side) {
        if ((x | y) == 0 || (north | south) == 0) {
            return low(north);
        }
        return writer.branch(
                pair(cutQuadrant(north, south, x, y, side / 2), cutQuadrant(north, south, x + side / 2, y, side / 2)),
                pair(
                        cutQuadrant(north, south, x, y + side / 2, side / 2),
                        cutQuadrant(north, south, x + side / 2, y + side / 2, side / 2)));
    }

    private int cutQuadrant(long north, long south, int x, int y, int side) {
        int column = x / side;
        int row = y / side;
        return cutOut(
                twoSixteenths(north, south, column, row),
                twoSixteenths(north, south, column, row + 1),
                x % side,
                y % side,
                side);
    }
}
