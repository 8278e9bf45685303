package dev.lifekit.internal.analysis.objects;

import dev.lifekit.internal.rule.Dynamics;
import dev.lifekit.internal.support.Budget;
import java.lang.ref.WeakReference;
import java.util.function.Function;

/**
 * Lets a search reuse the {@link Orbits} of the last search on the same thread. A program that settles many small
 * patterns would otherwise spend most of its time identifying the same blocks and blinkers again. Cached orbits never
 * change an answer. They are held only weakly, so the next garbage collection frees them.
 */
public final class RecentOrbits {
    private static final ThreadLocal<WeakReference<Orbits>> LAST = new ThreadLocal<>();

    private static final long MOST_BYTES_KEPT = 1 << 20;

    /**
     * Orbits are kept for the next search only if the memory limit is at least this many bytes. With less, the memory
     * that they take could make a search fail that would otherwise fit.
     */
    private static final long LEAST_MEMORY_LIMIT = 64 * MOST_BYTES_KEPT;

    private RecentOrbits() {}

    /**
     * Calls {@code search} with a cache of orbits for a Life-like rule, reusing this thread's last cache if possible.
     * The search must charge its memory to the cache's own {@link Orbits#budget}, which for a reused cache is not the
     * {@code budget} given here.
     */
    public static <T> T use(Dynamics rule, long phaseCells, Budget budget, Function<Orbits, T> search) {
        WeakReference<Orbits> last = LAST.get();
        Orbits orbits = last == null ? null : last.get();
        // A search that throws may leave its orbits half changed, so they are saved for reuse only after it has
        // returned.
        LAST.remove();
        if (orbits == null
                || !orbits.rule().dynamics().rule().equals(rule.rule())
                || orbits.mostCells() != phaseCells
                || orbits.budget().limit() != budget.limit()
                || budget.held() > 0) {
            orbits = new Orbits(new PlaneRule(rule), phaseCells, budget);
        }
        T result = search.apply(orbits);
        if (budget.limit() >= LEAST_MEMORY_LIMIT && orbits.budget().held() <= MOST_BYTES_KEPT) {
            LAST.set(new WeakReference<>(orbits));
        }
        return result;
    }
}
