package dev.lifekit.internal.engine.patch.tile;

import static dev.lifekit.internal.kernel.StripRow.GROUP_ROWS;

import dev.lifekit.internal.kernel.Layout;
import dev.lifekit.internal.kernel.StripRow;

/**
 * Copies rows between tiles and a strip, one word at a time. Any order of words in the strip then costs the same, so
 * this class uses {@link Layout#FOLDED}, the order that is fastest for a kernel without the Vector API.
 *
 * <p>Each group of four rows is copied in the order 0, 3, 1, 2, so that the JIT checks each array's bounds twice and
 * not four times.
 */
final class PlainMover implements Mover {
    private static final int LANES = Layout.FOLDED.stride;

    private final StripPlan plan;
    private final int[] indexes = new int[StripPlan.MOST_GROUPS];
    private int groupsPerLane;

    PlainMover(StripPlan plan) {
        this.plan = plan;
    }

    @Override
    public Layout layout() {
        return Layout.FOLDED;
    }

    @Override
    public int gather(long[][] tiles, long[] strip) {
        fold((plan.groups + LANES - 1) / LANES);
        int[] sources = plan.sources;
        int place = 0;
        for (int i = 0; i < plan.sourcesEnd; i += StripPlan.FIELDS) {
            long[] west = tiles[sources[i + StripPlan.WEST]];
            long[] own = tiles[sources[i + StripPlan.OWN]];
            long[] east = tiles[sources[i + StripPlan.EAST]];
            for (int groups = sources[i + StripPlan.GATHERED]; groups != 0; groups &= groups - 1) {
                int row = GROUP_ROWS * Integer.numberOfTrailingZeros(groups);
                int to = indexes[place++];
                strip[to] = StripRow.withMargins(west[row], own[row], east[row]);
                strip[to + 3 * LANES] = StripRow.withMargins(west[row + 3], own[row + 3], east[row + 3]);
                strip[to + LANES] = StripRow.withMargins(west[row + 1], own[row + 1], east[row + 1]);
                strip[to + 2 * LANES] = StripRow.withMargins(west[row + 2], own[row + 2], east[row + 2]);
            }
        }
        return (groupsPerLane * GROUP_ROWS + 2) * LANES;
    }

    private void fold(int length) {
        for (int lane = 0; lane < LANES && length != groupsPerLane; lane++) {
            for (int group = 0; group < length; group++) {
                indexes[lane * length + group] = (1 + group * GROUP_ROWS) * LANES + lane;
            }
        }
        groupsPerLane = length;
    }

    @Override
    public int indexOf(int place) {
        return indexes[place];
    }

    @Override
    public void scatter(long[] strip, long[][] tiles, long[][] earlier, long borders, long[] changes) {
        for (int i = 0; i < plan.targetsEnd; i += StripPlan.FIELDS) {
            int tile = plan.targets[i + StripPlan.OWN];
            changes[i / StripPlan.FIELDS] |= scatter(i, strip, tiles[tile], earlier[tile], borders);
        }
    }

    private long scatter(int target, long[] strip, long[] rows, long[] before, long borders) {
        int first = plan.targets[target + StripPlan.FIRST_GROUP];
        int gathered = plan.targets[target + StripPlan.GATHERED];
        long changes = 0;
        for (int groups = plan.targets[target + StripPlan.DUE]; groups != 0; groups &= groups - 1) {
            int group = Integer.numberOfTrailingZeros(groups);
            int row = GROUP_ROWS * group;
            int from = indexes[first + Integer.bitCount(gathered & ~groups & (groups - 1))];
            long cells = replace(rows, before, row, strip[from])
                    | replace(rows, before, row + 3, strip[from + 3 * LANES])
                    | replace(rows, before, row + 1, strip[from + LANES])
                    | replace(rows, before, row + 2, strip[from + 2 * LANES]);
            changes |= Changes.of(group, cells, borders);
        }
        return changes;
    }

    private static long replace(long[] rows, long[] before, int row, long word) {
        long changed = word ^ before[row];
        rows[row] = word;
        return changed;
    }
}
