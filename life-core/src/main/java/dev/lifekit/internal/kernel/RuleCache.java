package dev.lifekit.internal.kernel;

import dev.lifekit.internal.rule.TruthTable;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Caches the compiled rules that were most recently used, and always Conway's. Without it, each new universe would
 * start with a slow loop. Like the JIT's own code cache, it affects only speed. A universe keeps its rule even after
 * the cache has dropped it.
 */
final class RuleCache {
    private static final int MOST_RULES = 256;

    private static final class CachedRule {
        final CompiledRule rule;

        /** The time when the rule was last asked for. The clock is the cache's count of misses. */
        volatile long lastUse;

        CachedRule(CompiledRule rule) {
            this.rule = rule;
        }
    }

    private final Map<TruthTable, CachedRule> entries = new ConcurrentHashMap<>();

    /**
     * The clock for finding the least recently used rule. It advances only on a miss, so that threads seldom write to
     * shared memory when they find their rules.
     */
    private volatile long misses;

    CompiledRule get(TruthTable table) {
        CachedRule entry = entries.get(table);
        if (entry == null) {
            entry = add(table, new CachedRule(new CompiledRule(table)));
        }
        if (entry.lastUse != misses) {
            entry.lastUse = misses;
        }
        return entry.rule;
    }

    /** Adds an entry and returns it, or returns the one that another thread has just added for the same rule. */
    private synchronized CachedRule add(TruthTable table, CachedRule entry) {
        if (entries.size() >= MOST_RULES) {
            dropOldest();
        }
        entry.lastUse = ++misses;
        CachedRule earlier = entries.putIfAbsent(table, entry);
        return earlier != null ? earlier : entry;
    }

    private void dropOldest() {
        CachedRule oldest = null;
        for (CachedRule entry : entries.values()) {
            if (!entry.rule.isConways() && (oldest == null || entry.lastUse < oldest.lastUse)) {
                oldest = entry;
            }
        }
        entries.values().remove(oldest);
    }
}
