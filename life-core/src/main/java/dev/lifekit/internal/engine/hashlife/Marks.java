package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Shelf.GROUP;
import static dev.lifekit.internal.engine.hashlife.Shelf.SLOT_BITS;
import static dev.lifekit.internal.engine.hashlife.Shelf.SLOT_MASK;

import java.util.Arrays;

/**
 * The nodes of a shelf that outlive a collection. Each group of 32 slots has a word at the end of its page: a bit for each
 * survivor in the low half, and the new number of the first in the high half.
 */
final class Marks {
    private final Shelf shelf;
    private int newTop;

    Marks(Shelf shelf) {
        this.shelf = shelf;
    }

    void clear() {
        for (int page = 0; page < shelf.pageCount(); page++) {
            long[] words = shelf.pages()[page];
            Arrays.fill(words, shelf.slotsIn(page) * shelf.width, words.length, 0);
        }
        add(0); // the empty square, which so keeps the number 0
    }

    void add(int number) {
        long[] page = Arena.page(shelf.pages(), number);
        page[wordIn(page, number)] |= 1L << (number % GROUP);
    }

    boolean contains(int number) {
        return (bits(number) & (1 << number)) != 0;
    }

    /** The marks of a node's group. */
    int bits(int number) {
        long[] page = Arena.page(shelf.pages(), number);
        return Arena.low(page[wordIn(page, number)]);
    }

    /** Ends the adding, and returns how many survive. The survivors of a group stay on one page. */
    int plan() {
        int count = 0;
        newTop = 0;
        for (int group = 0; group < shelf.top(); group = shelf.after(group, GROUP)) {
            int survivors = Integer.bitCount(bits(group));
            if ((newTop & SLOT_MASK) + survivors > shelf.slotsIn(newTop >>> SLOT_BITS)) {
                newTop = Shelf.number((newTop >>> SLOT_BITS) + 1, 0);
            }
            long[] page = Arena.page(shelf.pages(), group);
            page[wordIn(page, group)] = Arena.pair(bits(group), newTop);
            newTop += survivors;
            count += survivors;
        }
        return count;
    }

    /** The number that a survivor gets. */
    int moved(int number) {
        long[] page = Arena.page(shelf.pages(), number);
        long word = page[wordIn(page, number)];
        return Arena.high(word) + Integer.bitCount(Arena.low(word) & ((1 << number) - 1));
    }

    int newTop() {
        return newTop;
    }

    private static int wordIn(long[] page, int number) {
        return page.length - 1 - (number & SLOT_MASK) / GROUP;
    }
}
