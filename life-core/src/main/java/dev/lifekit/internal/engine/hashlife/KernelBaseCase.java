package dev.lifekit.internal.engine.hashlife;

import dev.lifekit.internal.kernel.CompiledRule;
import dev.lifekit.internal.kernel.StripKernel;
import dev.lifekit.internal.rule.TruthTable;

/**
 * The base case for any rule. The top 24 rows of the square and the bottom 24 lie side by side in one strip, and each
 * yields eight rows of the result.
 */
final class KernelBaseCase implements BaseCase {
    private static final int ROWS = 24;
    private static final int MARGIN = 8;

    private final Arena arena;
    private final NodeIndex index;
    private final CompiledRule[] programs;
    private final StripKernel kernel = new StripKernel(ROWS);
    private long[] cells = kernel.newStrip();
    private long[] next = kernel.newStrip();
    private int phase;

    KernelBaseCase(NodeStore store, TruthTable fromEven, TruthTable fromOdd) {
        arena = store.arena();
        index = store.index();
        CompiledRule even = CompiledRule.of(fromEven);
        programs = fromEven.equals(fromOdd)
                ? new CompiledRule[] {even}
                : new CompiledRule[] {even, CompiledRule.of(fromOdd)};
    }

    @Override
    public void startAt(long generation) {
        phase = (int) generation & (programs.length - 1);
    }

    @Override
    public int phase() {
        return phase;
    }

    @Override
    public int result(int branch, int generations) {
        for (int y = 0; y < ROWS; y++) {
            cells[y] = row(branch, y) | (row(branch, y + MARGIN) << 32);
        }
        for (int left = generations; left > 0; left--) {
            CompiledRule program = programs[(phase + generations - left) & (programs.length - 1)];
            kernel.step(program, cells, next, ROWS - MARGIN + left, -1L);
            long[] stepped = next;
            next = cells;
            cells = stepped;
        }
        return index.leaf(centre(0, 0), centre(4, 0), centre(0, 32), centre(4, 32));
    }

    private long row(int branch, int y) {
        long leaves = y < 16 ? arena.north(branch) : arena.south(branch);
        return arena.row(Arena.low(leaves), y & 15) | (arena.row(Arena.high(leaves), y & 15) << 16);
    }

    /** Four rows from the middle of the half that starts at {@code column}, as a word of a leaf. */
    private long centre(int row, int column) {
        long word = 0;
        for (int i = 0; i < 4; i++) {
            word |= ((cells[MARGIN + row + i] >>> (column + MARGIN)) & 0xFFFF) << (16 * i);
        }
        return word;
    }
}
