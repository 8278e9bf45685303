package dev.lifekit.internal.analysis.soup.dish;

import static dev.lifekit.internal.analysis.soup.dish.Bitmap.HEIGHT;
import static dev.lifekit.internal.analysis.soup.dish.Bitmap.PAGES_IN_COLUMN;
import static dev.lifekit.internal.analysis.soup.dish.Bitmap.PAGE_ROWS;
import static dev.lifekit.internal.kernel.StripRow.COLUMN_WIDTH;
import static dev.lifekit.internal.kernel.StripRow.GROUP_ROWS;
import static dev.lifekit.internal.kernel.StripRow.MARGIN;
import static dev.lifekit.internal.kernel.StripRow.OWN_CELLS;
import static dev.lifekit.internal.support.Branchless.oneUnlessZero;

import dev.lifekit.Kernel;
import dev.lifekit.internal.kernel.CompiledDynamics;
import dev.lifekit.internal.kernel.CompiledRule;
import dev.lifekit.internal.kernel.StripKernel;
import dev.lifekit.internal.kernel.StripRow;
import dev.lifekit.internal.space.Bitboard;
import java.util.Arrays;

/** Steps the cells of a soup in a {@link Bitmap}, four generations at a time, until they come near its edge. */
final class Dish {
    /** The number of generations in one pass. */
    static final int PASS = MARGIN;

    /** Receives the bounding box of a small group of changed cells, which may be a ship. */
    interface ChangeVisitor {
        void visit(int left, int top, int width, int height);
    }

    /** The pages (56x256 blocks of cells) along the west and east edges of the dish, with one bit for each page. */
    private static final long OUTER_PAGES = 0xF000_0000_0000_000FL;

    // Masks for the top and bottom 32 rows of a page (a 56x256 block of cells), with one bit for every 4 rows. A change
    // in those rows wakes the page above or below. At the top or bottom of the dish it stops the soup instead, so that
    // reading around a live cell never goes outside the bitmap.
    private static final long NORTH_END = 0xFFL;
    private static final long SOUTH_END = 0xFFL << 56;

    private static final int NEAR_EDGE = 3 * COLUMN_WIDTH;

    /** A lone ship keeps at most this many adjacent rows awake, so a taller band of awake rows is not a lone ship. */
    private static final int SMALL_RUN = 5 * GROUP_ROWS;

    final Bitmap cells = new Bitmap();

    private final CompiledRule evenRule;
    private final Runs runs = new Runs();

    private final CompiledRule oddRule;
    private final StripKernel kernel = new StripKernel(Runs.MOST_WORDS);
    private final long[] strip;
    private final long[] oddStrip;
    private final long[] halfwayStrip;
    private RunMover mover;

    /**
     * For each page (a 56x256 block of cells), one bit for every 4 rows. The bit is set if cells have changed in those
     * rows, or just west or east of them.
     */
    private final long[] changed = new long[Bitmap.PAGES];

    /** One bit for each page (a 56x256 block of cells), set if the next pass may have to step some of its rows. */
    private long awake;

    Dish(CompiledDynamics rule) {
        evenRule = rule.usual(0);
        oddRule = rule.usual(1);
        strip = kernel.newStrip();
        oddStrip = kernel.newStrip();
        halfwayStrip = kernel.newStrip();

        mover = new PlainRunMover(runs, cells.words, strip, halfwayStrip);
    }

    void clear() {
        cells.clear();
        runs.clear();
        Arrays.fill(changed, 0);
        awake = 0;
        if (mover instanceof PlainRunMover && evenRule.kernel() == Kernel.VECTOR && VectorRunMover.works()) {
            mover = new VectorRunMover(runs, cells.words, strip, halfwayStrip);
        }
    }

    /** Whether every cell repeats with period 1 or 2. */
    boolean isAsleep() {
        return awake == 0;
    }

    /**
     * For each set bit i of {@code row}, makes cell (x + i, y) alive if {@code alive} is true, and dead if not. Only
     * the low 56 bits may be set, and their cells must lie within the bitmap.
     */
    void set(int x, int y, long row, boolean alive) {
        int index = Bitmap.indexOf(x, y);
        setInWord(index, Bitmap.inOwnWord(x, row), alive);
        setInWord(index + HEIGHT, Bitmap.inNextWord(x, row), alive);
    }

    private void setInWord(int index, long bits, boolean alive) {
        if (bits != 0) {
            cells.words[index] = alive ? cells.words[index] | bits : cells.words[index] & ~bits;
            long group = 1L << (index % PAGE_ROWS / GROUP_ROWS);
            cells.touch(index / PAGE_ROWS, group);
            long flags = StripRow.borderFlags(bits, StripRow.borders(MARGIN));
            wake(index / PAGE_ROWS, group, group * (flags >>> Runs.WEST & 1), group * (flags >>> Runs.EAST));
        }
    }

    /**
     * Does one pass. Returns false if the cells have outgrown the dish, which must then be cleared before it is used
     * again.
     */
    boolean step() {
        if ((awake & OUTER_PAGES) != 0 || !plan()) {
            return false;
        }
        if (runs.count > 0) {
            mover.gather();
            kernel.step(evenRule, strip, oddStrip, runs.words, -1);
            kernel.step(oddRule, oddStrip, halfwayStrip, runs.words, -1);
            kernel.step(evenRule, halfwayStrip, oddStrip, runs.words, -1);
            kernel.step(oddRule, oddStrip, strip, runs.words, OWN_CELLS);
            mover.scatter();
            wakeChanges();
        }
        return true;
    }

    /**
     * Fills {@link #runs} with the rows that this pass must step, which are those in or next to a change. Returns false
     * if they do not fit in the strip.
     */
    private boolean plan() {
        runs.clear();
        boolean fits = true;
        // The loop goes down through the pages (56x256 blocks of cells). This holds the changed rows of the page above,
        // one bit for every 4 rows, because a change at its bottom can affect the top of the present page.
        long above = 0;
        for (; awake != 0; awake &= awake - 1) {
            int page = Long.numberOfTrailingZeros(awake);
            long here = changed[page];
            long due = here | (here << 1) | (here >>> 1) | (above >>> 63) | (changed[page + 1] << 63);
            changed[page] = 0;
            above = here;
            if (due != 0) {
                cells.touch(page, due);
                fits &= runs.add(page, due);
            }
        }
        return fits;
    }

    private void wakeChanges() {
        for (int run = 0; run < runs.count; run++) {
            wake(
                    runs.starts[run] / PAGE_ROWS,
                    runs.changedGroups(run, Runs.ANY),
                    runs.changedGroups(run, Runs.WEST),
                    runs.changedGroups(run, Runs.EAST));
        }
    }

    /**
     * Notes which rows of a page (a 56x256 block of cells) have changed. Each mask has one bit for every 4 rows.
     * {@code west} and {@code east} are the changes near those sides, which also wake the neighbouring page.
     */
    private void wake(int page, long groups, long west, long east) {
        // The bitmap is divided into rectangles called pages. At its left or right edge there is no neighbouring page,
        // so the & keeps the index valid. That happens only if the soup has outgrown the dish.
        int westPage = (page - PAGES_IN_COLUMN) & (Bitmap.PAGES - 1);
        int eastPage = (page + PAGES_IN_COLUMN) & (Bitmap.PAGES - 1);
        changed[page] |= groups;
        changed[westPage] |= west;
        changed[eastPage] |= east;
        long pages =
                (oneUnlessZero(groups) << page) | (oneUnlessZero(west) << westPage) | (oneUnlessZero(east) << eastPage);
        awake |= pages;
        if ((groups & NORTH_END) != 0) {
            awake |= (pages & Bitmap.TOP_PAGES) == 0 ? pages >>> 1 : OUTER_PAGES;
        }
        if ((groups & SOUTH_END) != 0) {
            awake |= (pages << 1 & Bitmap.TOP_PAGES) == 0 ? pages << 1 : OUTER_PAGES;
        }
    }

    /**
     * Whether a cell is in the zone along the edge of the dish. A ship needs over 100 generations to cross that zone,
     * which gives {@link Escapees} time to take it out of the dish.
     */
    static boolean isNearEdge(int x, int y) {
        return Math.min(Math.min(x, Bitmap.WIDTH - x), Math.min(y, HEIGHT - y)) < NEAR_EDGE;
    }

    /** Whether the last pass stepped any rows close to the edge of the dish, as {@link #isNearEdge} defines it. */
    boolean isBusyNearEdge() {
        for (int run = 0; run < runs.count; run++) {
            int middle = Bitmap.firstX(runs.starts[run], 1L << (Long.SIZE / 2));
            if (isNearEdge(middle, runs.starts[run] % HEIGHT)) {
                return true;
            }
        }
        return false;
    }

    /** Visits each small group of cells that changed in the last pass, because such a group may be a lone ship. */
    void visitSmallChanges(ChangeVisitor visitor) {
        for (int run = 0, at = 1 + GROUP_ROWS; run < runs.count; at += runs.rows(run++) + 2 * GROUP_ROWS) {
            long columns = 0;
            int rows = 0;
            for (int row = 0; runs.rows(run) <= SMALL_RUN && row < runs.rows(run); row++) {
                long changes = (strip[at + row] ^ halfwayStrip[at + row]) & OWN_CELLS;
                columns |= changes;
                rows |= (int) oneUnlessZero(changes) << row;
            }
            int width = Long.SIZE - Long.numberOfLeadingZeros(columns) - Long.numberOfTrailingZeros(columns);
            if (rows != 0 && width <= Bitboard.SIDE) {
                int first = Integer.numberOfTrailingZeros(rows);
                int height = Integer.SIZE - Integer.numberOfLeadingZeros(rows) - first;
                visitor.visit(
                        Bitmap.firstX(runs.starts[run], columns), runs.starts[run] % HEIGHT + first, width, height);
            }
        }
    }

    /**
     * Fills {@code area}, which must be empty, with every cell that is alive now or in the next generation. All the
     * cells must have period 1 or 2. Returns false if there are too many rows to step at once.
     */
    boolean trace(Bitmap area) {
        runs.clear();
        for (long pages = cells.touchedPages(); pages != 0; pages &= pages - 1) {
            int page = Long.numberOfTrailingZeros(pages);
            area.touch(page, cells.touchedGroups(page));
            if (!runs.add(page, cells.touchedGroups(page))) {
                return false;
            }
        }
        if (runs.count > 0) {
            mover.gather();
            kernel.step(evenRule, strip, oddStrip, runs.words, -1);
        }
        for (int run = 0, from = 1 + GROUP_ROWS; run < runs.count; run++, from += 2 * GROUP_ROWS) {
            for (int to = runs.starts[run]; to < runs.ends[run]; to++, from++) {
                area.words[to] = (strip[from] | oddStrip[from]) & OWN_CELLS;
            }
        }
        return true;
    }
}
