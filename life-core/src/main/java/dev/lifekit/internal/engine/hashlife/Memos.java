package dev.lifekit.internal.engine.hashlife;

import static dev.lifekit.internal.engine.hashlife.Arena.ANNEX;
import static dev.lifekit.internal.engine.hashlife.Arena.MEMO;
import static dev.lifekit.internal.engine.hashlife.Arena.branchStart;
import static dev.lifekit.internal.engine.hashlife.Arena.high;
import static dev.lifekit.internal.engine.hashlife.Arena.low;
import static dev.lifekit.internal.engine.hashlife.Arena.page;
import static dev.lifekit.internal.engine.hashlife.Arena.pair;
import static dev.lifekit.internal.quadtree.Nodes.EMPTY;

/**
 * Gets results to the parts that wait for them, for one thread. It all goes through a branch's memo:
 *
 * <pre>
 *   0                   Nobody has started on the result.
 *   a negative claim    It has been put in a bundle. Each bundle makes a different claim.
 *   label | result      It is known.
 * </pre>
 *
 * <p>A claim is only advice. A thread passes over claimed parts while it has others, and then <em>takes over</em> those that
 * are still not done: it works them out too, and so shares the work below them. So nobody waits, and a claim that is left behind
 * does no harm.
 *
 * <p>A branch that is asked for a result with another label gets an annex for it, so the jumps of a repeated step do not evict one
 * another. An annex takes a search to reach, so a result that is found there is copied to the branch's own memo. Only the first
 * result of a branch can be lost in that way, and it is given an annex if it is wanted again.
 */
final class Memos {
    /** The bit of a claim that says that more than one thread is at work on the square. */
    private static final long TAKEN_OVER = 1;

    private final Arena arena;
    private final Sharing sharing;
    private final NodeWriter writer;
    private long lastClaim;

    Memos(NodeStore store, NodeWriter writer, int seat) {
        arena = store.arena();
        sharing = store.sharing();
        this.writer = writer;
        lastClaim = Long.MIN_VALUE + ((long) seat << 48);
    }

    long memo(int branch) {
        return sharing.get(page(arena.branches.pages(), branch), branchStart(branch) + MEMO);
    }

    void remember(int target, int label, int result) {
        sharing.set(page(arena.branches.pages(), target), branchStart(target) + MEMO, pair(result, label));
    }

    /**
     * Fills the bundle below with at most {@code most} squares that parts wait for, or returns false if none waits any more. Each
     * part may add an annex, which then stands in for its square.
     */
    boolean handDown(Bundle bundle, int label, Bundle below, int most) {
        while (bundle.waitingCount > 0) {
            int claimed = claim(bundle, label, below.targets, most);
            if (claimed > 0) {
                below.begin(claimed);
                return true;
            }
            collect(bundle);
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
            int part = bundle.waiting[next];
            int target = bundle.parts[part];
            long memo = memo(target);
            if (memo > 0 && high(memo) != label) {
                bundle.parts[part] = target = annex(target, label);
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

    private int annex(int square, int label) {
        int annex = writer.branch(pair(square, EMPTY), pair(ANNEX, label));
        long memo = memo(annex);
        if (memo > 0) {
            remember(square, label, low(memo));
        }
        return annex;
    }

    /** Fills in the parts that were handed down. No collection may come between their results and this. */
    void collect(Bundle bundle) {
        int[] parts = bundle.parts;
        int[] waiting = bundle.waiting;
        int passed = bundle.passed;
        for (int i = bundle.handed; i < bundle.next; i++) {
            long memo = memo(parts[waiting[i]]);
            if (memo > 0) {
                parts[waiting[i]] = low(memo);
            } else {
                waiting[passed++] = waiting[i];
            }
        }
        if (bundle.next == bundle.waitingCount) {
            bundle.await(passed);
            bundle.takesOver = true;
        } else {
            bundle.passed = passed;
            bundle.handed = bundle.next;
        }
    }

    /** Whether another thread seems to be at work on the same squares. */
    boolean isShared(Bundle bundle) {
        long memo = memo(bundle.targets[0]);
        return memo < 0 && (memo & TAKEN_OVER) != 0;
    }
}
