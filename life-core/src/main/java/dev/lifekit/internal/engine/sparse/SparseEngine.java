package dev.lifekit.internal.engine.sparse;

import dev.lifekit.Backend;
import dev.lifekit.Bounds;
import dev.lifekit.internal.engine.Edit;
import dev.lifekit.internal.engine.Engine;
import dev.lifekit.internal.engine.Run;
import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.quadtree.Blend;
import dev.lifekit.internal.space.Areas;
import dev.lifekit.internal.space.BoundingBox;
import dev.lifekit.internal.space.Coordinates;
import dev.lifekit.internal.space.PollingVisitor;
import dev.lifekit.internal.space.RowVisitor;
import dev.lifekit.internal.space.Surface;
import dev.lifekit.internal.support.TupleIndex;
import java.math.BigInteger;
import java.util.Optional;

/**
 * Keeps the live cells as a sorted list of {@link Words}. A word holds 62 cells of one row, and takes 24 bytes with its
 * position. Empty space is not stored and never looked at.
 *
 * <p>The list goes down each column of words. So the words above and below a word, if they have cells, are next to it
 * in the list. A generation is then two scans of the list, with no hashing. The first copies each cell on the edge of a
 * column into the margin of the word beside it. The second works out every row that is within one row of a word, and
 * produces its results already sorted.
 *
 * <p>Every word is stepped in every generation. So this engine suits a few scattered moving things, and is slower than
 * the bit-parallel one on dense patterns and on ash. It uses one thread.
 */
public final class SparseEngine implements Engine {
    private static final int WORDS_BETWEEN_INTERRUPT_CHECKS = 1 << 12;

    /**
     * The most 16x16 quadtree leaves, side by side, that can share one word of 62 cells. Dividing a pattern's leaves by
     * this number gives a lower bound on the words that it needs.
     */
    private static final int LEAVES_PER_WORD = 5;

    /**
     * Looking up one word in the sorted list of live cells takes about as long as merging this many words. So an edit
     * looks up its words one by one if the list is over this many times as long as the edit. A larger edit is merged
     * with the whole list.
     */
    private static final int WORDS_PER_LOOK_UP = 16;

    private final Setup setup;
    private final Surface surface;
    private final WordRule[] rules;
    private final Words live;

    // Words that edits have added since the last step, unsorted. Inserting each into the sorted list would be slow, so
    // the next step merges them all at once.
    private final Words added;
    private final TupleIndex addedIndex;

    /** Roughly how many words have no cells left because of edits. */
    private int emptied;

    // Lists that a step or an edit uses for its intermediate results.
    private final Words extra;
    private final Words eastMargins;
    private final Words withMargins;
    private final Words next;

    public SparseEngine(Setup setup) {
        this.setup = setup;
        surface = setup.surface();
        addedIndex = TupleIndex.ofPairs(setup.memory());
        rules = new WordRule[] {
            new WordRule(setup.dynamics().at(0)), new WordRule(setup.dynamics().at(1))
        };
        live = new Words(setup.memory());
        added = new Words(setup.memory());
        extra = new Words(setup.memory());
        eastMargins = new Words(setup.memory());
        withMargins = new Words(setup.memory());
        next = new Words(setup.memory());
        if (setup.dynamics().fillsEmptySpace()) {
            live.requireRoomFor(Math.ceil((double) surface.width() / Words.WIDTH) * surface.height());
        }
    }

    @Override
    public void advance(Run run) {
        while (run.wantsMore()) {
            sortInAdded();
            fillMargins(surface.hasGhosts() || setup.dynamics().fillsEmptySpace() ? withEdgesAndEmptySpace() : live);
            if (stepWords(run)) {
                live.swapWith(next);
                emptied = 0;
                run.completed(1);
            }
        }
    }

    /**
     * Returns a list of words that holds the live cells, and the cells just outside the board that count as alive. If
     * the rule gives birth with no neighbours, the list also has empty words that cover the rest of the board.
     */
    private Words withEdgesAndEmptySpace() {
        extra.clear();
        if (surface.hasLiveWalls()) {
            surface.visitWalls(extra);
        }
        for (int i = 0; i < live.size() && surface.hasSeams(); i++) {
            surface.visitGhostsOf(live.x(i), live.y(i), live.cells(i) >>> 1, extra);
        }
        for (long x = 0; x < surface.width() && setup.dynamics().fillsEmptySpace(); x += Words.WIDTH) {
            for (long y = 0; y < surface.height(); y++) {
                extra.append(x, y, 0);
            }
        }
        extra.sort(next);
        next.setToUnion(live, extra);
        return next;
    }

    /** Sets {@link #withMargins} to the given words, with their margin bits filled in from the words on either side. */
    private void fillMargins(Words words) {
        withMargins.clear();
        eastMargins.clear();
        for (int i = 0; i < words.size(); i++) {
            if ((words.cells(i) & 2) != 0) {
                withMargins.append(words.x(i) - Words.WIDTH, words.y(i), Long.MIN_VALUE);
            }
            if ((words.cells(i) << 1) < 0) {
                eastMargins.append(words.x(i) + Words.WIDTH, words.y(i), 1);
            }
        }
        extra.setToUnion(withMargins, eastMargins);
        withMargins.setToUnion(words, extra);
    }

    private boolean stepWords(Run run) {
        long generation = run.generation();
        WordRule rule = rules[(int) generation & 1];
        next.clear();
        long previous = 0;
        long gapAbove = Long.MAX_VALUE;
        for (int i = 0; i < withMargins.size(); i++) {
            if (i % WORDS_BETWEEN_INTERRUPT_CHECKS == 0 && run.isInterrupted()) {
                return false;
            }
            long x = withMargins.x(i);
            long y = withMargins.y(i);
            long here = withMargins.cells(i);
            long gapBelow =
                    i + 1 < withMargins.size() && withMargins.x(i + 1) == x ? withMargins.y(i + 1) - y : Long.MAX_VALUE;
            if (gapAbove > 1) {
                keep(x, y - 1, rule.next(gapAbove == 2 ? previous : 0, 0, here, generation, x, y - 1));
            }
            long below = gapBelow == 1 ? withMargins.cells(i + 1) : 0;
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
            extra.clear();
            for (int i = 0; i < added.size(); i++) {
                extra.append(added.x(i), added.y(i), added.cells(i));
            }
            sortIn(extra);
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
    public int state(long x, long y) {
        long column = Words.columnOf(x);
        int index = live.indexOf(column, y);
        int addedAt = addedIndex.find(column, y);
        long word = index >= 0 ? live.cells(index) : addedAt >= 0 ? added.cells(addedAt) : 0;
        return (int) (word >>> (x - column + 1)) & 1;
    }

    @Override
    public void setState(long x, long y, int state) {
        long column = Words.columnOf(x);
        makeWord(column, y);
        blend(column, y, 2L << (x - column), Blend.XOR);
        tidy();
    }

    @Override
    public void apply(Edit edit) {
        live.requireRoomFor(edit.births().leafCount() / LEAVES_PER_WORD);
        Words given = withMargins;
        given.clear();
        edit.cells()
                .scan(
                        surface.area(),
                        new PollingVisitor(
                                (x, y, row, state) -> given.visit(x, y, row),
                                setup.memory().stop()));
        given.sort(next);
        // Add all the new words first, still empty, so that running out of memory changes no cell.
        if (edit.blend() != Blend.ERASE) {
            makeWords(given);
        }
        Bounds wiped = edit.wiped();
        scan(wiped, (x, y, row) -> blend(x, y, (row & Areas.columnsIn(wiped, x)) << 1, Blend.ERASE));
        for (int i = 0; i < given.size(); i++) {
            if (i % WORDS_BETWEEN_INTERRUPT_CHECKS == WORDS_BETWEEN_INTERRUPT_CHECKS - 1) {
                setup.memory().checkStop();
            }
            blend(given.x(i), given.y(i), given.cells(i), edit.blend());
        }
        tidy();
    }

    /** Adds an empty word of cells at each position in the sorted list {@code places} that has no word yet. */
    private void makeWords(Words places) {
        if ((long) places.size() * WORDS_PER_LOOK_UP < live.size()) {
            for (int i = 0; i < places.size(); i++) {
                makeWord(places.x(i), places.y(i));
            }
            return;
        }
        sortInAdded();
        extra.clear();
        for (int i = 0; i < places.size(); i++) {
            extra.append(places.x(i), places.y(i), 0);
        }
        sortIn(extra);
    }

    private void makeWord(long column, long y) {
        if (live.indexOf(column, y) < 0 && addedIndex.find(column, y) < 0) {
            live.requireRoomFor(live.size() + added.size() + 1.0);
            added.reserve(1);
            addedIndex.intern(column, y);
            added.append(column, y, 0);
        }
    }

    /** Sets the stored word at (column, y) to {@code blend(word, cells)}. It does nothing if there is no such word. */
    private void blend(long column, long y, long cells, Blend blend) {
        int index = live.indexOf(column, y);
        Words holder = index >= 0 ? live : added;
        index = index >= 0 ? index : addedIndex.find(column, y);
        if (index >= 0) {
            holder.setCells(index, blend.applyAsLong(holder.cells(index), cells));
            emptied += holder.cells(index) == 0 ? 1 : 0;
        }
    }

    /**
     * Removes the empty words once they are half of all words. Otherwise many edits with no step between them would use
     * more and more memory.
     */
    private void tidy() {
        if (2L * emptied > live.size() + added.size()) {
            dropEmptyWords();
        }
    }

    private void dropEmptyWords() {
        live.dropEmpty();
        added.dropEmpty();
        addedIndex.clear();
        for (int i = 0; i < added.size(); i++) {
            // This refills addedIndex with no more entries than it had before it was cleared, so it allocates nothing.
            addedIndex.intern(added.x(i), added.y(i));
        }
        emptied = 0;
    }

    @Override
    public void shed() {
        dropEmptyWords();
        extra.release();
        eastMargins.release();
        withMargins.release();
        next.release();
        if (live.size() == 0) {
            live.release();
        }
    }

    @Override
    public BigInteger population() {
        long[] count = {0};
        scan(Coordinates.EVERYWHERE, (x, y, cells) -> count[0] += Long.bitCount(cells));
        return BigInteger.valueOf(count[0]);
    }

    @Override
    public Optional<Bounds> bounds() {
        BoundingBox box = new BoundingBox();
        scan(Coordinates.EVERYWHERE, box);
        return box.ifInRange();
    }

    /** Visits the live cells of an area, a word at a time. A word may reach past the area's left or right edge. */
    @Override
    public void scan(Bounds area, RowVisitor visitor) {
        long firstColumn = Words.columnOf(area.x());
        int i = live.firstFrom(firstColumn, area.y());
        while (i < live.size() && live.x(i) < Areas.right(area)) {
            if (live.y(i) < area.y()) {
                i = live.firstFrom(live.x(i), area.y());
            } else if (live.y(i) >= Areas.bottom(area)) {
                i = live.firstFrom(live.x(i) + Words.WIDTH, area.y());
            } else {
                visit(live, i++, visitor);
            }
        }
        if ((area.width() / (double) Words.WIDTH + 1) * (double) area.height() > added.size()) {
            for (i = 0; i < added.size(); i++) {
                if (added.y(i) >= area.y() && added.y(i) < Areas.bottom(area)) {
                    visit(added, i, visitor);
                }
            }
            return;
        }
        for (long y = area.y(); y < Areas.bottom(area); y++) {
            for (long x = firstColumn; x < Areas.right(area); x += Words.WIDTH) {
                visit(added, addedIndex.find(x, y), visitor);
            }
        }
    }

    private static void visit(Words words, int index, RowVisitor visitor) {
        if (index >= 0 && words.cells(index) != 0) {
            visitor.visit(words.x(index), words.y(index), words.cells(index) >>> 1);
        }
    }

    @Override
    public Backend backend() {
        return Backend.SPARSE;
    }
}
