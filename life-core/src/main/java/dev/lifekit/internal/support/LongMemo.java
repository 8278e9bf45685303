package dev.lifekit.internal.support;

/** A hash map from pairs of longs to longs, for remembering answers. It needs no object for an entry. */
public final class LongMemo {
    /** The value that {@link #get} returns for a pair that is not in the map. */
    public static final long UNKNOWN = Long.MIN_VALUE;

    private final Budget budget;
    private final TupleIndex keys;
    private long[] values;

    public LongMemo(Budget budget) {
        this.budget = budget;
        keys = TupleIndex.ofPairs(budget);
        values = budget.longs(4);
    }

    public long get(long a, long b) {
        int number = keys.find(a, b);
        return number == TupleIndex.ABSENT ? UNKNOWN : values[number];
    }

    /** Stores {@code value} under the key (a, b), and returns {@code value}. */
    public long put(long a, long b, long value) {
        values = budget.atLeast(values, keys.size() + 1L);
        values[keys.intern(a, b)] = value;
        return value;
    }

    public int size() {
        return keys.size();
    }

    public void clear() {
        keys.clear();
    }
}
