package dev.lifekit.internal.analysis.soup.dish;

import static dev.lifekit.internal.kernel.StripRow.COLUMN_WIDTH;
import static dev.lifekit.internal.kernel.StripRow.GROUP_ROWS;
import static dev.lifekit.internal.kernel.StripRow.MARGIN;
import static dev.lifekit.internal.kernel.StripRow.OWN_CELLS;

import dev.lifekit.internal.analysis.objects.Cells;
import dev.lifekit.internal.kernel.StripRow;
import dev.lifekit.internal.space.Bitboard;
import java.util.Arrays;

/**
 * A grid of 896x1024 cells, stored in one array of longs. It is cut into 16 columns, each 56 cells wide, which lie one
 * after another in the array. Each word is one row of a column, laid out as a {@link StripRow} with empty margins.
 *
 * <p>Four consecutive rows of a column are a <em>group</em>, and 64 groups are a <em>page</em>. There are 64 pages, so
 * the bits of a {@code long} can stand for a set of pages, or for a set of the groups in one page. Groups that may have
 * a live cell are marked as <em>touched</em>, and loops over the whole bitmap skip the others.
 */
final class Bitmap {

    static final int PAGE_ROWS = Long.SIZE * GROUP_ROWS;
    static final int PAGES = Long.SIZE;
    static final int PAGES_IN_COLUMN = 4;
    static final int HEIGHT = PAGES_IN_COLUMN * PAGE_ROWS;
    static final int WIDTH = PAGES / PAGES_IN_COLUMN * COLUMN_WIDTH;

    /**
     * The bitmap is divided into 64 pages, each 56 cells wide and 256 high. This mask has one bit for each page, which
     * is set if the page is at the top edge of the bitmap.
     */
    static final long TOP_PAGES = 0x1111_1111_1111_1111L;

    /**
     * The cells, in columns that are 56 cells wide. Each word is one row of a column. An extra, empty column at the end
     * lets any read look one column to the east.
     */
    final long[] words = new long[PAGES * PAGE_ROWS + HEIGHT];

    private final long[] touchedGroups = new long[PAGES];
    private long touchedPages;

    /** Returns the index in {@link #words} of the word that holds cell (x, y). */
    static int indexOf(int x, int y) {
        return x / COLUMN_WIDTH * HEIGHT + y;
    }

    /** Returns the x of the leftmost of {@code cells}, which are bits of the word at {@code index}. */
    static int firstX(int index, long cells) {
        return index / HEIGHT * COLUMN_WIDTH + Long.numberOfTrailingZeros(cells) - MARGIN;
    }

    /**
     * Takes a row of up to 56 cells that starts at x, and may span two words of the bitmap. Returns the cells that fall
     * in the first word, shifted to their bits in that word.
     */
    static long inOwnWord(int x, long cells) {
        return (cells << (x % COLUMN_WIDTH + MARGIN)) & OWN_CELLS;
    }

    /**
     * Takes a row of up to 56 cells that starts at x, and may span two words of the bitmap. Returns the cells that fall
     * in the second word, shifted to their bits in that word.
     */
    static long inNextWord(int x, long cells) {
        return (cells >>> (COLUMN_WIDTH - x % COLUMN_WIDTH)) << MARGIN;
    }

    /**
     * Notes which rows of a page (a 56x256 block of cells) may have live cells. {@code groups} has one bit for every 4
     * rows, and must not be 0.
     */
    void touch(int page, long groups) {
        touchedGroups[page] |= groups;
        touchedPages |= 1L << page;
    }

    long touchedPages() {
        return touchedPages;
    }

    long touchedGroups(int page) {
        return touchedGroups[page];
    }

    /**
     * Returns the index of the first word that may have a live cell in a page (a 56x256 block of cells). The page must
     * have been passed to {@link #touch}.
     */
    int start(int page) {
        return page * PAGE_ROWS + GROUP_ROWS * Long.numberOfTrailingZeros(touchedGroups[page]);
    }

    /** Returns the index after the last word that may have a live cell in a page (a 56x256 block of cells). */
    int end(int page) {
        return (page + 1) * PAGE_ROWS - GROUP_ROWS * Long.numberOfLeadingZeros(touchedGroups[page]);
    }

    void clear() {
        for (; touchedPages != 0; touchedPages &= touchedPages - 1) {
            int page = Long.numberOfTrailingZeros(touchedPages);
            Arrays.fill(words, start(page), end(page), 0);
            touchedGroups[page] = 0;
        }
    }

    /** Returns the 56 cells from (x, y) eastwards, as the low bits. The higher bits may hold further cells. */
    long row(int x, int y) {
        int index = indexOf(x, y);
        int shift = x % COLUMN_WIDTH;
        return ((words[index] >>> shift) | (words[index + HEIGHT] << (COLUMN_WIDTH - shift))) >>> MARGIN;
    }

    /** Returns the 8x8 cells whose top left cell is (x, y), packed in one long as a {@link Bitboard}. */
    long bitboard(int x, int y) {
        long bitboard = 0;
        for (int row = 0; row < Bitboard.SIDE; row++) {
            bitboard |= Bitboard.ofRow(row(x, y + row), row);
        }
        return bitboard;
    }

    /**
     * Counts the live cells in a box that is at most 56 wide. {@code right} and {@code bottom} are inclusive, and the
     * box may extend outside the bitmap.
     */
    int count(int left, int top, int right, int bottom) {
        if (left < 0 || left >= WIDTH) {
            // This box can overlap at most the leftmost 56 cells of each row of the bitmap. A soup never goes there, so
            // the box has no live cells.
            return 0;
        }
        long columns = (2L << (right - left)) - 1;
        long own = inOwnWord(left, columns);
        long next = inNextWord(left, columns);
        int count = 0;
        for (int i = indexOf(left, Math.max(top, 0)), end = indexOf(left, Math.min(bottom + 1, HEIGHT)); i < end; i++) {
            count += Long.bitCount((words[i] & own) | (words[i + HEIGHT] & next));
        }
        return count;
    }

    /**
     * Tells whether a box of any size avoids every place that {@link #touch} has marked as possibly having live cells.
     * {@code right} and {@code bottom} are inclusive.
     */
    boolean isUntouched(int left, int top, int right, int bottom) {
        if (right < 0 || bottom < 0 || left >= WIDTH || top >= HEIGHT) {
            return true;
        }
        int first = Math.max(top, 0) / GROUP_ROWS;
        int last = Math.min(bottom, HEIGHT - 1) / GROUP_ROWS;
        long columns = bits(
                Math.max(left, 0) / COLUMN_WIDTH * PAGES_IN_COLUMN,
                (Math.min(right, WIDTH - 1) / COLUMN_WIDTH + 1) * PAGES_IN_COLUMN - 1);
        long pages = touchedPages & columns & (bits(first / Long.SIZE, last / Long.SIZE) * TOP_PAGES);
        for (; pages != 0; pages &= pages - 1) {
            int page = Long.numberOfTrailingZeros(pages);
            int above = page % PAGES_IN_COLUMN * Long.SIZE;
            if ((touchedGroups[page] & bits(Math.max(first - above, 0), Math.min(last - above, Long.SIZE - 1))) != 0) {
                return false;
            }
        }
        return true;
    }

    private static long bits(int first, int last) {
        return (2L << last) - (1L << first);
    }

    /** Returns the area, in cells, that {@link #touch} has marked as possibly alive. The population is no greater. */
    int touchedArea() {
        int groups = 0;
        for (long pages = touchedPages; pages != 0; pages &= pages - 1) {
            groups += Long.bitCount(touchedGroups[Long.numberOfTrailingZeros(pages)]);
        }
        return groups * GROUP_ROWS * COLUMN_WIDTH;
    }

    int population() {
        int population = 0;
        for (long pages = touchedPages; pages != 0; pages &= pages - 1) {
            int page = Long.numberOfTrailingZeros(pages);
            for (int i = start(page), end = end(page); i < end; i++) {
                population += Long.bitCount(words[i]);
            }
        }
        return population;
    }

    long[] toCells() {
        long[] cells = new long[population()];
        int size = 0;
        for (long pages = touchedPages; pages != 0; pages &= pages - 1) {
            int page = Long.numberOfTrailingZeros(pages);
            for (int i = start(page), end = end(page); i < end; i++) {
                for (long rest = words[i]; rest != 0; rest &= rest - 1) {
                    cells[size++] = Cells.at(firstX(i, rest), i % HEIGHT);
                }
            }
        }
        Arrays.sort(cells);
        return cells;
    }
}
