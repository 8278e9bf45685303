package dev.lifekit.internal.support;

import dev.lifekit.LimitExceededException;
import java.util.Arrays;

/**
 * A growing array of longs, stored as many small arrays called pages. So a large one grows without being copied, and
 * needs no long contiguous space in the heap.
 */
public final class PagedLongs {
    private static final int PAGE_BITS = 11;
    private static final int PAGE = 1 << PAGE_BITS;
    private static final long[] NONE = {};

    private final Budget budget;
    private long[][] pages = {NONE};
    private int capacity;

    public PagedLongs(Budget budget) {
        this.budget = budget;
    }

    public long get(int index) {
        return page(index)[offset(index)];
    }

    /** Sets an element, making room for it if need be. */
    public void put(long index, long value) {
        reserve(index + 1);
        page((int) index)[offset((int) index)] = value;
    }

    /**
     * The elements are stored in many small arrays, called pages. Returns the page that holds element {@code index}.
     * Its length is a multiple of 8.
     */
    long[] page(int index) {
        return pages[index >>> PAGE_BITS];
    }

    static int offset(int index) {
        return index & (PAGE - 1);
    }

    /**
     * Makes room for {@code length} elements, by adding small arrays called pages. All pages have the same size, except
     * that the first starts smaller and doubles as needed.
     */
    public void reserve(long length) {
        if (length > Budget.LONGEST_ARRAY - PAGE) {
            throw new LimitExceededException("The cells need " + length + " words, past the limit of a Java array");
        }
        while (capacity < length) {
            int page = capacity >>> PAGE_BITS;
            if (page == pages.length) {
                pages = budget.scratch(() -> Arrays.copyOf(pages, 2 * page));
            }
            pages[page] = page == 0 ? budget.resized(pages[0], Math.max(8, 2 * capacity)) : budget.longs(PAGE);
            capacity = page * PAGE + pages[page].length;
        }
    }
}
