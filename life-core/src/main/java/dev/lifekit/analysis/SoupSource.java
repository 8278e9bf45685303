package dev.lifekit.analysis;

import static dev.lifekit.internal.support.Hashing.fold;

import dev.lifekit.Bounds;
import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.quadtree.QuadtreeBuilder;
import dev.lifekit.internal.rule.Draws;
import dev.lifekit.internal.soup.CatagolueSoups;
import dev.lifekit.internal.soup.Soups;
import dev.lifekit.internal.space.RowVisitor;
import java.util.Objects;
import java.util.function.LongFunction;

/** Where a search gets its soups. Equal sources give the same soups. */
interface SoupSource extends Soups {
    Pattern soup(long index);

    record Seeded(long seed, int width, int height, double density) implements SoupSource {
        static final Seeded DEFAULT = new Seeded(0, 16, 16, 0.5);

        @Override
        public Pattern soup(long index) {
            return Pattern.random(width, height, density, seedOf(index));
        }

        @Override
        public boolean draw(long index, long mostCells, RowVisitor cells) {
            long ownSeed = seedOf(index);
            for (int y = 0; y < height; y++) {
                for (int x = 0; x < width; x += Long.SIZE) {
                    long columns = -1L >>> Math.max(0, x + Long.SIZE - width);
                    cells.visit(x, y, Draws.ofSoup(ownSeed, density, columns, x, y));
                }
            }
            return true;
        }

        private long seedOf(long index) {
            return fold(fold(0, seed), index);
        }

        @Override
        public String toString() {
            return width + "x" + height + " soups of density " + density + " from seed " + seed;
        }
    }

    record Rooted(CatagolueSoups soups) implements SoupSource {
        @Override
        public Pattern soup(long index) {
            QuadtreeBuilder cells = new QuadtreeBuilder();
            soups.draw(index, cells);
            return Internals.patternOf(cells.build());
        }

        @Override
        public boolean draw(long index, long mostCells, RowVisitor cells) {
            soups.draw(index, cells);
            return true;
        }

        @Override
        public String toString() {
            return soups.toString();
        }
    }

    record Supplied(LongFunction<Pattern> soups) implements SoupSource {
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
            return "soups from " + soups;
        }
    }
}
