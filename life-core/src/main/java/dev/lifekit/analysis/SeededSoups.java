package dev.lifekit.analysis;

import static dev.lifekit.internal.support.Hashing.fold;

import dev.lifekit.Pattern;
import dev.lifekit.internal.rule.Draws;
import dev.lifekit.internal.space.RowVisitor;

/** LifeKit's own random soups. Each is drawn from a hash of {@code seed} and the soup's number. */
record SeededSoups(long seed, int width, int height, double density) implements SoupSource {
    static final SeededSoups DEFAULT = new SeededSoups(0, 16, 16, 0.5);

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
