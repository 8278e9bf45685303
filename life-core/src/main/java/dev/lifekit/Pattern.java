package dev.lifekit;

import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Clearances;
import dev.lifekit.internal.quadtree.Fills;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.QuadtreeBuilder;
import dev.lifekit.internal.render.Raster;
import dev.lifekit.internal.render.TreePainter;
import dev.lifekit.internal.rule.Draws;
import dev.lifekit.internal.space.CellSplitter;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.support.Memory;
import java.math.BigInteger;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable set of live cells, each at its own position. It has no rule and no edge.
 *
 * <p>Repeated regions are stored once, so a regular pattern of 10<sup>20</sup> cells is small, and moving, combining,
 * comparing and drawing it are quick. Patterns are equal when they have the same cells in the same places.
 *
 * @see Patterns
 */
public final class Pattern {
    /** The pattern with no cells. */
    public static final Pattern EMPTY = new Pattern(Quadtree.EMPTY);

    /** No step starts from this generation, so a soup and a rule with the same seed share no draws. */
    private static final long SOUP_GENERATION = -1;

    static {
        Internals.install(new PackageKey());
    }

    private final Quadtree tree;
    private @Nullable Clearances clearances; // kept from frame to frame

    Pattern(Quadtree tree) {
        this.tree = tree;
    }

    /**
     * Returns the pattern in which cell (x, y) is alive where {@code rows[y][x]} is 1. Rows may differ in length.
     *
     * @throws IllegalArgumentException if a value is neither 0 nor 1
     */
    public static Pattern of(int[][] rows) {
        return new Pattern(Rectangles.fromInts(rows));
    }

    /** Returns the pattern in which cell (x, y) is alive where {@code rows[y][x]} is true. Rows may differ in length. */
    public static Pattern of(boolean[][] rows) {
        return new Pattern(Rectangles.fromBooleans(rows));
    }

    /**
     * Reads a picture whose first character is cell (0, 0). Each line is a row, in which a dot or a blank is dead and any
     * of {@code O o X x * #} is alive. For RLE and the other file formats, use {@code PatternFiles} in life-io.
     *
     * @throws IllegalArgumentException with the line and column of any other character
     */
    public static Pattern parse(String picture) {
        return new Pattern(Rectangles.fromText(picture));
    }

    /**
     * Returns a soup that covers (0, 0) to (width - 1, height - 1). A cell is alive if its draw at generation -1, as {@link
     * LifeRule} defines it, is below {@code density}. So the same arguments give the same cells in every release, and a
     * smaller soup is a corner of a larger one.
     *
     * @throws IllegalArgumentException if a side is negative or {@code density} is not from 0 to 1
     */
    public static Pattern random(int width, int height, double density, long seed) {
        if (!(density >= 0 && density <= 1)) {
            throw new IllegalArgumentException("A density is from 0 to 1, not " + density);
        }
        Bounds area = Bounds.of(0, 0, width, height);
        if (density == 0 || density == 1) {
            return density == 0 ? EMPTY : new Pattern(Fills.solid(area));
        }
        return new Pattern(
                Fills.of(area, (x, y) -> Draws.below(density, 0xFFFF, Draws.rowKey(seed, SOUP_GENERATION, y), x)));
    }

    /** Starts a pattern that is given cell by cell. */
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
     * @throws ArithmeticException if it does not fit in a long
     */
    public long population() {
        return Results.population(tree.population());
    }

    /** Returns the number of cells, however many there are. */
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

    /**
     * Visits every cell, row by row from the top and each row from the left.
     *
     * @throws ArithmeticException before any visit, if a cell lies beyond the coordinate range
     */
    public void forEachCell(CellVisitor visitor) {
        Objects.requireNonNull(visitor, "visitor");
        if (!bounds().isEmpty()) {
            tree.scanInRowOrder(new CellSplitter(visitor));
        }
    }

    /** Returns this pattern moved right by {@code dx} and down by {@code dy}. */
    public Pattern translate(long dx, long dy) {
        return new Pattern(tree.translate(dx, dy));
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

    /** Returns this pattern rotated or reflected about cell (0, 0). Follow with {@link #moveTo} to put it in place. */
    public Pattern transform(Symmetry symmetry) {
        return new Pattern(tree.reflect(symmetry.swaps, symmetry.negatesX, symmetry.negatesY));
    }

    /** Returns the cells that lie in {@code area}, each where it was. */
    public Pattern crop(Bounds area) {
        return intersection(new Pattern(Fills.solid(area)));
    }

    /** Returns the cells that are in either pattern. That copies both, so collect many in a {@link #builder()} instead. */
    public Pattern union(Pattern other) {
        return new Pattern(tree.combine(other.tree, (mine, theirs) -> mine | theirs));
    }

    /** Returns the cells that are in both patterns. */
    public Pattern intersection(Pattern other) {
        return new Pattern(tree.combine(other.tree, (mine, theirs) -> mine & theirs));
    }

    /** Returns the cells of this pattern that are not in {@code other}. */
    public Pattern difference(Pattern other) {
        return new Pattern(tree.combine(other.tree, (mine, theirs) -> mine & ~theirs));
    }

    /**
     * Returns {@code area} as rows of 1 for live and 0 for dead, with its top-left cell at {@code [0][0]}.
     *
     * @throws LimitExceededException if the area has more than 2<sup>30</sup> cells or cannot fit in the heap
     */
    public int[][] toIntArray(Bounds area) {
        return Rectangles.toInts(tree, area);
    }

    /**
     * Returns {@code area} as rows of true for live, with its top-left cell at {@code [0][0]}.
     *
     * @throws LimitExceededException if the area has more than 2<sup>30</sup> cells or cannot fit in the heap
     */
    public boolean[][] toBooleanArray(Bounds area) {
        return Rectangles.toBooleans(tree, area);
    }

    /**
     * Returns {@code area} as a picture of {@code O} for live and {@code .} for dead, each row ended by {@code \n}.
     *
     * @throws LimitExceededException if the area has more than 2<sup>30</sup> cells or cannot fit in the heap
     */
    public String toText(Bounds area) {
        return Rectangles.toText(tree, area);
    }

    /**
     * Draws the cells in {@code view}, as {@link Universe#render} does. The cost follows the pixels, not the cells.
     *
     * @throws IllegalArgumentException if {@code pixels} is too short for the view
     */
    public void render(Viewport view, int[] pixels, int live, int dead) {
        Raster.clear(view, pixels, dead);
        paint(view, pixels, live);
    }

    private synchronized void paint(Viewport view, int[] pixels, int live) {
        if (clearances == null) {
            clearances = new Clearances(tree.nodes());
        }
        TreePainter.paint(clearances, tree.root(), tree.level(), view, pixels, live);
    }

    Quadtree tree() {
        return tree;
    }

    @Override
    @SuppressWarnings("exports") // JSpecify is not required transitively
    public boolean equals(@Nullable Object other) {
        return other instanceof Pattern that && tree.equals(that.tree);
    }

    @Override
    public int hashCode() {
        return tree.hashCode();
    }

    /** Returns the population and bounds, and a picture if the pattern is small. The wording may change. */
    @Override
    public String toString() {
        return Rectangles.describe(tree.population(), tree.bounds(), () -> tree);
    }

    /** Collects cells, in any order, with no object for each. */
    public static final class Builder {
        private static final int LEAF_BYTES = 48; // 16x16 cells, and their position

        private final QuadtreeBuilder cells = new QuadtreeBuilder();

        private Builder() {}

        /**
         * Adds cell (x, y). Adding it again changes nothing.
         *
         * @throws IllegalArgumentException if it is outside the coordinate range
         */
        public Builder add(long x, long y) {
            Coordinates.require(x, y);
            cells.visit(x, y, 1);
            return this;
        }

        /**
         * Adds the cells of {@code pattern}, where it has them. It takes time and memory by the area that they fill.
         *
         * @throws IllegalArgumentException if a cell is outside the coordinate range
         * @throws LimitExceededException if the cells would not fit in the heap
         */
        public Builder add(Pattern pattern) {
            Bounds area = pattern.tree
                    .bounds()
                    .orElseThrow(() -> new IllegalArgumentException("The pattern reaches beyond the coordinate range"));
            Memory.requireHeap(pattern.tree.leafCount() * LEAF_BYTES);
            pattern.tree.scan(area, cells);
            return this;
        }

        /** Returns the cells added so far. More can be added afterwards. */
        public Pattern build() {
            return new Pattern(cells.build());
        }
    }
}
