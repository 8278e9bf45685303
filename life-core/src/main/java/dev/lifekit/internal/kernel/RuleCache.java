package dev.lifekit.internal.kernel;

import dev.lifekit.internal.rule.TruthTable;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The compiled rules that were last asked for, and always Conway's. Like the JIT's own code cache, this changes how soon a
 * rule is fast and nothing else. Without it each new universe would start cold. Universes keep the rules that they have.
 */
final class RuleCache {
    private static final int MOST_RULES = 256;

    private static final class Entry {
        final CompiledRule rule;

        /** The value of {@code misses} when the rule was last asked for. */
        volatile long lastUse;

        Entry(CompiledRule rule) {
            this.rule = rule;
        }
    }

    private final Map<TruthTable, Entry> entries = new ConcurrentHashMap<>();

    /** Time is counted in misses, so that threads which only find their rules write nothing that they share. */
    private volatile long misses;

    CompiledRule get(TruthTable table) {
        Entry entry = entries.get(table);
        if (entry == null) {
            entry = add(table, new Entry(new CompiledRule(table)));
        }
        if (entry.lastUse != misses) {
            entry.lastUse = misses;
        }
        return entry.rule;
    }

    /** Returns the entry of another thread if that was first. */
    private synchronized Entry add(TruthTable table, Entry entry) {
        if (entries.size() >= MOST_RULES) {
            dropOldest();
        }
        entry.lastUse = ++misses;
        Entry earlier = entries.putIfAbsent(table, entry);
        return earlier != null ? earlier : entry;
    }

    private void dropOldest() {
        Entry oldest = null;
        for (Entry entry : entries.values()) {
            if (!entry.rule.isConways() && (oldest == null || entry.lastUse < oldest.lastUse)) {
                oldest = entry;
            }
        }
        entries.values().remove(oldest);
    }
}
