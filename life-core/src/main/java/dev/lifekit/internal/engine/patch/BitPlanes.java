package dev.lifekit.internal.engine.patch;

import static dev.lifekit.internal.kernel.StripRow.MARGIN;

import dev.lifekit.internal.engine.Setup;
import dev.lifekit.internal.kernel.StripRow;
import dev.lifekit.internal.quadtree.Layers;
import dev.lifekit.internal.quadtree.StateBits;
import dev.lifekit.internal.space.StateVisitor;
import java.util.Arrays;

/**
 * Stores cells as bit planes, in the form that a kernel steps. Plane 0 holds the live cells, and plane i + 1 holds bit
 * i of (state - 1). In each plane a patch is one array, and a row is one {@link StripRow}.
 */
public abstract class BitPlanes extends Buffers {

    // The present cells (newer), and the buffer that the next pass writes (older). Each is indexed by bit plane, patch
    // and row.
    public long[][][] newer;
    public long[][][] older;

    /** Creates empty patches, whose arrays will have {@code length} words. */
    protected BitPlanes(Setup setup, int patches, int length) {
        super(new long[length]);
        newer = new long[Layers.countFor(setup.dynamics().stateCount())][patches][];
        older = new long[newer.length][patches][];
        for (int plane = 0; plane < newer.length; plane++) {
            Arrays.fill(newer[plane], blank);
            Arrays.fill(older[plane], blank);
        }
    }

    /** Returns where row y of a patch lies in the patch's array. */
    protected abstract int indexOf(int y);

    public final int planes() {
        return newer.length;
    }

    @Override
    public final long[] newer(int patch) {
        return newer[0][patch];
    }

    @Override
    public final long[] older(int patch) {
        return older[0][patch];
    }

    @Override
    protected final long live(long[] words, int x, int y) {
        return words[indexOf(y)] >>> MARGIN;
    }

    private long row(int plane, int patch, int y) {
        return newer[plane][patch][indexOf(y)] >>> MARGIN;
    }

    @Override
    public final int state(int patch, int x, int y) {
        return stateIn(newer, patch, x, y);
    }

    @Override
    protected final int olderState(int patch, int x, int y) {
        return stateIn(older, patch, x, y);
    }

    private int stateIn(long[][][] planes, int patch, int x, int y) {
        int at = indexOf(y);
        int state = (int) (planes[0][patch][at] >>> MARGIN >>> x) & 1;
        for (int plane = 1; plane < planes.length; plane++) {
            state += ((int) (planes[plane][patch][at] >>> MARGIN >>> x) & 1) << (plane - 1);
        }
        return state;
    }

    @Override
    protected final long changed(int patch, int x, int y) {
        long changed = 0;
        for (int plane = 0; plane < newer.length; plane++) {
            changed |= newer[plane][patch][indexOf(y)] ^ older[plane][patch][indexOf(y)];
        }
        return changed >>> MARGIN;
    }

    @Override
    protected final boolean isUnchanged(int patch) {
        boolean same = true;
        for (int plane = 0; plane < newer.length && same; plane++) {
            same = Arrays.equals(newer[plane][patch], older[plane][patch]);
        }
        return same;
    }

    @Override
    protected final void visitStates(int patch, int x, int y, long live, long left, long top, StateVisitor visitor) {
        StateBits.WordReader<BitPlanes> reader = (planes, bit, at, row) -> planes.row(bit + 1, at, row);
        StateBits.split(left, top + y, live, newer.length - 1, reader, this, patch, y, visitor);
    }

    @Override
    protected final boolean write(int patch, int x, int y, long cells, long alive) {
        boolean changed = false;
        for (int plane = 0; plane < newer.length; plane++) {
            long wrong = (row(plane, patch, y) & cells) ^ (plane == 0 ? alive : 0);
            if (wrong != 0) { // this test keeps an erase from writing to the array that all empty patches share
                newer[plane][patch][indexOf(y)] ^= wrong << MARGIN;
                changed = true;
            }
        }
        return changed;
    }

    @Override
    protected final void setStateBit(int patch, int x, int y, long cells, int bit) {
        newer[bit + 1][patch][indexOf(y)] |= cells << MARGIN;
    }

    @Override
    public final void swap() {
        super.swap();
        long[][][] spare = newer;
        newer = older;
        older = spare;
    }
}
