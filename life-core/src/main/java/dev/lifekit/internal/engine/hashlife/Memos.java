package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.EXTENSION;
import static dev.lifekit.internal.engine.hashlife.Arena.MEMO;
import static dev.lifekit.internal.engine.hashlife.Arena.branchStart;
import static dev.lifekit.internal.engine.hashlife.Arena.high;
import static dev.lifekit.internal.engine.hashlife.Arena.low;
import static dev.lifekit.internal.engine.hashlife.Arena.page;
import static dev.lifekit.internal.engine.hashlife.Arena.pair;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

/**
 * Reads and writes remembered results for one thread, and gives them to the subsquares that wait for them. Each branch
 * has one word for this, its <em>memo</em>, which is in one of three states:
 *
 * <pre>
 *   0                   No thread has started on the result.
 *   a negative claim    A thread has put the square in a bundle. Each bundle writes a different number.
 *   label | result      The result is known. The label says which size of jump it is for.
 * </pre>
 *
 * <p>A claim is not a lock. A thread skips claimed subsquares while it has other work. Then it <em>takes over</em>
 * those that still have no result: it works them out too, and so shares the work below them. No thread ever waits, and
 * a claim that is never finished does no harm.
 *
 * <p>A branch's memo holds only one result. A result for another size of jump goes in an extra node, an
 * <em>extension</em> (see {@link Arena}), so that jumps of different sizes do not overwrite each other's results.
 * Finding an extension is slow, so a result that is found there is also copied to the branch's own memo. If the result
 * that this overwrites is needed again, it is recomputed and gets an extension too.
 */
final class Memos {
    /**
     * The bit of a claim that says that more than one thread is at work on the square. A claim is the negative number
     * that a thread stores in place of a square's result when it starts on that square.
     */
    private static final long TAKEN_OVER = 1;

    private final Arena arena;
    private final Sharing sharing;
    private final NodeWriter writer;
    private long lastClaim;

    Memos(NodeStore store, NodeWriter writer, int thread) {
        arena = store.arena();
        sharing = store.sharing();
        this.writer = writer;
        lastClaim = Long.MIN_VALUE + ((long) thread << 48);
    }

    long memo(int branch) {
        return sharing.get(page(arena.branches.pages(), branch), branchStart(branch) + MEMO);
    }

    void remember(int target, int label, int result) {
        sharing.set(page(arena.branches.pages(), target), branchStart(target) + MEMO, pair(result, label));
    }

    /**
     * Fills the bundle {@code below} with at most {@code most} of the smaller squares whose results {@code bundle} is
     * waiting for, and marks them as started by this thread. Returns false if no result is missing any more.
     *
     * <p>This may add one branch to the store for each square: a square that already has a result for another size of
     * jump needs an extra node for the new result (see {@link Arena}).
     */
    boolean handDown(Bundle bundle, int label, Bundle below, int most) {
        while (bundle.waitingCount > 0) {
            int claimed = claim(bundle, label, below.targets, most);
            if (claimed > 0) {
                below.begin(claimed);
                return true;
            }
            collect(bundle, label);
        }
        return false;
    }

    private int claim(Bundle bundle, int label, int[] targets, int most) {
        lastClaim += 2;
        boolean takesOver = bundle.takesOver;
        long claim = takesOver ? lastClaim | TAKEN_OVER : lastClaim;
        int claimed = 0;
        int next = bundle.next;
        for (; next < bundle.waitingCount && claimed < most; next++) {
            int subsquare = bundle.waiting[next];
            int target = bundle.subsquares[subsquare];
            long memo = memo(target);
            if (memo > 0 && high(memo) != label) {
                bundle.subsquares[subsquare] = target = extension(target, label);
                memo = memo(target);
            }
            boolean wanted = memo == 0 || (takesOver && memo < 0 && memo != claim);
            if (wanted
                    && sharing.replace(page(arena.branches.pages(), target), branchStart(target) + MEMO, memo, claim)) {
                targets[claimed++] = target;
            }
        }
        bundle.next = next;
        return claimed;
    }

    private int extension(int square, int label) {
        int extension = writer.branch(pair(square, EMPTY), pair(EXTENSION, label));
        long memo = memo(extension);
        if (memo > 0) {
            remember(square, label, low(memo));
        }
        return extension;
    }

    /**
     * Copies into a bundle the results of the subsquares that {@link #handDown} passed to the level below. Call it
     * before any garbage collection, which could forget those results.
     */
    void collect(Bundle bundle, int label) {
        int[] subsquares = bundle.subsquares;
        int[] waiting = bundle.waiting;
        int skipped = bundle.skipped;
        for (int i = bundle.handed; i < bundle.next; i++) {
            long memo = memo(subsquares[waiting[i]]);
            if (high(memo) == label) {
                subsquares[waiting[i]] = low(memo);
            } else {
                waiting[skipped++] = waiting[i];
            }
        }
        if (bundle.next == bundle.waitingCount) {
            bundle.await(skipped);
            bundle.takesOver = true;
        } else {
            bundle.skipped = skipped;
            bundle.handed = bundle.next;
        }
    }

    /**
     * Whether another thread is probably working on the squares of this bundle too. It looks only at the first square
     * of the bundle.
     */
    boolean isShared(Bundle bundle) {
        long memo = memo(bundle.targets[0]);
        return memo < 0 && (memo & TAKEN_OVER) != 0;
    }
}
