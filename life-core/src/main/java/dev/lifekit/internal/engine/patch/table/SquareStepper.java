package dev.lifekit.internal.engine.patch.table;

import java.util.Arrays;

/**
 * Steps a rule with a square neighbourhood of any range, a row at a time. For each x it keeps the number of live cells
 * in a column as high as the square. Moving down a row adds one cell to each column and takes one away. A running sum
 * along the row then gives the count of each square.
 */
final class SquareStepper extends RangeStepper {
    private final int range;
    private final SumTable sumTable;
    private final int[] columnCounts;
    private final int[] sums;

    /** Creates a stepper. {@code sumTable} must be made for sums that include the centre cell. */
    SquareStepper(TableTiles tiles, int range, SumTable sumTable) {
        super(tiles);
        this.range = range;
        this.sumTable = sumTable;
        columnCounts = new int[tiles.side + 2 * range];
        sums = new int[tiles.side];
    }

    @Override
    void findLives(Box due, Window window) {
        int width = due.width() + 2 * range;
        Arrays.fill(columnCounts, 0, width, 0);
        int total = 0;
        for (int row = 0; row < window.rows; row++) {
            for (int x = 0; x < width; x += Long.SIZE) {
                long inWindow = -1L >>> Math.max(0, x + Long.SIZE - width);
                long enters = window.bits(due.left - range + x, row) & inWindow;
                long leaves = row > 2 * range ? window.bits(due.left - range + x, row - 2 * range - 1) & inWindow : 0;
                total += Long.bitCount(enters) - Long.bitCount(leaves);
                for (long differs = enters ^ leaves; differs != 0; differs &= differs - 1) {
                    int i = Long.numberOfTrailingZeros(differs);
                    columnCounts[x + i] += 2 * (int) (enters >>> i & 1) - 1;
                }
            }
            if (row >= 2 * range && total >= sumTable.least) {
                sumAlongRow(due.width());
                findLivesInRow(due, window, row - 2 * range, sumTable, sums, 0);
            }
        }
    }

    private void sumAlongRow(int count) {
        int sum = 0;
        for (int x = 0; x < 2 * range; x++) {
            sum += columnCounts[x];
        }
        for (int x = 0; x < count; x++) {
            sum += columnCounts[x + 2 * range];
            sums[x] = sum;
            sum -= columnCounts[x];
        }
    }
}
