package dev.lifekit;

import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.quadtree.Fills;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.LayersBuilder;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.StateMapping;
import dev.lifekit.internal.render.Canvas;
import dev.lifekit.internal.render.Raster;
import dev.lifekit.internal.render.SharedPainter;
import dev.lifekit.internal.rule.Draws;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.CellSplitter;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.Budget;
import java.math.BigInteger;
import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of live cells, each at its own position. It has no rule and no edge.
 *
 * <p>Repeated regions are stored once, so a regular pattern of 10<sup>20</sup> cells is small, and moving, combining,
 * comparing and drawing it are quick. Patterns are equal when they have the same cells, in the same places and states.
 *
 * <p>In Conway's Life every live cell is in state 1, and the methods that speak of states can be ignored. Other rules
 * have states up to 255.
 *
 * @see Patterns
 */
public final class Pattern {
    /** The pattern with no cells. */
    public static final Pattern EMPTY = new Pattern(Quadtree.EMPTY);

    private static final double MOST_WRAPPED = 1 << 28;

    static {
        Internals.install(new PackageKey());
    }

    private final Layers layers;
    private final Quadtree tree; // the live cells, without their states
    private volatile int highestState; // caches the result of highestState(); 0 until it is computed
    private volatile @Nullable SharedPainter painter; // created when the pattern is first drawn

    Pattern(Quadtree tree) {
        this(Layers.of(tree));
    }

    Pattern(Layers layers) {
        this.layers = layers;
        tree = layers.live();
    }

    /** A live cell and its state, which is 1 under a two-state rule. */
    public record Cell(long x, long y, int state) {}

    /**
     * Returns the pattern in which cell (x, y) is alive where {@code rows[y][x]} is 1. Rows may differ in length.
     *
     * @throws IllegalArgumentException if a value is neither 0 nor 1
     */
    public static Pattern of(int[][] rows) {
        return new Pattern(Rectangles.fromInts(rows, 1));
    }

    /**
     * Returns the pattern in which cell (x, y) is in state {@code rows[y][x]}. Rows may differ in length.
     *
     * @throws IllegalArgumentException if a value is not from 0 to 255
     */
    public static Pattern ofStates(int[][] rows) {
        return new Pattern(Rectangles.fromInts(rows, Layers.HIGHEST_STATE));
    }

    /**
     * Returns the pattern in which cell (x, y) is alive where {@code rows[y][x]} is true. Rows may differ in length.
     */
    public static Pattern of(boolean[][] rows) {
        return new Pattern(Rectangles.fromBooleans(rows));
    }

    /**
     * Reads a picture whose first character is cell (0, 0). Each line is a row, in which a dot or a blank is dead and
     * any of {@code O o X x * #} is alive. Digits are states, and so are numbers between commas.
     *
     * <p>A picture with only two symbols may use other common pairs for dead and alive, such as {@code 0} and
     * {@code 1}, or {@code -} and {@code X}. In a picture of {@code o} and {@code x}, the {@code o} is dead. Blanks
     * between all the symbols are ignored, so {@code . O .} is three cells.
     *
     * <p>This method reads the output of {@link #toText} and of {@link #toString}. The output of {@code toString} also
     * gives the position of the cells. For RLE and the other file formats, use {@code PatternFiles} in life-io.
     *
     * @throws IllegalArgumentException with the line and column of any other character
     */
    public static Pattern parse(String picture) {
        return PictureParser.parse(picture);
    }

    /**
     * Returns a soup, which is a random pattern, that covers (0, 0) to (width - 1, height - 1). Each cell is alive with
     * probability {@code density}. The same arguments give the same cells in every release, and a smaller soup is a
     * corner of a larger one.
     *
     * <p>To be exact, a cell is alive if its random number is below {@code density}. That number comes from the formula
     * in {@link LifeRule}, with the generation set to -1.
     *
     * @throws IllegalArgumentException if a side is negative or {@code density} is not from 0 to 1
     */
    public static Pattern random(int width, int height, double density, long seed) {
        if (!(density >= 0 && density <= 1)) {
            throw new IllegalArgumentException("A density is from 0 to 1, not " + density);
        }
        Bounds area = Bounds.of(0, 0, width, height);
        if (density == 0 || density == 1) {
            return density == 0 ? EMPTY : filled(area);
        }
        return new Pattern(Fills.of(area, (x, y) -> Draws.ofSoup(seed, density, 0xFFFF, x, y)));
    }

    /**
     * Returns the pattern in which every cell of {@code area} is alive. It takes little memory and time, however large
     * the area is.
     */
    public static Pattern filled(Bounds area) {
        return new Pattern(Fills.solid(area));
    }

    /** Returns a builder, which makes a pattern cell by cell. */
    public static Builder builder() {
        return new Builder();
    }

    /** Tells whether there are no cells. */
    public boolean isEmpty() {
        return tree.isEmpty();
    }

    /**
     * Returns the number of cells.
     *
     * @throws ArithmeticException if the number does not fit in a long
     */
    public long population() {
        return Results.population(tree.population());
    }

    /** Returns the number of cells. Unlike {@link #population()}, it works even if that does not fit in a long. */
    public BigInteger exactPopulation() {
        return tree.population();
    }

    /**
     * Returns the smallest rectangle that holds every cell. All its numbers are 0 if there is no cell.
     *
     * @throws ArithmeticException if a cell lies beyond the coordinate range
     */
    public Bounds bounds() {
        return tree.bounds().orElseThrow(Results::beyondRange);
    }

    /** Tells whether (x, y) is one of the cells. Beyond the coordinate range the answer is always no. */
    public boolean isAlive(long x, long y) {
        return Coordinates.RANGE.contains(x, y) && tree.isAlive(x, y);
    }

    /** Returns the state of cell (x, y), which is 0 unless it {@linkplain #isAlive is alive}. */
    public int state(long x, long y) {
        return Coordinates.RANGE.contains(x, y) ? layers.state(x, y) : 0;
    }

    /**
     * Returns this pattern with the state of each live cell replaced by what {@code newState} gives for that state.
     * State 0 takes a cell away, so {@code mapStates(state -> state == 2 ? 1 : 0)} picks out the cells of state 2. The
     * function is asked once about each state that occurs.
     *
     * @throws IllegalArgumentException if the function gives a state that is not from 0 to 255
     */
    public Pattern mapStates(IntUnaryOperator newState) {
        Objects.requireNonNull(newState, "newState");
        return new Pattern(StateMapping.apply(layers, state -> requireState(newState.applyAsInt(state), 0)));
    }

    static int requireState(int state, int lowest) {
        if (state < lowest || state > Layers.HIGHEST_STATE) {
            throw new IllegalArgumentException("The state must be from " + lowest + " to 255, not " + state);
        }
        return state;
    }

    /**
     * Returns the cells in the order of {@link #forEachCell}. They are found only as the stream asks for them.
     *
     * @throws ArithmeticException if a cell lies beyond the coordinate range
     */
    public Stream<Cell> cells() {
        return bounds().isEmpty() ? Stream.empty() : StreamSupport.stream(new CellSpliterator(layers), false);
    }

    /**
     * Visits every cell, row by row from the top and each row from the left.
     *
     * @throws ArithmeticException before any visit, if a cell lies beyond the coordinate range
     */
    public void forEachCell(CellVisitor visitor) {
        Objects.requireNonNull(visitor, "visitor");
        if (!bounds().isEmpty()) {
            tree.scanInRowOrder(new CellSplitter(visitor), Budget.ofHeap());
        }
    }

    /** Returns this pattern moved right by {@code dx} and down by {@code dy}. */
    public Pattern translate(long dx, long dy) {
        return new Pattern(layers.map(layer -> layer.translate(dx, dy)));
    }

    /**
     * Returns this pattern moved so that the top-left corner of its {@link #bounds()} is (x, y).
     *
     * @throws IllegalArgumentException if (x, y) is outside the coordinate range
     * @throws ArithmeticException if a cell of this pattern lies beyond that range
     */
    public Pattern moveTo(long x, long y) {
        Coordinates.require(x, y);
        return translate(x - bounds().x(), y - bounds().y());
    }

    /**
     * Returns this pattern moved to the middle of {@code area}. If it cannot be centred exactly, it lies half a cell to
     * the left of the middle, or half a cell above it.
     *
     * @throws ArithmeticException if a cell of this pattern lies beyond the coordinate range
     */
    public Pattern centreIn(Bounds area) {
        Bounds box = bounds();
        return translate(
                area.x() + Math.floorDiv(area.width() - box.width(), 2) - box.x(),
                area.y() + Math.floorDiv(area.height() - box.height(), 2) - box.y());
    }

    /**
     * Returns this pattern wrapped onto a board: a cell that lies past a joined edge comes back in across the edge that
     * it is joined to. So, for example, a pattern can be placed across the edge of a torus. Cells past an edge that is
     * not joined stay where they are; {@link #crop} drops them.
     *
     * @throws ArithmeticException if a cell lies beyond the coordinate range
     * @throws LimitExceededException if more than 2<sup>28</sup> cells are off the board
     */
    public Pattern wrap(Topology topology) {
        Surface surface = topology.surface();
        if (topology.bounds().contains(bounds()) || !surface.hasSeams()) {
            return this;
        }
        Pattern outside = difference(filled(topology.bounds()));
        if (outside.exactPopulation().doubleValue() > MOST_WRAPPED) {
            throw new LimitExceededException(
                    outside.exactPopulation() + " cells are off the board, past the limit of 2^28 for wrapping");
        }
        Builder wrapped = builder();
        outside.cells()
                .forEachOrdered(cell ->
                        surface.visitWrapped(cell.x(), cell.y(), (x, y) -> wrapped.setState(x, y, cell.state())));
        return crop(topology.bounds()).union(wrapped.build());
    }

    /** Returns this pattern rotated or reflected about cell (0, 0). Follow with {@link #moveTo} to put it in place. */
    public Pattern transform(Symmetry symmetry) {
        return new Pattern(layers.map(
                layer -> layer.reflect(symmetry.swaps, symmetry.negatesX, symmetry.negatesY, Budget.ofHeap())));
    }

    /** Returns the cells that lie in {@code area}, each where it was. */
    public Pattern crop(Bounds area) {
        return intersection(filled(area));
    }

    /**
     * Returns the cells that are in either pattern. This copies both patterns, so use a {@link #builder()} to combine
     * many. A cell that is in both gets its state from {@code other}.
     */
    public Pattern union(Pattern other) {
        return new Pattern(layers.blend(other.layers, Blend.OR));
    }

    /** Returns the cells of this pattern that are also in {@code other}. They keep their own states. */
    public Pattern intersection(Pattern other) {
        return new Pattern(layers.map(layer -> layer.intersection(other.tree)));
    }

    /** Returns the cells of this pattern that are not in {@code other}. */
    public Pattern difference(Pattern other) {
        return new Pattern(layers.map(layer -> layer.combine(other.tree, Blend.ERASE)));
    }

    /**
     * Returns {@code area} as rows of 1 for live and 0 for dead, with its top-left cell at {@code [0][0]}. A cell in a
     * higher state gives that state.
     *
     * @throws LimitExceededException if the area has more than 2<sup>30</sup> cells or cannot fit in the heap
     */
    public int[][] toIntArray(Bounds area) {
        return Rectangles.toInts(layers, area);
    }

    /**
     * Returns {@code area} as rows of true for live, with its top-left cell at {@code [0][0]}.
     *
     * @throws LimitExceededException if the area has more than 2<sup>30</sup> cells or cannot fit in the heap
     */
    public boolean[][] toBooleanArray(Bounds area) {
        return Rectangles.toBooleans(layers, area);
    }

    /**
     * Returns {@code area} as a picture of {@code O} for live and {@code .} for dead, each row ended by {@code \n}. If
     * the pattern has a state above 1, each live cell is the digit of its state. If the area has a state above 9, all
     * its cells are numbers with commas between them. {@link #parse} reads each of these back.
     *
     * @throws LimitExceededException if the area has more than 2<sup>30</sup> cells or cannot fit in the heap
     */
    public String toText(Bounds area) {
        return Rectangles.toText(layers, area, layers.hasStates());
    }

    /**
     * Draws the cells in {@code view}, as {@link Universe#render(Viewport, int[], int, int)} does. The cost depends on
     * the number of pixels, not of cells.
     *
     * @throws IllegalArgumentException if {@code pixels} is too short for the view
     */
    public void render(Viewport view, int[] pixels, int live, int dead) {
        Raster.clear(view, pixels, dead);
        painter().paint(view, pixels, live);
    }

    /**
     * Draws the cells in {@code view} with a colour for each state, as {@link Universe#render(Viewport, int[], int[])}
     * does.
     *
     * @throws IllegalArgumentException if {@code pixels} is too short for the view, or {@code palette} for the states
     */
    public void render(Viewport view, int[] pixels, int[] palette) {
        Canvas canvas = new Canvas();
        canvas.begin(view, pixels, palette, Math.max(2, highestState() + 1));
        painter().paint(canvas);
        canvas.end();
    }

    private SharedPainter painter() {
        SharedPainter known = painter;
        if (known == null) {
            known = new SharedPainter(layers);
            painter = known;
        }
        return known;
    }

    /**
     * Returns the cells for use in a universe. It throws if a cell is off the board, or in a state that the rule lacks.
     */
    Layers layersFor(LifeRule rule, Topology topology) {
        topology.requireRoomFor(tree.bounds());
        rule.requireState(highestState());
        return layers;
    }

    int highestState() {
        if (highestState == 0) {
            highestState = layers.highestState();
        }
        return highestState;
    }

    Layers layers() {
        return layers;
    }

    @Override
    @SuppressWarnings("exports") // javac warns because this public API uses @Nullable, from an optional module
    public boolean equals(@Nullable Object other) {
        return other instanceof Pattern that && layers.equals(that.layers);
    }

    @Override
    public int hashCode() {
        return layers.hashCode();
    }

    /**
     * Returns text with the population and bounds. For a small pattern it also has a picture of the cells, and
     * {@link #parse} can read it back. For a large one it has a 64-bit hash instead. The wording may change.
     */
    @Override
    public String toString() {
        String picture = Rectangles.picture(layers, tree.bounds().orElse(Areas.NONE), layers.hasStates());
        boolean showsAll = isEmpty() || !picture.isEmpty();
        return Rectangles.describe(tree.population(), tree.bounds())
                + (showsAll ? "" : ", hash " + Long.toHexString(layers.digest()))
                + picture;
    }

    /** Collects cells in any order, without making an object for each cell. */
    public static final class Builder {
        /** The bytes that a builder needs for one leaf of 16x16 cells, including the leaf's position. */
        private static final int LEAF_BYTES = 48;

        private final Budget budget = Budget.ofHeap();
        private final LayersBuilder cells = new LayersBuilder(budget);

        private Builder() {}

        /**
         * Adds cell (x, y) in state 1, in place of any state that it had. Adding it again changes nothing.
         *
         * @throws IllegalArgumentException if the cell is outside the coordinate range
         */
        public Builder add(long x, long y) {
            return setState(x, y, 1);
        }

        /**
         * Gives cell (x, y) a state, in place of any that it had. State 0 takes the cell away.
         *
         * @throws IllegalArgumentException if the cell is outside the coordinate range, or {@code state} is not from 0
         *     to 255
         */
        public Builder setState(long x, long y, int state) {
            Coordinates.require(x, y);
            cells.visit(x, y, 1, requireState(state, 0));
            return this;
        }

        /**
         * Adds the cells of {@code pattern}, with their places and states. Every copy of a repeated region is added
         * separately, so a huge regular pattern takes much time and memory.
         *
         * @throws IllegalArgumentException if a cell is outside the coordinate range
         * @throws LimitExceededException if the cells would not fit in the heap
         */
        public Builder add(Pattern pattern) {
            Bounds area = pattern.tree
                    .bounds()
                    .orElseThrow(() -> new IllegalArgumentException("The pattern reaches beyond the coordinate range"));
            budget.require("The pattern", pattern.tree.leafCount() * LEAF_BYTES);
            pattern.layers.scanStates(area, cells);
            return this;
        }

        /** Returns the cells added so far. More can be added afterwards. */
        public Pattern build() {
            return new Pattern(cells.build());
        }
    }
}
