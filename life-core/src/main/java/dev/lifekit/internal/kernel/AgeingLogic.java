package dev.lifekit.internal.kernel;

/** Generations: the table runs on the cells in state 1, and the other planes are a binary counter of each cell's age. */
final class AgeingLogic implements StateLogic {
    private final StripKernel kernel;
    private final CompiledRule table;
    private final int lastAge;
    private final long[] young;
    private final long[] ageing;
    private final long[] carry;

    AgeingLogic(StripKernel kernel, CompiledRule table, int stateCount) {
        this.kernel = kernel;
        this.table = table;
        lastAge = stateCount - 2;
        young = kernel.newStrip();
        ageing = kernel.newStrip();
        carry = kernel.newStrip();
    }

    @Override
    public void step(Layout layout, long[][] cells, long[][] next, int words, long keep) {
        long[] oldest = carry;
        for (int plane = 1; plane < cells.length; plane++) {
            long flip = ((lastAge >> (plane - 1)) & 1) - 1L;
            narrow(plane == 1 ? cells[0] : young, plane == 1 ? cells[0] : oldest, cells[plane], flip, oldest, words);
        }
        kernel.step(table, layout, young, next[0], words, keep);
        settle(cells[0], oldest, next[0], keep, words);
        for (int plane = 1; plane < cells.length; plane++) {
            count(cells[plane], plane == 1 ? ageing : carry, next[plane], words);
        }
    }

    /** Goes by one more bit of the age to find the cells of age 0, and those of the last age. */
    private void narrow(long[] maybeYoung, long[] maybeOldest, long[] bit, long flip, long[] oldest, int words) {
        for (int i = 0; i < words; i++) {
            long set = bit[i];
            young[i] = maybeYoung[i] & ~set;
            oldest[i] = maybeOldest[i] & (set ^ flip);
        }
    }

    /** Turns the table's verdict into the next live cells, and finds those of them that age. */
    private void settle(long[] live, long[] oldest, long[] next, long keep, int words) {
        for (int i = 0; i < words; i++) {
            long lives = next[i] & ~(live[i] ^ young[i]);
            long ages = live[i] & ~(lives | oldest[i]) & keep;
            ageing[i] = ages;
            next[i] = lives | ages;
        }
    }

    private void count(long[] bit, long[] carryIn, long[] next, int words) {
        for (int i = 0; i < words; i++) {
            long set = bit[i];
            long carried = carryIn[i];
            next[i] = (set ^ carried) & ageing[i];
            carry[i] = set & carried;
        }
    }
}
