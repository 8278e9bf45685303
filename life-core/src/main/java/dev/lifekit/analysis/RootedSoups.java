package dev.lifekit.analysis;

import dev.lifekit.Pattern;
import dev.lifekit.internal.access.Internals;
import dev.lifekit.internal.analysis.soup.CatagolueSoups;
import dev.lifekit.internal.quadtree.QuadtreeBuilder;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.support.Budget;

/** The soups that the online census Catagolue makes from a root, which is a seed string, and a symmetry. */
record RootedSoups(CatagolueSoups soups) implements SoupSource {
    @Override
    public Pattern soup(long index) {
        QuadtreeBuilder cells = new QuadtreeBuilder(Budget.ofHeap());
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
