package dev.lifekit.analysis;

import dev.lifekit.LifeRule;
import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.soup.CatagolueSoups;
import dev.lifekit.internal.quadtree.QuadtreeBuilder;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Budget;
import java.util.stream.IntStream;

/**
 * The soups that the online census Catagolue makes from a symmetry and a root (a seed string).
 *
 * @param mirrored whether each soup is reflected left to right, as it is by apgsearch, the program that supplies
 *     Catagolue's counts. That affects the counts only under a rule without mirror symmetry, such as a hexagonal one.
 */
record RootedSoups(CatagolueSoups soups, boolean mirrored) implements SoupSource {
    // Masks for the three columns of a 3x3 block, in the bit order of LifeRule.chanceOfLife.
    private static final int WEST = 0b100_100_100;
    private static final int MIDDLE = 0b010_010_010;
    private static final int EAST = 0b001_001_001;

    @Override
    public SoupSource under(LifeRule rule) {
        boolean tellsLeftFromRight = IntStream.rangeClosed(0, WEST | MIDDLE | EAST)
                .anyMatch(block -> rule.chanceOfLife(block)
                        != rule.chanceOfLife((block & WEST) >> 2 | (block & MIDDLE) | (block & EAST) << 2));
        return new RootedSoups(soups, tellsLeftFromRight);
    }

    @Override
    public Pattern soup(long index) {
        QuadtreeBuilder cells = new QuadtreeBuilder(Budget.ofHeap());
        draw(index, Long.MAX_VALUE, cells);
        return Internals.patternOf(cells.build());
    }

    @Override
    public boolean draw(long index, long mostCells, RowVisitor cells) {
        if (mirrored) {
            soups.drawMirrored(index, cells);
        } else {
            soups.draw(index, cells);
        }
        return true;
    }

    @Override
    public String toString() {
        return soups.toString();
    }
}
