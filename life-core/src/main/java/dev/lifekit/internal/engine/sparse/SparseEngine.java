package dev.lifekit.internal.engine.sparse;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Quadtree;
import dev.lifekit.internal.space.CellSplitter;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.TupleIndex;

/**
 * The live cells as a sorted list of {@link Words}, 24 bytes each. Empty space is not stored and never looked at.
 *
 * <p>The list goes down each column, so the rows above and below a word, if they have cells, are next to it. A generation
 * is then two walks along the list, with no hashing. The first lends each cell on a column's edge to the word beside it. The
 * second works out every row that has a word within one row of it, and its results come out already sorted.
 *
 * <p>Nothing sleeps, so this engine suits a few scattered moving things, and loses to the bit-parallel one on crowds and
 * on ash. It uses one thread.
 */
public final class SparseEngine implements Engine {
    private static final int WORDS_BETWEEN_INTERRUPT_CHECKS = 1 << 12;

    /** A 16x16 leaf needs a word, but four or five side by side can share one. */
    private static final int LEAVES_PER_WORD = 5;

    /** Setting one cell takes about as long as merging this many words, so a small pattern is placed cell by cell. */
    private static final int WORDS_PER_LOOK_UP = 16;

    private final Setup setup;
    private final Surface surface;
    private final WordRule[] rules;
    private final Words live;

    // Words that edits have started since the last step, in order of arrival. Sorting them in one by one would be slow.
    private final Words added;
    private final TupleIndex addedIndex = TupleIndex.ofPairs();

    // Working space.
    private final Words lent;
    private final Words lentEast;
    private final Words widened;
    private final Words next;

    public SparseEngine(Setup setup) {
        this.setup = setup;
        surface = setup.surface();
        rules = new WordRule[] {
            new WordRule(setup.dynamics().at(0)), new WordRule(setup.dynamics().at(1))
        };
        live = new Words(setup.memoryLimit());
        added = new Words(setup.memoryLimit());
        lent = new Words(setup.memoryLimit());
        lentEast = new Words(setup.memoryLimit());
        widened = new Words(setup.memoryLimit());
        next = new Words(setup.memoryLimit());
        if (setup.dynamics().fillsEmptySpace()) {
            live.requireRoomFor(Math.ceil((double) surface.width() / Words.WIDTH) * surface.height());
        }
    }

    @Override
    public void advance(Run run) {
        while (run.wantsMore()) {
            sortInAdded();
            widen(surface.hasGhosts() || setup.dynamics().fillsEmptySpace() ? withEdgesAndEmptySpace() : live);
            if (stepWidened(run)) {
                live.swapWith(next);
                run.completed(1);
            }
        }
    }

    /** The live cells with their ghosts and, if cells can be born from nothing, an empty word wherever there is none. */
    private Words withEdgesAndEmptySpace() {
        lent.clear();
        for (int i = 0; i < live.size() && surface.hasGhosts(); i++) {
            surface.visitGhostsOf(live.x(i), live.y(i), live.cells(i) >>> 1, lent);
        }
        for (long x = 0; x < surface.width() && setup.dynamics().fillsEmptySpace(); x += Words.WIDTH) {
            for (long y = 0; y < surface.height(); y++) {
                lent.append(x, y, 0);
            }
        }
        lent.sort(next);
        next.setToUnion(live, lent);
        return next;
    }

    private void widen(Words words) {
        widened.clear();
        lentEast.clear();
        for (int i = 0; i < words.size(); i++) {
            if ((words.cells(i) & 2) != 0) {
                widened.append(words.x(i) - Words.WIDTH, words.y(i), Long.MIN_VALUE);
            }
            if ((words.cells(i) << 1) < 0) {
                lentEast.append(words.x(i) + Words.WIDTH, words.y(i), 1);
            }
        }
        lent.setToUnion(widened, lentEast);
        widened.setToUnion(words, lent);
    }

    private boolean stepWidened(Run run) {
        long generation = run.generation();
        WordRule rule = rules[(int) generation & 1];
        next.clear();
        long previous = 0;
        long gapAbove = Long.MAX_VALUE;
        for (int i = 0; i < widened.size(); i++) {
            if (i % WORDS_BETWEEN_INTERRUPT_CHECKS == 0 && run.isInterrupted()) {
                return false;
            }
            long x = widened.x(i);
            long y = widened.y(i);
            long here = widened.cells(i);
            long gapBelow = i + 1 < widened.size() && widened.x(i + 1) == x ? widened.y(i + 1) - y : Long.MAX_VALUE;
            if (gapAbove > 1) {
                keep(x, y - 1, rule.next(gapAbove == 2 ? previous : 0, 0, here, generation, x, y - 1));
            }
            long below = gapBelow == 1 ? widened.cells(i + 1) : 0;
            keep(x, y, rule.next(gapAbove == 1 ? previous : 0, here, below, generation, x, y));
            if (gapBelow > 2) {
                keep(x, y + 1, rule.next(here, 0, 0, generation, x, y + 1));
            }
            previous = here;
            gapAbove = gapBelow;
        }
        return true;
    }

    private void keep(long x, long y, long cells) {
        long onBoard = surface.isPlane() ? cells : cells & surface.cellsOnBoard(x - 1, y);
        if (onBoard != 0) {
            next.append(x, y, onBoard);
        }
    }

    private void sortInAdded() {
        if (added.size() > 0) {
            lent.clear();
            for (int i = 0; i < added.size(); i++) {
                lent.append(added.x(i), added.y(i), added.cells(i));
            }
            sortIn(lent);
            added.clear();
            addedIndex.clear();
        }
    }

    private void sortIn(Words words) {
        words.sort(next);
        next.setToUnion(live, words);
        live.swapWith(next);
    }

    @Override
    public boolean isAlive(long x, long y) {
        long column = Words.columnOf(x);
        int index = live.indexOf(column, y);
        int addedAt = addedIndex.find(column, y);
        long word = index >= 0 ? live.cells(index) : addedAt >= 0 ? added.cells(addedAt) : 0;
        return (word & (2L << (x - column))) != 0;
    }

    @Override
    public void set(long x, long y, boolean alive) {
        if (isAlive(x, y) == alive) {
            return;
        }
        long column = Words.columnOf(x);
        int index = live.indexOf(column, y);
        Words holder = index >= 0 ? live : added;
        if (index < 0) {
            index = addedIndex.find(column, y);
        }
        if (index < 0) {
            live.requireRoomFor(live.size() + added.size() + 1.0);
            added.append(column, y, 0);
            index = addedIndex.intern(column, y);
        }
        holder.setCells(index, holder.cells(index) ^ (2L << (x - column)));
    }

    @Override
    public void place(Quadtree cells) {
        double population = cells.population().doubleValue();
        if (population * WORDS_PER_LOOK_UP < live.size()) {
            live.requireRoomFor(population + live.size() + added.size());
            cells.scan(surface.area(), new CellSplitter((x, y) -> set(x, y, true)));
            return;
        }
        live.requireRoomFor(cells.leafCount() / LEAVES_PER_WORD);
        sortInAdded();
        lent.clear();
        cells.scan(surface.area(), lent);
        sortIn(lent);
    }

    @Override
    public void scan(Bounds area, RowVisitor visitor) {
        scan(live, visitor);
        scan(added, visitor);
    }

    private static void scan(Words words, RowVisitor visitor) {
        for (int i = 0; i < words.size(); i++) {
            if (words.cells(i) != 0) {
                visitor.visit(words.x(i), words.y(i), words.cells(i) >>> 1);
            }
        }
    }

    @Override
    public Backend backend() {
        return Backend.SPARSE;
    }
}
