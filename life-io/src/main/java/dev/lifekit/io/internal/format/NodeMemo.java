package dev.lifekit.io.internal.format;

import dev.lifekit.LimitExceededException;
import dev.lifekit.internal.support.Budget;
import dev.lifekit.internal.support.LongMemo;
import dev.lifekit.internal.support.TupleIndex;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the numbers of the macrocell nodes that have been written, for as long as there is memory to spare. A node that
 * has been forgotten is written again, which only makes the file longer. So a pattern that nearly fills the heap can be saved.
 *
 * <p>It has numbered tables, and forgets the largest first. That is a table of the lowest levels, where writing again costs least.
 */
final class NodeMemo {

    private static final int PUTS_BETWEEN_CHECKS = 1 << 12;

    private final Budget budget;
    private final @Nullable Table[] tables;
    private final long mostPuts;
    private long puts;
    private long mostBytes = Long.MAX_VALUE;
    private @Nullable LimitExceededException shortage;

    /** A key of more than two longs is shortened by numbering its first two, again and again. */
    private record Table(Budget budget, TupleIndex prefixes, LongMemo numbers) {}

    /** Once it has had to forget, it refuses to go past {@code mostPuts}, since the same nodes might be written for ever. */
    NodeMemo(int tableCount, long mostPuts, Budget job) {
        this.mostPuts = mostPuts;
        budget = job.open();
        tables = new Table[tableCount];
    }

    /** Returns {@link LongMemo#UNKNOWN} for a key that is new or forgotten. All keys of a table have the same length. */
    long get(int tableNumber, long[] key) {
        Table table = tables[tableNumber];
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
            Table table = table(tableNumber);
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
            // one table may not be enough
        }
    }

    private Table table(int tableNumber) {
        Table table = tables[tableNumber];
        if (table == null) {
            Budget part = budget.open();
            table = new Table(part, TupleIndex.ofPairs(part), new LongMemo(part));
            tables[tableNumber] = table;
        }
        return table;
    }

    private boolean forgetTheLargestTable() {
        Table largest = null;
        int place = 0;
        for (int i = 0; i < tables.length; i++) {
            Table table = tables[i];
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
