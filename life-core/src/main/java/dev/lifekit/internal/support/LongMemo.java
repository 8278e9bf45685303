package dev.lifekit.internal.support;

/** Remembers a long for each pair of longs. */
public final class LongMemo {
    /** What {@link #get} returns for an unknown pair. */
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

    /** Remembers {@code value} and returns it. */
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
