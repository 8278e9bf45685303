package dev.lifekit.io.internal.format;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.LongMemo;
import dev.lifekit.internal.support.TupleIndex;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the numbers of the macrocell nodes that have been written, for as long as there is memory to spare. A node
 * that has been forgotten is written again, which only makes the file longer. So a pattern that nearly fills the heap
 * can be saved.
 *
 * <p>Each level of nodes has its own tables. When memory is short, the largest table is dropped first. That is one for
 * a low level, whose nodes are the cheapest to write again.
 */
final class NodeMemo {

    private static final int PUTS_BETWEEN_CHECKS = 1 << 12;

    private final Budget budget;
    private final @Nullable MemoTable[] tables;
    private final long mostPuts;
    private long puts;
    private long mostBytes = Long.MAX_VALUE;
    private @Nullable LimitExceededException shortage;

    /**
     * A map from arrays of longs to node numbers. {@code numbers} accepts only a pair of longs as a key, so
     * {@code prefixes} shortens a longer key by giving an index to each leading pair. For example, (a, b, c) becomes
     * (the index of (a, b), c).
     */
    private record MemoTable(Budget budget, TupleIndex prefixes, LongMemo numbers) {}

    /**
     * Creates an empty memo. When memory is short it forgets nodes, and the writer then writes them again, which could
     * make the file huge. So once memory has run short, {@link #put} throws if it has been called more than
     * {@code mostPuts} times in all.
     */
    NodeMemo(int tableCount, long mostPuts, Budget job) {
        this.mostPuts = mostPuts;
        budget = job.open();
        tables = new MemoTable[tableCount];
    }

    /**
     * Returns the macrocell node number that {@link #put} stored for {@code key}, or {@link LongMemo#UNKNOWN} if there
     * is none or it was dropped to save memory.
     *
     * @param tableNumber which of several separate maps to search; all keys in one map must have the same length
     */
    long get(int tableNumber, long[] key) {
        MemoTable table = tables[tableNumber];
        if (table == null) {
            return LongMemo.UNKNOWN;
        }
        long first = key[0];
        for (int i = 1; i < key.length - 1; i++) {
            first = table.prefixes.find(first, key[i]);
            if (first == TupleIndex.ABSENT) {
                return LongMemo.UNKNOWN;
            }
        }
        return table.numbers.get(first, key[key.length - 1]);
    }

    void put(int tableNumber, long[] key, long number) {
        if (++puts % PUTS_BETWEEN_CHECKS == 0) {
            budget.checkStop();
        }
        if (shortage != null && puts > mostPuts) {
            throw shortage;
        }
        try {
            MemoTable table = table(tableNumber);
            long first = key[0];
            for (int i = 1; i < key.length - 1; i++) {
                first = table.prefixes.intern(first, key[i]);
            }
            table.numbers.put(first, key[key.length - 1], number);
        } catch (LimitExceededException noRoom) {
            shortage = noRoom;
            mostBytes = budget.held() / 2;
        }
        while (budget.held() > mostBytes && forgetTheLargestTable()) {
            // The body is empty, because the loop's condition frees the tables, largest first.
        }
    }

    private MemoTable table(int tableNumber) {
        MemoTable table = tables[tableNumber];
        if (table == null) {
            Budget scope = budget.open();
            table = new MemoTable(scope, TupleIndex.ofPairs(scope), new LongMemo(scope));
            tables[tableNumber] = table;
        }
        return table;
    }

    private boolean forgetTheLargestTable() {
        MemoTable largest = null;
        int place = 0;
        for (int i = 0; i < tables.length; i++) {
            MemoTable table = tables[i];
            if (table != null && (largest == null || table.budget.held() > largest.budget.held())) {
                largest = table;
                place = i;
            }
        }
        if (largest == null) {
            return false;
        }
        largest.budget.close();
        tables[place] = null;
        return true;
    }
}
