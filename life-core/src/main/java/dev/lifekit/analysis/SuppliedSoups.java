package dev.lifekit.analysis;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.RowVisitor;
import java.util.Objects;
import java.util.function.LongFunction;

/** Soups that the caller's function makes. */
record SuppliedSoups(LongFunction<Pattern> soups) implements SoupSource {
    /**
     * The source of soups in a census that was read from text. The real function is unknown, as text cannot hold it.
     */
    static final SuppliedSoups UNKNOWN = new SuppliedSoups(index -> Pattern.EMPTY);

    @Override
    public Pattern soup(long index) {
        Pattern soup = Objects.requireNonNull(soups.apply(index), () -> "Soup " + index + " is null");
        int state = Internals.layersOf(soup).highestState();
        if (state > 1) {
            throw new IllegalArgumentException(
                    "Soup " + index + " has a cell in state " + state + ", but the rule has only states 0 and 1");
        }
        return soup;
    }

    @Override
    public boolean draw(long index, long mostCells, RowVisitor cells) {
        Quadtree soup = Internals.treeOf(soup(index));
        Bounds bounds = soup.bounds().orElse(null);
        if (bounds == null || soup.population().doubleValue() > mostCells) {
            return false;
        }
        soup.scan(bounds, (x, y, row) -> cells.visit(x - bounds.x(), y - bounds.y(), row));
        return true;
    }

    @Override
    public String toString() {
        return "soups from " + (equals(UNKNOWN) ? "a function" : soups);
    }
}
