package dev.lifekit.internal.kernel;

/**
 * Steps a Generations rule. The two-state table is applied to the cells in state 1. The other bit planes hold each
 * cell's age, which is its state minus 1, as a binary counter.
 */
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
            matchAgeBit(
                    plane == 1 ? cells[0] : young, plane == 1 ? cells[0] : oldest, cells[plane], flip, oldest, words);
        }
        kernel.step(table, layout, young, next[0], words, keep);
        applyTable(cells[0], oldest, next[0], keep, words);
        for (int plane = 1; plane < cells.length; plane++) {
            addCarry(cells[plane], plane == 1 ? ageing : carry, next[plane], words);
        }
    }

    /**
     * Tests one bit of every cell's age, which is its state minus 1. After a call for each bit, {@link #young} marks
     * the cells of age 0, and {@code oldest} marks those in the rule's last state.
     */
    private void matchAgeBit(long[] maybeYoung, long[] maybeOldest, long[] bit, long flip, long[] oldest, int words) {
        for (int i = 0; i < words; i++) {
            long set = bit[i];
            young[i] = maybeYoung[i] & ~set;
            oldest[i] = maybeOldest[i] & (set ^ flip);
        }
    }

    /**
     * On entry, {@code next} holds the output of the two-state rule. On return, it marks the cells whose next state is
     * not 0, and {@link #ageing} marks the cells that move on to a higher dying state.
     */
    private void applyTable(long[] live, long[] oldest, long[] next, long keep, int words) {
        for (int i = 0; i < words; i++) {
            long lives = next[i] & ~(live[i] ^ young[i]);
            long ages = live[i] & ~(lives | oldest[i]) & keep;
            ageing[i] = ages;
            next[i] = lives | ages;
        }
    }

    /**
     * Computes one bit of each cell's next age, which is its state minus 1. The cells in {@link #ageing} add 1 to their
     * age, with a carry from the bit before. All other cells get 0.
     */
    private void addCarry(long[] bit, long[] carryIn, long[] next, int words) {
        for (int i = 0; i < words; i++) {
            long set = bit[i];
            long carried = carryIn[i];
            next[i] = (set ^ carried) & ageing[i];
            carry[i] = set & carried;
        }
    }
}
