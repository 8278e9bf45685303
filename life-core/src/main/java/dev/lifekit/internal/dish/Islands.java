package dev.lifekit.internal.dish;

import static dev.lifekit.internal.dish.Bitmap.HEIGHT;

import dev.lifekit.internal.objects.Cells;
import dev.lifekit.internal.objects.Orbits;
import dev.lifekit.internal.objects.Part;
import dev.lifekit.internal.support.Hashing;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Names the objects of a dish that is asleep, if each is an <em>island</em>: a connected piece of the ground that the two
 * phases cover.
 *
 * <p>A cell of an island has no live neighbour outside it. So an island does alone what it does in company, unless it then
 * gives birth outside its ground. If none does, no split can be finer than the one into islands, which is therefore the one
 * that {@code Separation} would find. That holds for 998 Conway soups in 1,000.
 */
final class Islands {
    /** The most shapes that are remembered. */
    private static final int MOST_KNOWN = 1 << 16;

    private static final int BLOCK_CELLS = Block.SIDE * Block.SIDE;

    /** The blocks of an island's ground and of its present phase. A record's own two methods are slow to start. */
    private record Shape(long ground, long cells) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Shape that && ground == that.ground && cells == that.cells;
        }

        @Override
        public int hashCode() {
            return (int) Hashing.fold(ground, cells);
        }
    }

    private final Dish dish;
    private final Orbits orbits;

    /** The ground of the islands that are still to be named. */
    private final Bitmap ground = new Bitmap();

    /** An island that needs company has no objects. */
    private final Map<Shape, List<String>> known = new HashMap<>();

    // The cells of the island that is being taken, with room for the neighbours of the last that fits.
    private final int[] xs = new int[BLOCK_CELLS + 9];
    private final int[] ys = new int[BLOCK_CELLS + 9];
    private int size;

    Islands(Dish dish, Orbits orbits) {
        this.dish = dish;
        this.orbits = orbits;
    }

    /** Adds the apgcode of each object to a list. Returns false, having added some, if an island is large or needs company. */
    boolean addCodesTo(List<String> codes) {
        ground.clear();
        if (!orbits.rule().seesAllNeighbours() || !dish.trace(ground)) {
            return false;
        }
        for (long pages = ground.touchedPages(); pages != 0; pages &= pages - 1) {
            int page = Long.numberOfTrailingZeros(pages);
            for (int i = ground.start(page), end = ground.end(page); i < end; i++) {
                while (ground.words[i] != 0) {
                    List<String> objects = take(Bitmap.firstX(i, ground.words[i]), i % HEIGHT);
                    if (objects.isEmpty()) {
                        return false;
                    }
                    objects.forEach(codes::add);
                }
            }
        }
        return true;
    }

    /** Takes the island that has a cell off the ground, and returns its objects. */
    private List<String> take(int x, int y) {
        int left = x;
        int top = y;
        size = 0;
        takeAround(x, y);
        for (int i = 0; i < size && size <= BLOCK_CELLS; i++) {
            left = Math.min(left, xs[i]);
            top = Math.min(top, ys[i]);
            takeAround(xs[i], ys[i]);
        }
        long block = 0;
        for (int i = 0; i < size; i++) {
            if (size > BLOCK_CELLS || Math.max(xs[i] - left, ys[i] - top) >= Block.SIDE) {
                return List.of();
            }
            block |= Block.cell(xs[i] - left, ys[i] - top);
        }
        Shape shape = new Shape(block, block & dish.cells.block(left, top));
        List<String> objects = known.get(shape);
        return objects != null ? objects : learn(shape);
    }

    /** Moves the ground within one cell of (x, y) to the island. */
    private void takeAround(int x, int y) {
        int index = Bitmap.indexOf(x - 1, y - 1);
        long own = Bitmap.inOwnWord(x - 1, 0b111);
        long next = Bitmap.inNextWord(x - 1, 0b111);
        int found = 0;
        for (int row = 0; row < 3; row++) {
            found |= (int) (ground.row(x - 1, y - 1 + row) & 0b111) << (4 * row);
            ground.words[index + row] &= ~own;
            ground.words[index + row + HEIGHT] &= ~next;
        }
        for (; found != 0; found &= found - 1, size++) {
            int bit = Integer.numberOfTrailingZeros(found);
            xs[size] = x - 1 + (bit & 3);
            ys[size] = y - 1 + (bit >> 2);
        }
    }

    private List<String> learn(Shape shape) {
        Part part = orbits.find(Block.toCells(shape.cells), false, 2).orElse(null);
        boolean standsAlone = part != null
                && !part.orbit().moves()
                && Cells.containsAll(Block.toCells(shape.ground), part.cellsAt(1), 0);
        List<String> objects = part != null && standsAlone ? orbits.objectsOf(part.orbit()) : List.of();
        if (known.size() == MOST_KNOWN) {
            known.clear();
        }
        known.put(shape, objects);
        return objects;
    }
}
