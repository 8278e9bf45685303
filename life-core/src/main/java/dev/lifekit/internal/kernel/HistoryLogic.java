package dev.lifekit.internal.kernel;

/**
 * Steps a History rule, such as LifeHistory: a two-state rule with extra states that show where cells have been alive,
 * or that highlight cells. The two-state rule's truth table is applied to the cells in odd states, which count as
 * alive. A second table finds the cells that are next to a boundary cell (state 6), where a live cell dies.
 *
 * <pre>
 *   state          1 2 3 4 5 6
 *   bit plane 0    1 1 1 1 1 1     set in every state but 0
 *   bit plane 1    0 1 0 1 0 1     set in the even states, which count as dead
 *   bit plane 2    0 0 1 1 0 0     a highlight, which stays as the cell dies (4) and is born again (3)
 *   bit plane 3    0 0 0 0 1 1     state 5 becomes 4 when it dies, and 6 never changes
 * </pre>
 */
final class HistoryLogic implements StateLogic {
    private final StripKernel kernel;
    private final CompiledRule table;
    private final CompiledRule beside;
    private final long[] odd;
    private final long[] boundary;
    private final long[] lives;
    private final long[] besideBoundary;

    HistoryLogic(StripKernel kernel, CompiledRule table, CompiledRule beside) {
        this.kernel = kernel;
        this.table = table;
        this.beside = beside;
        odd = kernel.newStrip();
        boundary = kernel.newStrip();
        lives = kernel.newStrip();
        besideBoundary = kernel.newStrip();
    }

    @Override
    public void step(Layout layout, long[][] cells, long[][] next, int words, long keep) {
        separate(cells[0], cells[1], cells[3], words);
        kernel.step(table, layout, odd, lives, words, keep);
        kernel.step(beside, layout, boundary, besideBoundary, words, keep);
        applyTables(cells[0], next[0], next[1], keep, words);
        mark(cells[2], cells[3], next[2], next[3], keep, words);
    }

    private void separate(long[] live, long[] even, long[] high, int words) {
        for (int i = 0; i < words; i++) {
            odd[i] = live[i] & ~even[i];
            boundary[i] = high[i] & even[i];
        }
    }

    private void applyTables(long[] live, long[] nextLive, long[] nextEven, long keep, int words) {
        for (int i = 0; i < words; i++) {
            long nextOdd = lives[i] & ~(boundary[i] | (odd[i] & besideBoundary[i]));
            long any = (live[i] & keep) | nextOdd;
            lives[i] = nextOdd;
            nextLive[i] = any;
            nextEven[i] = any ^ nextOdd;
        }
    }

    private void mark(long[] marked, long[] high, long[] nextMarked, long[] nextHigh, long keep, int words) {
        for (int i = 0; i < words; i++) {
            long fiveDies = high[i] & odd[i] & ~lives[i];
            nextMarked[i] = (marked[i] | fiveDies) & keep;
            nextHigh[i] = (high[i] ^ fiveDies) & keep;
        }
    }
}
