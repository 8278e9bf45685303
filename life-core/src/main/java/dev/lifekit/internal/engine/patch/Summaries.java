package dev.lifekit.internal.engine.patch;

import dev.lifekit.internal.space.BoundingBox;
import java.util.Arrays;

/**
 * Remembers the population and the bounding box of each patch, so that a query reads only the patches that were written
 * since the last query. Each patch has two copies that passes write in turn (see {@link Buffers}). Both are remembered,
 * because a sleeping blinker differs between them.
 *
 * <p>Patches are grouped by number in <em>pages</em> of 64, so that a set of a page's patches is one {@code long}.
 */
public final class Summaries {
    static final int NONE = -1;

    private static final int PAGE = Long.SIZE;

    // One long holds a patch's population, in its lowest bits, and the four edges of its bounding box, at these bit
    // positions. The box is worked out only when it is needed.
    private static final int LEFT = 21;
    private static final int RIGHT = 31;
    private static final int TOP = 41;
    private static final int BOTTOM = 51;
    private static final long HAS_BOX = Long.MIN_VALUE;

    /**
     * The populations and bounding boxes of 64 patches with consecutive numbers. Each array of length 2 has an element
     * for each of the two copies of the cells in {@link Buffers}.
     */
    private static final class Page {
        // The population and bounds of each patch, packed in a long. Patches are stored twice (see Buffers), so each
        // has an entry in both halves of this array.
        final long[] summaries = new long[2 * PAGE];
        final long[] uncounted = new long[2];
        final boolean[] hasBox = new boolean[2];
        final BoundingBox[] boxes = {new BoundingBox(), new BoundingBox()};
        long mayDiffer; // a bit for each patch whose live cells may differ from those before the last pass
    }

    private final PatchMap map;
    private final Buffers buffers;
    private final long[] totals = new long[2];
    private Page[] pages = {};
    private int pagesInUse;

    Summaries(PatchMap map, Buffers buffers) {
        this.map = map;
        this.buffers = buffers;
    }

    /** Makes room for the patches numbered below {@code length}. */
    public void resize(int length) {
        Page[] resized = Arrays.copyOf(pages, (length - 1) / PAGE + 1);
        for (int i = pages.length; i < resized.length; i++) {
            resized[i] = new Page();
        }
        pages = resized;
    }

    /** Marks the remembered population and bounds of a patch as out of date. */
    public void invalidate(int patch) {
        Page page = pages[patch / PAGE];
        page.uncounted[0] |= 1L << patch;
        page.uncounted[1] |= 1L << patch;
        page.mayDiffer |= 1L << patch;
        pagesInUse = Math.max(pagesInUse, patch / PAGE + 1);
    }

    /**
     * Marks the population and bounds of every patch as out of date, without allocating. This is needed when patches
     * have been removed or renumbered.
     */
    public void invalidateAll() {
        for (int i = 0; i < pagesInUse; i++) {
            Page page = pages[i];
            page.uncounted[0] = page.uncounted[1] = page.mayDiffer = 0;
            Arrays.fill(page.summaries, 0);
            page.hasBox[0] = page.hasBox[1] = false;
        }
        totals[0] = totals[1] = pagesInUse = 0;
        for (int patch = 0; patch < map.end(); patch++) {
            if (buffers.newer(patch) != buffers.blank || buffers.older(patch) != buffers.blank) {
                invalidate(patch);
            }
        }
    }

    long population() {
        int buffer = buffers.parity();
        for (int i = 0; i < pagesInUse; i++) {
            Page page = pages[i];
            for (long rest = page.uncounted[buffer]; rest != 0; rest &= rest - 1) {
                int place = Long.numberOfTrailingZeros(rest);
                int population = count(i * PAGE + place);
                totals[buffer] += population - populationIn(page.summaries[buffer * PAGE + place]);
                page.summaries[buffer * PAGE + place] = population;
                page.hasBox[buffer] = false;
            }
            page.uncounted[buffer] = 0;
        }
        return totals[buffer];
    }

    private int count(int patch) {
        long[] words = buffers.newer(patch);
        return words == buffers.blank ? 0 : buffers.count(words, map.width(patch), map.height(patch));
    }

    BoundingBox bounds() {
        population();
        BoundingBox all = new BoundingBox();
        for (int i = 0; i < pagesInUse; i++) {
            BoundingBox box = boundsOfPage(i, buffers.parity());
            if (box.left() <= box.right()) {
                all.include(box.left(), box.top());
                all.include(box.right(), box.bottom());
            }
        }
        return all;
    }

    private BoundingBox boundsOfPage(int number, int buffer) {
        Page page = pages[number];
        BoundingBox box = page.boxes[buffer];
        if (!page.hasBox[buffer]) {
            box.clear();
            // Tiles that were made later tend to lie further from the centre of the pattern. So going backwards grows
            // the bounding box early, and more tiles lie inside the box and can be skipped.
            for (int place = Math.min(PAGE, map.end() - number * PAGE) - 1; place >= 0; place--) {
                int at = buffer * PAGE + place;
                if (page.summaries[at] != 0) {
                    page.summaries[at] = include(number * PAGE + place, page.summaries[at], box);
                }
            }
            page.hasBox[buffer] = true;
        }
        return box;
    }

    /**
     * Grows {@code box} to include a patch's live cells. {@code summary} is the patch's cached population and bounds.
     * It is returned, with the bounds filled in if they had to be measured.
     */
    private long include(int patch, long summary, BoundingBox box) {
        long x = map.left(patch);
        long y = map.top(patch);
        int width = map.width(patch);
        int height = map.height(patch);
        if (x >= box.left() && x + width <= box.right() && y >= box.top() && y + height <= box.bottom()) {
            return summary;
        }
        if ((summary & HAS_BOX) == 0) {
            summary |= measure(buffers.newer(patch), width, height);
        }
        box.include(x + edge(summary, LEFT), y + edge(summary, TOP));
        box.include(x + edge(summary, RIGHT), y + edge(summary, BOTTOM));
        return summary;
    }

    /**
     * Returns the bounding box of a patch's live cells, packed into a long from bit {@link #LEFT} upwards. The patch
     * must not be empty.
     */
    private long measure(long[] words, int width, int height) {
        long left = width;
        long right = 0;
        long top = height;
        long bottom = 0;
        for (int x = 0; x < width; x += Long.SIZE) {
            long own = Buffers.firstCells(width - x);
            int first = 0;
            while (first < height && (buffers.live(words, x, first) & own) == 0) {
                first++;
            }
            if (first < height) {
                int last = height - 1;
                while ((buffers.live(words, x, last) & own) == 0) {
                    last--;
                }
                // This loop scans up to 64 columns of the patch, and edges is a mask of the first and the last of them.
                // Once both have a live cell, no further row can widen the bounding box.
                long edges = 1 | Long.highestOneBit(own);
                long columns = 0;
                for (int y = first; y <= last && (columns & edges) != edges; y++) {
                    columns |= buffers.live(words, x, y);
                }
                left = Math.min(left, x + Long.numberOfTrailingZeros(columns & own));
                right = x + Long.SIZE - 1L - Long.numberOfLeadingZeros(columns & own);
                top = Math.min(top, first);
                bottom = Math.max(bottom, last);
            }
        }
        return HAS_BOX | (left << LEFT) | (right << RIGHT) | (top << TOP) | (bottom << BOTTOM);
    }

    private static int populationIn(long summary) {
        return (int) summary & ((1 << LEFT) - 1);
    }

    private static long edge(long summary, int firstBit) {
        return (summary >>> firstBit) & 1023;
    }

    /**
     * Returns the first patch, numbered {@code from} or higher, whose live cells may differ from those before the last
     * pass, or {@link #NONE}.
     */
    int nextThatMayDiffer(int from) {
        for (int i = from / PAGE; i < pagesInUse; i++) {
            long patches = pages[i].mayDiffer & (i == from / PAGE ? -1L << from : -1);
            if (patches != 0) {
                return i * PAGE + Long.numberOfTrailingZeros(patches);
            }
        }
        return NONE;
    }

    void noteSame(int patch) {
        pages[patch / PAGE].mayDiffer &= ~(1L << patch);
    }
}
