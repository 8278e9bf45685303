package dev.lifekit.internal.analysis.soup.dish;

import static dev.lifekit.internal.analysis.soup.dish.Bitmap.HEIGHT;

import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.analysis.objects.Orbits;
import dev.lifekit.internal.space.Bitboard;
import dev.lifekit.internal.support.Hashing;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds the apgcodes of ash that has period 1 or 2, if each object is an <em>island</em>. An island is a connected set
 * of the cells that are alive in either phase.
 *
 * <p>A cell of an island has no live neighbour outside it. So an island behaves the same alone as beside the others,
 * unless, when alone, it causes a birth outside its area. If no island does that, the islands are exactly what the
 * slower {@code Separation} would find. That holds for 998 Conway soups in 1,000.
 */
final class Islands {
    /**
     * The size of the cache from shapes to their apgcodes. A new shape replaces the one in its slot. Soups leave a few
     * hundred different shapes.
     */
    private static final int SLOTS = 1 << 13;

    private static final int BITBOARD_CELLS = Bitboard.SIDE * Bitboard.SIDE;

    /**
     * A connected piece of ash. {@code area} is the cells that are alive in either phase and {@code cells} those alive
     * now, each as 8x8 bits. {@code objects} has its apgcodes, and is empty if the piece does not repeat alone.
     */
    private record Island(long area, long cells, List<String> objects) {}

    private final Dish dish;
    private final Orbits orbits;

    /**
     * The cells that are alive in either phase of the ash, which has period 1 or 2. Each object's cells are removed as
     * it is identified.
     */
    private final Bitmap area = new Bitmap();

    private final @Nullable Island[] known = new Island[SLOTS];

    // The coordinates of the cells that a flood fill has found in one connected piece of ash. The fill stops after 64
    // cells, but may overshoot by 9, because it adds a 3x3 square at a time.
    private final int[] xs = new int[BITBOARD_CELLS + 9];
    private final int[] ys = new int[BITBOARD_CELLS + 9];
    private int size;

    Islands(Dish dish, Orbits orbits) {
        this.dish = dish;
        this.orbits = orbits;
    }

    /**
     * Adds the apgcode of each object in the dish to a list. Returns false if a connected piece of the ash is larger
     * than 8x8 or does not repeat alone. Some codes may have been added by then.
     */
    boolean addCodesTo(List<String> codes) {
        area.clear();
        if (!orbits.rule().seesAllNeighbours() || !dish.trace(area)) {
            return false;
        }
        for (long pages = area.touchedPages(); pages != 0; pages &= pages - 1) {
            int page = Long.numberOfTrailingZeros(pages);
            for (int i = area.start(page), end = area.end(page); i < end; i++) {
                while (area.words[i] != 0) {
                    List<String> objects = take(Bitmap.firstX(i, area.words[i]), i % HEIGHT);
                    if (objects.isEmpty()) {
                        return false;
                    }
                    for (int object = 0; object < objects.size(); object++) {
                        codes.add(objects.get(object));
                    }
                }
            }
        }
        return true;
    }

    /**
     * Removes from {@link #area} the connected piece that holds cell (x, y), and returns its apgcodes. The list is
     * empty if the piece is too large or does not repeat alone.
     */
    private List<String> take(int x, int y) {
        int left = x;
        int top = y;
        size = 0;
        takeAround(x, y);
        for (int i = 0; i < size && size <= BITBOARD_CELLS; i++) {
            left = Math.min(left, xs[i]);
            top = Math.min(top, ys[i]);
            takeAround(xs[i], ys[i]);
        }
        long bitboard = 0;
        for (int i = 0; i < size; i++) {
            if (size > BITBOARD_CELLS || Math.max(xs[i] - left, ys[i] - top) >= Bitboard.SIDE) {
                return List.of();
            }
            bitboard |= Bitboard.cell(xs[i] - left, ys[i] - top);
        }
        return objectsOf(bitboard, bitboard & dish.cells.bitboard(left, top));
    }

    /**
     * Removes the cells of the 3x3 square around (x, y) from {@link #area}, and appends them to {@link #xs} and
     * {@link #ys}.
     */
    private void takeAround(int x, int y) {
        int index = Bitmap.indexOf(x - 1, y - 1);
        long own = Bitmap.inOwnWord(x - 1, 0b111);
        long next = Bitmap.inNextWord(x - 1, 0b111);
        int found = 0;
        for (int row = 0; row < 3; row++) {
            found |= (int) (area.row(x - 1, y - 1 + row) & 0b111) << (4 * row);
            area.words[index + row] &= ~own;
            area.words[index + row + HEIGHT] &= ~next;
        }
        for (; found != 0; found &= found - 1, size++) {
            int bit = Integer.numberOfTrailingZeros(found);
            xs[size] = x - 1 + (bit & 3);
            ys[size] = y - 1 + (bit >> 2);
        }
    }

    private List<String> objectsOf(long covered, long cells) {
        int slot = (int) Hashing.fold(covered, cells) & (SLOTS - 1);
        Island shape = known[slot];
        if (shape == null || shape.area != covered || shape.cells != cells) {
            shape = new Island(covered, cells, runAlone(covered, cells));
            known[slot] = shape;
        }
        return shape.objects;
    }

    private List<String> runAlone(long covered, long cells) {
        return orbits.find(BitboardCells.toCells(cells), false, 2)
                .filter(part ->
                        !part.orbit().moves() && Cells.containsAll(BitboardCells.toCells(covered), part.cellsAt(1), 0))
                .map(part -> orbits.objectsOf(part.orbit()))
                .orElse(List.of());
    }
}
